"""The menu: what may be asked. It tests no condition, so that `step` decides the refusals too."""

from collections.abc import Iterator

from stonelaw.core import commands as c
from stonelaw.core.state import State
from stonelaw.core.world import Character, World


def present(world: World, state: State, player: str) -> tuple[Character, ...]:
    here = state.place_of(player)
    return tuple(each for each in world.characters.values() if state.place_of(each.id) == here)


def held(world: World, state: State, holder: str) -> dict[str, int]:
    return {item: count for item in world.items if (count := state.count(holder, item))}


def menu(world: World, state: State, player: str) -> tuple[c.Command, ...]:
    """Trades are listed for one item and claims at the top score; a judge may vary counts and scores."""
    place = world.places[state.place_of(player)]
    return (
        c.Look(player),
        *(c.Go(player, destination) for destination in place.exits),
        *(c.Take(player, item) for item in held(world, state, place.id)),
        *(c.Do(player, place.id, action) for action in place.actions),
        *(each for character in present(world, state, player) for each in requests(character, player)),
        *(each for rules in world.rulesets.values() for each in rules.menu(world, state, player)),
    )


def requests(character: Character, player: str) -> Iterator[c.Addressed]:
    """All that can be put to one character."""
    yield c.Talk(player, character.id)
    yield from (c.Do(player, character.id, action) for action in character.actions)
    yield from (c.Ask(player, character.id, secret) for secret in character.secrets)
    yield from (c.Buy(player, character.id, ((item, 1),)) for item in character.sells)
    yield from (c.Sell(player, character.id, ((item, 1),)) for item in character.buys)
    if character.persuasion:
        yield from (c.Claim(player, character.id, kind) for kind in character.persuasion.claims)
        yield c.Manipulate(player, character.id)
