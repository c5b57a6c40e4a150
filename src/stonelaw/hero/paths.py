"""Cheapest ways across the remembered map, kept from tick to tick for as long as they hold."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from heapq import heappop, heappush

from stonelaw.hero.sight import Spot

Test = Callable[[Spot], bool]

# A search that fails floods all the known map, so it is not repeated on every tick.
TICKS_BEFORE_ANOTHER_SEARCH = 8


def find_path(
    start: Spot,
    arrived: Test,
    tiles: Mapping[Spot, str],
    costs: Mapping[str, float],
    moves: Sequence[Spot],
    *,
    blocked: Collection[Spot] = (),
    tolls: Mapping[Spot, float] | None = None,
    within: float = float("inf"),
) -> list[Spot] | None:
    """The spots to step on, to the cheapest one that passes `arrived`. Kinds with no cost are walls."""
    came_from: dict[Spot, Spot] = {}
    cheapest = {start: 0.0}
    queue = [(0.0, start)]
    while queue:
        spent, spot = heappop(queue)
        if spent > cheapest[spot]:
            continue
        if arrived(spot):
            path = []
            while spot != start:
                path.append(spot)
                spot = came_from[spot]
            return path[::-1]
        x, y = spot
        for dx, dy in moves:
            onto = (x + dx, y + dy)
            cost = costs.get(tiles.get(onto, ""))
            if cost is None or onto in blocked:
                continue
            total = spent + cost + (tolls.get(onto, 0) if tolls else 0)
            if total <= within and total < cheapest.get(onto, total + 1):
                cheapest[onto], came_from[onto] = total, spot
                heappush(queue, (total, onto))
    return None


class Route:
    """The way being walked. Keeping to it stops the hero from dithering between two that cost the same."""

    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self._errand: Hashable = None
        self._from: Spot | None = None
        self._failed: dict[Hashable, range] = {}

    def forget(self) -> None:
        self.spots, self._errand = [], None

    def resume(self, errand: Hashable, here: Spot, arrived: Test, is_open: Test) -> bool:
        """Whether the way found for this errand still leads from here to where it should."""
        if errand != self._errand or not self.spots:
            return False
        if self.spots[0] == here:
            self._from = self.spots.pop(0)
        return self._from == here and bool(self.spots) and arrived(self.spots[-1]) and is_open(self.spots[0])

    def failed_lately(self, errand: Hashable, tick: int) -> bool:
        self._failed = {old: ticks for old, ticks in self._failed.items() if tick in ticks}
        return errand in self._failed

    def begin(self, errand: Hashable, here: Spot, spots: list[Spot]) -> None:
        self.spots, self._errand, self._from = spots, errand, here

    def fail(self, errand: Hashable, tick: int, rest: int) -> None:
        self._failed[errand] = range(tick, tick + rest)
