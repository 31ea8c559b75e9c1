"""`kill -9` on a real server process."""

import sys
from contextlib import suppress
from pathlib import Path

import pytest
from websockets import ConnectionClosed

from tests.support.deals import FOR_TWO, place
from tests.support.process import ServerProcess
from tests.support.wire import Site, play_out, wait_for


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path, "--bot-pace", "0") as server:
        yield server


def living_processes():
    """Each one's id, with its parent's."""
    found = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            status, parent, *_ = path.read_text().rpartition(")")[2].split()
            if status != "Z":
                found[int(path.parent.name)] = int(parent)
    return found


def test_every_acknowledged_frame_survives_and_none_is_applied_twice(server):
    def send_notes(client):
        for number in range(150):
            client.send("note", id=f"n{number}", key=f"n{number}", value="x")

    with Site(server.url) as site:
        hosts = [site.playing("Ada", "Bob", deal=FOR_TWO)[0] for _ in range(3)]
        for ada in hosts:
            ada.do("act", id="a1", action=place(4, 1, 0)).do("chat", id="c1", text="Once")
        for ada in hosts:
            send_notes(ada)
        hosts[-1].until(lambda: len(hosts[-1].state["notes"]) >= 10)
        server.kill()
        for ada in hosts:
            with suppress(ConnectionClosed):
                ada.until(lambda: False)

    with Site(server.start().url) as site:
        for ada in hosts:
            back = site.again(ada)
            acknowledged = {ack["id"] for ack in ada.got("ack") if ack["id"].startswith("n")}
            assert set(back.state["notes"]) >= acknowledged | set(ada.state["notes"])
            back.do("act", id="a1", action=place(4, 1, 0)).do("chat", id="c1", text="Once")
            send_notes(back)
            assert (back.sync().view, back.chat) == (ada.view, [("Ada", "Once")])
            assert len(back.state["notes"]) == 150


def test_bots_go_on_after_a_kill_and_no_token_is_left_in_any_file(server):
    with Site(server.url) as site:
        (ada,) = site.party("Ada")
        ada.do("add_bot").do("add_bot").do("start").move()
        server.kill()
    server.log = server.folder / "second.log"  # On Windows, a worker that was just starting complains in the first.
    with Site(server.start().url) as site:
        play_out(site.again(ada))
    stored = b"".join(path.read_bytes() for path in server.folder.rglob("*") if path.is_file())
    assert b"Ada" in stored
    assert ada.token.encode() not in stored
    assert "Traceback" not in server.log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_no_worker_outlives_a_killed_server(server):
    with Site(server.url) as site:
        (ada,) = site.party("Ada")
        play_out(ada.do("add_bot").do("start"))
    children = {child for child, parent in living_processes().items() if parent == server.process.pid}
    assert children
    server.kill()
    wait_for(lambda: not children & set(living_processes()))
