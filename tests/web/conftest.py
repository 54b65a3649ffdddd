import pytest

from tests.web.server import Server


@pytest.fixture(scope="session")
def tavern(tmp_path_factory):
    """One server for every test that needs no flags of its own."""
    with Server(tmp_path_factory.mktemp("tavern") / "alehouse.db") as server:
        yield server
        assert server.log == ""
