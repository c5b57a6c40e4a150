"""PostgreSQL: a pool of connections, none of them in a transaction between two calls."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import psycopg
import sqlalchemy as sa

from stonelaw.store.drivers import Conflict, Statement, Step, Values

CONNECTIONS = 8
# Unless the URL says otherwise: a database that has gone is noticed, and a worker that has gone lets go.
_PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "30"}
_SCHEMA_LOCK = int.from_bytes(b"stonelaw")


class Postgres:
    error: type[Exception] = psycopg.Error
    glances = False

    def __init__(self, url: sa.URL) -> None:
        self._engine = sa.create_engine(
            url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query}),
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            max_overflow=-1,
            pool_reset_on_return=None,
        )
        self._transactions = self._engine.execution_options(isolation_level="READ COMMITTED")

    def transaction(self) -> AbstractContextManager[sa.Connection]:
        return self._transactions.begin()

    def lock_schema(self, connection: sa.Connection) -> None:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_SCHEMA_LOCK)))

    def opened(self) -> None:
        pass

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        pooled = self._engine.raw_connection()
        try:
            yield pooled.driver_connection
        except psycopg.OperationalError:
            # After a restart of the database, the pool's other connections are dead too.
            pooled.invalidate()
            self._engine.dispose()
            raise
        finally:
            pooled.close()

    def read(self, statement: Statement, values: Values) -> Sequence[Any]:
        def attempt() -> Sequence[Any]:
            with self._connection() as connection:
                return list(connection.execute(*statement.bound(self._engine.dialect, values)).fetchall())

        try:
            return attempt()
        except psycopg.OperationalError:
            return attempt()

    glance = read

    def write(self, steps: Sequence[Step]) -> None:
        first, *rest = (statement.bound(self._engine.dialect, values) for statement, values in steps)
        try:
            with self._connection() as connection, connection.transaction():
                if not connection.execute(*first).rowcount:
                    raise Conflict
                for step in rest:
                    connection.execute(*step)
        except psycopg.errors.UniqueViolation:
            raise Conflict from None

    def is_outage(self, error: BaseException) -> bool:
        return isinstance(error, psycopg.OperationalError)

    def flush_log(self) -> None:
        """Deleted rows stay in PostgreSQL's files until it vacuums them."""

    def close(self) -> None:
        self._engine.dispose()
