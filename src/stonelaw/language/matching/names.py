"""The names of a world's things, by kind."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from stonelaw.core.text import Named
from stonelaw.core.world import World
from stonelaw.language.lexicon import Lexicon

CHARACTER, ITEM, PLACE, LORE, VALUE = "character", "item", "place", "lore", "value"

Key: TypeAlias = tuple[str, str]


class Names:
    def __init__(self, world: World, lang: str) -> None:
        kinds: dict[str, Mapping[str, Named]] = {
            CHARACTER: world.characters,
            ITEM: world.items,
            PLACE: world.places,
            LORE: world.lore.entities,
        }
        self.spellings: dict[Key, tuple[str, ...]] = {
            (kind, thing.id): thing.names(lang) for kind, things in kinds.items() for thing in things.values()
        }
        # By an argument of a ruleset's verbs: the parameters that take it.
        self.slots: dict[str, set[str]] = {}
        for slot, value in _arguments(world):
            self.slots.setdefault(value, set()).add(slot)
            if not any(value in things for things in kinds.values()):
                self.spellings[VALUE, value] = (value.replace("_", " ").replace("-", " "),)
        self.lexicon = Lexicon(self.spellings, lang)
        # Apart, so that "the captain's key" still mentions the captain, and "the vault key" the vault.
        self._lore = Lexicon({each.id: each.names(lang) for each in world.lore.entities.values()}, lang)

    def items(self, line: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.key[1] for each in self.lexicon.find(line) if each.key[0] == ITEM))

    def lore(self, line: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.key for each in self._lore.find(line)))


def _arguments(world: World) -> Iterator[tuple[str, str]]:
    for rules in world.rulesets.values():
        for verb in rules.verbs.values():
            for parameter in verb.parameters:
                if not isinstance(parameter.values, range):
                    yield from ((parameter.name, value) for value in parameter.values)
