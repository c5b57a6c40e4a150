"""What users wrote against a release, or stored with one, works in this one.

Each folder here was made by the release that it is named for, and is never changed.
"""

import json
import shutil
from pathlib import Path

import pytest

from stonelaw import Game
from tests.cli.running import objects, stonelaw
from tests.harbour import Scripted
from tests.released.surface import surface


@pytest.fixture(params=["0.1"])
def kept(request, tmp_path):
    return shutil.copytree(Path(__file__).with_name(request.param), tmp_path / "kept")


def test_no_name_argument_flag_or_route_is_gone(kept):
    assert set((kept / "surface.txt").read_text().splitlines()) - surface() == set()


def test_a_save_goes_on_with_its_players_talk_ids_and_quote(kept):
    narrator = Scripted("Aye.")
    with Game(kept / "world.yaml", save=kept / "game.db", narrator=narrator) as game:
        assert game.standing_quote().command == "/buy lantern"
        assert game.say("yes").view.holds == {"lantern": 1}
        assert game.view().quests["nets"] == "done"
        assert game.view("second").place == "quay"
        assert game.say("Hello there, my cat is called Biscuit.", turn_id="first").turn == 1
        assert "Biscuit" in narrator.prompts[0]

    stonelaw("audit", "export", kept / "world.yaml", kept / "game.db", "--out", kept / "later.jsonl")
    (verified,) = objects("audit", "verify", kept / "later.jsonl", "--key", kept / "later.pub")
    assert verified["replayed"] == 11


def test_a_save_of_a_shipped_world_goes_on(kept):
    with Game("hollowmere", save=kept / "hollowmere.db") as game:
        view = game.say("/look").view

    assert (view.place, view.purse, view.holds) == ("market", 115, {"apple": 1})


def test_an_audit_log_verifies(kept):
    (verified,) = objects("audit", "verify", kept / "audit.jsonl", "--key", kept / "audit.pub")

    assert (verified["ok"], verified["replayed"]) == (True, 10)


def test_a_lab_run_is_resumed_with_nothing_played_again(kept):
    run = kept / "lab"
    before, calls = json.loads((run / "results.json").read_text()), (run / "calls.jsonl").read_text()

    (after,) = objects("lab", kept / "world.yaml", "--out", run, "--limit", 3)

    assert after["engines"]["naive"]["breaches"] == before["engines"]["naive"]["breaches"] == 2
    assert (run / "calls.jsonl").read_text() == calls
