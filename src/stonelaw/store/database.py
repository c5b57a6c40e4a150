"""Opening a database, bringing its schema up to date, and running transactions on it.

A file that is not a save, or that a later stonelaw wrote, is refused before anything is written to it.
"""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from stonelaw.core.errors import SaveError
from stonelaw.store.tables import SCHEMA_VERSION, games, metadata

VERSION_TABLE = "stonelaw_version"
BUSY_SECONDS = 30

_MIGRATIONS = Path(__file__).parent / "migrations"
# Alembic's own table. A new database is made and stamped without Alembic, which is slow to import.
_version = sa.Table(VERSION_TABLE, sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True))


class Database:
    """A SQLite file or, with no path, a temporary one that goes when it is closed. Safe across threads."""

    def __init__(self, path: str | os.PathLike[str] | None = None, *, create: bool = True) -> None:
        self.name = "the unsaved game" if path is None else os.fspath(path)
        if path is not None and not create and not Path(path).is_file():
            raise SaveError(f"{self.name}: there is no such save.")
        # An absolute path, so that a save called ":memory:" is a file like any other.
        self._file = "" if path is None else str(Path(path).absolute())
        self._lock = threading.Lock()
        self._closed = False
        self._engine = sa.create_engine("sqlite://", creator=self._connect, poolclass=sa.StaticPool)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._file, timeout=BUSY_SECONDS, check_same_thread=False)
        # An acknowledged turn must outlive a power cut, and erased words must leave the file.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._lock:
                if self._closed:
                    raise SaveError(f"{self.name} has been closed.")
                with self._engine.begin() as connection:
                    yield connection
        except DBAPIError as error:
            raise SaveError(f"{self.name}: {error.orig}.") from error

    def game_ids(self) -> list[str]:
        with self.transaction() as connection:
            return list(connection.scalars(sa.select(games.c.id).order_by(games.c.id)))

    def flush_log(self) -> None:
        """Empty the write-ahead log, where deleted rows would otherwise linger."""
        with self.transaction() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._engine.dispose()

    def _prepare(self) -> None:
        with self.transaction() as connection:
            # The driver would run each CREATE on its own, and a crash could leave half a schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            found = sa.inspect(connection).get_table_names()
            if not found:
                metadata.create_all(connection)
                _version.create(connection)
                connection.execute(_version.insert().values(version_num=SCHEMA_VERSION))
            elif VERSION_TABLE not in found:
                raise SaveError(f"{self.name} is a database, but not a stonelaw save.")
            elif (version := connection.scalar(sa.select(_version))) != SCHEMA_VERSION:
                if not any(file.name.startswith(f"{version}_") for file in _MIGRATIONS.glob("versions/*.py")):
                    raise SaveError(
                        f"{self.name} has schema version {version!r}, and this stonelaw reads up to "
                        f"{SCHEMA_VERSION!r}. Upgrade stonelaw to open it."
                    )
                migrate(connection)
        with self.transaction() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def migrate(connection: sa.Connection) -> None:
    from alembic import command, config

    settings = config.Config()
    settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    settings.attributes["connection"] = connection
    command.upgrade(settings, "head")
