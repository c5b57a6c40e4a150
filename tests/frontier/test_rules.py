"""The frontier's rules, through a run."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from stonelaw import UsageError
from stonelaw.core import ledger
from stonelaw.core.commands import RuleCommand
from stonelaw.core.step import step
from stonelaw.rulesets.frontier import DIRECTIONS, ROCK, UNSEEN, Action, decode_to_player, encode
from stonelaw.rulesets.frontier.land import body_of, land_of
from stonelaw.rulesets.frontier.ruleset import frontier_of
from stonelaw.rulesets.frontier.terrain import apart, beside
from tests.frontier.staging import (
    do,
    frontier,
    give,
    goblins,
    meet,
    put,
    put_by,
    started,
    terrain,
    without_goblins,
)

SETTINGS = frontier_of(frontier()).settings


def wait(run, ticks):
    for _ in range(ticks):
        run.tick()


def open_ground(run):
    """A spot outside the camp, with ground all round it."""
    land, inner = terrain(run), range(3, 60)
    round_it = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]
    return next(
        (x, y)
        for x in inner
        for y in inner
        if apart((x, y), run.rules.camp) > 10 and all(land.walkable((x + dx, y + dy)) for dx, dy in round_it)
    )


def duel(*players):
    """The first player, with one goblin to the east."""
    run = without_goblins(started(*players))
    x, y = open_ground(run)
    put(run, run.state.players[0], (x, y))
    put(run, goblins(run)[0], (x + 1, y), hp=7)
    return run, goblins(run)[0]


@pytest.mark.parametrize("name", SETTINGS.recipes)
def test_a_failed_craft_lists_all_that_is_missing_and_how_many(name):
    run, recipe = started(), SETTINGS.recipes[name]
    first = next(iter(recipe.needs))
    give(run, "hero", **{first: 1})
    missing = Counter(recipe.needs) + Counter(filter(None, (recipe.tool, recipe.at))) - Counter([first])

    seen = do(run, "hero", "build" if recipe.station else "craft", name)

    assert (seen.result.reason, seen.result.missing, seen.holds) == ("missing", missing, {first: 1})


def test_a_craft_takes_its_ticks_uses_up_its_needs_and_keeps_its_tool():
    run = started()
    give(run, "hero", wood=5, hammer=1, bronze_ingot=1)
    do(run, "hero", "build", "workbench")
    began = run.now

    seen = do(run, "hero", "craft", "bronze_sword")

    assert (run.now - began, seen.holds) == (6, {"hammer": 1, "bronze_sword": 1})
    assert seen.achieved == ("workbench", "bronze_sword")


def test_a_station_serves_anyone_within_reach_and_nobody_beyond():
    run = started("smith", "guest")
    give(run, "smith", wood=8)
    give(run, "guest", wood=2, stone=4)
    do(run, "smith", "build", "workbench")
    assert do(run, "smith", "build", "workbench").result.reason == "tile_taken"

    for _ in range(2):
        do(run, "guest", "move", "east")
    assert do(run, "guest", "craft", "hammer").result.status == "done"
    do(run, "guest", "move", "east")
    assert do(run, "guest", "craft", "hammer").result.missing == {"workbench": 1}


def test_work_outlasts_a_missed_tick_but_not_another_action():
    run = started()
    give(run, "hero", wood=4)

    def left_after(verb, *arguments):
        run.act("hero", Action(verb, arguments))
        run.tick()
        return run.percept("hero").result.ticks_left

    assert left_after("build", "workbench") == 3
    run.tick()
    assert left_after("build", "workbench") == 2
    left_after("wait")
    assert left_after("build", "workbench") == 3


def test_ore_takes_a_hammer_runs_out_and_grows_back():
    run = without_goblins(started())
    way = put_by(run, "hero", "tin_vein")
    assert do(run, "hero", "gather", way).result.missing == {"hammer": 1}
    give(run, "hero", hammer=1)

    assert [do(run, "hero", "gather", way).result.reason for _ in range(3)] == [None, None, "depleted"]
    wait(run, 1_500)
    assert do(run, "hero", "gather", way).holds["tin_ore"] == 3


def test_two_who_dig_for_the_last_ore_get_one_between_them():
    run = without_goblins(started("a", "b"))
    for player in "ab":
        way = put_by(run, player, "tin_vein")
        give(run, player, hammer=1)
    do(run, "a", "gather", way)

    for _ in range(6):
        for player in "ab":
            run.act(player, Action("gather", (way,)))
        run.tick()

    assert run.state.count("a", "tin_ore") + run.state.count("b", "tin_ore") == 2


def test_a_body_acts_once_in_a_tick():
    run = started()
    move = RuleCommand("hero", "move", ("east",))
    assert step(run.world, step(run.world, run.state, move).state, move).code == "busy"

    x = run.percept("hero").you.x
    assert do(run, "hero", "walk", "east", 3).you.x == x + 1


def test_a_fallen_goblin_drops_what_it_carried():
    run, goblin = duel()
    carried = {item: 1 for item in SETTINGS.items if run.state.count(goblin, item)}
    give(run, "hero", bronze_sword=1)
    assert do(run, "hero", "move", "east").result.reason == "blocked"

    while body_of(run.state, goblin).hp:
        seen = do(run, "hero", "attack", "east")
    assert [pile.goods for pile in seen.piles] == [carried] != [{}]
    do(run, "hero", "move", "east")
    seen = do(run, "hero", "loot")

    assert (seen.holds, seen.piles) == ({"bronze_sword": 1, **carried}, ())


def test_one_who_stands_idle_falls_drops_everything_and_wakes_in_the_camp():
    run, _ = duel()
    give(run, "hero", tin_ore=3, spear=1)

    while not (seen := run.percept("hero")).rises_in:
        run.tick()
    assert (seen.holds, [pile.goods for pile in seen.piles]) == ({}, [{"tin_ore": 3, "spear": 1}])
    assert do(run, "hero", "loot").result.reason == "fallen"

    wait(run, seen.rises_in)
    you = run.percept("hero").you
    assert ((you.x, you.y), you.hp) == (run.rules.camp, you.max_hp)


def test_goblins_chase_but_never_enter_the_camp():
    run = without_goblins(started())
    (x, y), safe = run.rules.camp, run.rules.safe
    den, goblin = min(
        zip(terrain(run).dens, goblins(run), strict=True), key=lambda d: apart(d[0].home, (x, y))
    )
    put(run, goblin, den.home, hp=7)
    put(run, "hero", next(spot for spot in beside(den.home) if terrain(run).walkable(spot)))
    wait(run, 4)
    assert run.percept("hero").you.hp < 20

    put(run, "hero", (x + safe, y), hp=20)
    put(run, goblin, (x + safe + 1, y))
    for _ in range(100):
        run.tick()
        assert apart(body_of(run.state, goblin).at, (x, y)) > safe
    assert run.percept("hero").you.hp == 20


def test_berries_heal_the_hurt_alone():
    run = started()
    give(run, "hero", berries=1)
    assert do(run, "hero", "eat", "berries").result.reason == "unhurt"
    put(run, "hero", hp=5)

    seen = do(run, "hero", "eat", "berries")

    assert (seen.you.hp, seen.holds) == (8, {})


def test_dwarves_mine():
    run = started()
    wait(run, 1_500)
    mined = {d: SETTINGS.deposits[each.mines].gives for d, each in SETTINGS.dwarves.items()}
    assert all(run.state.count(d, item) > run.world.characters[d].holds[item] for d, item in mined.items())


def test_nothing_out_of_sight_or_earshot_reaches_a_percept():
    def seen_while(busy):
        run = without_goblins(started("hero", "far"))
        way = put_by(run, "far", "tin_vein")
        if busy:
            give(run, "far", hammer=1, wood=9)
            give(run, "brokka", tin_ore=5)
        percepts = []
        for action in (
            [Action("gather", (way,))] * 6
            + [Action("build", ("workbench",))] * 4
            + [Action("drop", ("wood", 1))]
        ):
            if busy:
                run.act("far", action)
                run.say("far", "I have found tin!")
            run.tick()
            percepts.append(encode(run.percept("hero")))
        assert len(run.percept("far").achieved) == 2 * busy
        return percepts

    assert seen_while(busy=True) == seen_while(busy=False)


def test_a_neighbour_is_seen_and_heard_but_their_pack_and_offers_are_not():
    run = started("hero", "near")
    give(run, "near", tin_ore=2, wood=4)
    dwarf = meet(run, "near", "brokka")
    meet(run, "hero", "brokka")
    run.say("near", "Good\nmorning.")

    do(run, "near", "offer", dwarf, "wood", 1, "tin_ore", 1)
    seen = run.percept("hero")

    assert run.percept("near").offers
    assert [(each.name, each.text) for each in seen.heard] == [("near", "Good morning.")]
    assert [each.wares for each in seen.figures if each.name == "near"] == [{}]
    assert seen.offers == seen.happenings == ()


def test_rock_hides_what_lies_behind_it():
    run = without_goblins(started("hero", "hidden"))
    land = terrain(run)
    x, y = next(
        (x, y) for y, row in enumerate(land.rows) for x in range(60) if row[x : x + 4] == f".{ROCK * 2}."
    )
    put(run, "hero", (x, y))
    put(run, "hidden", (x + 3, y))

    seen = run.percept("hero")

    assert seen.tiles[7][7:11] == f".{ROCK}{UNSEEN * 2}"
    assert "hidden" not in [each.name for each in seen.figures]


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_sent_every_good_has_a_source_and_the_state_can_be_saved(seed):
    run, chance, rules = started("a", "b", "c", seed=seed), Random(seed), frontier_of(frontier())
    junk, done = ("north", "wood", "kiln", "", -1, 0, 1, 10**9), set()
    for player in run.state.players:
        give(run, player, **dict.fromkeys(SETTINGS.items, 6))
    meet(run, "a", "skarn")
    put(run, "skarn", hails=0)
    put_by(run, "b", "tin_vein")

    for _ in range(400):
        for player in run.state.players:
            command = chance.choice(list(rules.menu(run.world, run.state, player)))
            verb = chance.choice([command.verb, "loot", "eat", "attack", "fly"])
            arguments = (
                command.arguments
                if chance.random() < 0.8
                else tuple(chance.sample(junk, chance.randrange(6)))
            )
            run.act(player, Action(verb, arguments))
        run.tick()
        done |= {each.kind for player in run.state.players for each in run.percept(player).happenings}
        assert ledger.unsourced(run.state) == {}

    assert done >= {"dropped", "offered", "struck", "fell"}
    assert {name for name, _ in run.state.entered} <= {ledger.START, *map(ledger.source, run.world.sources)}
    assert rules.load(rules.version, rules.dump(land_of(run.state))) == land_of(run.state)
    assert decode_to_player(encode(run.percept("a"))) == run.percept("a")


def test_the_same_seed_and_actions_give_the_same_run():
    def after(seed):
        run, chance = started(seed=seed), Random(0)
        for _ in range(60):
            run.act("hero", Action("move", (chance.choice(list(DIRECTIONS)),)))
            run.tick()
        return replace(run.state, dice=None, slices=land_of(run.state).bodies)

    assert after(5) == after(5) != after(6)


@pytest.mark.parametrize("name", ["hero", "brokka", "goblin#4", "pile#0", "source:earth", ""])
def test_nobody_joins_as_another_holder(name):
    with pytest.raises(UsageError):
        started("hero").join(name)
