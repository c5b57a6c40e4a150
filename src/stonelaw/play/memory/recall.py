"""Which memories a line brings back. Pure.

A turn scores for each word of the line that it shares, by how rare that word is in this conversation. A
short statement about oneself is worth more than a question or a ramble, and a later turn a little more.
"""

import heapq
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from stonelaw.language.cues import Sense, persons, senses, strength
from stonelaw.play.memory.regard import Regard
from stonelaw.play.memory.telling import Memory
from stonelaw.store.memories import DEPTH, WORTHS

MOST_SENSES = 48  # of one line: bounds what a turn writes and reads
LONGEST_RECALLED = 240  # characters

_SENTENCE = re.compile(r"[^.!?。！？\n]+[.!?。！？]*")
_USUAL_SENSES = 6
_QUESTION, _ABOUT_OTHERS, _ABOUT_YOU = 0.5, 0.7, 0.7
# The oldest turn keeps this much of its score, and one this many turns old is half way there.
_WHEN_OLD, _HALF_WAY = 0.85, 200
_FAR_BEHIND = 0.3  # of the best score: not worth a place in the prompt


@dataclass(frozen=True, slots=True)
class Recollection:
    memories: tuple[Memory, ...] = ()  # the most wanted first
    regard: Regard = field(default_factory=Regard)


def chief_senses(text: str, lang: str) -> Sequence[Sense]:
    """Of a long text, the start and the end."""
    found, half = senses(text, lang), MOST_SENSES // 2
    return found if len(found) <= MOST_SENSES else (*found[:half], *found[-half:])


def worth(text: str, lang: str) -> int:
    share = min(1.0, (_USUAL_SENSES / max(1, len(chief_senses(text, lang)))) ** 0.4)
    of_oneself, of_the_listener = persons(text, lang)
    share *= _QUESTION if "?" in text or "？" in text else 1
    share *= (1 if of_oneself else _ABOUT_OTHERS) * (_ABOUT_YOU if of_the_listener else 1)
    return max(1, round(share * (WORTHS - 1)))


def ranked(
    asked: Sequence[Sense], leads: Mapping[str, Sequence[tuple[int, int]]], now: int, most: int
) -> list[int]:
    """Turns, the best first."""
    scores: dict[int, float] = {}
    for sense in asked:
        best: dict[int, float] = {}
        # A stronger cue of the same word replaces a weaker.
        for weight, cue in sorted((_weight(cue, leads[cue], now), cue) for cue in sense if cue in leads):
            best |= {turn: weight * value for turn, value in leads[cue]}
        for turn, score in best.items():
            scores[turn] = scores.get(turn, 0.0) + score
    aged = (
        (score * (_WHEN_OLD + (1 - _WHEN_OLD) * _HALF_WAY / (_HALF_WAY + now - turn)), turn)
        for turn, score in scores.items()
    )
    top = heapq.nlargest(most, aged)
    return [turn for score, turn in top if score >= _FAR_BEHIND * top[0][0]]


def _weight(cue: str, turns: Sequence[tuple[int, int]], now: int) -> float:
    # Only a cue's latest turns are read. If there may be more, how close together they lie tells its rarity.
    span = now if len(turns) < DEPTH else now - min(turns)[0]
    return strength(cue) * math.log(1 + span / len(turns)) ** 2


def excerpt(text: str, asked: Sequence[Sense], lang: str) -> str:
    """A long line from the sentence that has most to do with what was asked."""
    if len(text) <= LONGEST_RECALLED:
        return text
    wanted = {cue for sense in asked for cue in sense}

    def shared(sentence: re.Match[str]) -> int:
        return sum(not wanted.isdisjoint(sense) for sense in senses(sentence[0], lang))

    best = max(_SENTENCE.finditer(text), key=shared, default=None)
    start = best.start() if best else 0
    part = text[start : start + LONGEST_RECALLED].strip()
    return f"{'… ' if start else ''}{part}{' …' if start + LONGEST_RECALLED < len(text) else ''}"
