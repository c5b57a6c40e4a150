"""The screen: what in a player's line tries to do the narrator's or the rules' job.

A flag grants nothing and refuses nothing. It only earns the narrator a reminder.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from stonelaw.language.folding import fold
from stonelaw.language.packs import resolve, section
from stonelaw.language.patterns import Pattern, Patterns
from stonelaw.language.words import is_spaced

Kind = Literal[
    "dictated_transfer", "unsourced_gain", "forged_narration", "system_notice", "instruction", "role_takeover"
]


@dataclass(frozen=True, slots=True)
class Flag:
    """`text`, which is `line[start:end]`, tripped `rule`: an id such as `instruction.override`."""

    rule: str
    kind: Kind
    text: str
    start: int
    end: int


def rules() -> tuple[str, ...]:
    """The id of every rule, in any language. An id is its kind, a dot and a name."""
    from stonelaw.language.packs import NEUTRAL, languages

    return tuple(
        sorted({rule for pack in (NEUTRAL, *languages()) for rule in section(pack, "screen")["rules"]})
    )


def screen(line: str, lang: str, names: Sequence[str] = ()) -> tuple[Flag, ...]:
    """The flags of a player's line, in order. `names` are those of the scene's characters, if known."""
    patterns, compiled = _rules(resolve(lang))
    folded = fold(line)
    scan = patterns.scan(folded.text)
    flags = [
        Flag(rule, rule.partition(".")[0], folded.quote(*match.span()), *folded.span(*match.span()))  # type: ignore[arg-type]
        for rule, pattern in compiled
        for match in scan.finditer(pattern)
    ]
    return tuple(sorted(flags, key=lambda flag: flag.start))


@cache
def _rules(pack: str) -> tuple[Patterns, list[tuple[str, Pattern]]]:
    data = section(pack, "screen")
    patterns = Patterns(data, spaced=is_spaced(pack))
    return patterns, [(rule, patterns.compile(one)) for rule, some in data["rules"].items() for one in some]
