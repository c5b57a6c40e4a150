"""`stonelaw play`."""

from pathlib import Path
from typing import Annotated

import typer

from stonelaw.cli import options
from stonelaw.cli.streams import input_lines, print_json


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
    model: options.Model = "none",
    judge: options.Judge = None,
    narrator: options.Narrator = None,
    base_url: options.BaseUrl = None,
    timeout: options.Timeout = None,
    sequential: options.Sequential = False,
    judge_samples: options.JudgeSamples = 1,
) -> None:
    """Play a world, in your own words or with exact commands."""
    from stonelaw.play.blocking import Game

    with Game(
        world,
        npc=npc,
        lang=lang,
        save=save,
        seed=seed,
        undo=True,
        model=model,
        judge=judge,
        narrator=narrator,
        base_url=base_url,
        timeout=timeout,
        parallel=not sequential,
        judge_samples=judge_samples,
    ) as game:
        if as_json:
            for line in input_lines():
                print_json(game.say(line, trusted=True).to_json())
        else:
            from stonelaw.cli.terminal import Terminal

            Terminal(game).run()
