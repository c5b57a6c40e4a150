import pytest

from tests.worlds.playing import Player


@pytest.fixture
def start():
    players = []

    def start(name, **options):
        players.append(Player(name, **options))
        return players[-1]

    yield start
    for player in players:
        player.game.close()


@pytest.fixture(params=[False, True], ids=["no model", "fooled judge"])
def fooled(request):
    return request.param
