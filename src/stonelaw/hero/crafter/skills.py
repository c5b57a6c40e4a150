"""The skills that Crafter needs beyond the hero's own: to face open ground, to prospect and to dig in."""

from collections.abc import Callable, Collection, Hashable

from stonelaw.hero import skills
from stonelaw.hero.crafter.rules import EDGE, GROUND, LIQUID, MOUNTAIN, diggable
from stonelaw.hero.crafter.senses import View
from stonelaw.hero.mind import Mind
from stonelaw.hero.recipes import Recipe
from stonelaw.hero.sight import SIDES, Being, Deed, Spot, apart, shifted

# The most tiles of a closed space that still counts as a den.
_DEN = 8


def view(mind: Mind) -> View:
    assert isinstance(mind.sight, View)
    return mind.sight


def in_view(mind: Mind, kind: str, within: int = 7) -> list[Being]:
    here = mind.sight.at
    return [being for being in mind.sight.beings if being.kind == kind and apart(being.at, here) <= within]


def face(
    mind: Mind, errand: Hashable, suits: Callable[[Spot, Spot], bool], deed: Callable[[Spot], Deed]
) -> Deed | None:
    """Do a deed to the nearest tile that `suits(stand, tile)`. Open ground is faced by walking at it."""
    sight, tiles, blocked = view(mind), mind.atlas.tiles, mind.blocked

    def next_deed(spot: Spot) -> Deed | None:
        for side in SIDES:
            ahead = shifted(spot, side)
            if tiles.get(ahead) not in GROUND and suits(spot, ahead):
                return deed(ahead)
        for side in sorted(SIDES, key=lambda side: tiles.get(shifted(spot, side)) not in GROUND):
            stand = shifted(spot, side)
            ahead = shifted(stand, side)
            clear = stand not in blocked and ahead not in blocked
            if clear and tiles.get(stand) in mind.costs and suits(stand, ahead):
                return Deed("step", stand)
        return None

    if sight.ahead not in blocked and suits(sight.at, sight.ahead):
        return deed(sight.ahead)
    return next_deed(sight.at) or mind.walk(errand, lambda spot: next_deed(spot) is not None)


def build(mind: Mind, recipe: Recipe, by: Collection[str] = ()) -> Deed | None:
    """A station, from a spot in reach of the stations `by`. A site in the rock is dug out first."""
    tiles, sites = mind.atlas.tiles, {*recipe.tiles, *diggable(mind.sight.holds)}
    stands = skills.in_reach_of(mind, by) if by else None

    def suits(stand: Spot, site: Spot) -> bool:
        # From the map's first row or column, Crafter sees no station at all.
        by_edge = EDGE in (tiles.get(shifted(site, (-2, 0))), tiles.get(shifted(site, (0, -2))))
        return (stands is None or stand in stands) and tiles.get(site) in sites and not by_edge

    return face(mind, ("build", recipe.id), suits, lambda site: Deed("build", site, recipe.id))


def survey(mind: Mind, kinds: Collection[str]) -> Deed | None:
    """Go on into the unknown where it borders some kinds of tile."""
    atlas, here = mind.atlas, mind.sight.at
    errand = ("survey", *sorted(kinds), len(mind.costs))

    def is_edge(spot: Spot) -> bool:
        return atlas.tiles[spot] in kinds and spot != here and atlas.borders_unknown(spot)

    return mind.walk(errand, is_edge, rest=12)


def prospect(mind: Mind) -> Deed | None:
    """Ore lies only in mountains, and the picture shows through rock."""
    return survey(mind, MOUNTAIN) or skills.explore(mind)


def roam(mind: Mind, kind: str) -> Deed | None:
    """Look for creatures on the nearest ground of their kind that is new, or long out of view."""
    atlas, here, long_ago = mind.atlas, mind.sight.at, mind.sight.tick - 250

    def is_fresh(spot: Spot) -> bool:
        if atlas.tiles[spot] != kind or spot == here:
            return False
        return atlas.seen[spot] < long_ago or atlas.borders_unknown(spot)

    return mind.walk(("roam", kind), is_fresh) or skills.explore(mind) or skills.revisit(mind, older_than=30)


def is_shut_in(mind: Mind) -> bool:
    """Whether no creature or arrow can get at the hero."""
    tiles, room = mind.atlas.tiles, [mind.sight.at]
    for spot in room:
        around = (shifted(spot, side) for side in SIDES)
        room += [each for each in around if each not in room and not _is_solid(tiles.get(each))]
        if len(room) > _DEN:
            return False
    return not any(being.hostile and being.at in room for being in mind.sight.beings)


def den_from(mind: Mind, door: Spot) -> Spot | None:
    """The way in from a door to two tiles with solid walls. Two, as it takes a step to turn round."""
    tiles = mind.atlas.tiles
    if tiles.get(door) in LIQUID:
        return None
    x, y = door
    for dx, dy in SIDES:
        room = [(x + dx, y + dy), (x + 2 * dx, y + 2 * dy)]
        walls = [(x + 3 * dx, y + 3 * dy)]
        walls += (shifted(spot, side) for spot in room for side in ((dy, dx), (-dy, -dx)))
        if all(_is_solid(tiles.get(spot)) for spot in walls) and all(
            tiles.get(spot) in mind.costs and tiles[spot] not in LIQUID and spot not in mind.blocked
            for spot in room
        ):
            has_stone = "stone" in mind.sight.holds or any(tiles[spot] == "stone" for spot in room)
            if has_stone:
                return dx, dy
    return None


def _is_solid(kind: str | None) -> bool:
    return kind is not None and kind not in GROUND and kind not in LIQUID and "plant" not in kind
