"""The protocol through which a ruleset plugs into `step`.

A ruleset is as pure as the core. It reads and writes through the draft alone: its own slice, the ledger
(`ledger.py`, single items included) and `Draft.pick` for chance. It refuses by raising `Refuse`.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from stonelaw.core.commands import RuleCommand
from stonelaw.core.draft import Draft
from stonelaw.core.state import State
from stonelaw.core.text import Named, Text, Words
from stonelaw.core.world import World


@dataclass(frozen=True, slots=True)
class Parameter:
    """A closed set of ids, or a range of integers: there is no room for free text."""

    name: str
    values: Sequence[str] | range
    default: str | int | None = None  # None: a typed command must give it
    names: Mapping[str, Named] = field(default_factory=dict, compare=False)  # of values, to type or say

    def accepts(self, value: object) -> bool:
        return type(value) is (int if isinstance(self.values, range) else str) and value in self.values


@dataclass(frozen=True, slots=True)
class Verb:
    """Typed as `/VERB ARGUMENT...`. Its key in `Ruleset.verbs` differs from every other command's name."""

    parameters: tuple[Parameter, ...] = ()
    about: Text = field(default_factory=Text)
    examples: Words = field(default_factory=Words)
    host: bool = False  # like `/event`, it plays the host: never offered, and unknown to a remote player


class Ruleset(Protocol):
    """It may also have a `voice`, which puts it into words: see `voices.py`."""

    @property
    def version(self) -> int:
        """Of the data that `dump` returns."""

    @property
    def verbs(self) -> Mapping[str, Verb]: ...

    def start(self, world: World) -> Hashable:
        """The slice of a new game. Slices are immutable."""

    def join(self, draft: Draft) -> None:
        """Set up `draft.actor`, a new player."""

    def menu(self, world: World, state: State, actor: str) -> Iterable[RuleCommand]:
        """Every command of this ruleset that the actor may ask for now."""

    def apply(self, draft: Draft, command: RuleCommand) -> None:
        """Carry out a command whose actor and arguments `step` has checked."""

    def tick(self, draft: Draft) -> None: ...

    def view(self, world: World, state: State, player: str) -> Mapping[str, Any]:
        """What this player may see of the slice, as JSON."""

    def dump(self, data: Hashable) -> Any:
        """The slice as JSON."""

    def load(self, version: int, data: Any) -> Hashable:
        """Read what this or an earlier version dumped, or raise ValueError."""


def is_hosts(world: World, verb: str) -> bool:
    found = find_verb(world, verb)
    return found is not None and found[1].host


def find_verb(world: World, name: str) -> tuple[Ruleset, Verb] | None:
    return next(
        ((rules, rules.verbs[name]) for rules in world.rulesets.values() if name in rules.verbs), None
    )
