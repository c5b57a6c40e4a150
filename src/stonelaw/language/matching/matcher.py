"""The matcher: every way to read a line competes, and the likeliest wins if it is likely enough."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from stonelaw.core import commands as c
from stonelaw.core.menu import menu, present
from stonelaw.core.state import State
from stonelaw.core.world import World
from stonelaw.language.matching import moving, verbs
from stonelaw.language.matching.addressing import calls
from stonelaw.language.matching.grammar import grammar
from stonelaw.language.matching.intents import Intent, belief, signs, wording
from stonelaw.language.matching.meaning import Embedder
from stonelaw.language.matching.names import Names
from stonelaw.language.matching.parser import Parser, without
from stonelaw.language.matching.reading import Guess, Reading
from stonelaw.language.matching.referents import Referents
from stonelaw.language.matching.repertoire import (
    ACTION,
    CLAIM,
    EXIT,
    SECRET,
    VERB,
    Repertoire,
    authored_lines,
)
from stonelaw.language.matching.scene import Scene
from stonelaw.language.matching.speech import Speech
from stonelaw.language.matching.trading import Trading
from stonelaw.language.packs import NEUTRAL, resolve, section

# Of a longer line only the end is read, which is where a story comes to its request.
LONGEST_LINE = 2_000
CLAIM_SCORE = 2

_SURE_ENOUGH = 0.5
_EXACT = 2.0
_NOT_THE_PARTNER = 0.85
_PROPER_NOUN = re.compile(r"(?<=[^\W\d_][ ,]) ?([^\W\d_])[^\W\d_]{2}")


class Matcher:
    """Reads one language of one world. Build it once and keep it: it parses examples as it meets them."""

    def __init__(self, world: World, lang: str, embedder: Embedder | None = None) -> None:
        resolve(lang)
        self._world, self._lang, self._embedder = world, lang, embedder

    def read(
        self, line: str, state: State, player: str, partner: str | None = None, focus: tuple[str, ...] = ()
    ) -> Reading:
        """`partner` is the character being talked to, and `focus` the items last spoken of."""
        speech = self._parser.parse(line[-LONGEST_LINE:])
        here = present(self._world, state, player)
        called = calls(speech, [each.id for each in here], self._referents, self._parser.grammar)
        named = called[0].ids if called else ()
        if len(named) > 1:
            return Reading(ambiguous=named)
        scene = Scene(
            self._world,
            state,
            player,
            self._world.places[state.place_of(player)],
            menu(self._world, state, player),
            tuple(each for each in here if each.id in named) or here,
            named[0] if named else partner,
            focus,
        )
        bare = without(speech, (each.term for each in called))
        guesses = [
            *self._authored(bare, scene),
            *self._trading.guesses(bare, scene),
            *moving.guesses(speech, scene, self._referents),
        ]
        return replace(_likeliest(guesses), to=named[0] if named else None)

    def addressed(self, line: str, state: State, player: str) -> tuple[str, ...]:
        """The character here whom the line calls by name, or all who answer to that name."""
        here = [each.id for each in present(self._world, state, player)]
        called = calls(self._parser.parse(line[-LONGEST_LINE:]), here, self._referents, self._parser.grammar)
        return called[0].ids if called else ()

    def items(self, line: str) -> tuple[str, ...]:
        return self._names.items(line)

    def lore(self, line: str) -> tuple[str, ...]:
        return self._names.lore(line)

    def is_specific(self, line: str) -> bool:
        """Whether a claim names a person, a place or an event, and is more than fine words."""
        line = line[-LONGEST_LINE:]
        if any(word[1].isupper() for word in _PROPER_NOUN.finditer(line)) and not line.isupper():
            return True
        rubric = self._parser.grammar.rubric
        for clause in self._parser.parse(line).clauses:
            solid = [term for term in clause.words if term.weight >= 1 and rubric.isdisjoint(term.features)]
            if any(term.names for term in solid) or ("past" in clause.cues and len(solid) >= 2):
                return True
        return False

    def _authored(self, speech: Speech, scene: Scene) -> Iterator[Guess]:
        said = wording(speech.text)
        heard = frozenset().union(*(term.features for term in speech.terms))
        weights = section(NEUTRAL, "judge")["weights"]["words"]
        for owner, intent in self._intents(scene):
            if said in intent.wordings:
                sure = _EXACT
            elif heard.isdisjoint(intent.features):
                continue
            else:
                sure = belief(signs(speech, intent), weights)
            if scene.partner and owner != scene.partner and owner in scene.world.characters:
                sure *= _NOT_THE_PARTNER
            if sure >= _SURE_ENOUGH:
                yield Guess(sure, self._reading(owner, intent, speech, scene))

    def _intents(self, scene: Scene) -> Iterator[tuple[str, Intent]]:
        for owner in (*(each.id for each in scene.listeners), scene.place.id):
            yield from ((owner, intent) for intent in self._repertoire.of(owner))
        for verb in dict.fromkeys(command.verb for command in scene.offered(c.RuleCommand)):
            if intent := self._repertoire.verb(verb):
                yield "", intent

    def _reading(self, owner: str, intent: Intent, speech: Speech, scene: Scene) -> Reading:
        if intent.kind == ACTION:
            return Reading(c.Do(scene.player, owner, intent.id))
        if intent.kind == SECRET:
            return Reading(c.Ask(scene.player, owner, intent.id))
        if intent.kind == CLAIM:
            return Reading(c.Claim(scene.player, owner, intent.id, CLAIM_SCORE))
        if intent.kind == EXIT:
            return Reading(c.Go(scene.player, intent.id))
        if intent.kind == VERB:
            commands = [each for each in scene.offered(c.RuleCommand) if each.verb == intent.id]
            return verbs.choose(commands, speech, self._referents, self._names, self._lang)
        return Reading(topic=(owner, intent.id))

    @cached_property
    def _names(self) -> Names:
        return Names(self._world, self._lang)

    @cached_property
    def _parser(self) -> Parser:
        return Parser(grammar(self._lang), self._names, authored_lines(self._world, self._lang))

    @cached_property
    def _referents(self) -> Referents:
        return Referents(self._parser)

    @cached_property
    def _repertoire(self) -> Repertoire:
        return Repertoire(self._world, self._parser, self._lang)

    @cached_property
    def _trading(self) -> Trading:
        return Trading(self._referents, self._lang, self._parser.grammar.spaced)


def _likeliest(guesses: list[Guess]) -> Reading:
    best = max(guesses, key=lambda guess: guess.belief, default=None)
    if best is None or best.belief < _SURE_ENOUGH:
        return Reading()
    rivals = [guess.reading.command for guess in guesses if guess.belief == best.belief]
    asked = tuple(dict.fromkeys(each.to for each in rivals if isinstance(each, c.Addressed)))
    return Reading(ambiguous=asked) if len(asked) > 1 else best.reading
