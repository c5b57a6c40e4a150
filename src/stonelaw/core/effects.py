"""What an action can do. `actions.py` carries these out."""

from dataclasses import dataclass
from typing import TypeAlias

from stonelaw.core.variables import Variable


@dataclass(frozen=True, slots=True)
class SetFlag:
    flag: Variable
    value: bool


@dataclass(frozen=True, slots=True)
class Add:
    """Clamped to the counter's bounds."""

    counter: Variable
    amount: int


@dataclass(frozen=True, slots=True)
class Transfer:
    """`give` and `pay` go to the player; `take` and `charge` come from the player.

    The other party is the named source or, with none, the character who acts. A place's action and a
    host event have no character, so each is a source of its own.
    """

    good: str  # an item's id, or COINS
    count: int
    to_player: bool
    source: str | None = None


@dataclass(frozen=True, slots=True)
class Reveal:
    secret: str


@dataclass(frozen=True, slots=True)
class Move:
    who: str  # a character's id, or PLAYER
    place: str


Effect: TypeAlias = SetFlag | Add | Transfer | Reveal | Move
