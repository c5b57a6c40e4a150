"""Which lore a text brings up."""

from collections.abc import Iterator
from unicodedata import normalize
from weakref import WeakKeyDictionary

from stonelaw.core.world import World
from stonelaw.language.lexicon import Lexicon


class Lorebook:
    def __init__(self, world: World, lang: str) -> None:
        self._entities, self._lang = world.lore.entities, lang
        every = self._entities.values()
        self._names = Lexicon({each.id: each.names(lang) for each in every}, lang)
        self._companions = Lexicon({each.id: each.only_with.get(lang) for each in every}, lang)

    def find(self, *texts: str) -> tuple[str, ...]:
        """The entities that the texts name, in order. A word of `only_with` may be in any of them."""
        named = dict.fromkeys(self._hits(texts, companions=False))
        wanting = {each for each in named if self._entities[each].only_with.get(self._lang)}
        if wanting:
            wanting -= set(self._hits(texts, companions=True))
        return tuple(each for each in named if each not in wanting)

    def _hits(self, texts: tuple[str, ...], *, companions: bool) -> Iterator[str]:
        for text in texts:
            for hit in (self._companions if companions else self._names).find(text):
                entity = self._entities[hit.key]
                words = entity.only_with.get(self._lang) if companions else entity.names(self._lang)
                if not entity.match_case or _is_spelled(text[hit.start : hit.end], words):
                    yield hit.key


def _is_spelled(written: str, words: tuple[str, ...]) -> bool:
    return any(normalize("NFKC", word) in normalize("NFKC", written) for word in words)


_kept: WeakKeyDictionary[World, dict[str, Lorebook]] = WeakKeyDictionary()


def lorebook(world: World, lang: str) -> Lorebook:
    books = _kept.setdefault(world, {})
    if lang not in books:
        books[lang] = Lorebook(world, lang)
    return books[lang]
