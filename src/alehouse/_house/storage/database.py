"""Opening a database: from what the operator typed to an engine with today's schema."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from alehouse._house.errors import CannotOpen

_MIGRATIONS = Path(__file__).parent / "migrations"
_ADVISORY_LOCK = int.from_bytes(b"alehouse")
_IN_USE = "another Alehouse server is using it"


def database_url(typed: str | None) -> URL:
    """Takes a SQLite file's path or a URL. The default is a file in the user's data folder."""
    text = (typed or "").strip() or str(platformdirs.user_data_path("alehouse") / "alehouse.db")
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        raise CannotOpen(
            "Cannot read the database's URL. One looks like postgresql://USER@HOST/NAME."
        ) from None
    backend = url.drivername.lower().partition("+")[0]
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise CannotOpen(f"The database can be SQLite or PostgreSQL, but not {backend}.")
    if not url.database or url.database == ":memory:":
        raise CannotOpen("A SQLite database needs a file, as in sqlite:///alehouse.db.")
    return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))


def describe(url: URL) -> str:
    """Names the database without its password."""
    if url.drivername == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql").difference_update_query(["password"]).render_as_string()


def cause(error: BaseException) -> str:
    """The driver's own first line. SQLAlchemy's text would add the statement."""
    original = error.orig if isinstance(error, DBAPIError) else error
    lines = str(getattr(original, "strerror", None) or original).strip().splitlines()
    return re.sub(r"\s+", " ", lines[0]).rstrip(".") if lines else type(original).__name__


@contextmanager
def open_database(url: URL, *, serving: bool = True) -> Iterator[Engine]:
    """A server keeps live games in memory, so one that is `serving` shuts out any other."""
    with ExitStack() as stack:
        try:
            if not serving and url.drivername == "sqlite" and not Path(str(url.database)).exists():
                raise CannotOpen("there is no such file")
            engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
            stack.callback(engine.dispose)
            if serving:
                stack.enter_context(_claim(engine))
                _migrate(engine)
            else:
                engine.connect().close()
        except (SQLAlchemyError, sqlite3.Error, OSError, CannotOpen) as error:
            raise CannotOpen(f"Cannot open the database {describe(url)}: {cause(error)}.") from None
        yield engine


def _sqlite(url: URL) -> Engine:
    path = Path(str(url.database))
    if path.is_dir():
        raise CannotOpen("it is a folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # It will hold everyone's cards.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 2, "isolation_level": None})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    # Left to itself the driver keeps CREATE TABLE out of transactions, and a crash could leave half a schema.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _postgres(url: URL) -> Engine:
    patience = {"connect_timeout": "5", "tcp_user_timeout": "10000"}
    try:
        return create_engine(
            url.update_query_dict({**patience, **url.query}), hide_parameters=True, pool_pre_ping=True
        )
    except ImportError:
        raise CannotOpen("PostgreSQL needs Alehouse's `postgres` extra, which installs psycopg") from None


@contextmanager
def _claim(engine: Engine) -> Iterator[None]:
    """Both kinds of lock die with the process, however it ends."""
    if engine.dialect.name == "sqlite":
        with closing(sqlite3.connect(f"{engine.url.database}-lock", timeout=1)) as lock:
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                raise CannotOpen(_IN_USE if error.sqlite_errorname == "SQLITE_BUSY" else error) from None
            yield
        return
    connection = engine.connect()
    try:
        connection.exec_driver_sql("SET LOCAL lock_timeout = '2s'")
        try:
            connection.execute(select(func.pg_advisory_lock(_ADVISORY_LOCK)))
        except DBAPIError:
            raise CannotOpen(_IN_USE) from None
        connection.commit()
        yield
    finally:
        connection.invalidate()
        connection.close()


def migrations(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def _migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        try:
            command.upgrade(migrations(connection), "head")
        except CommandError:
            raise CannotOpen("a newer Alehouse, or another program, wrote it") from None
