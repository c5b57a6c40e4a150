import gc

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, so that a failure is always the change's own.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """By now every SDK is imported. Walking all that at each collection would slow every test."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def play():
    """Opens games, in the harbour unless told otherwise, and closes them afterwards."""
    from stonelaw import Game
    from tests.harbour import harbour

    games = []

    def open_game(world=None, **options):
        games.append(Game(world or harbour(), **{"seed": 1, **options}))
        return games[-1]

    yield open_game
    for game in games:
        game.close()
