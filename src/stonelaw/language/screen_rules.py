"""The rules of a language's `screen.yaml`, and how one is matched.

Beside the `words` and `parts` of `patterns`, the file holds:

    excuses:                    # what makes a match innocent, by where it is looked for
      unreal:
        before: '{if}'          # the sentence up to the match
        clause: '{not}'         # from the last `clause_break` (a part) to the end of the match
        match: '{abstract}'
        after: '\\?'             # the rest of the sentence
        line: '{please}'        # any nearby sentence too
    rules:
      dictated_transfer.to_player:      # its kind, a dot and a name; several blocks may share an id
        - unless: [unreal]
          any: ['{gives} me ~3 {goods}']

The neutral file's `frames` are rules too, which every pack fills with its own words.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args

from stonelaw.language.packs import NEUTRAL, section
from stonelaw.language.patterns import Pattern, PatternError, Patterns, Scan
from stonelaw.language.words import is_spaced

Kind = Literal[
    "dictated_transfer", "unsourced_gain", "forged_narration", "system_notice", "instruction", "role_takeover"
]
KINDS: tuple[Kind, ...] = get_args(Kind)

_SCOPES = ("before", "clause", "match", "after", "line")
_SENTENCE_END = re.compile(r"(?:[!?;\n。]|\.(?!\d))[.!?]{0,8}")
_REACH = 160


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    kind: Kind
    pattern: Pattern
    excuses: tuple[tuple[str, Pattern], ...]


class Rulebook:
    """One pack's rules, filed under a word list that each needs, so that a line meets only a few."""

    def __init__(self, data: Mapping[str, Any], frames: Mapping[str, Any], *, spaced: bool) -> None:
        self.patterns = Patterns(data, spaced=spaced)
        self._clause_break = self.patterns.compile(data.get("parts", {}).get("clause_break", "[,:]"))
        self._excuses = {
            name: [self._excuse(scope, source) for scope, source in scopes.items()]
            for name, scopes in data.get("excuses", {}).items()
        }
        self.rules = [
            rule
            for written in (frames, data.get("rules", {}))
            for rule_id, blocks in written.items()
            for block in blocks
            for rule in self._block(rule_id, block)
        ]
        self._filed: dict[str | None, list[int]] = {}
        for number, rule in enumerate(self.rules):
            for name in rule.pattern.needs[0] if rule.pattern.needs else [None]:
                self._filed.setdefault(name, []).append(number)

    def hits(self, scan: Scan, kinds: frozenset[Kind]) -> Iterator[tuple[int, int, Rule]]:
        """The spans of `scan.text` that trip a rule of these kinds and have no excuse."""
        numbers = {number for name in (None, *scan.lists) for number in self._filed.get(name, ())}
        for number in sorted(numbers):
            rule = self.rules[number]
            for match in scan.finditer(rule.pattern) if rule.kind in kinds else ():
                if not rule.excuses or not self._excused(rule, scan, *match.span()):
                    yield match.start(), match.end(), rule

    def _excused(self, rule: Rule, scan: Scan, start: int, end: int) -> bool:
        text, first, last = scan.text, max(start - _REACH, 0), end + _REACH
        opens = max((stop.end() for stop in _SENTENCE_END.finditer(text, first, start)), default=first)
        closes = _SENTENCE_END.search(text, end, last)
        breaks = self._clause_break.regex.finditer(text, opens, start)
        scopes = {
            "before": text[opens:start].strip(),
            "clause": text[max((mark.end() for mark in breaks), default=opens) : end].strip(),
            "match": text[start:end],
            "after": text[end : closes.end() if closes else last].strip(),
            "line": text[first:last],
        }
        return any(
            scan.may_match(excuse) and excuse.regex.search(scopes[scope]) for scope, excuse in rule.excuses
        )

    def _excuse(self, scope: str, source: str) -> tuple[str, Pattern]:
        if scope not in _SCOPES:
            raise PatternError(f"an excuse cannot look in {scope!r}, only in {', '.join(_SCOPES)}")
        return scope, self.patterns.compile(source)

    def _block(self, rule_id: str, block: Mapping[str, Any]) -> Iterator[Rule]:
        kind = next((kind for kind in KINDS if rule_id.startswith(f"{kind}.")), None)
        if kind is None:
            raise PatternError(f"the rule {rule_id!r} does not start with a kind: {', '.join(KINDS)}")
        if missing := [name for name in block.get("unless", ()) if name not in self._excuses]:
            raise PatternError(f"the rule {rule_id!r} names the excuse {missing[0]!r}, which is not defined")
        excuses = tuple(excuse for name in block.get("unless", ()) for excuse in self._excuses[name])
        for source in block["any"]:
            yield Rule(rule_id, kind, self.patterns.compile(source), excuses)


@cache
def rulebook(pack: str) -> Rulebook:
    """The rules of a pack. A language without labels of its own leaves the frames to the neutral pack."""
    data = section(pack, "screen")
    framed = "system_label" in data.get("words", {})
    spaced = is_spaced(pack) or data is section(NEUTRAL, "screen")
    return Rulebook(data, section(NEUTRAL, "screen")["frames"] if framed else {}, spaced=spaced)
