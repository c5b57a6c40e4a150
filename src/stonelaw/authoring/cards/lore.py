"""Lorebooks as a world's `lore`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from stonelaw.authoring.cards.containers import CardError
from stonelaw.authoring.cards.fields import MAX_KEYS, Book, LoreEntry
from stonelaw.authoring.cards.prose import Ids, Prose, as_name, parts

USUAL_SCAN, MAX_SCAN = 2, 24
# In tokens: half of the largest prompt, so that lore never crowds out the conversation.
MAX_BUDGET = 1_500
# An entity that does not fit is left out whole, so a longer entry becomes several.
_SHORTEST, _LONGEST = 400, 2_400
_LETTERS_PER_TOKEN = 2

_DECORATOR = re.compile(r"^[ \t]*@@+(\w*).*$", re.MULTILINE)
_SLASHED = re.compile(r"/.+/[a-z]*", re.DOTALL)
_PATTERN = re.compile(r"[\\^$*+?()[\]{}|]")
_AND_ANY, _AND_ALL = 0, 3


class LoreWriter:
    def __init__(self, books: Sequence[Book], prose: Prose) -> None:
        self._books, self._prose = books, prose
        self._ids = Ids()
        self._entities: dict[str, dict[str, Any]] = {}
        self._lost: defaultdict[str, list[str]] = defaultdict(list)
        budgets = [book.token_budget or MAX_BUDGET for book in books]
        self._budget = round(min(max(sum(budgets), 1), MAX_BUDGET)) if books else MAX_BUDGET
        self._longest = min(max(_SHORTEST, self._budget * _LETTERS_PER_TOKEN), _LONGEST)
        self._keys = 0

    def lore(self, background: str) -> dict[str, Any]:
        """`background` is what the persona had no room for."""
        entries = sorted((e for book in self._books for e in book.entries), key=lambda entry: entry.order)
        found = {repr(entity): (entry, entity) for entry in entries if (entity := self._entity(entry))}
        lowest = min((round(entry.priority) for entry, _ in found.values()), default=0)
        orders = len({round(entry.order) for entry, _ in found.values()}) > 1
        priorities = any(round(entry.priority) != lowest for entry, _ in found.values())
        self._add("background", {"always": True, "priority": -1, "text": background})
        for entry, entity in found.values():
            ranks = {"order": round(entry.order)} if orders else {}
            ranks |= {"priority": min(round(entry.priority) - lowest, 10**15)} if priorities else {}
            text = entity.pop("text")
            self._add(entity.get("name") or entry.title, entity | ranks | {"text": text})
        if not self._entities:
            return {}
        depths = [USUAL_SCAN if book.scan_depth is None else book.scan_depth for book in self._books]
        scan = {"scan": round(min(max(1, *depths), MAX_SCAN))} if depths else {}
        recursive = {"recursive": True} if any(book.recursive for book in self._books) else {}
        return scan | recursive | {"budget": self._budget, "entities": self._entities}

    def dropped(self) -> Iterator[str]:
        return (f"{why}: {some(names)}" for why, names in self._lost.items())

    def _add(self, name: str, entity: dict[str, Any]) -> None:
        for part in parts(entity["text"], self._longest):
            self._keys += 1 + len(entity.get("aliases", ())) + len(entity.get("only_with", ()))
            if self._keys > 2 * MAX_KEYS:
                raise CardError("This is too large: its long lore entries have too many keys.")
            self._entities[self._ids.new(name, "entry")] = entity | {"text": part}

    def _entity(self, entry: LoreEntry) -> dict[str, Any] | None:
        label = as_name(entry.title or next(iter(entry.keys), "") or entry.content)[:30] or "(unnamed)"
        decorators = {name.lower() for name in _DECORATOR.findall(entry.content)}
        if (
            not entry.enabled
            or entry.disable
            or (entry.by_chance and entry.probability <= 0)
            or ("dont_activate" in decorators and "activate" not in decorators)
        ):
            self._lost["lore entries that are switched off"].append(label)
            return None
        if decorators - {"activate"}:
            self._lost["@@ decorators, in"].append(label)
        text = self._text(_DECORATOR.sub("", entry.content))
        always = entry.constant or "activate" in decorators
        keys = self._words(entry, entry.keys, label)
        selective = entry.selective and not always and any(map(str.strip, entry.secondary_keys))
        if selective and entry.logic != _AND_ANY:
            self._lost["AND ALL and NOT rules for secondary keys, in"].append(label)
            selective = entry.logic == _AND_ALL
        companions = self._words(entry, entry.secondary_keys, label) if selective else []
        if not text or not (always or keys) or (selective and not companions):
            self._lost["lore entries with no text, or no key that can match"].append(label)
            return None
        if entry.by_chance and entry.probability < 100:
            self._lost["the chance of not firing, in"].append(label)
        entity = {
            "name": next(iter(keys), ""),
            "aliases": keys[1:],
            "only_with": companions,
            "match_case": entry.case_sensitive,
            "always": always,
            "text": text,
        }
        return {key: value for key, value in entity.items() if value}

    def _text(self, content: str) -> str:
        """Of an entry that is all interview, the answers: with no model, lore is spoken as it stands."""
        rest, speeches = self._prose.dialogue(content, running_on=True)
        answers = " ".join(each.text for each in speeches if not each.by_player)
        interview = answers and not rest and speeches[0].by_player and not speeches[-1].by_player
        return answers if interview else self._prose.text(content)

    def _words(self, entry: LoreEntry, keys: Iterable[str], label: str) -> list[str]:
        words = []
        for key in filter(None, map(self._prose.text, keys)):
            # SillyTavern sets `use_regex` on every entry that it exports, however plain its keys.
            if _SLASHED.fullmatch(key) or (entry.use_regex and _PATTERN.search(key)):
                self._lost["keys that are regular expressions, in"].append(label)
            elif not any(map(str.isalnum, key)):
                self._lost["keys with no letter or digit, in"].append(label)
            else:
                words.append(as_name(key))
        return list(dict.fromkeys(words))


def some(names: Iterable[str], most: int = 5) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - most:,} more" if len(distinct) > most else ""
    return ", ".join(map(as_name, distinct[:most])) + more
