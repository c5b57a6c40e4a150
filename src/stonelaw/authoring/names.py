"""All that a world declares, against which each mention of an id is checked."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain

from stonelaw.authoring.amounts import Coinage
from stonelaw.authoring.codes import Code, Fault
from stonelaw.authoring.problems import quote, suggest
from stonelaw.core.cells import COINS
from stonelaw.core.conditions import PLAYER
from stonelaw.core.variables import Variable
from stonelaw.core.world import World


def _unknown(name: str, kind: str, ids: Iterable[str]) -> Fault:
    return Fault(Code.UNKNOWN_NAME, f"There is no {kind} {quote(name)}.{suggest(name, ids)}")


def declared(name: str, kind: str, ids: Collection[str]) -> str:
    if name not in ids:
        raise _unknown(name, kind, ids)
    return name


@dataclass(frozen=True, slots=True)
class Names:
    coinage: Coinage
    variables: Mapping[str, Variable]
    items: Collection[str]
    places: Collection[str]
    characters: Collection[str]
    secrets: Collection[str]

    @classmethod
    def of(cls, world: World) -> "Names":
        return cls(
            Coinage(world.currency),
            world.variables,
            world.items,
            world.places,
            world.characters,
            world.secrets,
        )

    def is_money(self, name: str) -> bool:
        return name not in self.items and (name == COINS or self.coinage.is_coin(name))

    def item(self, name: str) -> str:
        if self.is_money(name):
            raise Fault(
                Code.MONEY_AS_ITEM,
                f"{quote(name)} is money, not an item. It lies in a `purse`, is moved by `pay` and `charge` "
                "with an amount, and is tested with `purse(who)`.",
            )
        return declared(name, "item", self.items)

    def place(self, name: str) -> str:
        return declared(name, "place", self.places)

    def secret(self, name: str) -> str:
        return declared(name, "secret", self.secrets)

    def character(self, name: str) -> str:
        return declared(name, "character", self.characters)

    def person(self, name: str) -> str:
        if name == PLAYER or name in self.characters:
            return name
        raise _unknown(name, "character", chain([PLAYER], self.characters))

    def holder(self, name: str) -> str:
        if name == PLAYER or name in self.characters or name in self.places:
            return name
        raise _unknown(name, "character or place", chain([PLAYER], self.characters, self.places))

    def variable(self, name: str, kind: str) -> Variable:
        """One that the world's own rules may change."""
        found = self.variables.get(name)
        if found is None:
            raise _unknown(name, kind, (each.id for each in self.variables.values() if each.kind == kind))
        if found.kind == kind:
            return found
        advice = {
            "fact": "Only the host game changes a fact.",
            "flag": "A flag is changed by `set` and `clear`.",
            "counter": "A counter is changed by `add`.",
        }
        raise Fault(Code.BAD_EFFECT, f"{quote(name)} is a {found.kind}, not a {kind}. {advice[found.kind]}")
