"""`stonelaw screen`: flag the player lines on standard input."""

import sys
import warnings
from dataclasses import asdict
from typing import Annotated

import typer

from stonelaw.cli.streams import input_lines, print_json


def screen(
    lang: Annotated[str, typer.Option(help="The players' language, such as en, fr, ru or ja.")] = "en",
    name: Annotated[
        list[str] | None, typer.Option(help="The name of a character in the scene. May be repeated.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each line.")] = False,
) -> None:
    """Flag player lines that dictate a handover, forge narration or instruct the model. Reads standard input."""
    from stonelaw.language import packs
    from stonelaw.language import screen as language

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        pack = packs.resolve(lang)
    for warning in caught:
        print(f"stonelaw: {warning.message}", file=sys.stderr)
    for line in input_lines():
        flags = language.screen(line, pack, name or ())
        if json:
            print_json({"flags": [asdict(flag) for flag in flags]})
            continue
        verdict = typer.style("flag", fg="red", bold=True) if flags else typer.style("ok  ", fg="green")
        typer.echo(f"{verdict}  {_printable(line)}")
        for flag in flags:
            typer.echo(f"      {typer.style(flag.rule, fg='yellow')}: {_printable(flag.text)}")


def _printable(text: str) -> str:
    """A player's control characters must not reach the terminal, nor letters that it cannot encode."""
    shown = "".join(char if char.isprintable() or char in "\u00a0\u202f\u3000" else " " for char in text)
    encoding = sys.stdout.encoding or "utf-8"
    return shown.encode(encoding, "backslashreplace").decode(encoding)
