"""What the store asks of a database. SQLAlchemy writes a turn's SQL once, and the driver runs it bare:
going through SQLAlchemy each time cost more than the statements themselves.
"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol, TypeAlias

import sqlalchemy as sa

from stonelaw.core.errors import SaveError

Values: TypeAlias = Mapping[str, Any]


class Conflict(Exception):
    """Another writer came first. Read the head again and start over."""


class Unavailable(SaveError):
    """The database did not answer. A write may or may not have been committed: repeat it with its key."""


class Statement:
    def __init__(self, clause: sa.ClauseElement, *, independent: bool = False) -> None:
        """Writes that are all `independent` of each other's effects may be run as one."""
        self.independent = independent
        self._clause = clause
        self._compiled: dict[str, tuple[str, dict[str, Any]]] = {}

    def bound(self, dialect: sa.Dialect, values: Values) -> tuple[str, Values]:
        """The SQL, and `values` with the statement's own constants."""
        if dialect.name not in self._compiled:
            compiled = self._clause.compile(dialect=dialect)
            constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}
            self._compiled[dialect.name] = str(compiled), constants
        sql, constants = self._compiled[dialect.name]
        return sql, {**constants, **values} if constants else values


Step: TypeAlias = tuple[Statement, Values]


class Driver(Protocol):
    """Safe across threads. Its methods raise its own `error`, or Conflict."""

    error: type[Exception]
    # Whether `glance` is so quick, and so sure not to wait, that an event loop may call it.
    glances: bool

    def transaction(self) -> AbstractContextManager[sa.Connection]: ...

    def lock_schema(self, connection: sa.Connection) -> None:
        """Until the transaction ends, no other process makes or migrates the schema."""

    def hold_still(self, connection: sa.Connection) -> None:
        """Call first in a transaction. All its reads then see one moment, and writers go on."""

    def opened(self) -> None:
        """The database has turned out to be a save."""

    def read(self, statement: Statement, values: Values) -> Sequence[Any]: ...

    def glance(self, statement: Statement, values: Values) -> Sequence[Any]: ...

    def write(self, steps: Sequence[Step]) -> None:
        """All or none. Conflict if the first changes no row, or a unique index turns a row away."""

    def is_outage(self, error: BaseException) -> bool: ...

    def flush_log(self) -> None: ...

    def close(self) -> None: ...
