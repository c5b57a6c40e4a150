"""What can be seen from a spot: a disc, less the shadows that rock throws."""

from dataclasses import dataclass
from functools import cache, lru_cache

from stonelaw.rulesets.frontier.messages import DEPOSIT, ROCK, UNSEEN, Point, in_sight
from stonelaw.rulesets.frontier.terrain import Terrain


@dataclass(frozen=True, slots=True)
class Outlook:
    origin: Point
    tiles: tuple[str, ...]
    deposits: tuple[Point, ...]

    def shows(self, spot: Point) -> bool:
        return in_sight(self.origin, self.tiles, spot)


@cache
def _rays(radius: int) -> list[tuple[Point, Point]]:
    """Each offset in the disc with the one before it on the line from the eye, nearest first."""
    span = range(-radius, radius + 1)
    disc = [(x, y) for x in span for y in span if 0 < x * x + y * y <= radius * (radius + 1)]
    rays = []
    for x, y in sorted(disc, key=lambda offset: max(map(abs, offset))):
        length = max(abs(x), abs(y))
        rays.append(((x, y), (round(x * (length - 1) / length), round(y * (length - 1) / length))))
    return rays


@lru_cache(maxsize=4_096)
def outlook(terrain: Terrain, eye: Point, radius: int) -> Outlook:
    rows, side = terrain.rows, 2 * radius + 1
    seen = [[UNSEEN] * side for _ in range(side)]
    seen[radius][radius] = rows[eye[1]][eye[0]]
    clear, deposits = {(0, 0)}, []
    for offset, before in _rays(radius):
        # The wall round the map is never clear, so no ray leaves the map.
        if before in clear:
            x, y = eye[0] + offset[0], eye[1] + offset[1]
            tile = seen[offset[1] + radius][offset[0] + radius] = rows[y][x]
            if tile != ROCK:
                clear.add(offset)
            if tile == DEPOSIT:
                deposits.append((x, y))
    return Outlook((eye[0] - radius, eye[1] - radius), tuple(map("".join, seen)), tuple(deposits))
