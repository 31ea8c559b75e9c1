"""Waiting for what another thread or process does."""

import sys
import time

PATIENCE = 300 if sys.platform == "win32" else 60
"""Seconds. Only a failing test waits this long. Under Wine, a busy machine takes a minute to start a server."""


def wait_for(condition):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.02)
    return result
