"""A server that is stopped, or whose machine sleeps, and then goes on."""

import asyncio
import os
import signal
import time
from types import SimpleNamespace

import pytest

from robotnight.server.process import uptime
from tests.support.arenas import arena
from tests.support.process import ServerProcess
from tests.support.wire import Site


@pytest.fixture
def frozen(monkeypatch):
    """Adds to the time and the date that the server reads."""
    by = SimpleNamespace(time=0, date=0)
    clocks = SimpleNamespace(monotonic=lambda: time.monotonic() + by.time, time=lambda: time.time() + by.date)
    monkeypatch.setattr(uptime, "time", clocks)
    return by


def test_uptime_counts_short_gaps_in_full_and_a_long_one_as_one_beat(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(uptime, "time", SimpleNamespace(monotonic=lambda: now[0], time=lambda: now[0]))

    async def readings():
        clock, read = uptime.Uptime(), []
        for gap in (0.5, 1, 3, 120, 0.5):
            now[0] += gap
            read.append((clock.seconds(), clock.woke_at > 0))
        return read

    assert asyncio.run(readings()) == [(100.5, False), (101.5, False), (101.75, False), (102, True), (102.5, True)]


@pytest.mark.parametrize("stopped", [True, False], ids=["stopped", "asleep"])
def test_after_a_freeze_the_clock_has_stood_and_waits_for_whoever_lost_their_socket(serve, frozen, stopped):
    site = serve()
    ada, ben = site.playing("Ada", "Ben")
    ada.do("set_table", turn_seconds=600)
    frozen.time, frozen.date = 3600 * stopped, 3600
    assert ada.clock() < 600_000
    ben.close()
    stood = ada.until(lambda: ada.room["held"]).clock()
    assert (ada.clock(), ada.view["log"]) == (stood, [])
    site.again(ben)
    ada.until(lambda: not ada.room["held"])


def test_a_host_who_plays_on_after_a_freeze_is_not_held_up_again(serve, frozen):
    ada, ben = arena(serve(), "Ada", "Ben")
    frozen.time = 3600
    ben.close()
    ada.until(lambda: ada.room["held"])
    assert not ada.do("pause", paused=False).do("chat", text="Go").room["held"]


@pytest.mark.skipif(os.name != "posix", reason="It takes SIGSTOP.")
def test_a_real_server_that_is_stopped_does_not_play_on(tmp_path):
    with ServerProcess(tmp_path) as server, Site(server.url) as site:
        ada, _ = arena(site, "Ada", "Ben")
        began, before = time.monotonic(), ada.clock()
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        server.process.send_signal(signal.SIGCONT)
        played = (ada.clock() - before) / 1000
        assert time.monotonic() - began - played > 2, "A busy machine only makes the difference larger."
