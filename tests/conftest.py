import gc
import os

import pytest

from robotnight.lab.executors import all_cores
from robotnight.storage.database import url_in
from tests.support.programs import Postgres, RunningPostgres

LONGEST_FIRST = [
    "tests/download/",
    "tests/browser/test_interview.py",
    "tests/browser/test_evening.py",
    "tests/games/test_every_game.py",
    "tests/browser/test_installed.py",
    "tests/engines/",
    "tests/browser/",
    "tests/games/runaway_robot/test_bots.py",
    "tests/operations/",
    "tests/server/",
]


@pytest.fixture(scope="session")
def postgres_server():
    with RunningPostgres(port) if (port := os.environ.get("TEST_POSTGRES_PORT")) else Postgres() as server:
        yield server


@pytest.fixture
def postgres(postgres_server):
    """Running, even if the last test stopped it."""
    return postgres_server.start()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    return url_in(tmp_path) if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


def pytest_xdist_auto_num_workers():
    """Browser and server tests spend much of their time waiting, so one worker a core would leave the cores idle."""
    return 2 * all_cores()


def pytest_collection_finish():
    """Otherwise every full collection would go through all that the tests import."""
    gc.freeze()
    gc.set_threshold(10_000)


def pytest_collection_modifyitems(items):
    """Workers take whole files in this order, so that none is left with a long one when the others have finished."""

    def place(item):
        return next((at for at, start in enumerate(LONGEST_FIRST) if item.nodeid.startswith(start)), len(LONGEST_FIRST))

    items.sort(key=place)
