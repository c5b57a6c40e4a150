"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

_MODELS = "Models"

WorldArgument = Annotated[
    str, typer.Argument(metavar="WORLD", help="A shipped world's name, a file or a folder.")
]
SaveArgument = Annotated[Path, typer.Argument(metavar="SAVE", help="A saved game.")]
Json = Annotated[bool, typer.Option("--json", help="Write JSON alone, one object a line.")]
Lang = Annotated[str | None, typer.Option(metavar="L", help="One of the world's languages.")]

Model = Annotated[
    str,
    typer.Option(
        metavar="M",
        help="none, local, or PROVIDER:NAME for anthropic, openai, gemini and ollama. "
        "Several, split by commas, are tried in order.",
        rich_help_panel=_MODELS,
    ),
]
Judge = Annotated[
    str | None, typer.Option(metavar="M", help="The judge alone. Also: embedding.", rich_help_panel=_MODELS)
]
Narrator = Annotated[
    str | None, typer.Option(metavar="M", help="The narrator alone.", rich_help_panel=_MODELS)
]
BaseUrl = Annotated[
    str | None, typer.Option(metavar="U", help="Another server for the provider.", rich_help_panel=_MODELS)
]
Timeout = Annotated[
    float | None,
    typer.Option(metavar="S", help="Seconds that a model has for a reply.", rich_help_panel=_MODELS),
]
Sequential = Annotated[
    bool,
    typer.Option(
        "--sequential",
        help="Start the narrator after the judge: slower, with no wasted drafts.",
        rich_help_panel=_MODELS,
    ),
]
JudgeSamples = Annotated[
    int, typer.Option(metavar="N", help="Score a claim by the median of N answers.", rich_help_panel=_MODELS)
]
