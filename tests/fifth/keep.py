"""A game in the small world beside this file, played by exact commands, with dice that can be loaded."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import yaml

from stonelaw.authoring import world_from_data
from stonelaw.core import ledger, syntax
from stonelaw.core.commands import Join
from stonelaw.core.dice import Dice
from stonelaw.core.opening import start
from stonelaw.core.outcomes import Accepted, Refused
from stonelaw.core.step import step

PATH = Path(__file__).with_name("keep.yaml")
PLAYERS = ("ann", "bob", "cal", "dee", "eve")
# It has more hit points than any test deals, and never strikes back.
DUMMY = {"hp": 500, "ac": 10}


@dataclass(frozen=True, slots=True)
class Faces(Dice):
    """Fall as told, and then from the seed. A lot among n is a die of n sides."""

    faces: tuple[int, ...] = ()

    def pick(self, weights):
        if not self.faces:
            return Dice.pick(self, weights)
        assert self.faces[0] <= len(weights), f"{self.faces} are left, for a d{len(weights)}"
        return self.faces[0] - 1, replace(self, faces=self.faces[1:])


@cache
def _keep(settings):
    data = yaml.load(PATH.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    fifth = data["rulesets"]["fifth"]
    for key, value in yaml.safe_load(settings).items():
        if key == "foes":
            fifth["encounters"]["raid"] |= {"foes": value, "more": {}}
        else:
            fifth[key] = fifth.get(key, {}) | value if isinstance(value, dict) else value
    return world_from_data(data)


def keep(**settings):
    """With these settings laid over its own. `foes` are the yard's."""
    settings["monsters"] = {"dummy": DUMMY} | settings.get("monsters", {})
    return _keep(yaml.safe_dump(settings, sort_keys=False))


class Game:
    def __init__(self, *heroes, seed=0, world=None, **settings):
        """A player for each of these ready-made heroes."""
        self.world = world or keep(**settings)
        self.rules = self.world.rulesets["fifth"]
        self.state = start(self.world, Join("ann"), seed)
        self.events = ()
        for player, hero in zip(PLAYERS, heroes, strict=False):
            if player != "ann":
                self.play("/join", by=player)
            self.play(f"/hero {hero}", by=player)

    def outcome(self, line, by="ann", dice=()):
        command = syntax.parse(self.world, self.state, by, line, host=True)
        if isinstance(command, Refused):
            return command
        loaded = Faces(self.state.dice.seed, self.state.dice.thrown, tuple(dice))
        return step(self.world, replace(self.state, dice=loaded), command)

    def play(self, *lines, by="ann", dice=()):
        """The dice are for the last line."""
        for index, line in enumerate(lines, 1):
            outcome = self.outcome(line, by, dice if index == len(lines) else ())
            assert isinstance(outcome, Accepted), f"{line}: {outcome}"
            left = outcome.state.dice
            assert not getattr(left, "faces", ()), f"{line} left {left.faces} unthrown"
            self.state, self.events = (
                replace(outcome.state, dice=Dice(left.seed, left.thrown)),
                outcome.events,
            )
            assert not ledger.unsourced(self.state)
        return self

    def refusal(self, line, by="ann"):
        outcome = self.outcome(line, by)
        assert isinstance(outcome, Refused), f"{line} was accepted"
        return outcome.code

    def fight(self, foes=1):
        """Everyone walks into the yard, and the turns go in the order of the players, the foes last."""
        for index, player in enumerate(self.state.players):
            self.play("/go yard", by=player, dice=[19 - 5 * index] + [2] * foes * (index == 0))
        return self

    def told(self, kind):
        return [event for event in self.events if event.kind == f"fifth.{kind}"]

    def view(self, player="ann"):
        return self.rules.view(self.world, self.state, player)

    def hero(self, player="ann"):
        return self.view(player)["hero"]

    def foes(self, player="ann"):
        return {foe["id"]: foe for foe in self.view(player)["fight"]["foes"]}

    def loot(self, *items):
        """From the vault, past the ogre."""
        self.play("/go gate", "/outcome watch parleyed", "/go vault")
        return self.play(*(f"/take {item}" for item in items), "/go gate", "/go inn")


def biter(damage, **attack):
    """Settings for one foe with one attack, at +0 to hit."""
    bite = {"bonus": 0, "damage": {"piercing": damage}} | attack
    return {"monsters": {"biter": DUMMY | {"attacks": {"bite": bite}}}, "foes": ["biter"]}
