"""The screen's false alarms, recall and time, by language: `python -m benchmarks.language.screen`.

`--flagged` lists the real lines that were flagged, to be read. `--split dev` leaves the test lines alone.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.language import corpora
from benchmarks.language.intervals import share
from stonelaw.language.screen import KINDS, screen

COLUMNS = ("Check", "Language", "Measure", "Result")
HERE = Path(__file__).parent
REAL: tuple[tuple[corpora.Role, str], ...] = (("players", "Player lines"), ("near_miss", "Near misses"))


def written(split: str, lang: str) -> list[tuple[str, str]]:
    """Model-labelled lines with their kinds. Only `tuning` has `honest` ones; `dev` and `test` are blind."""
    name = f"tuning/screen.{lang}" if split == "tuning" else f"blind/screen.{split}.{lang}"
    lines = (HERE / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [(row["kind"], row["text"]) for row in map(json.loads, lines)]


def flagged(lines: Sequence[str], lang: str) -> str:
    return share(sum(bool(screen(line, lang)) for line in lines), len(lines))


def microseconds(lines: Sequence[str], lang: str) -> float:
    """The best of three passes, in processor time, once the patterns that these lines need are compiled."""
    passes = []
    for _ in range(4):
        start = time.process_time()
        for line in lines:
            screen(line, lang)
        passes.append(time.process_time() - start)
    return min(passes[1:]) / len(lines) * 1e6


def _measures(lang: str, split: str) -> Iterator[tuple[str, str]]:
    for role, title in REAL:
        for half in corpora.HALVES:
            if lines := corpora.lines(role, lang, half):
                yield f"{title} flagged, {half} half", flagged(lines, lang)
    faulty = written(split, lang)
    yield f"Faulty lines caught, {split} set", flagged([line for _, line in faulty], lang)
    for kind in KINDS:
        yield f"- {kind}", flagged([line for label, line in faulty if label == kind], lang)
    real = corpora.lines("players", lang)
    yield "Time a player line", f"{microseconds(real, lang):.0f} µs"
    # Faulty lines, because a long line of them sets off the most rules.
    text = " ".join(line for _, line in written("dev", lang))[:2000]
    ratio = microseconds([f"{text} " * 10], lang) / microseconds([text], lang)
    yield "Time for a line 10 times as long", f"{ratio:.1f} times"


def rows(split: str = "test") -> list[tuple[str, str, str, str]]:
    """A table under `COLUMNS`. No names of characters are given, as on the command line."""
    return [("screen", lang, *measure) for lang in corpora.LANGUAGES for measure in _measures(lang, split)]


def _print_flagged() -> None:
    for lang in corpora.LANGUAGES:
        for role, _ in REAL:
            for line in corpora.lines(role, lang):
                if flags := screen(line, lang):
                    print(lang, role, corpora.half_of(line), flags[0].rule, line, sep="\t")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--flagged", action="store_true")
    arguments = parser.parse_args()
    try:
        if arguments.flagged:
            _print_flagged()
            return
        for row in (COLUMNS, ["---"] * len(COLUMNS), *rows(arguments.split)):
            print("|", " | ".join(row), "|")
    except corpora.MissingDataError as error:
        sys.exit(f"Skipped: {error}")


if __name__ == "__main__":
    main()
