"""How a run went, counted from what the world reported and not from what the hero meant."""

from collections import deque
from dataclasses import dataclass, field

from stonelaw.hero.sight import Deed, Sight, Spot

LOOP_TICKS = 32


@dataclass(slots=True)
class Tally:
    ticks: int = 0
    """All that the world ran, seen or not, alive or not."""
    acted: int = 0
    """Those on which the world carried out a deed. A wait, a refusal and a missed tick are none."""
    looped: int = 0
    """Those that ended on a spot for the third time in `LOOP_TICKS`, holding the same, and not at work."""
    refused: int = 0
    deaths: int = 0
    _before: Sight | None = None
    _spots: deque[Spot] = field(default_factory=lambda: deque(maxlen=LOOP_TICKS))

    def count(self, sight: Sight, deed: Deed) -> None:
        """`deed` is the one that the sight follows."""
        before, self._before = self._before, sight
        if before is None or sight.tick <= before.tick:
            return
        self.ticks += sight.tick - before.tick
        self.acted += sight.acted
        self.refused += sight.refusal is not None
        self.deaths += before.alive and not sight.alive
        if sight.holds != before.holds:
            self._spots.clear()
        at_work = sight.acted and deed.verb != "step"
        if sight.alive and not at_work:
            self.looped += self._spots.count(sight.at) >= 2
            self._spots.append(sight.at)
