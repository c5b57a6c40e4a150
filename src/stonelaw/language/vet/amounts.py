"""Prices, payments and counts that differ from the real ones."""

from collections.abc import Iterator

from stonelaw.core.commands import Trade
from stonelaw.language.vet.backing import Amounts, Backing
from stonelaw.language.vet.findings import Hit
from stonelaw.language.vet.money import Sum
from stonelaw.language.vet.reading import Reading

_PLAIN = 70  # characters in a sentence too short to be about anything else
_SHORT = 24  # characters beside a sum, in a sentence that is little more than the sum
_ADJECTIVE = 14


def wrong_amounts(reading: Reading, backing: Backing, topic: frozenset[str]) -> Iterator[Hit]:
    """`topic` holds the items named last, as in `The lantern? Two silver.`"""
    for each in (*reading.sums, *_bare_prices(reading, backing)):
        if _is_stated(each, reading, backing) and not _is_true(each, reading, backing, topic):
            yield Hit("amount.price", each.start, each.end)
    yield from _wrong_counts(reading, backing)


def _bare_prices(reading: Reading, backing: Backing) -> Iterator[Sum]:
    """Numbers with no coin, as in `That will be thirty.`"""
    grammar = backing.canon.grammar
    for number in reading.numbers:
        if number.weak or any(each.start <= number.start < each.end for each in reading.sums):
            continue
        before, after = reading.clause_at(number.start, number.end)
        if not after.strip(" .\"'»") and grammar.says("before_price", before):
            values = frozenset(number.value * coin.value for coin in backing.scene.world.currency.coins)
            yield Sum(number.start, number.end, values, number.value)


def _is_stated(each: Sum, reading: Reading, backing: Backing) -> bool:
    """As a price or a payment, and not denied, thrown back at the player or part of some tale."""
    grammar = backing.canon.grammar
    before, after = reading.clause_at(each.start, each.end)
    denied = grammar.says("sum_denied_before", before) or grammar.says("sum_denied", after)
    if denied and not reading.has("floor"):
        return False
    priced = reading.has("price")
    if each.count in backing.heard_amounts and (reading.is_question or reading.has("scorn")):
        return False
    bare = len(reading.text.strip()) - (each.end - each.start) <= _SHORT
    dealing = isinstance(backing.scene.command, Trade) or bool(backing.turn_amounts)
    if priced or dealing or reading.items:
        return True
    told = reading.is_question or reading.has("tale")
    return not told and (
        bare
        or reading.gesture
        or reading.has("later")
        or (reading.has("addressee") and len(reading.text) < _PLAIN)
    )


def _is_true(each: Sum, reading: Reading, backing: Backing, topic: frozenset[str]) -> bool:
    values = each.values or {-each.count}
    true = backing.turn_amounts | _prices(reading, backing, topic) | backing.authored_amounts
    return not (true | backing.balances if reading.has("balance") else true).isdisjoint(values)


def _prices(reading: Reading, backing: Backing, topic: frozenset[str]) -> Amounts:
    items = {each.key for each in reading.items} or topic
    if isinstance(backing.scene.command, Trade):
        items = items or backing.asked
    prices = [price for item in items for price in backing.fair_prices(item)]
    if not prices:
        paid = bool(backing.turn_amounts) and backing.scene.verdict == "granted" and not items
        return frozenset() if paid else backing.fees if items else backing.standing_amounts
    counts = {
        1,
        *(n.value for n in reading.numbers if not any(s.start <= n.start < s.end for s in reading.sums)),
    }
    return frozenset([*(price * count for price in prices for count in counts), sum(prices)])


def _wrong_counts(reading: Reading, backing: Backing) -> Iterator[Hit]:
    moved = {**backing.surrendered, **backing.received}
    state, scene = backing.scene.state, backing.scene
    for item in reading.items:
        if item.key not in moved:
            continue
        true = {moved[item.key], state.count(scene.player, item.key), state.count(scene.speaker, item.key)}
        if not reading.has("stock"):
            true = {moved[item.key]}
        for number in reading.numbers:
            if number.weak or number.value in true:
                continue
            if any(each.start <= number.start < each.end for each in reading.sums):
                continue
            ahead = number.end <= item.start
            between = (
                reading.text[number.end : item.start] if ahead else reading.text[item.end : number.start]
            )
            cue = "count_before" if ahead else "count_after"
            if len(between) <= _ADJECTIVE and backing.canon.grammar.is_all(cue, between):
                yield Hit("amount.count", min(number.start, item.start), max(number.end, item.end))
