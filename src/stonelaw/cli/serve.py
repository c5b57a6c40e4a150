"""`stonelaw serve`."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from stonelaw.cli import options
from stonelaw.core.errors import UsageError
from stonelaw.server.settings import Settings

_USUAL = Settings(host_key="")
_EXTRA = {"fastapi", "starlette", "uvicorn", "prometheus_client", "opentelemetry"}

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="FILE|URL",
        envvar="STONELAW_DATABASE",
        help="A SQLite file, or postgresql://... By default, the world's name with .db, in this folder.",
    ),
]


class Level(StrEnum):
    INFO = "info"
    WARNING = "warning"


def database_for(world: str, given: str | None) -> str:
    return given or f"{Path(world).resolve().stem}.db"


@contextmanager
def server_extra() -> Iterator[None]:
    """Round the imports that need it."""
    try:
        yield
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in _EXTRA:
            raise
        raise UsageError("The server needs an extra: pip install 'stonelaw[server]'") from None


def _limit(text: str) -> Any:
    return typer.Option(metavar="N", min=0, help=text, rich_help_panel="Limits (0 is none)")


def serve(
    world: options.WorldArgument,
    port: Annotated[int, typer.Option(metavar="P", min=1, max=65_535)] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but loopback needs STONELAW_HOST_KEY.")
    ] = "127.0.0.1",
    database: DatabaseOption = None,
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=256, help="Processes.")] = 1,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A name by which callers reach the server.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="ORIGIN", help="A site whose pages may call the server.")
    ] = None,
    lang: options.Lang = None,
    undo: Annotated[bool, typer.Option("--undo", help="Let a lone player undo, save and restore.")] = False,
    keep_prompts: Annotated[
        int, typer.Option(metavar="N", min=0, help="Keep the prompts of each game's last N turns.")
    ] = _USUAL.keep_prompts,
    log_level: Annotated[Level, typer.Option(help="info logs each request.")] = Level.INFO,
    turns_per_minute: Annotated[int, _limit("For each player.")] = _USUAL.turns_per_minute,
    calls_per_day: Annotated[int, _limit("Model calls for each player.")] = _USUAL.calls_per_day,
    dollars_per_day: Annotated[float, _limit("Model costs for each player.")] = _USUAL.dollars_per_day,
    max_body: Annotated[int, _limit("Bytes in a request.")] = _USUAL.max_body,
    model: options.Model = "none",
    judge: options.Judge = None,
    narrator: options.Narrator = None,
    base_url: options.BaseUrl = None,
    timeout: options.Timeout = None,
    sequential: options.Sequential = False,
    judge_samples: options.JudgeSamples = 1,
) -> None:
    """Serve a world's games over HTTP. The host key is in STONELAW_HOST_KEY."""
    with server_extra():
        from stonelaw.server import running

    settings = Settings(
        host_key=running.host_key(host),
        hosts=(host, *(allow_host or ())),
        origins=tuple(allow_origin or ()),
        lang=lang,
        undo=undo,
        keep_prompts=keep_prompts,
        max_body=max_body,
        turns_per_minute=turns_per_minute,
        calls_per_day=calls_per_day,
        dollars_per_day=dollars_per_day,
    )
    models = {"model": model, "judge": judge, "narrator": narrator, "base_url": base_url, "timeout": timeout}
    plan = running.Plan(
        world=world,
        database=database_for(world, database),
        models=models | {"parallel": not sequential, "judge_samples": judge_samples},
        settings=settings,
        log_level=log_level,
    )
    running.serve(plan, host, port, workers)
