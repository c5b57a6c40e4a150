"""What `step` returns. A refusal is a value: a code for programs, and the facts needed to do better."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from stonelaw.core.events import Event
from stonelaw.core.state import State

Fact: TypeAlias = int | str | tuple[str, ...]


class Reason(StrEnum):
    """The core's codes, with the facts that each carries. A ruleset may add codes of its own."""

    UNKNOWN_COMMAND = "unknown_command"
    BAD_USAGE = "bad_usage"  # usage
    UNKNOWN_NAME = "unknown_name"
    AMBIGUOUS = "ambiguous"  # options
    BAD_VALUE = "bad_value"
    NOT_HERE = "not_here"
    NO_EXIT = "no_exit"
    NOT_OFFERED = "not_offered"
    CONDITION_UNMET = "condition_unmet"  # item, in a trade
    ALREADY_DONE = "already_done"
    LACKS_ITEM = "lacks_item"  # item, short_by
    CANNOT_AFFORD = "cannot_afford"  # price, short_by
    OUT_OF_STOCK = "out_of_stock"  # item, short_by
    CANNOT_PAY = "cannot_pay"  # price, short_by
    CLAIM_FALSE = "claim_false"
    UNCONVINCING = "unconvincing"
    ALREADY_COUNTED = "already_counted"
    REPEATED = "repeated"
    MANIPULATION = "manipulation"
    NOT_LISTENING = "not_listening"


@dataclass(frozen=True, slots=True)
class Refused:
    code: str
    facts: Mapping[str, Fact] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Accepted:
    state: State
    events: tuple[Event, ...]
    # Set when the player did not get their way and the attempt left a mark, as a lie does on trust.
    setback: Refused | None = None


Outcome: TypeAlias = Accepted | Refused


class Refuse(Exception):
    """Raised inside a rule to drop the whole draft. It never leaves `step`."""

    def __init__(self, code: str, **facts: Fact) -> None:
        self.refusal = Refused(code, facts)
