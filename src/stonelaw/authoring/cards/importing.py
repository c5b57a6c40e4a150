"""A card and its lorebooks as a world.

1. A card gives words only: a name, a persona, greetings, small talk and lore. No rule comes from one.
2. Whatever is left out is named in the result.
"""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from stonelaw.authoring.cards.containers import CardError
from stonelaw.authoring.cards.fields import MAX_GREETINGS, Book, Card, check_size, read
from stonelaw.authoring.cards.layout import Greeting, as_yaml
from stonelaw.authoring.cards.lore import LoreWriter, some
from stonelaw.authoring.cards.prose import Ids, Prose, Speech, as_name, parts, weight
from stonelaw.authoring.loading import parse_world
from stonelaw.core.conditions import PLAYER
from stonelaw.core.syntax import plain
from stonelaw.language.packs import phrases, resolve
from stonelaw.language.words import HIRAGANA, KATAKANA, UNSPACED

# About as much of a persona as a prompt takes, by `weight`.
PERSONA = 1_900
MAX_TOPICS = 50

_PLACE = "scene"
# A script, and the language that most cards in it are in.
_SCRIPTS = {"zh": UNSPACED, "ru": "Ѐ-ӿ", "ko": "가-힣", "el": "Ͱ-Ͽ", "he": "א-ת", "ar": "ء-ي", "th": "ก-ฮ"}
# A language that shares a script, and letters that it alone has.
_SIBLINGS = {"zh": ("ja", HIRAGANA + KATAKANA), "ru": ("uk", "іїєґ"), "ar": ("fa", "پچژگکی")}
_UNUSED = {
    ("system_prompt", "post_history_instructions"): (
        "a card's prompts never replace stonelaw's; move what describes the character into `persona`"
    ),
    ("group_only_greetings",): "a character greets each player alone",
    (
        "creator_notes",
        "creator_notes_multilingual",
        "creatorcomment",
        "tags",
        "character_version",
        "source",
    ): ("not for a model"),
    ("assets",): "nothing is extracted or fetched",
}


@dataclass(frozen=True, slots=True)
class Imported:
    yaml: str
    character: str  # the id
    name: str
    lang: str
    greetings: int
    lore: int  # entities
    dropped: tuple[str, ...]
    warnings: tuple[str, ...]


def import_card(
    file: str | os.PathLike[str],
    lorebooks: Sequence[str | os.PathLike[str]] = (),
    *,
    player_name: str | None = None,
    lang: str | None = None,
) -> Imported:
    """`file` is a card, or a lorebook for a storyteller to know. Raises CardError, and writes nothing."""
    path, found = Path(file), read(Path(file))
    card = found if isinstance(found, Card) else Card()
    own = found if isinstance(found, Book) else card.character_book
    books = [*filter(None, [own]), *(_book_in(Path(each)) for each in lorebooks)]
    try:
        check_size(card, books)
        lang = lang or _language(card, books)
        resolve(lang)
        return _Import(path, found, books, lang, player_name).result()
    except CardError as error:
        raise CardError(f"{path}: {error}") from None


def _book_in(path: Path) -> Book:
    found = read(path)
    if (book := found if isinstance(found, Book) else found.character_book) is None:
        raise CardError(f"{path}: It is a card with no lorebook.")
    return book


def _language(card: Card, books: Sequence[Book]) -> str:
    """No version of the format says, so only a script can."""
    lore = [entry.content for book in books for entry in book.entries[:20]]
    sample = "".join(filter(str.isalpha, " ".join((card.first_mes, card.description, *lore))[:5_000]))

    def share(letters: str) -> float:
        return len(re.findall(f"[{letters}]", sample)) / max(len(sample), 1)

    lang = next((lang for lang, script in _SCRIPTS.items() if share(script) > 0.25), "en")
    sibling, letters = _SIBLINGS.get(lang, (lang, ""))
    return sibling if letters and share(letters) > 0.02 else lang


class _Import:
    def __init__(
        self, path: Path, found: Card | Book, books: Sequence[Book], lang: str, player: str | None
    ) -> None:
        self.path, self.books, self.lang = path, books, lang
        self.words = phrases(lang, "cards")
        self.dropped: list[str] = []
        self.warnings: list[str] = []
        self.title = as_name(found.name) or as_name(path.stem) or self.words["storyteller"]
        if isinstance(found, Book):
            self.name = self.words["storyteller"]
            self.card = Card(
                description=self.words["knows"].format(title=self.title),
                first_mes=self.words["ask_me"].format(title=self.title),
            )
        else:
            self.name, self.card = self.title, found
            if not as_name(found.name):
                self.warnings.append(f"The card has no name, so it takes its file's: {self.name}.")
        nickname = as_name(self.card.nickname) or self.name
        self.prose = Prose(self.name, nickname, as_name(player or "") or self.words["player"])

    def result(self) -> Imported:
        card, prose = self.card, self.prose
        description, speeches = prose.dialogue(card.description, running_on=False)
        # "Name: a ferrywoman" and "You: her brother" are no dialogue. An interview has several answers.
        if len(_exchanges(speeches)) < 2:
            description, speeches = prose.text(card.description), []
        unlabelled, examples = prose.dialogue(card.mes_example, running_on=True)
        speeches += [Speech(False, unlabelled), *examples] if unlabelled else examples
        scenario = prose.text(card.scenario)
        persona, background = self._persona(description, scenario, speeches)
        greetings = self._greetings()
        writer = LoreWriter(self.books, prose)
        lore = writer.lore(background)
        character = Ids(PLAYER, _PLACE).new(self.name, "character")
        world = {
            "stonelaw": 1,
            "title": self.title,
            "intro": next(iter(greetings), ""),
            "languages": [self.lang],
            "care": True,
            "facts": {"opening": {"min": 1, "max": len(greetings)}} if greetings[1:] else {},
            "places": {_PLACE: _filled({"name": self.title, "description": scenario})},
            "characters": {character: self._character(persona, greetings, speeches)},
            "lore": lore,
        }
        creator = as_name(card.creator) if isinstance(card.creator, str) else ""
        text = as_yaml(_filled(world), as_name(self.path.name) + (f", by {creator}" if creator else ""))
        parse_world(text, name=f"the world made from {self.path.name}")
        dropped = (*self._unused(), *self.dropped, *writer.dropped())
        warnings = (*self.warnings, *self._cautions())
        entities = len(lore.get("entities", ()))
        return Imported(text, character, self.name, self.lang, len(greetings), entities, dropped, warnings)

    def _character(self, persona: str, greetings: list[str], speeches: list[Speech]) -> dict[str, Any]:
        others = [{"when": f"opening == {n}", "say": text} for n, text in enumerate(greetings[1:], 2)]
        fields = {
            "name": self.name,
            "aliases": [self.prose.character] if self.prose.character != self.name else [],
            "persona": persona,
            "greeting": [*others, greetings[0]] if others else next(iter(greetings), ""),
            "topics": _topics(speeches),
        }
        return _filled(fields)

    def _greetings(self) -> list[str]:
        written = (self.card.first_mes, *self.card.alternate_greetings[: MAX_GREETINGS - 1])
        if len(self.card.alternate_greetings) >= MAX_GREETINGS:
            self.dropped.append(f"greetings after the first {MAX_GREETINGS}")
        greetings = list(dict.fromkeys(filter(None, map(self.prose.text, written))))
        return [*map(Greeting, greetings[:1]), *greetings[1:]]

    def _persona(self, description: str, scenario: str, speeches: list[Speech]) -> tuple[str, str]:
        """And what it has no room for. A prompt cuts a persona from its end, so the examples go last."""
        fields = {"personality": self.prose.text(self.card.personality), "scenario": scenario}
        short = [self.words[field].format(text=_closed(text)) for field, text in fields.items() if text]
        fits = sum(map(weight, (description, *short))) <= PERSONA
        whole = " ".join([_closed(description), *short] if fits else [*short, description]).strip()
        persona, *rest = parts(whole, PERSONA) or [""]
        if rest:
            self.warnings.append(
                "The description is longer than a persona can be. Its end is under `lore`, as `background`, "
                "and reaches the narrator when there is room."
            )
        samples = [each.text for each in speeches if not each.by_player]
        for count, sample in enumerate(samples):
            quoted = sample if '"' in sample else f'"{sample}"'
            longer = f"{persona} {quoted if count else self.words['talks'].format(text=quoted)}".strip()
            if weight(longer) > PERSONA:
                self.dropped.append(
                    f"{len(samples) - count:,} of {len(samples):,} example replies: the persona is full"
                )
                break
            persona = longer
        return persona, " ".join(rest)

    def _unused(self) -> Iterator[str]:
        for fields, why in _UNUSED.items():
            if present := list(filter(self.card.has, fields)):
                yield f"{', '.join(present)}: {why}"
        if self.card.extensions:
            yield f"extensions: {some(self.card.extensions)}"
        if self.prose.unknown:
            yield f"macros that mean nothing here: {some(map(_braced, self.prose.unknown))}"

    def _cautions(self) -> Iterator[str]:
        entries = (entry for book in self.books for entry in book.entries)
        if any("stonelaw" in part.extensions for part in (self.card, *self.books, *entries)):
            yield "Rules are never taken from a card, so its `stonelaw` extension was dropped."
        if isinstance(linked := self.card.extensions.get("world"), str) and not self.books:
            yield f"The card names a lorebook that it lacks, {as_name(linked)}. Add it with --lorebook."
        if self.prose.fixed:
            yield f"{some(map(_braced, self.prose.fixed))} now always gives its first choice."


def _exchanges(speeches: Sequence[Speech]) -> list[tuple[Speech, Speech]]:
    return [
        (asked, answer) for asked, answer in pairwise(speeches) if asked.by_player and not answer.by_player
    ]


def _topics(speeches: Sequence[Speech]) -> dict[str, Any]:
    """The example exchanges, so that the character has something to say with no model."""
    answers: dict[str, dict[str, Any]] = {}
    for asked, answer in _exchanges(speeches):
        words = " ".join(re.findall(r"\w+", plain(asked.text)))
        if words and len(answers) < MAX_TOPICS:
            answers.setdefault(words, {"examples": [asked.text[:500].strip('"“” ')], "say": answer.text})
    ids = Ids()
    return {ids.new(" ".join(words.split()[:4]), "topic"): topic for words, topic in answers.items()}


def _closed(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() and not re.match(f"[{UNSPACED}]", text[-1]) else text


def _braced(macro: str) -> str:
    return "{{" + macro + "}}"


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}
