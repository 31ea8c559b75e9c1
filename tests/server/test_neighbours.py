"""One room's trouble stays its own. `benchmarks/neighbours.py` measures the delays."""

import socket
from contextlib import suppress
from select import select
from types import SimpleNamespace

import pytest
from websockets import ConnectionClosed

from robotnight.server import cpu_budget, limits
from tests.support.fuse import Cutter, Faulty, Fuse
from tests.support.threaded import sql
from tests.support.wire import play_out, wait_for

SECRET = "the Runaway is seven"


def fail(*_):
    raise RuntimeError(SECRET)


@pytest.mark.parametrize("broken", ["apply", "view", "legal", "to_act", "outcome", "deadline", "pass_deadline"])
def test_one_games_exception_stops_no_other_room_and_is_logged_without_its_text(serve, fuse, caplog, broken):
    site = serve()
    others, (ada, _) = site.playing("Cy", "Di"), site.playing("Ada", "Bob", game="fuse")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Fuse, broken, fail)
        ada.send("act", action={"type": "cut", "milliseconds": 1})
        wait_for(lambda: "RuntimeError" in caplog.text)
        play_out(*others)
    assert SECRET not in caplog.text
    assert site.again(ada).view is not None


def test_a_damaged_log_or_record_stops_no_other_room(serve, tmp_path):
    site = serve()
    spoiled, sound = site.playing("Ada", "Bob"), site.playing("Cy", "Di")
    play_out(*spoiled)
    sql(tmp_path, "UPDATE replays SET record = x'00ff'")
    sql(tmp_path, "UPDATE entries SET body = x'00ff' WHERE instr(CAST(body AS TEXT), 'Bob')")
    site = serve()
    assert site.socket(spoiled[0].code).read()["code"] == "room_damaged"
    assert "damaged" in site.http.get(f"/api/replays/{spoiled[0].room['replay']}").json()["code"]
    play_out(*(back := [site.again(each) for each in sound]))
    assert site.http.get(f"/api/replays/{back[0].room['replay']}").is_success


def test_when_a_bot_fails_a_random_one_moves_for_it(serve, fuse, monkeypatch, caplog):
    monkeypatch.setitem(Fuse.bots, "sharp", Faulty)
    monkeypatch.setitem(Fuse.bots, "random", Cutter)
    (ada,) = serve().party("Ada", game="fuse")
    ada.do("add_bot").do("start").until(lambda: ada.state["outcome"])
    assert "so random moves for it" in caplog.text


def test_a_socket_that_floods_is_closed_and_its_room_plays_on(site):
    ada, bob = site.playing("Ada", "Bob")
    flooder = site.again(bob)
    with suppress(ConnectionClosed):
        for _ in range(10 * (limits.FRAME_BURST + limits.FRAMES_TOO_FAST)):
            flooder.send("ping")
    play_out(ada, bob)
    with pytest.raises(ConnectionClosed):
        flooder.until(lambda: False)


def test_a_socket_that_floods_below_the_frames_is_made_to_wait(site):
    """The protocol's own empty pongs never reach the limit on frames."""
    ada, bob = site.playing("Ada", "Bob")
    raw = site.again(bob).socket.socket
    for _ in range(100_000):
        if not select([], [raw], [], 1)[1]:
            break
        raw.sendall(b"\x8a\x80\0\0\0\0" * 100)
    else:
        pytest.fail("The server read it all.")
    play_out(ada, bob)
    raw.shutdown(socket.SHUT_RDWR)


def test_a_socket_that_was_made_to_wait_is_heard_again(site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKET_CPU_SHARE", 0.2)
    monkeypatch.setattr(limits, "SOCKET_CPU_BURST", 0)
    (ada,) = site.party("Ada")
    for _ in range(10):
        ada.socket.socket.sendall(b"\x8a\x80\0\0\0\0" * 500)
        ada.send("ping", padding="x" * 30_000)
    assert ada.do("chat", text="Sorry").until(lambda: ada.chat)


def test_work_past_its_share_of_the_core_has_to_wait_until_it_is_paid_for(monkeypatch):
    now = SimpleNamespace(wall=100.0, cpu=0.0)
    monkeypatch.setattr(cpu_budget, "monotonic", lambda: now.wall)
    monkeypatch.setattr(cpu_budget, "thread_time", lambda: now.cpu)
    monkeypatch.setattr(cpu_budget, "_latest", SimpleNamespace(at=0.0, cpu=0.0))
    tenth = cpu_budget.CpuBudget(share=0.1, burst_seconds=1)

    def wait_after(working, interrupted=0):
        tenth.start()
        now.cpu += working
        now.wall += working + interrupted
        tenth.stop()
        return round(tenth.seconds_to_wait(), 6)

    now.wall += 1000  # Idleness earns no more than the burst.
    assert [wait_after(1), wait_after(0.1), wait_after(0.0005)] == [0, 0.9, 0.9045]
    assert wait_after(0, interrupted=0.5) == pytest.approx(0.4045, abs=0.01)
