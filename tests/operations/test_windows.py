"""What is done differently on Windows. Elsewhere, the parts of Windows that it needs are imitated."""

import asyncio
import signal
import socket
import sys
import time
from concurrent.futures import process
from itertools import count
from types import SimpleNamespace

import pytest

from robotnight.lab import executors
from robotnight.server.process import cpu_limit, windows_loop
from robotnight.server.protocol.errors import Refusal
from robotnight.system import processes


@pytest.fixture
def windows(monkeypatch):
    system = SimpleNamespace(**vars(sys) | {"platform": "win32"})
    for module in (cpu_limit, processes, process):
        monkeypatch.setattr(module, "sys", system)
    handler = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, handler)


def next_caller(listener, to_begin=0, to_finish=0):
    """Accepting fails so many times as it begins, and then so many times as it finishes."""
    begun, finished = count(1), count(1)

    async def finish():
        if next(finished) <= to_finish:
            raise OSError(22, "The specified network name is no longer available")
        return listener.accept()

    def accept(_):
        if next(begun) <= to_begin:
            raise OSError(22, "No buffer space is available")
        return finish()

    return asyncio.run(windows_loop.next_caller(accept, listener))


def test_the_next_caller_gets_in_after_failures_and_only_the_machines_own_are_logged(caplog):
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()) as phone:
        caller, address = next_caller(listener, to_begin=2, to_finish=300)
        with caller:
            assert address == phone.getsockname()
            assert caller.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    assert ["No buffer space" in line for line in caplog.messages] == [True, True]


def test_accepting_ends_with_the_listener():
    (listener := socket.create_server(("127.0.0.1", 0))).close()
    with pytest.raises(OSError, match="No buffer space"):
        next_caller(listener, to_begin=1)


def test_the_loop_reports_every_error_but_a_hang_up():
    accepting = "<Task finished coro=<IocpProactor.accept.<locals>.accept_coro() done>>"
    hang_ups = [{"exception": OSError(), "future": accepting}, {"exception": ConnectionResetError()}]
    others, reported = [{"exception": OSError()}, {"exception": KeyError(), "future": accepting}, {}], []
    for context in hang_ups + others:
        windows_loop.report(SimpleNamespace(default_exception_handler=reported.append), context)
    assert reported == others


def test_long_thought_is_cut_short_without_a_timer_and_the_next_job_is_not(windows, monkeypatch):
    monkeypatch.setattr(cpu_limit, "_timed", None)

    def think_for_ever():
        while True:
            with pytest.raises(ValueError, match="literal"):
                int("A job that catches its own errors can't catch this one.")

    with pytest.raises(Refusal, match=r"0\.05 seconds"):
        cpu_limit.in_time(0.05, think_for_ever, ())
    assert cpu_limit.in_time(60, abs, (-1,)) == 1


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_job_is_cut_short_though_a_finaliser_swallows_the_first_signal(monkeypatch, platform):
    monkeypatch.setattr(cpu_limit, "sys", SimpleNamespace(platform=platform))

    def think_for_ever(*_):
        while True:
            pass

    def job():
        type("Slow", (), {"__del__": think_for_ever})()
        think_for_ever()

    handler = signal.getsignal(signal.SIGTERM)
    with pytest.raises(Refusal):
        cpu_limit.in_time(0.02, job, ())
    signal.signal(signal.SIGTERM, handler)


def test_only_cpu_time_counts(windows, monkeypatch):
    monkeypatch.setattr(cpu_limit, "time", SimpleNamespace(process_time=lambda: 0))
    assert cpu_limit.in_time(0.01, time.sleep, (0.1,)) is None


def test_the_lab_asks_for_no_more_workers_than_a_pool_can_have(windows, monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(128), raising=False)
    assert executors.all_cores() == 61
    assert list(executors.play_all([], jobs=128)) == []
