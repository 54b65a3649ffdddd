import pytest

from tests.house.postgres import database_of_kind


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    with database_of_kind(request.param, tmp_path) as url:
        yield url
