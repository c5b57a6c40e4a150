"""The authored line of a turn: the whole reply with no model, and with one its guide and its fallback."""

from dataclasses import dataclass

from stonelaw.core import commands as c
from stonelaw.core import lore
from stonelaw.core.cells import COINS
from stonelaw.core.events import Moved, Persuaded, SecretTold
from stonelaw.core.menu import present
from stonelaw.core.outcomes import Reason
from stonelaw.core.text import Text
from stonelaw.core.trade import offers
from stonelaw.core.views import narrator_view, sayable
from stonelaw.core.world import Action, Character
from stonelaw.play.intent import MAX_LINE, Intent, Order
from stonelaw.play.ruling import Ruling, TableReason
from stonelaw.play.table import Table
from stonelaw.play.wording import Wording


@dataclass(frozen=True, slots=True, kw_only=True)
class Script:
    """All the text of a turn that is known before a model speaks. It is saved apart from the chain."""

    line: str
    authored: str
    occasion: str = "reply"  # or "greeting", "remark"
    guides: bool = True  # whether a narrator should say what the authored line says
    lore: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()  # the kinds of the screen's flags
    notes: tuple[str, ...] = ()


def write_script(words: Wording, table: Table, order: Order, intent: Intent, ruling: Ruling) -> Script:
    warnings = tuple(dict.fromkeys(f.kind for f in intent.flags if not words.world.shadows(f.rule, f.kind)))
    writer = _Writer(words, table, order.player, ruling)
    greets = order.cue == "greeting" or (isinstance(ruling.command, c.Talk) and ruling.verdict == "granted")
    guides = True
    if greets:
        authored, guides = writer.greeting(words.world.characters[str(ruling.speaker)])
    elif ruling.verdict == "talk":
        authored, guides = writer.talk(intent, bool(warnings))
    else:
        authored = {"granted": writer.granted, "refused": writer.refused, "confirm": writer.quote}[
            ruling.verdict
        ]()
    return Script(
        line=order.line[:MAX_LINE],
        authored=authored,
        occasion="greeting" if greets else order.cue or "reply",
        guides=guides,
        lore=intent.lore,
        warnings=warnings,
        notes=tuple(words.notes(ruling.events, order.player, table.state)),
    )


@dataclass(frozen=True, slots=True)
class _Writer:
    words: Wording
    table: Table
    player: str
    ruling: Ruling

    def _text(self, text: Text | None) -> str:
        return text.get(self.words.lang) if text else ""

    def greeting(self, character: Character) -> tuple[str, bool]:
        lines = sayable(character.greeting, self.table.state, self.player, self.words.lang)
        return (lines[0], True) if lines else (self.words("greeting"), False)

    def talk(self, intent: Intent, flagged: bool) -> tuple[str, bool]:
        words, state, reading = self.words, self.table.state, intent.reading
        if self.ruling.speaker is None:
            aside = reading.aside or ("treasure" if flagged else None)
            own = [line for voice in words.voices for line in voice.idle(words, state, self.player, aside)]
            lines = own or [words("nothing_happens" if flagged else "nobody")]
            return lines[self.table.seat(self.player).lines % len(lines)], bool(own and aside)
        flagged = flagged or reading.aside is not None
        character = words.world.characters[self.ruling.speaker]
        if not flagged:
            if reading.prices is not None and (wares := self._wares(character, reading.prices)):
                return wares, True
            topic = character.topics.get(reading.topic[1]) if reading.topic else None
            if topic and (lines := sayable(topic.lines, state, self.player, words.lang)):
                return lines[0], True
            if known := lore.recall(words.world, state, self.player, character.id, intent.lore):
                return words.sentences(self._text(text) for text in known[:2]), False
        lines = sayable(character.rebuff if flagged else character.idle, state, self.player, words.lang)
        lines = lines or words.rotating("rebuff" if flagged else "idle")
        return lines[self.table.seat(self.player).lines % len(lines)], False

    def _wares(self, character: Character, asked: tuple[str, ...]) -> str:
        words = self.words
        view = narrator_view(words.world, self.table.state, self.player, character.id, words.lang)
        sides = {"i_sell": view.sells, "i_buy": view.buys}
        if any(item in view.sells or item in view.buys for item in asked):
            sides = {side: {i: p for i, p in prices.items() if i in asked} for side, prices in sides.items()}
        return words.sentences(
            words(side, list=words.prices(prices)) for side, prices in sides.items() if prices
        )

    def granted(self) -> str:
        words, command, events = self.words, self.ruling.command, self.ruling.events
        state = self.table.state
        added = words.voiced(lambda voice: voice.reply(words, state, command, events)) if command else ""
        if not isinstance(command, c.RuleCommand):
            return "\n".join(filter(None, (self._granted(), added)))
        return self._with_arrival(self._with_secrets(added) or words("done"))

    def _granted(self) -> str:
        words, command = self.words, self.ruling.command
        entry = words.entry(command)
        own = self._text(entry.granted if entry else None)
        match command:
            case c.Look():
                return words.scene(self.table.state, self.player)
            case c.Go() | c.Join():
                return self._arrival()
            case c.Take():
                item = words.world.items[command.item]
                return words.sentences(
                    (words("taken", item=item.label(words.lang)), self._text(item.description))
                )
            case c.Ask():
                return self._with_secrets(own)
            case c.Trade():
                return words("bought" if isinstance(command, c.Buy) else "sold")
            case c.Claim():
                rules = words.world.characters[command.to].persuasion
                won = any(isinstance(event, Persuaded) for event in self.ruling.events)
                finale = (self._text(rules.granted) or words("persuaded")) if rules and won else ""
                return self._with_secrets(words.sentences((own or words("believed"), finale)))
        return self._with_arrival(
            self._with_secrets(own) or words("granted" if self.ruling.speaker else "done")
        )

    def _with_arrival(self, said: str) -> str:
        moved = any(isinstance(event, Moved) and event.who == self.player for event in self.ruling.events)
        return f"{said}\n{self._arrival()}" if moved and not self.ruling.speaker else said

    def _with_secrets(self, said: str) -> str:
        secrets = self.words.world.secrets
        told = (self._text(secrets[e.secret].text) for e in self.ruling.events if isinstance(e, SecretTold))
        return self.words.sentences((said, *(secret for secret in told if secret not in said)))

    def _arrival(self) -> str:
        words, state = self.words, self.table.state
        greetings = (
            words("says", name=character.label(words.lang), text=self.greeting(character)[0])
            for character in present(words.world, state, self.player)[:1]
            if character.greeting
        )
        return "\n".join((words.scene(state, self.player), *greetings))

    def refused(self) -> str:
        words, reason = self.words, str(self.ruling.reason)
        state, command, known = self.table.state, self.ruling.command, self.ruling.facts
        if own := self._own_refusal(reason) or words.voiced(
            lambda voice: voice.refusal(words, state, command, reason, known)
        ):
            return own
        # With no character to say "I", a place's refusals are told.
        phrase = f"{reason}_told" if not self.ruling.speaker and words.knows(f"{reason}_told") else reason
        if not words.knows(phrase):
            return words(Reason.CONDITION_UNMET if self.ruling.speaker else f"{Reason.CONDITION_UNMET}_told")
        facts = dict(known)
        if "price" in facts:
            facts |= {"price": words.money(facts["price"]), "short_by": words.money(facts["short_by"])}
        if "item" in facts:
            facts["item"] = words.goods({facts["item"]: 1})
        if "options" in facts:
            facts["options"] = words.listed(self._option(each, facts["options"]) for each in facts["options"])
        return words(phrase, **facts)

    def _option(self, option: str, options: tuple[str, ...]) -> str:
        name = self.words.name(option, self.table.state)
        twins = sum(self.words.name(each, self.table.state) == name for each in options)
        return name if twins == 1 else f"{name} ({option})"

    def _own_refusal(self, reason: str) -> str:
        world, command = self.words.world, self.ruling.command
        entry = self.words.entry(command)
        if entry and reason == Reason.ALREADY_DONE:
            return self._text(entry.again if isinstance(entry, Action) else None)
        if entry and reason in (
            Reason.CONDITION_UNMET,
            Reason.LACKS_ITEM,
            Reason.CLAIM_FALSE,
            Reason.UNCONVINCING,
        ):
            return self._text(entry.refused)
        if reason != Reason.CONDITION_UNMET:
            return ""
        if isinstance(command, c.Trade):
            return self._text(offers(world, command)[self.ruling.facts["item"]].refused)
        if isinstance(command, c.Go):
            return self._text(
                world.places[self.table.state.place_of(self.player)].exits[command.place].refused
            )
        return ""

    def quote(self) -> str:
        words, command = self.words, self.ruling.command
        gives, gets = self.ruling.facts["gives"], self.ruling.facts["gets"]
        if isinstance(command, c.Trade):
            price = words.money(gives.get(COINS, 0) + gets.get(COINS, 0))
            phrase = "quote_buy" if isinstance(command, c.Buy) else "quote_sell"
            terms = words(phrase, goods=words.goods(dict(command.basket)), price=price)
        else:
            terms = words("quote", goods=words.goods(gives) or words("nothing"))
        why = "" if self.ruling.reason == TableReason.COSTS else words(str(self.ruling.reason))
        return words.sentences((why, terms))
