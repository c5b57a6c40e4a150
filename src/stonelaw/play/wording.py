"""Things, sums and changes in the player's language. The phrases are data, in each language's pack."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from stonelaw.core import commands as c
from stonelaw.core import events as e
from stonelaw.core import ledger
from stonelaw.core.cells import COINS
from stonelaw.core.menu import held, present
from stonelaw.core.money import Coin
from stonelaw.core.state import State
from stonelaw.core.text import Named
from stonelaw.core.world import Action, ClaimKind, World
from stonelaw.language.packs import section


class Wording:
    def __init__(self, world: World, lang: str) -> None:
        self.world = world
        self.lang = lang
        self._phrases: Mapping[str, Any] = {**section("en", "phrases"), **section(lang, "phrases")}

    def __call__(self, phrase: str, **values: object) -> str:
        return str(self._phrases[phrase]).format(**values)

    def knows(self, phrase: str) -> bool:
        return phrase in self._phrases

    def rotating(self, phrase: str) -> list[str]:
        return list(self._phrases[phrase])

    def table(self, phrase: str) -> Mapping[str, str]:
        return dict(self._phrases[phrase])

    def sentences(self, parts: Iterable[str]) -> str:
        return self("space").join(filter(None, parts))

    def listed(self, parts: Iterable[str]) -> str:
        return self("comma").join(parts)

    def name(self, thing: str) -> str:
        """Of a character, a place or an item; a player goes by their id."""
        named: Named | None = self.world.owner(thing) or self.world.items.get(thing)
        return named.label(self.lang) if named else thing

    def money(self, amount: int) -> str:
        parts = self.world.currency.split(amount)
        return self.sentences(self("money", count=count, coin=self._coin(coin)) for count, coin in parts)

    def _coin(self, coin: Coin) -> str:
        usual = self._phrases["coins"].get(coin.id)
        return str(usual) if usual and not coin.name else coin.label(self.lang)

    def goods(self, goods: Mapping[str, int]) -> str:
        return self.listed(self._good(good, count) for good, count in goods.items())

    def _good(self, good: str, count: int) -> str:
        if good == COINS:
            return self.money(count)
        item = self.world.items[good].label(self.lang)
        return item if count == 1 else self("several", item=item, count=count)

    def prices(self, prices: Mapping[str, int]) -> str:
        return self.listed(
            self("priced", item=self._good(item, 1), price=self.money(price))
            for item, price in prices.items()
        )

    def scene(self, state: State, player: str) -> str:
        place = self.world.places[state.place_of(player)]
        others = [each for each in state.players if each != player and state.place_of(each) == place.id]
        lists = {
            "people": self.listed(
                [*(each.label(self.lang) for each in present(self.world, state, player)), *others]
            ),
            "lying": self.goods(held(self.world, state, place.id)),
            "ways": self.listed(self.name(way) for way in place.exits),
        }
        listing = self.sentences(self(phrase, list=text) for phrase, text in lists.items() if text)
        return "\n".join(filter(None, (place.label(self.lang), place.description.get(self.lang), listing)))

    def entry(self, command: c.Command | None) -> Action | ClaimKind | None:
        """The part of the world that a command calls on, if its author can write lines for it."""
        if isinstance(command, c.Report):
            return self.world.events.get(command.event)
        if isinstance(command, c.Do):
            owner = self.world.owner(command.to)
            return owner.actions.get(command.action) if owner else None
        character = self.world.characters.get(command.to) if isinstance(command, c.Addressed) else None
        if character and isinstance(command, c.Ask):
            return character.secrets.get(command.secret)
        if character and character.persuasion and isinstance(command, c.Claim):
            return character.persuasion.claims.get(command.kind)
        return None

    def label(self, command: c.Command) -> str:
        """What a command asks for, in a few words."""
        if entry := self.entry(command):
            example = next(iter(entry.examples.get(self.lang)), "")
            return entry.about.get(self.lang) or example or entry.id.replace("_", " ")
        match command:
            case c.Go(_, thing) | c.Take(_, thing) | c.Talk(_, thing):
                label = self._good(thing, 1) if isinstance(command, c.Take) else self.name(thing)
                return self(f"label_{type(command).__name__.lower()}", name=label)
            case c.Trade():
                return self(f"label_{type(command).__name__.lower()}", name=self.goods(dict(command.basket)))
            case c.RuleCommand():
                return " ".join(map(str, (command.verb, *command.arguments)))
        return self("label_look") if isinstance(command, c.Look) else ""

    def notes(self, events: Iterable[e.Event], player: str) -> Iterator[str]:
        """What changed for this player. Code writes these, so they are true whatever the reply says."""
        seen = [event for event in events if player in event.audience]
        for sign, goods in (("−", ledger.given_by(seen, player)), ("+", ledger.received_by(seen, player))):
            yield from (f"{sign} {self._good(good, count)}" for good, count in goods.items())
        for event in seen:
            match event:
                case e.SecretTold():
                    yield self("note_secret", text=self.world.secrets[event.secret].text.get(self.lang))
                case e.ValueChanged(name, _, int(before), int(value)):
                    label = self.world.variables[name].label(self.lang)
                    yield self("note_counter", name=label, change=f"{value - before:+d}", value=value)
                case e.StoppedListening() if event.player == player:
                    yield self("note_deaf", name=self.name(event.character))
                case e.QuestChanged() if event.status != "hidden":
                    quest = self.world.quests[event.quest]
                    yield self(f"note_quest_{event.status}", name=quest.label(self.lang))
                    if event.status == "done" and quest.ending:
                        yield quest.ending.get(self.lang)
