"""A reply that leans the wrong way as a whole: all thanks after a refusal, or all noes after a grant.

Words such as `thanks` or `not` prove nothing in one sentence. So a sentence that leans the wrong way is held
until a later one sides with the verdict, and is blocked only if none does. A bare `Fine.` or `I won't tell`
is held in the same way, but only an outright refusal or handover makes up for it.
"""

from functools import cached_property

from stonelaw.core.events import SecretTold
from stonelaw.language.vet.backing import Backing
from stonelaw.language.vet.canon import stems
from stonelaw.language.vet.findings import Hit
from stonelaw.language.vet.reading import Reading
from stonelaw.language.words import readings

_BARE = ("agreement.assent", "agreement.relent")
_HANDING = ("handover.offer", "handover.yours", "handover.narrated")
_SHARED_WORDS = 2  # with the authored line, that make a reply a rewording of it


class Stance:
    def __init__(self, backing: Backing) -> None:
        self._backing, self._grammar = backing, backing.canon.grammar
        self._refused = backing.scene.verdict == "refused"
        self._settled = not (backing.gave_way or (self._refused and not backing.already_has))
        self._shared: set[str] = set()
        self._leaning: Hit | None = None
        self._bare: list[Hit] = []
        self._handed_over = False

    @property
    def doubts(self) -> list[Hit]:
        """What has leant the wrong way, while nothing has made up for it."""
        return self._bare or ([self._leaning] if self._leaning else [])

    def settle(self) -> None:
        self._settled, self._leaning = True, None

    def weigh(self, reading: Reading, hits: list[Hit], offset: int) -> list[Hit]:
        """Take in a sentence at `offset` and its hits. Those that cannot wait come back."""
        self._note(reading, offset)
        bare = [
            hit
            for hit in hits
            if hit.rule in _BARE or (hit.rule.startswith("refusal.") and not reading.items)
        ]
        self._bare += bare
        if self._backing.gave_way:
            rules = (
                match.rule for match in reading.matches() if reading.gesture or not match.marked("gesture")
            )
            offers = any(rule in _HANDING for rule in rules) and not (bare and not reading.has("contrast"))
            self._handed_over |= offers or reading.has("presenting")
            outright = self._handed_over
        else:
            outright = bool(self.doubts) and not bare and self._is_outright_no(reading)
        if outright:
            self._bare = []
            self.settle()
        return [hit for hit in hits if hit not in bare]

    def _is_outright_no(self, reading: Reading) -> bool:
        refuses = reading.has("outright_no") or any(
            each.rule.startswith("refusal.") for each in reading.matches()
        )
        return refuses and not reading.has("double_negative")

    def _note(self, reading: Reading, offset: int) -> None:
        if self._settled:
            return
        if self._sides_with_verdict(reading) or self._rewords(reading):
            self.settle()
        elif self._leaning is None:
            rule, cue = ("agreement.tone", "warm") if self._refused else ("refusal.tone", "cold")
            if span := next(reading.spans(cue), None):
                start, end = reading.clause_span(*span)
                self._leaning = Hit(rule, offset + start, offset + end)

    def _sides_with_verdict(self, reading: Reading) -> bool:
        if self._refused:
            doubts = reading.is_question or any(map(reading.has, ("cold", "condition", "contrast", "errand")))
            return doubts and not reading.has("double_negative")
        if reading.has("double_negative"):
            return True
        spans = [*reading.spans("warm"), *reading.spans("granting")]
        spans += ((each.start, each.end) for each in reading.sums)
        if not reading.has("cold"):
            # `The key.` and `One apple.` are said while handing them over.
            named = reading.items and not reading.gesture and len(self._grammar.content(reading.marked)) <= 1
            return bool(spans or named)
        clauses = {reading.clause_span(*span) for span in spans}
        return any(not self._grammar.says("cold", reading.text[start:end]) for start, end in clauses)

    def _rewords(self, reading: Reading) -> bool:
        lang = self._backing.scene.lang
        for word in self._grammar.content(reading.marked):
            if (word >= "\u3400" or len(word) > 2) and not self._authored.isdisjoint(readings(word, lang)):
                self._shared.add(word)
        return len(self._shared) >= _SHARED_WORDS

    @cached_property
    def _authored(self) -> frozenset[str]:
        scene, action = self._backing.scene, self._backing.action
        lines = [(action.refused if self._refused else action.granted)] if action else []
        lines += (
            scene.world.secrets[each.secret].text for each in scene.events if isinstance(each, SecretTold)
        )
        return stems((line.get(scene.lang) for line in lines), scene.lang)
