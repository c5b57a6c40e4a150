"""A ruleset that also watches over the core's commands, as combat rules must over leaving the room."""

from collections.abc import Iterator

from stonelaw.core.commands import Command
from stonelaw.core.draft import Draft
from stonelaw.core.world import World


class Warden:
    """A ruleset inherits from this to be called. Each method does nothing until it is overridden."""

    def before(self, draft: Draft, command: Command) -> None:
        """Raise `Refuse` to forbid a command of any kind."""

    def after(self, draft: Draft, command: Command) -> None:
        """Answer a command that has been carried out, in the same draft."""

    def price(self, draft: Draft, seller: str, price: int) -> int:
        """What the actor pays for one item that is offered at `price`."""
        return price


def wardens(world: World) -> Iterator[Warden]:
    return (rules for rules in world.rulesets.values() if isinstance(rules, Warden))
