"""A room whose match ticks: its frames, its log, its bots, and what a restart leaves of it."""

import asyncio
import json
from types import SimpleNamespace

import msgspec
import pytest

from robotnight import Match
from robotnight.games.undercover.game import GAME as UNDERCOVER
from robotnight.games.undercover.rules.arena.play import INPUTS_A_SECOND
from robotnight.storage.store import Store
from tests.support.arenas import COUNTDOWN, STEALTH, act, arena, entries, own, wait
from tests.support.interviews import wake
from tests.support.patches import views_of
from tests.support.process import ServerProcess
from tests.support.threaded import FULL_DISK, sql
from tests.support.wire import Site

SHORT_RACE = {"garden": [[1] * 10, [2] * 10], "people": [0, 1]}


def kinds(frames):
    return [frame["type"] for frame in frames if frame["type"] in ("state", "tick")]


def shown(client):
    return {key: value for key, value in client.state.items() if key not in ("now", "reference")}


def test_ticks_rebuild_exactly_the_states_that_other_sockets_are_sent(site, wall):
    ada, bob, cy = people = arena(site, "Ada", "Bob", "Cy", options=STEALTH, deal={"people": [0, 1, 2]})
    twins = [(each, site.again(each)) for each in (ada, bob)]
    twins.append((site.connect(ada.code, ticks=True), site.connect(ada.code)))
    wait(wall, COUNTDOWN, *people)
    for turn in range(200):
        if turn % 5 == 0:
            act(bob, "go", to=[turn % 16, turn % 7]).do("note", key="3", value=str(turn))
            throws = [action for action in ada.sync().state["legal"] if action["type"] == "throw"]
            ada.do("act", action=throws[0]) if throws else act(ada, "follow")
        if turn == 7:
            cy.close()
            for client in sum(twins, ()):
                client.until(lambda client=client: not client.player("Cy")["connected"])
        wait(wall, 1 + turn % 3, ada)
        for ticking, whole in twins:
            assert shown(ticking.sync()) == shown(whole.sync())
        if ada.state["outcome"]:
            break
    for ticking, whole in twins:
        first, *between, last = kinds(frame for frame in ticking.frames if frame.get("view", True))
        assert (first, set(between), last) == ("state", {"tick"}, "state")
        assert ticking.state["outcome"]
        assert not whole.got("tick")


def test_a_reconnect_and_a_rematch_each_start_with_a_state(site, wall):
    ada, _ = arena(site, "Ada", "Bob")
    wait(wall, 45, ada)
    back = site.again(ada, ticks=True)
    wait(wall, 1, ada, back)
    assert (kinds(back.frames), shown(back)) == (["state", "tick"], shown(ada))
    ada.do("lobby").do("start")
    assert kinds(back.news()) == ["state", "state"]


def test_a_socket_with_two_seats_gets_states_since_a_tick_names_no_seat(site, wall):
    ada, bob = arena(site, "Ada", "Bob")
    ada.do("hand_seat", seat=0, bot="random").do("hand_seat", seat=1, player=ada.id)
    ada.do("hand_seat", seat=0)
    wait(wall, 1, bob)
    assert [(frame["type"], frame.get("seat")) for frame in ada.news()] == [("state", 0), ("state", 1)]
    assert ada.do("hand_seat", seat=1).state["seat"] == 0


def test_an_input_shows_to_its_player_at_once_and_to_others_with_the_next_tick(site, wall):
    ada, bob = arena(site, "Ada", "Bob")
    other_tab = site.again(ada, ticks=True)
    wait(wall, COUNTDOWN, ada, bob)
    assert act(ada, "throw", piece=bob.view["you"]).view["balls"] == other_tab.sync().view["balls"] != []
    assert bob.news() == []
    wait(wall, 1, bob)
    assert bob.view["balls"] == ada.view["balls"]


def test_ticks_store_nothing_but_a_checkpoint_each_second(serve, wall, tmp_path):
    ada, _ = arena(serve(), "Ada", "Bob")
    before = len(entries(tmp_path))
    for tick in range(1, 46):
        wait(wall, 1, ada)
        assert ada.view["tick"] == tick
    assert [json.loads(body) for body in entries(tmp_path)[before:]] == [
        {"events": [], "at": at} for at in (1000, 2000, 3000, 4000)
    ]


def test_a_flood_is_refused_stores_little_and_gives_no_edge(serve, wall, tmp_path):
    ada, bob = arena(serve(), "Ada", "Bob")
    wait(wall, COUNTDOWN, act(ada, "stand"), act(bob, "stand"))
    before, way = len(entries(tmp_path)), ada.view["board"]["track"]["facing"]
    for action in [{"type": "step", "facing": way}, {"type": "away"}] * 100:
        ada.send("act", action=action)
    assert [frame["type"] for frame in ada.news()].count("error") == 200 - INPUTS_A_SECOND
    assert len(entries(tmp_path)) == before + INPUTS_A_SECOND
    start = own(bob)["at"][1]
    act(act(act(bob, "step", facing=way), "step", facing=way), "step", facing=way)
    wait(wall, 30, ada, bob)
    assert own(ada)["at"][1] == own(bob)["at"][1] != start


def test_a_pause_stops_the_ticks_even_one_that_falls_due_while_it_is_stored(site, wall, monkeypatch):
    async def slowly(*entry, append=Store.append):
        wall.seconds += 0.15
        await append(*entry)

    ada, bob = arena(site, "Ada", "Bob")
    wait(wall, 42, ada)
    with monkeypatch.context() as patch:
        patch.setattr(Store, "append", slowly)
        ada.do("pause")
    wait(wall, 50, ada, bob)
    assert (bob.view["tick"], bob.refused("act", action={"type": "follow"})) == (42, "paused")
    ada.do("pause", paused=False)
    wait(wall, 1, bob)
    assert bob.view["tick"] == 43


def test_a_tick_that_is_due_does_not_wait_for_an_input_to_be_stored(site, wall, monkeypatch):
    async def after_the_tick(*entry, append=Store.append):
        await asyncio.to_thread(bob.until, lambda: bob.view["tick"] == 1)
        await append(*entry)

    monkeypatch.setattr("robotnight.server.room.runtime.match_runner.MatchRunner.drive", lambda *_: None)
    ada, bob = arena(site, "Ada", "Bob")
    monkeypatch.setattr(Store, "append", after_the_tick)
    wait(wall, 1)
    assert not act(ada, "stand").view["me"]["following"]


def test_bots_play_and_the_random_one_moves_for_one_that_raises(serve, wall, tmp_path, monkeypatch, caplog):
    monkeypatch.setitem(UNDERCOVER.bots, "broken", lambda seed: SimpleNamespace(choose=lambda view, legal: 1 / 0))
    monkeypatch.setitem(UNDERCOVER.bots, "wrong", lambda seed: SimpleNamespace(choose=lambda *_: {"type": "tap"}))
    monkeypatch.setitem(UNDERCOVER.bots, "keen", lambda seed: SimpleNamespace(choose=lambda view, legal: legal[0]))
    monkeypatch.setitem(UNDERCOVER.bots, "random", UNDERCOVER.bots["keen"])
    (ada,) = arena(serve(), "Ada", bots=["broken", "wrong", "keen", "keen"])
    for ticks in (0, 1, 1, 1):
        wait(wall, ticks, ada)
        wake(ada)  # This one is queued behind the bots' choices.
    acted = [json.loads(body)["events"] for body in entries(tmp_path) if b'"Acted"' in body]
    assert [[event["seat"] for event in events] for events in acted] == [[1, 3, 4]] * 4
    assert caplog.text.count("The bot broken of undercover failed") == 1


def test_while_storage_fails_the_match_waits_and_loses_nothing(serve, wall, tmp_path):
    site = serve()
    ada, bob = arena(site, "Ada", "Bob")
    wait(wall, 45, ada)
    act(ada, "stand")
    sql(tmp_path, FULL_DISK)
    assert bob.refused("act", id="a1", action={"type": "stand"}) == "storage_failed"
    wait(wall, 600, ada, bob)
    assert (bob.view["tick"], bob.view["me"]["following"]) == (45, True)
    sql(tmp_path, "DROP TRIGGER full_disk")
    assert bob.do("act", id="a1", action={"type": "stand"}).view["tick"] == 50
    ada.do("pause")
    bob.sync()
    site = serve()
    assert [site.again(each).view for each in (ada, bob)] == [ada.view, bob.view]
    assert not ada.view["me"]["following"]
    assert not bob.view["me"]["following"]


@pytest.mark.parametrize("paused", [False, True])
def test_time_never_goes_backwards_over_a_restart(serve, wall, paused):
    ada, _ = arena(serve(), "Ada", "Bob")
    wait(wall, 40, ada)
    wait(wall, 7, ada)
    if paused:
        ada.do("pause")
    for _ in range(2):
        back = serve().again(ada)
        assert back.view["tick"] == (47 if paused else 49)
        assert back.state["now"] >= ada.state["now"]


def test_a_restart_in_the_last_second_takes_up_the_match_just_before_its_end(serve, wall):
    ada, bob, cy = arena(serve(), "Ada", "Bob", "Cy", options=STEALTH, deal={"people": [0, 1, 2]})
    wait(wall, 35, ada)
    act(act(ada, "throw", piece=1), "throw", piece=2)
    wait(wall, 5, ada)
    wait(wall, 3, ada)
    site = serve()
    ada, bob, cy = (site.again(each) for each in (ada, bob, cy))
    assert (ada.view["tick"], ada.sync().state["outcome"]) == (44, None)
    wait(wall, 1, ada)
    assert (ada.view["tick"], ada.state["outcome"]["reason"]) == (45, "no-assassin-left")


def test_a_match_goes_on_after_a_kill_and_its_record_replays(tmp_path):
    with ServerProcess(tmp_path) as server:
        with Site(server.url) as site:
            ada, bob = arena(site, "Ada", "Bob", deal=SHORT_RACE)
            act(bob, "stand")
            ada.until(lambda: ada.view["tick"] >= 12)
            act(act(ada, "stand"), "go", to=[0, 2])
            server.kill()
        with Site(server.start().url) as site:
            back = site.again(ada, ticks=True)
            assert (back.room["held"], back.view["me"]) == (True, ada.view["me"])
            assert back.view["tick"] >= ada.view["tick"]
            site.again(bob)
            back.until(lambda: back.state["outcome"])
            record = site.http.get(f"/api/replays/{back.room['replay']}/record").content
    inputs = [(given["seat"], given["action"]["type"]) for given in json.loads(record)["inputs"]]
    assert inputs == [(1, "stand"), (0, "stand"), (0, "go")]
    match = Match.replay(record)
    assert json.loads(msgspec.json.encode([match.outcome, match.view(0)])) == [back.state["outcome"], back.view]
    assert "Traceback" not in server.log.read_text()


def test_a_replay_has_one_step_a_tick_and_each_is_what_was_seen(site, wall):
    ada, _ = arena(site, "Ada", "Bob", deal=SHORT_RACE)
    seen = [ada.view]
    while not ada.state["outcome"]:
        if ada.view["tick"] == COUNTDOWN:
            act(act(ada, "go", to=[0, 2]), "throw", piece=1)
        wait(wall, 1, ada)
        seen.append(ada.view)
    steps = site.http.get(f"/api/replays/{ada.room['replay']}/steps", params={"seat": 0}).json()
    assert views_of(steps) == seen
    assert [view["tick"] for view in seen] == list(range(len(seen)))
    assert seen[-1]["log"][0]["kind"] == "throw"
