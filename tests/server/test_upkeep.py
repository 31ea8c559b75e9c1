"""What keeps a busy server quick: no cycles to collect, commits that are shared, and pings that go out together."""

import asyncio
import gc

import pytest
from sqlalchemy import event

from robotnight.server import limits
from robotnight.server.process import collector
from robotnight.server.process.commit_window import CommitWindow
from robotnight.server.room.runtime.journal import Journal
from robotnight.server.room.runtime.room import Room
from robotnight.server.web.tuned_transport import TunedTransport
from robotnight.storage.database import open_database, url_in
from robotnight.storage.store import Store
from tests.server.oddities import dial, read_to_the_end
from tests.support.arenas import arena
from tests.support.wire import play_out, wait_for


def test_closed_rooms_and_sockets_are_freed_without_the_collector(serve):
    def alive():
        return sum(type(each) in (Room, Journal, TunedTransport) for each in gc.get_objects())

    site = serve(idle_seconds=0)
    gc.collect()
    gc.disable()
    try:
        before = alive()
        ada, ben = site.party("Ada", "Ben")
        assert ben.refused("start") == "not_host"
        play_out(ada.do("add_bot", bot="random").do("set_table", turn_seconds=60).do("start"), ben)
        ada.do("remove", player=ben.id)
        (cy,) = arena(site, "Cy", bots=["sharp"])
        cy.until(lambda: cy.got("tick"))
        assert alive() > before
        site.hang_up()
        wait_for(lambda: alive() <= before)
    finally:
        gc.enable()


def test_a_full_collection_waits_until_most_rooms_have_gone(monkeypatch):
    runs, upkeep = [], collector.Collector()
    monkeypatch.setattr(gc, "collect", lambda generation=2: runs.append(generation))
    for rooms in (0, 1000, 600, 251, 250, 200, 62, 10, 2, 0, 0):
        upkeep.run(rooms)
    assert runs == [1, 1, 1, 1, 2, 1, 2, 2, 1, 2, 1]


def test_on_a_busy_server_commands_wait_for_the_window_and_share_a_commit(tmp_path):
    commits, engine = [], open_database(url_in(tmp_path))
    event.listen(engine, "commit", commits.append)

    async def write(rooms):
        async def command(number):
            for _ in range(number):  # They come a few turns of the loop apart.
                await asyncio.sleep(0)
            await window.wait()
            await store.create_room(f"{rooms} {number}", f"{rooms}{number}", b"")

        store, window, timers = Store(engine), CommitWindow(), []
        window.count_rooms = lambda: rooms
        asyncio.get_running_loop().call_later = lambda _, close: timers.append(close)
        commands = asyncio.gather(*map(command, (0, 5, 10)))
        for _ in range(20):
            await asyncio.sleep(0)
        for close in timers:
            close()
        await commands
        await store.close()
        return len(timers)

    assert (asyncio.run(write(1000)), len(commits)) == (1, 1)
    assert asyncio.run(write(10)) == 0


@pytest.mark.parametrize("transport", ["tuned", "asgi"])
def test_a_silent_socket_is_pinged_and_then_dropped(serve, monkeypatch, transport):
    monkeypatch.setattr(limits, "SILENCE_CHECKED_SECONDS", 1)
    monkeypatch.setattr(limits, "PING_SECONDS", 1)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 2)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 3600)
    site = serve(transport=transport)
    upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
    with dial(site) as caller:
        caller.sendall(f"GET /api/rooms/{site.room()}/ws HTTP/1.1\r\nHost: a\r\n{upgrade}{'A' * 22}==\r\n\r\n".encode())
        assert read_to_the_end(caller).partition(b"\r\n\r\n")[2].startswith(b"\x89")


def test_a_socket_that_answers_its_pings_is_kept(serve, monkeypatch):
    monkeypatch.setattr(limits, "SILENCE_CHECKED_SECONDS", 1)
    monkeypatch.setattr(limits, "PING_SECONDS", 1)
    pings, keep_alive = [], TunedTransport.keep_alive
    monkeypatch.setattr(
        TunedTransport, "keep_alive", lambda self: (keep_alive(self), pings.append(self._silent_seconds))
    )
    (ada,) = serve().party("Ada")
    pings.clear()
    wait_for(lambda: pings.count(1) > 2)
    assert ada.do("chat", text="Still here").chat
