from robotnight.lab.crews import all_cores

LONGEST_FIRST = [
    "tests/browser/test_interview.py",
    "tests/browser/test_evening.py",
    "tests/games/test_every_game.py",
    "tests/browser/test_installed.py",
    "tests/browser/",
    "tests/games/runaway_robot/test_bots.py",
    "tests/server/",
]


def pytest_xdist_auto_num_workers():
    """Browser and server tests spend much of their time waiting, so one worker a core would leave the cores idle."""
    return all_cores() + 1


def pytest_collection_modifyitems(items):
    """Workers take whole files in this order, so that none is left with a long one when the others have finished."""

    def place(item):
        return next((at for at, start in enumerate(LONGEST_FIRST) if item.nodeid.startswith(start)), len(LONGEST_FIRST))

    items.sort(key=place)
