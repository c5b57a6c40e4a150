"""Lines in and JSON out, the same for every command."""

import io
import json
import sys
from collections.abc import Iterator


def input_lines() -> Iterator[str]:
    """Standard input a line at a time, as UTF-8 whatever the locale, without a BOM or line endings."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline="\n")
    for line in sys.stdin:
        yield line.rstrip("\r\n")


def print_json(data: object) -> None:
    """One object on one line, flushed at once. ASCII, so that no locale and no line splitter can harm it."""
    print(json.dumps(data), flush=True)
