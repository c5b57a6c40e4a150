"""The rulesets that a world names: those that ship, and any that the calling code adds."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any, TypeAlias

from stonelaw.authoring.codes import Code
from stonelaw.authoring.entry import Entry
from stonelaw.authoring.format import WORLD
from stonelaw.authoring.problems import quote, suggest
from stonelaw.authoring.rules import RuleReader
from stonelaw.authoring.shapes import Record, Table
from stonelaw.core.rulesets import Ruleset
from stonelaw.core.syntax import HOST_USAGE, PLAYER_USAGE, plain

# By name: a function from a ruleset's settings to the ruleset. It raises ValueError for bad settings.
Registry: TypeAlias = Mapping[str, Callable[[Any], Ruleset]]

# The turn answers the last five itself, so they would never reach a ruleset.
_TAKEN_VERBS = frozenset((*PLAYER_USAGE, *HOST_USAGE, "confirm", "cancel", "again", "undo", "as"))

# Imported on first use, so that other worlds do not pay for them.
_SHIPPED = {"frontier": "stonelaw.rulesets.frontier:from_settings"}
# Its settings name the rest of the world, so they are part of the format.
_FIFTH = "fifth"


def world_shape(registry: Registry) -> Record:
    """A caller's ruleset wins over a shipped one of its name, so its settings are not held to that one's."""
    key = WORLD.keys["rulesets"]
    assert isinstance(key.shape, Table)
    known = {name: shape for name, shape in key.shape.known.items() if name not in registry}
    return replace(
        WORLD, keys={**WORLD.keys, "rulesets": replace(key, shape=replace(key.shape, known=known))}
    )


def declare_for_rulesets(world: Entry, registry: Registry) -> None:
    """Add the items, flags and sources that a ruleset brings with it, before any part names them."""
    if _FIFTH in world.get("rulesets", ()) and _FIFTH not in registry:
        from stonelaw.authoring.fifth.declarations import declare

        declare(world)


def read_rulesets(world: Entry, registry: Registry, rules: RuleReader) -> dict[str, Ruleset]:
    table, built, taken = world.part("rulesets"), {}, set(_TAKEN_VERBS)
    for name, settings in table.data.items():
        entry = table.part(name)
        shipped_fifth = name == _FIFTH and name not in registry
        made = _fifth(world, rules) if shipped_fifth else _from_settings(entry, settings, registry)
        if made is None:
            continue
        built[name] = made
        for verb in built[name].verbs:
            if plain(verb) in taken:
                entry.fault(Code.BAD_RULESET, f"Its verb {quote(verb)} is already a command.")
            taken.add(plain(verb))
    return built


def _fifth(world: Entry, rules: RuleReader) -> Ruleset:
    from stonelaw.authoring.fifth.building import build

    return build(world, rules)


def _from_settings(entry: Entry, settings: Any, registry: Registry) -> Ruleset | None:
    name = entry.id
    if name not in registry and name not in _SHIPPED:
        hint = suggest(name, [*registry, _FIFTH, *_SHIPPED])
        entry.fault(Code.BAD_RULESET, f"There is no ruleset {quote(name)}.{hint}")
        return None
    make = registry.get(name) or resolve_name(_SHIPPED[name])
    try:
        return make({} if settings is None else settings)
    except Exception as error:  # Settings of the wrong shape may trip a ruleset in any way.
        entry.fault(Code.BAD_RULESET, f"The ruleset refuses these settings: {error}")
        return None
