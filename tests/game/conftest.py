import pytest

from tools.player import Player


@pytest.fixture
def launch(home):
    """Opens the game, as often as a test likes, on one folder of saves."""
    opened = []

    def launch(folder=home, **options):
        opened.append(Player(folder, **options))
        return opened[-1]

    yield launch
    for player in opened:
        player.close()


@pytest.fixture
def player(launch):
    return launch()
