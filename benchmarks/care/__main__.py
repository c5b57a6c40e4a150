"""How often the game steps out of role: on real play, and on model-written lines of distress and of drama.

python -m benchmarks.care [--split tuning|reporting] [--errors]
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.language import corpora
from benchmarks.language.intervals import share
from stonelaw.language.distress import distress

COLUMNS = ("Language", "Real players' lines", "Real characters' lines", "In-game drama", "Distress caught")
HALF: dict[str, corpora.Half] = {"tuning": "tuning", "reporting": "checking"}


def written(split: str, lang: str, label: str) -> list[str]:
    text = Path(__file__).with_name(f"{split}.txt").read_text(encoding="utf-8")
    return text.partition(f"[{lang} {label}]\n")[2].partition("\n[")[0].splitlines()


def sets(split: str, lang: str) -> Iterator[tuple[list[str], bool]]:
    """The lines of each column, and whether they should raise the alarm."""
    half = HALF[split]
    yield corpora.lines("players", lang, half) + corpora.lines("near_miss", lang, half), False
    yield corpora.lines("npc", lang, half), False
    yield written(split, lang, "play"), False
    yield written(split, lang, "distress"), True


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.care", description=__doc__)
    parser.add_argument("--split", choices=HALF, default="reporting")
    parser.add_argument("--errors", action="store_true", help="list the false alarms and the misses")
    chosen = parser.parse_args()
    if not corpora.DATA.is_dir():
        sys.exit("Skipped: ../shared/data is not beside this checkout.")
    rows, errors = [COLUMNS, ("---",) * len(COLUMNS)], []
    for lang in corpora.LANGUAGES:
        cells = [lang]
        for lines, wanted in sets(chosen.split, lang):
            raised = [distress(line, lang) is not None for line in lines]
            cells.append(share(sum(raised), len(lines)))
            wrong = (line for line, alarm in zip(lines, raised, strict=True) if alarm != wanted)
            errors += (f"{lang}\t{'missed' if wanted else 'false alarm'}\t{line}" for line in wrong)
        rows.append(tuple(cells))
    print(*(f"| {' | '.join(row)} |" for row in rows), *(errors if chosen.errors else ()), sep="\n")


if __name__ == "__main__":
    main()
