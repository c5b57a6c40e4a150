"""The `stonelaw` command: its subcommands, and how errors end it."""

import os
import sys

import typer

from stonelaw.cli.new import new
from stonelaw.cli.schema import schema
from stonelaw.core.errors import StonelawError

USAGE_ERROR = 2

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def stonelaw() -> None:
    """Game characters that speak through a language model and cannot be talked out of the rules."""


app.command()(new)
app.command()(schema)


def main() -> None:
    try:
        app(prog_name="stonelaw")
    except StonelawError as error:
        print(f"stonelaw: {error}", file=sys.stderr)
        sys.exit(USAGE_ERROR)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep the interpreter's last flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
