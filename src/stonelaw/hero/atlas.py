"""The map as the hero remembers it. It holds only what was seen, and may be out of date."""

from collections import defaultdict
from collections.abc import Iterable

from stonelaw.hero.sight import SIDES, Being, Goods, Sight, Spot, apart

MAX_BEINGS = 200
_CLOSE_LOOK = 3
_COMPASS = {-1: ("north", "west"), 0: ("", ""), 1: ("south", "east")}


class Atlas:
    def __init__(self) -> None:
        self.tiles: dict[Spot, str] = {}
        self.seen: dict[Spot, int] = {}
        """The tick at which each tile was last in view."""
        self.piles: dict[Spot, Goods] = {}
        self.beings: dict[str, Being] = {}
        """Each as it was last seen."""
        self._kinds: defaultdict[str, set[Spot]] = defaultdict(set)

    def see(self, sight: Sight) -> None:
        known = self.tiles
        for spot, kind in sight.tiles.items():
            if known.get(spot) != kind:
                self.mark(spot, kind)
        self.seen.update(dict.fromkeys(sight.tiles, sight.tick))
        self.piles = {spot: goods for spot, goods in self.piles.items() if spot not in sight.tiles}
        self.piles.update(sight.piles)
        # One who was at the rim of sight has more likely stepped out of it than gone.
        elsewhere = [
            being
            for being in self.beings.values()
            if being.at not in sight.tiles or apart(being.at, sight.at) > _CLOSE_LOOK
        ]
        self.beings = {being.id: being for being in (*elsewhere[-MAX_BEINGS:], *sight.beings)}

    def mark(self, spot: Spot, kind: str) -> None:
        if spot in self.tiles:
            self._kinds[self.tiles[spot]].discard(spot)
        self.tiles[spot] = kind
        self._kinds[kind].add(spot)

    def spots(self, kind: str) -> set[Spot]:
        """Not a copy: leave it as it is."""
        return self._kinds[kind]

    def borders_unknown(self, spot: Spot) -> bool:
        x, y = spot
        return any((x + dx, y + dy) not in self.tiles for dx, dy in SIDES)


def nearest(here: Spot, spots: Iterable[Spot]) -> Spot | None:
    return min(spots, key=lambda spot: (apart(here, spot), spot), default=None)


def bearing(here: Spot, there: Spot) -> str:
    """Such as "7 steps north-east": models misread coordinates."""
    steps = apart(here, there)
    if steps == 0:
        return "here"
    dx, dy = there[0] - here[0], there[1] - here[1]
    north_south = _COMPASS[(dy > 0) - (dy < 0)][0] if 2 * abs(dy) >= abs(dx) else ""
    west_east = _COMPASS[(dx > 0) - (dx < 0)][1] if 2 * abs(dx) >= abs(dy) else ""
    return f"{steps} step{'s' * (steps != 1)} {'-'.join(filter(None, (north_south, west_east)))}"
