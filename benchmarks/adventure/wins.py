"""How often a sensible scripted player wins `lantern-deep`, in natural sentences and with no model.

python -m benchmarks.adventure.wins [FIRST_SEED] [GAMES]
"""

import statistics
import sys
from dataclasses import dataclass
from itertools import cycle

from stonelaw import Game, load_world
from tests.adventurer import play_through

TURNS_A_PLAYER = 200
PARTIES = {
    "fighter": ["brenna"],
    "rogue": ["pip"],
    "cleric": ["odo"],
    "wizard": ["ilse"],
    **{f"party of {size}": [None] * size for size in range(2, 6)},
}


@dataclass(frozen=True)
class Run:
    won: bool
    turns: int
    defeats: int
    misread: int  # lines that were taken for talk


def run(world, heroes, seed):
    """Players take the languages in turn, beginning with one that the seed picks."""
    langs = cycle(world.languages[:: 1 if seed % 2 else -1])
    players = {f"p{number}": next(langs) for number in range(len(heroes))}
    with Game(world, seed=seed, player="p0") as game:
        if heroes[0]:
            game.say(f"/hero {heroes[0]}")
        turns = [turn for _, turn in play_through(game, players, TURNS_A_PLAYER * len(heroes))]
        won = game.view().won
    endings = [
        event["result"] for turn in turns for event in turn.events if event["kind"] == "fifth.fight_ended"
    ]
    return Run(won, len(turns), endings.count("lost"), sum(turn.verdict == "talk" for turn in turns))


def main(first=1_000, games=30):
    world = load_world("lantern-deep")
    print(f"Seeds {first} to {first + games - 1}. A game is given up after {TURNS_A_PLAYER} turns a player.")
    print("| Heroes | Won | Won with no defeat | Median turns | Lines misread |\n" + "| --- " * 5 + "|")
    for name, heroes in PARTIES.items():
        runs = [run(world, heroes, seed) for seed in range(first, first + games)]
        won, clean = sum(each.won for each in runs), sum(each.won and not each.defeats for each in runs)
        turns, misread = statistics.median(each.turns for each in runs), sum(each.misread for each in runs)
        print(f"| {name} | {won}/{games} | {clean}/{games} | {turns:.0f} | {misread} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
