"""`stonelaw play`."""

from pathlib import Path
from typing import Annotated

import typer

from stonelaw.cli import options
from stonelaw.cli.streams import input_lines, print_json


@options.with_models
def play(
    world: options.WorldArgument,
    npc: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Start a new game in this character's place, talking to them."),
    ] = None,
    lang: options.Lang = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save every turn here. An existing save is resumed.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The dice of a new game.")] = None,
    as_json: options.Json = False,
    *,
    models: options.Models,
) -> None:
    """Play a world, in your own words or with exact commands."""
    from stonelaw.play.blocking import Game

    with Game(world, npc=npc, lang=lang, save=save, seed=seed, undo=True, **models) as game:
        if as_json:
            for line in input_lines():
                print_json(game.say(line, trusted=True).to_json())
        else:
            from stonelaw.cli.terminal import Terminal

            Terminal(game).run()
