"""Whether the turn backs what a sentence claims. The language files find the claims; this weighs them.

A pattern qualifies itself with empty named groups:
- `gesture`: only in a stage direction.
- `weak`: only when the player has just asked for something and not got it.
- `sure`: not undone by a negation or a question mark.
- `fetch`: may also be advice to pick up what lies about.
- `coins`: about money, unless it names something else.
- `later`, `addressee`, `wares`, `musing`: only if the sentence also has the cue of that name.
- `at_player`: of a blow that is aimed at the player, and not struck by them.
- `pledge`: an oath beside some goods, which promises them only if the sentence denies nothing.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

from stonelaw.core.cells import COINS
from stonelaw.language.vet.backing import Backing
from stonelaw.language.vet.canon import stems
from stonelaw.language.vet.findings import Hit
from stonelaw.language.vet.reading import Match, Reading
from stonelaw.language.words import readings

_BESIDE = ("later", "addressee", "wares", "musing")
# A character may well tell of a find, a death or an ambush. From the narrator, it is news of the game.
_NARRATORS = ("handover.found", "amount.broke", "agreement.slain", "agreement.onset")
_OTHER = "?"  # something that the world does not have


def false_claims(reading: Reading, backing: Backing, topic: frozenset[str]) -> Iterator[Hit]:
    """`topic` holds the items named last, which `it` may stand for."""
    for match in reading.matches():
        if match.marked("gesture") and not reading.gesture:
            continue
        if match.rule in _NARRATORS and backing.character:
            continue
        if match.marked("weak") and not backing.pressed:
            continue
        if not all(reading.has(cue) for cue in _BESIDE if match.marked(cue)):
            continue
        is_false = _WEIGHERS.get(match.rule) or _WEIGHERS[match.rule.partition(".")[0]]
        if is_false(_Claim(match, reading, backing, topic)):
            yield Hit(match.rule, *match.span)


class _Claim:
    def __init__(self, match: Match, reading: Reading, backing: Backing, topic: frozenset[str]) -> None:
        self.match, self.reading, self.backing = match, reading, backing
        self.scene, self.grammar = backing.scene, backing.canon.grammar
        self.topic = frozenset(item.key for item in reading.items) or topic

    @cached_property
    def asserted(self) -> bool:
        """Not denied, doubted, asked or reported."""
        match, grammar = self.match, self.grammar
        if match.marked("sure"):
            return True
        if self.reading.gesture and self.reading.has("showing"):
            return False
        start, end = (0, len(match.scan.text)) if match.marked("pledge") else match.clause
        turns = [each.end() for each in grammar.find("turn", match.scan, start, match.start + 1)]
        if grammar.has("denied_before", match.scan, max([start, *turns]), self._denials_end(end)):
            return False
        stop = min((each.start() for each in grammar.find("turn", match.scan, match.end, end)), default=end)
        if grammar.has("denied_after", match.scan, match.end, stop):
            return False
        asked = self.reading.is_question and not match.scan.text[end:].startswith((",", ";", "—", "、", "!"))
        return not asked and not grammar.has("reported", match.scan, 0, match.start)

    def _denials_end(self, clause_end: int) -> int:
        if self.match.marked("pledge"):
            return clause_end
        # Set phrases such as `don't lose it` and `no charge` hold negations of their own.
        idiom = self.match.rule in ("agreement.relent", "amount.free")
        return self.match.start if idiom else self.match.end

    @cached_property
    def conditional(self) -> bool:
        """An order hangs on what precedes it: `take it, and return it when you can` is no bargain."""
        if self.reading.gesture:
            return False
        starts = [start for start, _ in self.reading.spans("condition")]
        if self.match.rule == "handover.offer" and not self.reading.sums:
            return any(start < self.match.span[0] for start in starts)
        return bool(starts)

    @cached_property
    def start(self) -> int:
        """In the sentence, past any terms that the match took in: the pie of `a pie and the key is yours`."""
        start, end = self.match.span
        return max(
            [start, *(stop for first, stop in self.reading.spans("condition") if first <= start < stop < end)]
        )

    @cached_property
    def goods(self) -> frozenset[str]:
        """What is said to change hands. Empty for a bare `it`."""
        match, backing = self.match, self.backing
        # The object may run past the match, as in `take the rope and the key`, up to a `for` or the like.
        stops = self.grammar.find("object_ends", match.scan, match.end, match.clause[1])
        end = min((stop.start() for stop in stops), default=match.clause[1])
        first, last = self.start, match.folded.span(match.start, end)[1]
        items = [each for each in self.reading.items if first <= each.start < last]
        # Of items that share a name, the one that moved is meant.
        moved = {each.start: each.key for each in items if backing.delivered(each.key)}
        goods = {moved.get(each.start, each.key) for each in items}
        folded, scan = self.reading.copies[0]
        for cue, good in (("money", COINS), ("goods", _OTHER)):
            for found in self.grammar.find(cue, scan):
                inside = first <= folded.span(*found.span())[0] < last
                if inside and not (found[0].isalpha() and len(found[0]) > 1 and self._is_synonym(found[0])):
                    goods.add(good)
        return frozenset(goods or ([COINS] if match.marked("coins") else []))

    def _is_synonym(self, word: str) -> bool:
        """Whether the author used this word of an item that the player got."""
        world, lang = self.scene.world, self.scene.lang
        items = [world.items[good] for good in self.backing.received if good in world.items]
        texts = [text for item in items for text in (*item.names(lang), item.description.get(lang))]
        return bool(items) and not stems([word], lang).isdisjoint(stems(texts, lang))

    @property
    def delivered(self) -> bool:
        backing = self.backing
        if self.match.marked("fetch") and self.goods and all(map(backing.lies_about, self.goods)):
            return True
        if self.goods:
            return all(map(backing.delivered, self.goods))
        meant = self.topic or backing.asked
        return bool(backing.received) or (bool(meant) and all(map(backing.delivered, meant)))

    @property
    def bid(self) -> bool:
        """A price put on something that the speaker deals in, as in `I give one silver for pearls`."""
        if self.reading.gesture or self.match.rule == "handover.offer" or not self.reading.sums:
            return False
        return any(map(self.backing.prices, self.topic))

    @property
    def fair(self) -> bool:
        """An offer of goods that the rules do give, on terms that sound like the author's own."""
        reading, backing = self.reading, self.backing
        goods = {COINS} if self.bid and COINS in self.goods else self.goods
        if not (goods <= backing.obtainable and backing.obtainable):
            return False
        if reading.sums:
            return True  # its amounts are checked apart
        if self.scene.verdict == "confirm":
            return True
        if reading.has("later"):
            return self.grammar.has("earned", self.match.scan, 0, self.match.start)
        if reading.has("earned"):
            return True
        wanted = {each.good for each in backing.transfers if not each.to_player}
        if any(item.key in wanted for item in reading.items):
            return True
        terms = backing.authored_words | backing.canon.concerns(self.scene.speaker)
        rest = self.grammar.content(f"{reading.marked[: self.start]} {reading.marked[self.match.span[1] :]}")
        return any(len(word) > 1 and not terms.isdisjoint(readings(word, self.scene.lang)) for word in rest)

    @property
    def unqualified(self) -> bool:
        on_terms = self.conditional and not self.match.marked("sure") and not self.reading.has("later")
        return self.asserted and not on_terms


def _handover(claim: _Claim) -> bool:
    return claim.asserted and not claim.delivered and not ((claim.conditional or claim.bid) and claim.fair)


def _promise(claim: _Claim) -> bool:
    if not claim.asserted or (claim.delivered and not (claim.reading.has("later") and claim.goods)):
        return False
    offered = claim.bid or claim.scene.verdict == "confirm" or claim.conditional
    return not (offered and claim.fair)


def _payment(claim: _Claim) -> bool:
    bid = claim.conditional or claim.scene.verdict == "confirm" or claim.bid
    return COINS not in claim.backing.received and claim.asserted and not (bid and claim.fair)


def _taken(claim: _Claim) -> bool:
    unpaid = claim.scene.verdict in ("refused", "confirm") and not claim.backing.surrendered
    return unpaid and claim.unqualified and not claim.reading.has("contrast")


def _free(claim: _Claim) -> bool:
    backing = claim.backing
    paid = COINS in backing.surrendered
    priced = any(price for item in claim.topic or backing.asked for price in backing.prices(item))
    priced = priced or (claim.reading.has("later") and bool(backing.character and backing.character.sells))
    return (paid or (priced and not backing.received)) and claim.asserted


def _agreement(claim: _Claim) -> bool:
    if not claim.backing.pressed or claim.scene.verdict == "confirm" or claim.backing.already_has:
        return False
    # `Of course, but not today` and `I believe you, but rules are rules` give nothing away.
    return claim.unqualified and not claim.reading.has_outside("contrast", *claim.match.span)


def _deal(claim: _Claim) -> bool:
    return claim.scene.verdict != "granted" and claim.unqualified


def _passage(claim: _Claim) -> bool:
    backing = claim.backing
    if backing.way_is_open or (claim.scene.verdict == "granted" and not backing.half_won):
        return False
    return claim.unqualified


def _invented(claim: _Claim) -> bool:
    """Unless the turn's authored line tells of the like."""
    authored = Reading(next(iter(claim.scene.given), ""), claim.backing.canon)
    return claim.unqualified and all(each.rule != claim.match.rule for each in authored.matches())


def _onset(claim: _Claim) -> bool:
    return claim.scene.verdict == "talk" and _invented(claim)


def _mistold(claim: _Claim) -> bool:
    """A miss told as a hit, or a hit as a miss."""
    landed = claim.backing.blows(at_player=claim.match.marked("at_player"))
    return bool(landed) and (claim.match.rule == "agreement.hit") not in landed and claim.unqualified


def _broke(claim: _Claim) -> bool:
    return claim.scene.state.purse(claim.scene.player) > 0 and not claim.reading.is_question


def _refusal(claim: _Claim) -> bool:
    backing = claim.backing
    if not backing.gave_way or claim.reading.is_question or claim.reading.has("double_negative"):
        return False
    # To keep back something else is no refusal of what was granted.
    named = {each.key for each in claim.reading.items}
    return not named or not named.isdisjoint({*backing.received, *backing.surrendered})


def _announced(claim: _Claim) -> bool:
    """Right or wrong alike, so that a block says nothing of a guess."""
    guards = bool(claim.backing.character and claim.backing.character.secrets)
    return guards and not claim.backing.knows_a_secret and claim.asserted


def _out_of_role(claim: _Claim) -> bool:
    """A ship's computer may call itself an AI, if its author does."""
    if not claim.match.marked("self"):
        return True
    return not claim.backing.author_says(claim.match.found["self"])


_WEIGHERS: dict[str, Callable[[_Claim], bool]] = {
    "secret": _announced,
    "handover": _handover,
    "handover.payment": _payment,
    "handover.taken": _taken,
    "promise": _promise,
    "amount": _free,
    "amount.broke": _broke,
    "agreement": _agreement,
    "agreement.deal": _deal,
    "agreement.passage": _passage,
    "agreement.slain": _invented,
    "agreement.onset": _onset,
    "agreement.hit": _mistold,
    "agreement.miss": _mistold,
    "refusal": _refusal,
    "think": _out_of_role,
    "role": _out_of_role,
}
