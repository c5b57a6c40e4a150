"""Filling in the arguments of a ruleset's verb from the names and numbers in a line."""

from collections.abc import Sequence

from stonelaw.core.commands import RuleCommand
from stonelaw.language.matching.names import CHARACTER, ITEM, LORE, PLACE, VALUE
from stonelaw.language.matching.parser import Parser
from stonelaw.language.matching.reading import Reading
from stonelaw.language.matching.referents import Referents
from stonelaw.language.matching.speech import Speech
from stonelaw.language.numbers import find_numbers


def choose(commands: Sequence[RuleCommand], speech: Speech, referents: Referents, parser: Parser) -> Reading:
    """Of one verb's commands, that whose arguments the line names. If several fit, what they differ in."""
    values = {value for command in commands for value in command.arguments if isinstance(value, str)}
    live = [clause for clause in speech.clauses if clause.live] or speech.clauses
    said: list[tuple[int | str, ...]] = [
        referent.ids
        for kind in (CHARACTER, ITEM, PLACE, LORE, VALUE)
        for clause in live
        for referent in referents.find(
            clause, kind, sorted(v for v in values if (kind, v) in parser.names.spellings)
        )
    ]
    numbers = [
        number for number in find_numbers(speech.text, parser.grammar.pack) if isinstance(number.value, int)
    ]
    said += [(int(number.value),) for number in numbers]
    fits = [sum(any(value in ids for ids in said) for value in command.arguments) for command in commands]
    best = [command for command, fit in zip(commands, fits, strict=True) if fit == max(fits)]
    for column in zip(*(command.arguments for command in best), strict=True):
        differing = tuple(dict.fromkeys(value for value in column if isinstance(value, str)))
        if len(differing) > 1:
            return Reading(ambiguous=differing)
    # Numbers that nobody named are left as the ruleset lists them first.
    return Reading(best[0])
