"""Names that neither the author nor the player has used. They pass, and are queued for review."""

import re
from collections.abc import Iterator

from stonelaw.language.folding import fold_text
from stonelaw.language.vet.backing import Backing
from stonelaw.language.vet.findings import Hit
from stonelaw.language.vet.reading import Reading
from stonelaw.language.words import LETTER, WORD, readings

_WORD = re.compile(f"{LETTER}+")
# After these, a capital says nothing.
_RESTART = re.compile(r"[.!?…:\"“«—–(\[]|\s['‘-]")
_LINK = re.compile(r"[ -]|['’]s | (?:of|of the|de|du|des|de la) | [dl]['’]| de l['’]")


def unknown_names(reading: Reading, backing: Backing) -> Iterator[Hit]:
    grammar = backing.canon.grammar
    spans = list(_capitalised(reading.text))
    for pattern in grammar.cue("name"):
        spans += (reading.folded.span(*found.span("name")) for found in reading.scan.finditer(pattern))
    for start, end in sorted(spans):
        if not all(_is_known(word, backing) for word in WORD.findall(fold_text(reading.text[start:end]))):
            yield Hit("name.unknown", start, end)


def _capitalised(text: str) -> Iterator[tuple[int, int]]:
    """Runs such as `Amulet of Zorn`, but for a word that opens the sentence."""
    run: tuple[int, int] | None = None
    done = 0
    for word in _WORD.finditer(text):
        if done and len(word[0]) > 2 and word[0][0].isupper() and not word[0].isupper():
            if run and _LINK.fullmatch(text, run[1], word.start()):
                run = (run[0], word.end())
            elif not _RESTART.search(text, done, word.start()):
                if run:
                    yield run
                run = word.span()
        done = word.end()
    if run:
        yield run


def _is_known(word: str, backing: Backing) -> bool:
    canon = backing.canon
    if word in canon.grammar.common or word in canon.grammar.proper:
        return True
    forms = readings(word, canon.lang)
    return not all(
        known.isdisjoint(forms) for known in (canon.vocabulary, backing.authored_words, backing.heard_words)
    )
