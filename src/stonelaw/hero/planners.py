"""Planners that answer at once. One of them plays on whenever no model has chosen."""

import random
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from stonelaw.language.folding import fold_text

if TYPE_CHECKING:
    from stonelaw.hero.mind import Mind

# In so many goals that they tell none apart.
_COMMON_VERBS = {"make", "gather", "build", "go", "to", "up"}


@dataclass(frozen=True, slots=True)
class Decision:
    goal: str
    plan: tuple[str, ...] = ()
    """The goals to take up after it."""
    thought: str = ""
    say: str = ""
    by: str = ""


class Planner(Protocol):
    @property
    def name(self) -> str: ...

    def choose(self, mind: "Mind") -> Decision:
        """One of `mind.menu`, which is not empty."""


class BuiltIn:
    """Takes the goal that a watcher's aim names, or else the one of most worth."""

    name = "built-in"

    def choose(self, mind: "Mind") -> Decision:
        if aimed := aimed_at(mind):
            return Decision(aimed, thought="That is what I was told to aim for.", by=self.name)
        return Decision(max(mind.menu.values(), key=lambda goal: goal.worth).id, by=self.name)


class AtRandom:
    """The yardstick for a planner: the same skills and reflexes, and no judgement."""

    name = "random"

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def choose(self, mind: "Mind") -> Decision:
        return Decision(self._random.choice(sorted(mind.menu)), by=self.name)


def aimed_at(mind: "Mind") -> str | None:
    """The goal that a watcher's aim names, until it has been met once."""
    aim = mind.memory.aim
    if not aim or mind.memory.aim_met:
        return None
    named = max(mind.menu.values(), key=lambda goal: (_likeness(aim, goal.id), goal.worth), default=None)
    return named.id if named and _likeness(aim, named.id) else None


def _likeness(aim: str, goal: str) -> float:
    """How much of a goal's name the aim holds. "Goblins" names a goblin."""
    said = re.findall(r"[^\W_]+", fold_text(aim))
    words = [word for word in goal.split("_") if word not in _COMMON_VERBS]
    found = sum(any(each.removesuffix("s") == word.removesuffix("s") for each in said) for word in words)
    return found + found / len(words) if found else 0
