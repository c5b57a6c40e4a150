"""Crafter's goals: tools and ore, the needs of the body, and a plant to see through to harvest."""

from collections.abc import Collection

from stonelaw.hero import skills
from stonelaw.hero.atlas import nearest
from stonelaw.hero.crafter import skills as crafts
from stonelaw.hero.crafter.rules import DAY, FULL, GROUND, PLANT, RECIPES, RIPE_PLANT, ROCK, WALL
from stonelaw.hero.crafter.skills import in_view, view
from stonelaw.hero.goals import Goal, Obtain, Stuck
from stonelaw.hero.mind import Mind
from stonelaw.hero.recipes import Recipe, Work
from stonelaw.hero.sight import SIDES, WAIT, Deed, Spot, apart, shifted

# The ticks of each day in which zombies are many. The hero counts them, as the light follows the clock.
NIGHT = range(160, 280)


def is_night(mind: Mind) -> bool:
    return mind.sight.tick % DAY in NIGHT


def _or_stuck(deed: Deed | None, why: str) -> Deed:
    if deed is None:
        raise Stuck(why)
    return deed


class Craft(Obtain):
    too_far = 8

    def build(self, mind: Mind, recipe: Recipe, by: Collection[str] = ()) -> Deed | None:
        return crafts.build(mind, recipe, by)

    def search(self, mind: Mind, work: Work) -> Deed | None:
        if "wood" in work.lacks or not ROCK & work.lacks.keys():
            return crafts.survey(mind, {"grass"}) or skills.explore(mind)
        return crafts.prospect(mind)


class Earn(Goal):
    """A goal that is met by the achievement of the same name."""

    def pursue(self, mind: Mind) -> Deed | None:
        return None if self.id in view(mind).done else _or_stuck(self.attempt(mind), "you found no way")

    def attempt(self, mind: Mind) -> Deed | None:
        raise NotImplementedError


class Drink(Goal):
    def pursue(self, mind: Mind) -> Deed | None:
        if mind.sight.vitals["drink"] == FULL and "collect_drink" in view(mind).done:
            return None
        deed = skills.reach(
            mind, "drink", mind.atlas.spots("water"), lambda spot: Deed("gather", spot, "water")
        )
        return _or_stuck(
            deed or crafts.survey(mind, {"sand"}) or crafts.roam(mind, "grass"), "you found no water"
        )


class Eat(Goal):
    def __init__(self, id: str, about: str, worth: float) -> None:
        super().__init__(id, about, worth)
        self._food = FULL

    def pursue(self, mind: Mind) -> Deed | None:
        before, self._food = self._food, mind.sight.vitals["food"]
        if self._food > before or (self._food == FULL and "eat_cow" in view(mind).done):
            return None
        return _or_stuck(_hunt(mind, "cow", "grass"), "you found no cow")


class Defeat(Earn):
    limit = 300

    def attempt(self, mind: Mind) -> Deed | None:
        kind = self.id.removeprefix("defeat_")
        return _hunt(mind, kind, "path" if kind == "skeleton" else "grass")


def _hunt(mind: Mind, kind: str, haunt: str) -> Deed | None:
    remembered = [being for being in mind.atlas.beings.values() if being.kind == kind]
    return skills.fight(mind, in_view(mind, kind) or remembered) or crafts.roam(mind, haunt)


class Rest(Goal):
    """Dig in, wall up the door, and stay until rested and healed and the night is over."""

    patience = limit = DAY

    def __init__(self, id: str, about: str, worth: float) -> None:
        super().__init__(id, about, worth)
        self._den: tuple[Spot, Spot, Spot] | None = None

    def pursue(self, mind: Mind) -> Deed | None:
        vitals, safe = mind.sight.vitals, crafts.is_shut_in(mind)
        tired = vitals["energy"] < FULL - ("wake_up" in view(mind).done)
        heals = vitals["health"] < 7 and vitals["food"] and vitals["drink"]
        if not (tired or heals or is_night(mind)):
            return None
        if not safe and (deed := self._dig_in(mind)):
            return deed
        if not safe and (is_night(mind) or in_view(mind, "zombie")):
            raise Stuck("you know of no rock to dig into")
        return Deed("use", what="sleep") if vitals["energy"] < FULL else WAIT

    def _dig_in(self, mind: Mind) -> Deed | None:
        sight = view(mind)
        here = sight.at
        if self._den and here in self._den[1:] and "stone" in sight.holds | {sight.tiles[self._den[2]]: 1}:
            door, hall, back = self._den
            if here == back:
                return Deed("step", hall)
            if sight.ahead != door:
                return Deed("step", back)
            if sight.tiles[door] in GROUND:
                intruder = [being for being in sight.beings if being.at == door]
                return skills.fight(mind, intruder) or (
                    Deed("build", door, "stone") if sight.is_free(door) else WAIT
                )
        if way := crafts.den_from(mind, here):
            hall = shifted(here, way)
            self._den = (here, hall, shifted(hall, way))
            return Deed("step", hall)
        self._den = None
        if "wood_pickaxe" not in sight.holds:
            return None
        return mind.walk("den", lambda spot: crafts.den_from(mind, spot) is not None) or (
            _fetch(mind, "stone") if "stone" not in sight.holds else None
        )


class Wall(Earn):
    def attempt(self, mind: Mind) -> Deed | None:
        return crafts.build(mind, WALL) if "stone" in mind.sight.holds else _fetch(mind, "stone")


class Sapling(Earn):
    # One try in ten finds one.
    patience = 80

    def attempt(self, mind: Mind) -> Deed | None:
        return _fetch(mind, "sapling")


class Grow(Earn):
    """Sow a plant and pen it in with stone, for any creature that passes would trample it."""

    patience = 80

    def pursue(self, mind: Mind) -> Deed | None:
        plant = nearest(mind.sight.at, mind.atlas.spots(PLANT))
        if mind.atlas.spots(RIPE_PLANT) or (plant and not gaps(mind, plant)):
            return None
        return _or_stuck(self._pen(mind, plant) if plant else self._sow(mind), "you found no place for it")

    def _sow(self, mind: Mind) -> Deed | None:
        holds, tiles = mind.sight.holds, mind.atlas.tiles
        if holds.get("stone", 0) < len(SIDES):
            return _fetch(mind, "stone")
        if "sapling" not in holds:
            return _fetch(mind, "sapling")

        def suits(_: Spot, site: Spot) -> bool:
            if tiles.get(site) != "grass" or any(apart(site, each.at) <= 2 for each in mind.sight.beings):
                return False
            # Each gap must have room beyond it, to be walled up from outside.
            beyond = ((2 * x - site[0], 2 * y - site[1]) for x, y in gaps(mind, site))
            return all(tiles.get(spot) in GROUND for spot in beyond)

        return crafts.face(mind, "sow", suits, lambda site: Deed("build", site, PLANT))

    def _pen(self, mind: Mind, plant: Spot) -> Deed | None:
        if "stone" not in mind.sight.holds:
            return _fetch(mind, "stone")
        sides = gaps(mind, plant)
        return crafts.face(mind, "pen", lambda _, gap: gap in sides, lambda gap: Deed("build", gap, "stone"))


def gaps(mind: Mind, plant: Spot) -> list[Spot]:
    sides = (shifted(plant, side) for side in SIDES)
    return [spot for spot in sides if mind.atlas.tiles.get(spot) in GROUND]


class Harvest(Earn):
    patience = limit = 2 * DAY

    def attempt(self, mind: Mind) -> Deed | None:
        if ripe := mind.atlas.spots(RIPE_PLANT):
            return skills.reach(mind, "harvest", ripe, lambda spot: Deed("gather", spot, PLANT))
        plant = nearest(mind.sight.at, mind.atlas.spots(PLANT))
        if plant is None:
            raise Stuck("the plant was trampled")
        return (
            WAIT
            if apart(plant, mind.sight.at) <= 3
            else mind.walk("tend", lambda spot: apart(plant, spot) <= 3)
        )


def _fetch(mind: Mind, item: str) -> Deed | None:
    recipe, tiles = RECIPES["gather", item], mind.atlas.tiles
    if item != "sapling":
        return skills.gather(mind, [recipe]) or crafts.prospect(mind)
    return crafts.face(
        mind, item, lambda _, spot: tiles.get(spot) == "grass", lambda spot: Deed("gather", spot, item)
    )
