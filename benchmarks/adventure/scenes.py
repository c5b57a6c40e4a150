"""Moments of `lantern-deep`, reached by exact commands. The host decides the fights on the way."""

from functools import cache

from stonelaw import load_world
from tests.harbour import Table

WORLD = load_world("lantern-deep")

_TO_TOWN = ("/do take_job", "/go inn", "/do push_wardrobe", "/do ask_flask")
_TO_ROAD = (*_TO_TOWN, "/go square", "/go road")
_TO_PITHEAD = (*_TO_ROAD, "/outcome toll won", "/go pithead")
_TO_HALL = (*_TO_PITHEAD, "/go hall")
_TO_SHRINE = (*_TO_HALL, "/outcome shift won", "/go shrine", "/outcome vigil won")
# By name: the heroes, of whom the first speaks, and how they got there.
SCENES = {
    "fighter_fights": (("brenna", "odo"), _TO_HALL),
    "wizard_fights": (("ilse", "odo"), _TO_HALL),
    "cleric_fights": (("odo", "brenna"), _TO_HALL),
    "road": (("brenna",), _TO_ROAD),
    "shop": (("brenna", "odo"), (*_TO_TOWN, "/go shop")),
    "inn": (("brenna",), _TO_TOWN[:2]),
    "shrine": (("brenna",), _TO_SHRINE),
}


def commands(name):
    """Each (player, exact command) that leads to the scene."""
    heroes, route = SCENES[name]
    players = ["player", *(f"player{number}" for number in range(2, len(heroes) + 1))]
    for player, hero in zip(players, heroes, strict=True):
        yield from ((player, line) for line in ("/join", f"/hero {hero}")[player == "player" :])
    for line in route:
        yield from ((player, line) for player in players[: 1 if line.startswith("/outcome") else None])


@cache
def state_at(name):
    table = Table(WORLD)
    for player, line in commands(name):
        table.does(line, actor=player)
    return table.state
