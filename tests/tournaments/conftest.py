from tests.house.conftest import anyio_backend, database  # noqa: F401
from tests.web.conftest import tavern  # noqa: F401
