"""The rulesets that a world names: those that ship, and any that the calling code adds."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, TypeAlias

from stonelaw.authoring.codes import Code
from stonelaw.authoring.entry import Entry
from stonelaw.authoring.problems import quote, suggest
from stonelaw.core.rulesets import Ruleset
from stonelaw.core.syntax import HOST_USAGE, PLAYER_USAGE, plain

# By name: a function from a ruleset's settings to the ruleset. It raises ValueError for bad settings.
Registry: TypeAlias = Mapping[str, Callable[[Any], Ruleset]]

# The turn answers the last five itself, so they would never reach a ruleset.
_TAKEN_VERBS = frozenset((*PLAYER_USAGE, *HOST_USAGE, "confirm", "cancel", "again", "undo", "as"))

# Imported on first use, so that other worlds do not pay for them.
_SHIPPED = {"frontier": "stonelaw.rulesets.frontier:from_settings"}


def read_rulesets(table: Entry, registry: Registry) -> dict[str, Ruleset]:
    built, taken = {}, set(_TAKEN_VERBS)
    for name, settings in table.data.items():
        entry = table.part(name)
        if name not in registry and name not in _SHIPPED:
            hint = suggest(name, [*registry, *_SHIPPED])
            entry.fault(Code.BAD_RULESET, f"There is no ruleset {quote(name)}.{hint}")
            continue
        make = registry.get(name) or resolve_name(_SHIPPED[name])
        try:
            built[name] = make({} if settings is None else settings)
        except Exception as error:  # Settings of the wrong shape may trip a ruleset in any way.
            entry.fault(Code.BAD_RULESET, f"The ruleset refuses these settings: {error}")
            continue
        for verb in built[name].verbs:
            if plain(verb) in taken:
                entry.fault(Code.BAD_RULESET, f"Its verb {quote(verb)} is already a command.")
            taken.add(plain(verb))
    return built
