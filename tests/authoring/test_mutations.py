"""Whatever a file holds, the answer is a world that plays or a list of problems."""

import copy
import json
import random

import pytest

from stonelaw.authoring import WorldError, parse_world, parse_yaml, typed, world_from_data, write_starter
from stonelaw.core.menu import menu
from stonelaw.core.outcomes import Accepted
from stonelaw.core.step import step
from stonelaw.core.views import player_view
from tests.authoring.writing import played

EVERY_KEY = """
stonelaw: 1
languages: [en, fr]
currency: {copper: 1, gold: {value: 100, name: crown}}
flags: {met: {start: no, scope: world}}
counters: {trust: {start: 0, min: -1, max: 2, name: Trust}}
facts: {night: false, hour: {start: 1, max: 23}, sky: {start: blue, values: [blue, grey]}}
items: {rope: {name: {en: rope, fr: corde}, aliases: {en: [cord], fr: [fil]}}}
sources: {mint: [coins, rope]}
secrets: {word: {text: Oak, tells: oak}}
places:
  hall: {holds: rope, exits: {yard: {when: sky == blue, refused: No.}}}
  yard: {exits: [hall], actions: {dig: {once: true, then: [give: 2 rope, reveal: word]}}}
player: {at: hall, purse: 1 gold, holds: {rope: 1}}
characters:
  bo:
    at: hall
    sells: {rope: {price: 3, when: hour < 9}}
    buys: {rope: 1}
    secrets: {word: {when: met, then: {charge: 1}}}
    topics: {sky: {examples: [Nice day.], say: [{when: night, say: Is it?}, It is.]}}
    actions:
      act: {then: [{pay: 1, source: mint}, set: {met: true}, add: {trust: 1}]}
      part: {then: [move: {bo: yard}, take: {rope: 1}]}
    persuasion: {trust: trust, goal: 1, then: {clear: met}, claims: {a: {check: met}, b: }}
events: {dusk: {then: {move: yard}}}
quests: {out: {done: "at(player, yard)", hints: Go.}}
lore: {entities: {a: A, b: {text: B, known_by: bo}}, relations: [{between: [a, b], text: C}]}
promises: {safe: {never: trust > 1}}
"""
ODD_VALUES = [
    None,
    "",
    [],
    {},
    [None],
    [[]],
    {"": None},
    {"en": None},
    True,
    0,
    -1,
    0.5,
    10**30,
    "a b",
    "player",
]
ODD_VALUES += ["rope", "gold", "met", "trust", "hall", "2 gold", "²", ["a", "a"], {"a": {"b": []}}]
ODD_TEXT = [*":,-[]{}#&*!|>'\"%?\t\n\r\0\x85\u2028\ufeff\ud800é", "<<: ", "&a ", "*a", "\n---\n", "\\", "  "]


def loads_or_is_refused(load, source):
    try:
        world = load(source)
    except WorldError as error:
        assert error.problems and str(error).encode()
        return False
    state = played(world)
    for command in menu(world, state, "ann"):
        if isinstance(outcome := step(world, state, command), Accepted):
            assert player_view(world, outcome.state, "ann").place in world.places
    return True


def trails(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (key,)
        if isinstance(value, dict | list):
            yield from ((key, *rest) for rest in trails(value))


def test_any_value_in_any_place():
    data = typed(parse_yaml(EVERY_KEY).data)
    assert loads_or_is_refused(world_from_data, data)
    chance, outcomes = random.Random(1), set()
    for *above, last in trails(data):
        for odd in chance.sample(ODD_VALUES, 8):
            node = mutant = copy.deepcopy(data)
            for key in above:
                node = node[key]
            node[last] = odd
            outcomes.add(loads_or_is_refused(world_from_data, mutant))
            outcomes.add(loads_or_is_refused(parse_world, json.dumps(mutant)))
    assert outcomes == {True, False}


@pytest.mark.parametrize("seed", range(4))
def test_slips_of_the_hand(tmp_path, seed):
    text = EVERY_KEY if seed % 2 else write_starter(tmp_path).read_text(encoding="utf-8")
    chance, outcomes = random.Random(seed), set()
    for _ in range(250):
        mutant = text
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(mutant))
            mutant = mutant[:at] + chance.choice(["", *ODD_TEXT]) + mutant[at + chance.choice([0, 1, 9]) :]
        outcomes.add(loads_or_is_refused(parse_world, mutant))
    assert outcomes == {True, False}
