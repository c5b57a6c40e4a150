"""What a model wraps round its speech, and what of that is dropped: labels, quotes, emphasis, controls."""

import re
import unicodedata

from stonelaw.core.world import NARRATOR
from stonelaw.language.folding import fold_text
from stonelaw.language.vet.canon import Canon
from stonelaw.language.vet.scene import Scene
from stonelaw.language.words import WORD

_LABEL = re.compile(
    r"[\s*#>\[【-]{0,8}(?P<who>[^\W\d][\w '’・-]{0,40}?)"
    r"(?: ?[(（][^()（）]{0,40}[)）])?[ *\]】]{0,4}(?:[:：]\**|(?=「))"
)
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]{0,30}[ -/]{0,3}[@-~]|\][^\x07\x1b]{0,200}(?:\x07|\x1b\\))")
_QUOTES = {'"': '"', "“": "”", "«": "»", "„": "“", "「": "」", "『": "』"}
_EMPHASIS = re.compile(r"[*＊`]+|(?<!\w)_+|_+(?!\w)")
_SPACES = re.compile(r"[^\S\u00a0\u202f\u3000]+")
_JOINERS = "\u200c\u200d"  # some scripts and emoji need them


def blank(text: str, start: int, end: int, filler: str = " ") -> str:
    """Take out a span, and keep the offsets of the rest."""
    return text[:start] + filler * (end - start) + text[end:]


def without_escapes(text: str, filler: str) -> str:
    return _ESCAPE.sub(lambda escape: filler * len(escape[0]), text)


def printable(text: str) -> str:
    """One line, with nothing that could steer a terminal or reorder what is shown."""
    if not text.isprintable():
        text = "".join(
            char
            for char in text
            if char.isspace() or char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
        )
    return _SPACES.sub(" ", _EMPHASIS.sub("", text)).replace(" ,", ",").strip()


def label(text: str, scene: Scene, canon: Canon) -> tuple[int, bool] | None:
    """Where a leading `Name:` ends, and whether it is the speaker's own."""
    found = _LABEL.match(text)
    if found is None:
        return None
    who = found["who"].strip()
    folded = fold_text(who)
    names = canon.characters.find(who)
    if folded in canon.grammar.own_labels or folded == fold_text(scene.speaker):
        return found.end(), True
    if scene.speaker == NARRATOR and folded in canon.grammar.master_labels:
        return found.end(), True
    if folded in canon.grammar.labels or folded == fold_text(scene.player):
        return found.end(), False
    if not names:
        return None
    rest = WORD.findall(fold_text(who[: names[0].start] + " " + who[names[-1].end :]))
    # `Aldric the guard:` is a label, and `Ask Mira:` is speech.
    if (
        any(name.key == scene.speaker for name in names)
        and len(rest) <= 2
        and (not rest or not names[0].start)
    ):
        return found.end(), True
    return None if rest else (found.end(), False)


class Unquoter:
    """Drops quotes that wrap whole sentences, and keeps those inside one."""

    def __init__(self) -> None:
        self._closer = ""

    def __call__(self, text: str) -> str:
        if not self._closer and text[:1] in _QUOTES:
            closer = _QUOTES[text[0]]
            at = text.find(closer, 1)
            if at >= 0 and text[at + 1 :].strip(" .!?。"):
                return text
            self._closer, text = closer, text[1:]
        if self._closer and self._closer in text:
            opener = next(key for key, value in _QUOTES.items() if value == self._closer)
            closers = text.count(self._closer)
            if closers % 2 if opener == self._closer else closers > text.count(opener):
                before, _, after = text.rpartition(self._closer)
                self._closer, text = "", before.rstrip() + after
        return text.strip()
