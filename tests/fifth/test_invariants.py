"""Whatever commands come, in whatever order, from a judge that picks at random."""

import json
import random

import pytest

from stonelaw import Game as Session
from stonelaw.authoring import parse_world
from stonelaw.core import commands as c
from stonelaw.core import ledger, syntax
from stonelaw.core.errors import SaveError
from stonelaw.core.menu import menu
from stonelaw.core.opening import new_state
from stonelaw.core.outcomes import Accepted
from stonelaw.core.refit import refit
from stonelaw.core.step import step
from stonelaw.store import codec
from tests.fifth.keep import PLAYERS, Game, keep

HORDE = ["ghoul", "wolf", "zombie", "hell_hound", "goblin"]


def any_command(game, chance):
    turns = game.view()["turns"]
    player = chance.choice(turns if turns and chance.random() < 0.8 else game.state.players)
    draw = chance.random()
    if draw < 0.04:
        return chance.choice([c.Tick(player), c.Report(player, "summons"), c.Report(player, "truce")])
    if draw < 0.3:
        name, verb = chance.choice(list(game.rules.verbs.items()))
        return c.RuleCommand(player, name, tuple(chance.choice(each.values) for each in verb.parameters))
    offered = menu(game.world, game.state, player)
    kind = chance.choice(
        sorted({getattr(each, "verb", type(each).__name__) for each in offered}) + ["Go", "cast"] * 4
    )
    return chance.choice(
        [each for each in offered if getattr(each, "verb", type(each).__name__) == kind] or offered
    )


def wander(seed, steps):
    """Each accepted command, after the game has taken it."""
    chance = random.Random(seed)
    game = Game(seed=seed, level=1 + seed % 5, foes=HORDE[: 1 + seed % 3 * 2])
    for player in PLAYERS[1 : 1 + seed * 3 % 5]:
        game.play("/join", by=player)
    for _ in range(steps):
        command = any_command(game, chance)
        outcome = step(game.world, game.state, command)
        if isinstance(outcome, Accepted):
            before, game.state, game.events = game.state, outcome.state, outcome.events
            yield game, before, command


def hold_invariants(game, before, command):
    assert not ledger.unsourced(game.state)
    assert (
        syntax.parse(game.world, before, command.actor, syntax.spell(game.world, before, command), host=True)
        == command
    )
    for player in game.state.players:
        sheet, place = game.rules.sheet(game.state, player), game.state.place_of(player)
        hero = sheet.hero
        assert 0 <= hero.hp <= sheet.max_hp
        assert all(hero.slots_spent.count(level) <= sheet.slots[level - 1] for level in hero.slots_spent)
        assert all(game.state.count(player, item) for item in hero.worn)
        assert hero.hp or place in ("yard", "gate")
    for player in game.view()["turns"]:
        assert game.rules.sheet(game.state, player).able
    for cast in game.told("cast"):
        assert cast.spell in game.rules.sheet(before, cast.who).hero.spells
    for event in game.events:
        assert codec.load_event(json.loads(json.dumps(event.to_json()))) == event


@pytest.mark.parametrize("seed", range(5))
def test_random_play_breaks_no_rule_and_always_saves(seed):
    kinds = set()
    for count, (game, before, command) in enumerate(wander(seed, 350)):
        hold_invariants(game, before, command)
        kinds |= {event.kind for event in game.events}
        if count % 10 == 0:
            saved = json.loads(json.dumps(codec.dump_state(game.world, game.state)))
            assert codec.load_state(game.world, saved) == game.state

    assert {"fifth.attacked", "fifth.fight_ended", "fifth.checked"} <= kinds


def test_the_slice_does_not_grow_with_the_game():
    game, sizes = Game("odo", foes=["dummy"]), []
    for _ in range(40):
        game.play("/cast bless", "/try insight").fight().play("/try arcana", "/parley", dice=[2])
        game.play("/outcome raid won", "/try history", "/go inn", "/do restock", "/rest long")
        sizes.append(len(json.dumps(game.rules.dump(game.state.slices["fifth"]))))

    assert max(sizes[20:]) <= max(sizes[:20]) + 2  # digits of income


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda data: data["heroes"][0].update(hp="many"), "heroes.0.hp"),
        (lambda data: data["heroes"][0].pop("race"), "heroes.0.race"),
        (lambda data: data["heroes"][0].update(klass="bard"), "class bard"),
        (lambda data: data["fights"][0].update(order=[["hero_1"]]), "fights.0.order.0"),
        (lambda data: data["fights"][0]["foes"][0].update(monster="gone"), "monster gone"),
    ],
)
def test_a_saved_field_that_cannot_be_read_is_named(damage, named):
    game = Game(foes=["dummy"]).fight()
    saved = json.loads(json.dumps(codec.dump_state(game.world, game.state)))
    damage(saved["slices"]["fifth"]["data"])

    with pytest.raises(SaveError, match=named):
        codec.load_state(game.world, saved)


def test_a_character_cannot_act_as_a_hero():
    assert step(keep(), Game().state, c.RuleCommand("finn", "rest", ("long",))).code == "unknown_name"


@pytest.mark.parametrize(("players", "fits"), [(2, True), (6, False)])
def test_a_game_in_progress_can_take_up_these_rules(players, fits):
    plain, edited = parse_world("stonelaw: 1"), parse_world("stonelaw: 1\nrulesets: [fifth]")
    state = new_state(plain)
    for number in range(players):
        state = step(plain, state, c.Join(f"p{number}")).state

    carried = refit(edited, state)

    assert carried.state.count("p1", "rapier") == fits != bool(carried.misfits)


def test_a_fight_goes_on_after_a_restart_as_it_would_have(tmp_path):
    world, lines = keep(foes=["zombie"], level=3), ["/hero odo", "/cast aid", "/go yard", "/cast bless"]
    with Session(world, seed=4) as unbroken, Session(world, seed=4, save=tmp_path / "game") as saved:
        for line in lines:
            unbroken.say(line)
            saved.say(line)
        expected = unbroken.say("/attack")

    with Session(world, save=tmp_path / "game") as resumed:
        turn = resumed.say("/attack")

    assert (turn.verdict, turn.events, turn.view) == ("granted", expected.events, expected.view)


def test_a_save_outlives_a_world_whose_figures_were_turned_down(tmp_path):
    before = keep(level=3, foes={"dummy": 2}, heroes={"max": {"like": "brenna"}})
    after = keep(max_level=1, foes=["wolf"], monsters={"dummy": {"hp": 9}}, haggling={"finn": 0})
    with Session(before, seed=0, save=tmp_path / "game") as game:
        assert game.say("/haggle").verdict == game.say("/go yard").verdict == "granted"
        assert any(game.view().rulesets["fifth"]["prices"].values())

    with Session(after, save=tmp_path / "game") as game:
        seen = game.say("/sheet").view.rulesets["fifth"]
        buttons = [each.command for each in game.choices() if each.allowed]

    assert (seen["hero"]["hero"], seen["hero"]["hp"], seen["prices"]) == ("", 12, {"finn": 0})
    assert [(foe["hp"], foe["max_hp"]) for foe in seen["fight"]["foes"]] == [(9, 9)] * 2
    assert buttons.count("/attack") == 1
