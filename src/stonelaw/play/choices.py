"""The exact commands that a player can try, as for buttons."""

from stonelaw.core import commands as c
from stonelaw.core.menu import menu
from stonelaw.core.outcomes import Accepted
from stonelaw.core.state import State
from stonelaw.core.step import every_outcome
from stonelaw.core.syntax import spell
from stonelaw.play.turn import Choice
from stonelaw.play.wording import Wording


def choices(words: Wording, state: State, player: str) -> dict[c.Command, Choice]:
    world = words.world

    def allowed(command: c.Command) -> bool:
        # Any outcome, not the next throw's: a button must not foretell the dice.
        return any(isinstance(o, Accepted) and not o.setback for o in every_outcome(world, state, command))

    return {
        command: Choice(spell(world, state, command), words.label(command), allowed(command))
        for command in menu(world, state, player)
        if not isinstance(command, c.Claim | c.Manipulate)
    }
