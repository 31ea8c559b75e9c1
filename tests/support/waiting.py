"""Waiting for what another thread or process does."""

import time

PATIENCE = 60
"""Seconds. Only a failing test waits this long."""


def wait_for(condition):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.02)
    return result
