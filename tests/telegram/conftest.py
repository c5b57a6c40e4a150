import logging

import pytest

from tests.store.databases import new_postgres, place  # noqa: F401
from tests.telegram.fake_api import FakeTelegram
from tests.telegram.hosting import Hosted


@pytest.fixture
def telegram(monkeypatch, tmp_path):
    # Reading every root certificate would take longer than most of these tests, none of which uses TLS.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    with FakeTelegram() as fake:
        yield fake
    assert fake.faults == []


@pytest.fixture
def host(telegram, tmp_path, caplog):
    """Starts bots, and stops them afterwards. An error that one of them logged is a failure."""
    bots = []

    def start(world=None, place=None, **options):  # noqa: F811
        bots.append(Hosted(telegram, place or str(tmp_path / "bot.db"), world, **options))
        return bots[-1].start()

    yield start
    for bot in bots:
        bot.stop()
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
def anna(telegram):
    return telegram.user("Anna")


@pytest.fixture
def boris(telegram):
    return telegram.user("Boris")


@pytest.fixture
def group(telegram):
    return telegram.group()
