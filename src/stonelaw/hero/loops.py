"""Notices that a goal is getting nowhere."""

from collections import deque

from stonelaw.hero.sight import Deed, Sight, Spot

REPEATS_IN_A_LOOP = 3
STEPS_REMEMBERED = 24
REFUSALS_IN_A_ROW = 3


class Watch:
    """Watches one goal. Progress is a change in what is held, or a step not taken since the last."""

    def __init__(self, patience: int, limit: int) -> None:
        self._patience, self._limit = patience, limit
        self.ticks = self._idle = self._refused = 0
        self._holds: object = None
        self._trodden: set[tuple[Spot, Spot]] = set()
        self._steps: deque[tuple[Spot, Spot]] = deque(maxlen=STEPS_REMEMBERED)
        self._at: Spot | None = None
        self.last: Deed | None = None
        """The goal's own deed on the tick before, if it had the tick."""

    def trouble(self, sight: Sight) -> str | None:
        """Why the goal must end, if it must. Call it once on each tick that the goal gets."""
        self.ticks += 1
        self._idle += 1
        if sight.holds != self._holds:
            self._holds, self._idle = dict(sight.holds), 0
            self._steps.clear()
            self._trodden.clear()
        before, self._at = self._at, sight.at
        if before is not None and before != sight.at:
            step = (before, sight.at)
            if step not in self._trodden:
                self._trodden.add(step)
                self._idle = 0
            self._steps.append(step)
            if self._steps.count(step) >= REPEATS_IN_A_LOOP:
                return "you were walking in circles"
        refusal = sight.refusal if self.last else None
        self._refused = self._refused + 1 if refusal else 0
        if self.last and self._refused >= REFUSALS_IN_A_ROW:
            return f"the world refused to let you {self.last.verb} {self.last.what}".strip() + f": {refusal}"
        if self._idle > self._patience:
            return f"you made no progress in {self._patience} ticks"
        if self.ticks > self._limit:
            return f"it was not done after {self._limit} ticks"
        return None
