"""The hero in Crafter (Hafner, 2021), an outside yardstick. Needs the `crafter` extra."""

from collections.abc import Sequence
from math import expm1, log1p
from statistics import fmean

from stonelaw.extras import require
from stonelaw.hero.adapter import Adapter, Simulation

__all__ = ["episode", "score", "success_rates"]


def episode(seed: int, ticks: int | None = None) -> tuple[Adapter, Simulation]:
    """The first episode of `crafter.Env(seed=seed)`, cut short after `ticks` if they are given."""
    require("crafter", "Crafter")
    from stonelaw.hero.crafter.adapter import CrafterAdapter
    from stonelaw.hero.crafter.game import Episode, Unpainted

    return CrafterAdapter(), Episode(Unpainted(seed=seed), ticks)


def success_rates(achieved: Sequence[Sequence[str]]) -> dict[str, float]:
    """For each of Crafter's 22 achievements, the percentage of the episodes that unlocked it."""
    require("crafter", "Crafter")
    from stonelaw.hero.crafter.rules import ACHIEVEMENTS

    episodes = max(1, len(achieved))
    return {name: 100 * sum(name in each for each in achieved) / episodes for name in ACHIEVEMENTS}


def score(achieved: Sequence[Sequence[str]]) -> float:
    """Crafter's own formula, from 0 to 100: the geometric mean of the success rates, each offset by 1."""
    return min(100.0, expm1(fmean(map(log1p, success_rates(achieved).values()))))
