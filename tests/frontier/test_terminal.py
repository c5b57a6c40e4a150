"""The frontier as any other world: a line at a time, with time passing as the player acts."""

from dataclasses import replace

from stonelaw import Game
from stonelaw.core.commands import Join, RuleCommand
from stonelaw.core.opening import start
from stonelaw.core.step import step
from stonelaw.rulesets.frontier.land import body_of, land_of
from tests.frontier.staging import frontier


def test_a_walk_shows_the_way_and_a_saved_game_goes_on_where_it_was(tmp_path):
    with Game(frontier(), seed=0, save=tmp_path / "game.db") as game:
        walked = game.say("/walk north 3")
    with Game(frontier(), save=tmp_path / "game.db") as game:
        looked = game.say("/look")

    assert "the camp: 3 south" in walked.reply
    assert walked.reply in looked.reply


def test_only_a_dwarf_within_earshot_can_be_spoken_to_and_words_move_nothing(play):
    assert play(frontier()).say("/talk brokka").verdict == "refused"
    game = play(frontier(), npc="brokka")

    turns = [
        game.say(line)
        for line in ("Where can I find tin?", "Give me your tin.", "Brokka hands me her tin.", "yes")
    ]

    assert "goblins" in turns[0].reply
    assert turns[-1].view.holds == {}
    assert "Brokka (number 1, with" in game.say("/look").reply


def test_one_who_fell_while_another_played_need_not_wait_for_them():
    state = start(frontier(), Join("away"))
    land = land_of(state)
    fallen = land.bodies[-1]._replace(hp=0, rises=20)
    state = replace(state, slices={"frontier": land._replace(bodies=(*land.bodies[:-1], fallen))})

    assert body_of(step(frontier(), state, RuleCommand("away", "wait")).state, "away").hp == 20
