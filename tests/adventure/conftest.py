import pytest

from benchmarks.adventure.scenes import WORLD, commands
from stonelaw import Game
from tests.harbour import does


@pytest.fixture
def at():
    """Opens a game of lantern-deep at one of the benchmark's scenes."""
    games = []

    def at(scene=None, **options):
        games.append(game := Game(WORLD, **{"seed": 0, **options}))
        for player, line in commands(scene) if scene else ():
            does(game, line, player=player)
        return game

    yield at
    for game in games:
        game.close()
