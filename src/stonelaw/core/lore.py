"""The lore graph: a narrator gets what its character knows, the player has unlocked and the turn needs."""

from collections.abc import Iterable

from stonelaw.core.state import State
from stonelaw.core.text import Text
from stonelaw.core.world import LoreEntity, LoreRelation, World


def is_open(entry: LoreEntity | LoreRelation, state: State, player: str, character: str) -> bool:
    known = entry.known_by is None or character in entry.known_by
    return known and entry.when.holds(state.cells, player)


def recall(
    world: World, state: State, player: str, character: str, topics: Iterable[str]
) -> tuple[Text, ...]:
    """What may be said of these entities and of those one relation away, the nearest first."""
    entities = world.lore.entities

    def sayable(entity: str) -> bool:
        return is_open(entities[entity], state, player, character)

    asked = [entity for entity in dict.fromkeys(topics) if sayable(entity)]
    # A relation names both its ends, so it stays shut while either does.
    relations = [
        relation
        for relation in world.lore.relations
        if any(end in asked for end in relation.between)
        and is_open(relation, state, player, character)
        and all(sayable(end) for end in relation.between)
    ]
    neighbours = dict.fromkeys(end for relation in relations for end in relation.between if end not in asked)
    return (
        *(entities[entity].text for entity in asked),
        *(relation.text for relation in relations),
        *(entities[entity].text for entity in neighbours),
    )
