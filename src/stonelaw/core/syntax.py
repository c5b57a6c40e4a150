"""Exact commands as text: `/buy lantern 2`. Whatever `spell` writes, `parse` reads back as the same command.

A player may type a name in place of an id, in any of the world's languages. A name that fits two things
is never guessed at. `@CHARACTER` at the end says whom a command is for, where more than one here fits.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from stonelaw.core import commands as c
from stonelaw.core.arguments import read_rule_command, spoken
from stonelaw.core.cells import COINS
from stonelaw.core.menu import held, present
from stonelaw.core.naming import INTEGER, id_like, ids_like, integer, narrowed, only
from stonelaw.core.naming import fitting as fitting
from stonelaw.core.naming import plain as plain
from stonelaw.core.outcomes import Reason, Refuse, Refused
from stonelaw.core.rulesets import is_hosts
from stonelaw.core.state import State
from stonelaw.core.text import Named
from stonelaw.core.world import MAX_SCORE, Character, ClaimKind, Place, World

PLAYER_USAGE = {
    "look": "/look",
    "go": "/go PLACE",
    "take": "/take ITEM",
    "talk": "/talk NPC",
    "do": "/do ACTION",
    "ask": "/ask SECRET",
    "buy": "/buy ITEM [N]",
    "sell": "/sell ITEM [N]",
}
# These play the host or the judge, so a remote player has none of them.
HOST_USAGE = {
    "event": "/event ID",
    "fact": "/fact NAME VALUE",
    "grant": "/grant SOURCE ITEM|coins N",
    "tick": "/tick",
    "join": "/join [PLACE]",
    "claim": "/claim KIND [SCORE]",
    "manipulate": "/manipulate",
}

_BOOLEANS = {"true": True, "yes": True, "on": True, "1": True}
_BOOLEANS |= {"false": False, "no": False, "off": False, "0": False}


def split_verb(line: str) -> tuple[str, str] | None:
    """The verb and the rest of an exact command, or None for free text."""
    text = unicodedata.normalize("NFKC", line).strip()
    if not text.startswith("/"):
        return None
    verb, _, rest = " ".join(text[1:].split()).partition(" ")
    return verb.casefold(), rest


def parse(
    world: World,
    state: State,
    actor: str,
    line: str,
    *,
    partner: str | None = None,
    host: bool = False,
    meant: Sequence[str] = (),
) -> c.Command | Refused:
    """`partner` is the character being talked to, who settles a tie between several who fit.
    The ids in `meant` win any tie."""
    verb, rest = split_verb(line) or ("", "")
    usage = PLAYER_USAGE.get(verb) or (HOST_USAGE.get(verb) if host else None)
    try:
        if usage is None and not host and is_hosts(world, verb):
            raise Refuse(Reason.UNKNOWN_COMMAND)
        if usage is None:
            return read_rule_command(world, state, actor, verb, plain(rest).split(), meant)
        words, _, addressee = (part.strip() for part in plain(rest).partition("@"))
        reader = _Reader(world, state, actor, usage, words, addressee, partner, meant)
        command: c.Command = getattr(reader, verb)()
    except Refuse as stop:
        return stop.refusal
    return command


def spell(world: World, state: State, command: c.Command) -> str:
    """The exact command, as its actor would type it in this state."""
    text = "/" + " ".join(str(word) for word in _words(world, command))
    if isinstance(command, c.Addressed) and not isinstance(command, c.Talk):
        others = (owner for owner in _owners(world, state, command.actor) if owner.id != command.to)
        if any(_offers(owner, command) for owner in others):
            return f"{text} @{command.to}"
    return text


def _words(world: World, command: c.Command) -> tuple[object, ...]:
    verb = type(command).__name__.lower()
    match command:
        case c.Go(_, name) | c.Take(_, name) | c.Talk(_, name) | c.Do(_, _, name) | c.Ask(_, _, name):
            return verb, name
        case c.Trade():
            return verb, ", ".join(item if n == 1 else f"{item} {n}" for item, n in command.basket)
        case c.Claim():
            kind = _claims(world.owner(command.to)).get(command.kind)
            return (verb, command.kind) if kind and kind.check else (verb, command.kind, command.score)
        case c.RuleCommand():
            return command.verb, *spoken(world, command)
        case c.Join(_, str(place)):
            return verb, place
        case c.Report():
            return "event", command.event
        case c.SetFact(_, fact, value):
            return "fact", fact, str(value).lower() if isinstance(value, bool) else value
        case c.Grant():
            return verb, command.source, command.good, command.count
    return (verb,)


def _owners(world: World, state: State, actor: str) -> tuple[Character | Place, ...]:
    return (*present(world, state, actor), world.places[state.place_of(actor)])


def _claims(owner: Character | Place | None) -> Mapping[str, ClaimKind]:
    return owner.persuasion.claims if isinstance(owner, Character) and owner.persuasion else {}


def _offers(owner: Character | Place, command: c.Addressed) -> bool:
    """Whether the command, once spelt, could be meant for this owner."""
    if isinstance(command, c.Do):
        return bool(ids_like(command.action, owner.actions))
    if isinstance(owner, Place):
        return False
    match command:
        case c.Ask():
            return command.secret in owner.secrets
        case c.Trade():
            offered = owner.sells if isinstance(command, c.Buy) else owner.buys
            return all(item in offered for item, _ in command.basket)
        case c.Claim():
            return bool(ids_like(command.kind, _claims(owner)))
    return owner.persuasion is not None


def _named(typed: str, near: Iterable[str], everything: Mapping[str, Named]) -> list[str]:
    """What is near wins a tie of names; an id always means what it says."""
    if typed in everything:
        return [typed]
    return (
        [each for each in everything if plain(each) == typed]
        or fitting(typed, (everything[each] for each in near))
        or fitting(typed, everything.values())
    )


@dataclass(frozen=True, slots=True)
class _Reader:
    """One method a verb."""

    world: World
    state: State
    actor: str
    usage: str
    words: str
    addressee: str
    partner: str | None
    meant: Sequence[str]

    def _named(self, typed: str, near: Iterable[str], everything: Mapping[str, Named]) -> str:
        return only(narrowed(_named(typed, near, everything), self.meant))

    def _rest(self) -> str:
        if not self.words:
            raise Refuse(Reason.BAD_USAGE, usage=self.usage)
        return self.words

    def _split(self, count: int) -> list[str]:
        if len(words := self.words.split()) != count:
            raise Refuse(Reason.BAD_USAGE, usage=self.usage)
        return words

    def _here(self) -> Place:
        return self.world.places[self.state.place_of(self.actor)]

    def _present(self) -> tuple[Character, ...]:
        return present(self.world, self.state, self.actor)

    def _everyone(self) -> dict[str, Character | Place]:
        return {**self.world.characters, **self.world.places}

    def _owned(
        self,
        typed: str,
        ids_of: Callable[[Character | Place], Iterable[str]],
        build: Callable[[str, str], c.Addressed],
    ) -> c.Addressed:
        """An action's or a claim's id is its owner's, so two owners may write one id in different cases."""
        everyone = self._everyone()
        known = ids_like(typed, (each for owner in everyone.values() for each in ids_of(owner)))
        if not known:
            raise Refuse(Reason.UNKNOWN_NAME)
        return self._address(lambda to: build(to, (ids_like(typed, ids_of(everyone[to])) or known)[0]))

    def _address(self, build: Callable[[str], c.Addressed]) -> c.Addressed:
        owners = _owners(self.world, self.state, self.actor)
        if self.addressee:
            return build(self._named(self.addressee, (owner.id for owner in owners), self._everyone()))
        able = [owner.id for owner in owners if _offers(owner, build(owner.id))]
        if not able:
            raise Refuse(Reason.NOT_OFFERED)
        return build(self.partner if self.partner in able else only(narrowed(able, self.meant)))

    def look(self) -> c.Command:
        return c.Look(self.actor)

    def go(self) -> c.Command:
        return c.Go(self.actor, self._named(self._rest(), self._here().exits, self.world.places))

    def take(self) -> c.Command:
        lying = held(self.world, self.state, self._here().id)
        return c.Take(self.actor, self._named(self._rest(), lying, self.world.items))

    def talk(self) -> c.Command:
        here = [character.id for character in self._present()]
        if typed := self.words or self.addressee:
            return c.Talk(self.actor, self._named(typed, here, self.world.characters))
        if not here:
            raise Refuse(Reason.NOT_HERE)
        return c.Talk(self.actor, only(narrowed(here, self.meant)))

    def do(self) -> c.Command:
        return self._owned(self._rest(), lambda owner: owner.actions, partial(c.Do, self.actor))

    def ask(self) -> c.Command:
        secret = id_like(self._rest(), self.world.secrets)
        return self._address(lambda to: c.Ask(self.actor, to, secret))

    def buy(self) -> c.Command:
        basket = self._basket([item for each in self._present() for item in each.sells])
        return self._address(lambda to: c.Buy(self.actor, to, basket))

    def sell(self) -> c.Command:
        basket = self._basket([item for each in self._present() for item in each.buys])
        return self._address(lambda to: c.Sell(self.actor, to, basket))

    def _basket(self, near: list[str]) -> c.Basket:
        basket: Counter[str] = Counter()
        for entry in re.split("[,、]", self._rest()):
            name, count = self._counted(entry.split())
            if count is not None and count < 1:
                raise Refuse(Reason.BAD_VALUE)
            basket[self._named(name, dict.fromkeys(near), self.world.items)] += count or 1
        if max(basket.values()) > c.MAX_COUNT:
            raise Refuse(Reason.BAD_VALUE)
        return tuple(basket.items())

    def _counted(self, words: list[str]) -> tuple[str, int | None]:
        """A name, and the number that stands after or before it."""
        if not words:
            raise Refuse(Reason.BAD_USAGE, usage=self.usage)
        if len(words) > 1 and re.fullmatch(r"[+-]?\d[\d.e]*", words[-1]):
            return " ".join(words[:-1]), integer(words[-1])
        if len(words) > 1 and INTEGER.fullmatch(words[0]):
            return " ".join(words[1:]), int(words[0])
        return " ".join(words), None

    def claim(self) -> c.Command:
        name, score = self._counted(self.words.split())
        return self._owned(
            name, _claims, partial(c.Claim, self.actor, score=MAX_SCORE if score is None else score)
        )

    def manipulate(self) -> c.Command:
        return self._address(lambda to: c.Manipulate(self.actor, to))

    def event(self) -> c.Command:
        return c.Report(self.actor, id_like(self._rest(), self.world.events))

    def fact(self) -> c.Command:
        name, _, word = self.words.partition(" ")
        if not word:
            raise Refuse(Reason.BAD_USAGE, usage=self.usage)
        fact = self.world.variables[id_like(name, self.world.variables)]
        if type(fact.start) is int:
            return c.SetFact(self.actor, fact.id, integer(word))
        values = _BOOLEANS if isinstance(fact.start, bool) else {plain(each): each for each in fact.values}
        # Not left to `step`: a command holds no free text, and the chain keeps commands for good.
        if word not in values:
            raise Refuse(Reason.BAD_VALUE)
        return c.SetFact(self.actor, fact.id, values[word])

    def grant(self) -> c.Command:
        name, good, count = self._split(3)
        good = good if good == COINS else self._named(good, (), self.world.items)
        return c.Grant(self.actor, id_like(name, self.world.sources), good, integer(count))

    def tick(self) -> c.Command:
        return c.Tick(self.actor)

    def join(self) -> c.Command:
        return c.Join(self.actor, self._named(self.words, (), self.world.places) if self.words else None)
