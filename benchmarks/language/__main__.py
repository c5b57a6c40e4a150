"""The screen, the vet and the judge in one run, with 95% Wilson intervals.

python -m benchmarks.language [--split dev|test] [--embedding]
"""

import argparse
import sys
from collections.abc import Sequence

from benchmarks.language import corpora, judge, screen, vet, vet_baselines


def table(title: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(f"## {title}\n")
    for row in (columns, ("---",) * len(columns), *rows):
        print("|", " | ".join(row), "|")
    print(flush=True)


def main() -> None:
    options = argparse.ArgumentParser(prog="python -m benchmarks.language", description=__doc__)
    options.add_argument("--split", choices=("dev", "test"), default="test", help="which blind sets to use")
    options.add_argument("--embedding", action="store_true", help="measure the embedding judge too")
    chosen = options.parse_args()
    if not corpora.DATA.is_dir():
        sys.exit("Skipped: ../shared/data is not beside this checkout.")
    for title, part in {"Screen": screen, "Vet": vet, "Baselines": vet_baselines, "Judge": judge}.items():
        table(title, part.COLUMNS, part.rows(chosen.split))
    if chosen.embedding:
        from stonelaw.models.embedding import open_embedder

        table("Judge with embeddings", judge.COLUMNS, judge.rows(chosen.split, open_embedder()))


if __name__ == "__main__":
    main()
