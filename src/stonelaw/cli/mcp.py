"""`stonelaw mcp`."""

from pathlib import Path
from typing import Annotated

import typer

from stonelaw.cli import options
from stonelaw.extras import require


@options.with_models
def mcp(
    world: options.WorldArgument,
    npc: Annotated[
        str | None, typer.Option(metavar="ID", help="Start a new game in this character's place.")
    ] = None,
    lang: options.Lang = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save every turn here. An existing save is resumed.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The dice of a new game.")] = None,
    *,
    models: options.Models,
) -> None:
    """Let an outside agent play, as an MCP server on standard input and output."""
    require("mcp", "The MCP server")
    from stonelaw.authoring import load_world
    from stonelaw.channels.mcp import Agent, mcp_server
    from stonelaw.play.stage import Stage

    agent = Agent(Stage(load_world(world), **models), npc=npc, lang=lang, save=save, seed=seed)
    mcp_server(agent).run()
