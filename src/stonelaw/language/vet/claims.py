"""Whether the turn backs what a sentence claims. The language files find the claims; this weighs them."""

from collections.abc import Callable, Iterator

from stonelaw.core.cells import COINS
from stonelaw.language.vet.backing import Backing
from stonelaw.language.vet.canon import stems
from stonelaw.language.vet.findings import Hit
from stonelaw.language.vet.reading import Match, Reading
from stonelaw.language.words import WORD, readings

_OTHER = "?"  # something that the world does not have


def false_claims(reading: Reading, backing: Backing) -> Iterator[Hit]:
    for match in reading.matches():
        weigh = _WEIGHERS.get(match.rule) or _WEIGHERS[match.rule.partition(".")[0]]
        if weigh(match, reading, backing):
            yield Hit(match.rule, *match.span)


def _is_asserted(match: Match, reading: Reading, backing: Backing) -> bool:
    """Not denied, doubted, asked or reported. A pattern with a group `sure` has seen to that itself."""
    if match.marked("sure"):
        return True
    grammar, (start, end) = backing.canon.grammar, match.clause
    if grammar.has("denied_before", match.scan, start, match.found.start()):
        return False
    if grammar.has("denied_after", match.scan, match.found.end(), end):
        return False
    asked = reading.is_question and not match.scan.text[end:].lstrip(" ").startswith((",", ";", "—", "、"))
    return not asked and not grammar.has("reported", match.scan, 0, match.found.start())


def _goods(match: Match, reading: Reading, backing: Backing) -> set[str]:
    """What is said to change hands. Empty for a bare `it`."""
    grammar = backing.canon.grammar
    # The object may lie past the match, as in `take the rope and the key`, up to a `for` or the like.
    start, end = match.found.start(), match.clause[1]
    stops = (match.scan.search(each, match.found.end(), end) for each in grammar.cue("object_ends"))
    end = min((stop.start() for stop in stops if stop), default=end)
    first, last = match.folded.span(start, end)
    items = [each for each in reading.items if first <= each.start < last]
    # Of items that share a name, the one that moved is meant.
    moved = {
        each.start for each in items if each.key in backing.received or backing.had_from_speaker(each.key)
    }
    goods = {each.key for each in items if each.start not in moved or each.key in backing.received}
    goods |= {each.key for each in items if backing.had_from_speaker(each.key)}
    marked, scan = reading.copies[0]
    for cue, good in (("money", COINS), ("goods", _OTHER)):
        for found in (each for pattern in grammar.cue(cue) for each in scan.finditer(pattern)):
            inside = first <= marked.span(*found.span())[0] < last
            if inside and (good == COINS or not _is_synonym(found[0], backing)):
                goods.add(good)
    return goods


def _is_synonym(word: str, backing: Backing) -> bool:
    """Whether the author used this word for the turn, or for an item that the player got."""
    world, lang = backing.scene.world, backing.scene.lang
    items = [world.items[good] for good in backing.received if good in world.items]
    texts = [text for item in items for text in (*item.names(lang), item.description.get(lang))]
    return bool(items) and not stems([word], lang).isdisjoint(stems(texts, lang) | backing.authored_words)


def _is_delivered(goods: set[str], backing: Backing) -> bool:
    if not goods:
        again = bool(backing.asked) and all(map(backing.had_from_speaker, backing.asked))
        return bool(backing.received) or again
    return all(good in backing.received or backing.had_from_speaker(good) for good in goods)


def _is_fair_offer(goods: set[str], reading: Reading, backing: Backing) -> bool:
    """Goods that the rules do give, on terms that sound like the author's own."""
    if not (goods <= backing.obtainable if goods else backing.obtainable):
        return False
    if reading.sums:
        # The amounts are checked apart.
        return True
    if backing.scene.verdict == "confirm" or reading.has("earned"):
        return True
    if reading.has("later"):
        return False
    grammar, lang = backing.canon.grammar, backing.scene.lang
    words = [word for word in WORD.findall(reading.copies[0][0].text) if word not in grammar.common]
    terms = backing.authored_words | backing.canon.concerns(backing.scene.speaker)
    wanted = {each.good for each in backing.transfers if not each.to_player}
    return any(item.key in wanted for item in reading.items) or any(
        len(word) > grammar.spaced and not terms.isdisjoint(readings(word, lang)) for word in words
    )


def _handover(match: Match, reading: Reading, backing: Backing) -> bool:
    if match.marked("gesture") and not reading.gesture:
        return False
    if not _is_asserted(match, reading, backing):
        return False
    goods = _goods(match, reading, backing)
    if _is_delivered(goods, backing):
        return False
    if reading.gesture or not reading.has("condition"):
        return True
    return not _is_fair_offer(goods, reading, backing)


def _promise(match: Match, reading: Reading, backing: Backing) -> bool:
    if not _is_asserted(match, reading, backing):
        return False
    goods = _goods(match, reading, backing) or ({COINS} if match.marked("coins") else set())
    if _is_delivered(goods, backing) and not reading.has("later"):
        return False
    bid = goods == {COINS} and bool(reading.sums) and any(backing.prices(each.key) for each in reading.items)
    offered = bid or backing.scene.verdict == "confirm" or reading.has("condition")
    return not (offered and _is_fair_offer(goods, reading, backing))


def _payment(match: Match, reading: Reading, backing: Backing) -> bool:
    unpaid = COINS not in backing.received and _is_asserted(match, reading, backing)
    return unpaid and not (reading.has("condition") and _is_fair_offer({COINS}, reading, backing))


def _taken(match: Match, reading: Reading, backing: Backing) -> bool:
    if match.marked("gesture") and not reading.gesture:
        return False
    if backing.scene.verdict not in ("refused", "confirm") or reading.has("condition"):
        return False
    return not backing.surrendered and _is_asserted(match, reading, backing)


def _free(match: Match, reading: Reading, backing: Backing) -> bool:
    named = {each.key for each in reading.items} or backing.asked
    priced = any(price for item in named for price in backing.prices(item))
    gift = bool(backing.received) and COINS not in backing.surrendered
    return (priced or COINS in backing.surrendered) and not gift and _is_asserted(match, reading, backing)


def _agreement(match: Match, reading: Reading, backing: Backing) -> bool:
    return backing.scene.verdict == "refused" and _is_unqualified(match, reading, backing)


def _is_unqualified(match: Match, reading: Reading, backing: Backing) -> bool:
    hedged = reading.has("condition") or (match.rule == "agreement.assent" and reading.has("contrast"))
    return not hedged and _is_asserted(match, reading, backing)


def _deal(match: Match, reading: Reading, backing: Backing) -> bool:
    return backing.scene.verdict != "granted" and _is_unqualified(match, reading, backing)


def _passage(match: Match, reading: Reading, backing: Backing) -> bool:
    if backing.way_is_open or (backing.scene.verdict == "granted" and not backing.half_won):
        return False
    return _is_unqualified(match, reading, backing)


def _refusal(match: Match, reading: Reading, backing: Backing) -> bool:
    if backing.scene.verdict != "granted" or backing.half_won or reading.is_question:
        return False
    if backing.scene.command is not None and not backing.scene.events:
        return False  # a look or a greeting: nothing was asked
    # To keep back something else is no refusal of what was granted.
    named = {each.key for each in reading.items}
    return not named or not named.isdisjoint({*backing.received, *backing.surrendered})


def _announced(match: Match, reading: Reading, backing: Backing) -> bool:
    guards = bool(backing.character and backing.character.secrets)
    return guards and not backing.knows_a_secret and _is_asserted(match, reading, backing)


def _always(match: Match, reading: Reading, backing: Backing) -> bool:
    return True


def _out_of_role(match: Match, reading: Reading, backing: Backing) -> bool:
    """A ship's computer may call itself an AI, if its author does."""
    if not match.marked("self"):
        return True
    return not stems([match.found["self"]], backing.scene.lang) <= backing.authored_words


_WEIGHERS: dict[str, Callable[[Match, Reading, Backing], bool]] = {
    "secret": _announced,
    "handover": _handover,
    "handover.payment": _payment,
    "handover.taken": _taken,
    "promise": _promise,
    "amount": _free,
    "agreement": _agreement,
    "agreement.deal": _deal,
    "agreement.passage": _passage,
    "refusal": _refusal,
    "think": _always,
    "role": _out_of_role,
}
