"""From what a player typed to an id or a number. What fits two things is never guessed at."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from stonelaw.core.outcomes import Reason, Refuse
from stonelaw.core.text import Named

INTEGER = re.compile(r"[+-]?[0-9]{1,15}")


def plain(text: str) -> str:
    """Text as it is compared: one case, one width, single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def fitting(typed: str, things: Iterable[Named]) -> list[str]:
    """The ids that a typed name fits best: an id, else whole names, else a part of a name."""
    things = list(things)
    typed = plain(typed)
    spaced = typed.replace("_", " ")
    tests: tuple[Callable[[Named], bool], ...] = (
        lambda thing: plain(thing.id) == typed,
        lambda thing: any(plain(name) == spaced for name in thing.every_name()),
        lambda thing: any(f" {spaced} " in f" {plain(name)} " for name in thing.every_name()),
    )
    return next((found for test in tests if (found := [each.id for each in things if test(each)])), [])


def narrowed(ids: Iterable[str], meant: Sequence[str]) -> tuple[str, ...]:
    """The one of these that is meant, or else all of them."""
    ids = tuple(ids)
    return next(((each,) for each in meant if each in ids), ids)


def only(found: Sequence[str]) -> str:
    if not found:
        raise Refuse(Reason.UNKNOWN_NAME)
    if len(found) > 1:
        raise Refuse(Reason.AMBIGUOUS, options=tuple(found))
    return found[0]


def ids_like(typed: str, ids: Iterable[str]) -> list[str]:
    spaced = plain(typed).replace("_", " ")
    return [each for each in dict.fromkeys(ids) if plain(each).replace("_", " ") == spaced]


def id_like(typed: str, ids: Iterable[str]) -> str:
    return only(ids_like(typed, ids))


def integer(word: str) -> int:
    if not INTEGER.fullmatch(word):
        raise Refuse(Reason.BAD_VALUE)
    return int(word)
