"""`robotnight.client`, and the wire's JSON Schemas, against a real server."""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import robotnight
from robotnight import client
from robotnight.server.limits import RoomLimits
from tests.support.process import ServerProcess
from tests.support.wire import PATIENCE, play_out

DOCS = Path(__file__).parents[2] / "docs"


def test_the_agent_in_the_manual_has_twenty_lines_at_most_and_plays_a_person(site):
    code = re.search("```py\n(.*?)```", (DOCS / "developing" / "wire.md").read_text("utf-8"), re.DOTALL)[1]
    assert len(code.splitlines()) <= 20
    (ada,) = site.party("Ada")
    with subprocess.Popen(
        [sys.executable, "-c", code, site.url, ada.code.lower()], stdout=subprocess.PIPE, text=True
    ) as agent:
        ada.until(lambda: [each["connected"] for each in ada.room["players"]] == [True, True])
        play_out(ada.do("start"))
        assert f"reason='{ada.state['outcome']['reason']}'" in agent.stdout.read()


@pytest.mark.parametrize(
    ("game", "options", "seats"),
    [("runaway-robot", {}, 2), ("sneak-in-the-grass", {"level": "behind-its-back", "max_rounds": 5}, 1)],
)
def test_our_own_bots_can_play_through_it(site, game, options, seats):
    async def play():
        code = await client.create_room(site.url, game, options)
        async with client.join(site.url, code) as host:
            for _ in range(seats - 1):
                await host.send("add_bot", bot="sharp")
            await host.send("start")
            return await host.play(robotnight.bot(game, "sharp")), host.state

    outcome, last = asyncio.run(play())
    assert (outcome, last.room["phase"]) == (last.outcome, "over")


@pytest.mark.parametrize("game", robotnight.game_ids())
def test_views_and_actions_come_typed_as_a_match_gives_them(site, game):
    async def look():
        async with client.join(site.url, await client.create_room(site.url, game)) as host:
            await host.send("add_bot", bot="random")
            await host.send("start")
            playing = asyncio.create_task(host.play(robotnight.bot(game, "sharp")))
            state = host.state
            await host.send("lobby")
            return state, await playing

    state, outcome = asyncio.run(look())
    assert (type(state.view), outcome) == (type(robotnight.Match(game, 2).view(0)), None)
    assert not any(isinstance(action, dict) for action in state.legal)


def test_refusals_carry_the_servers_code(site):
    class Cheat:
        def choose(self, view, legal):
            return {"type": "guess", "number": 1}

    async def codes():
        async def code_of(attempt):
            with pytest.raises(client.Refused) as refused:
                await attempt
            return refused.value.code

        found = [
            await code_of(client.create_room(site.url, "chess")),
            await code_of(client.create_room("nonsense", "x")),
        ]
        code = await client.create_room(site.url, "runaway-robot")
        found.append(await code_of(client.join(site.url, code, token="wrong").__aenter__()))
        async with client.join(site.url, code) as host, client.join(site.url, code) as guest:
            found.append(await code_of(guest.send("start")))
            await host.send("start")
            found.append(await code_of(host.play(Cheat())))
            await host.send("remove", player=host.state.room["players"][1]["id"])
            found.append(await code_of(guest.send("chat", text="Hello?")))
        return found

    assert asyncio.run(codes()) == [
        "unknown_game",
        "unreachable",
        "unknown_token",
        "not_host",
        "illegal_action",
        "removed",
    ]


def test_an_action_sent_while_the_server_is_down_is_applied_once_it_is_back(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "_PATIENCE_SECONDS", PATIENCE)

    async def play(server):
        code = await client.create_room(server.url, "sneak-in-the-grass", {"level": "behind-its-back"})
        async with client.join(server.url, code) as player:
            await player.send("start")
            server.kill()
            acting = asyncio.create_task(player.act({"type": "step"}))
            await asyncio.to_thread(server.start)
            await acting
            return player.state.view

    with ServerProcess(tmp_path) as server:
        view = asyncio.run(play(server))
    assert (view.players[0].at, view.moves) == ([1, 2], 1)


def validator(schema, name):
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"})


def test_the_schema_in_the_manual_is_the_servers_and_describes_what_is_sent(site):
    schema = site.http.get("/api/schema").json()
    assert schema == json.loads((DOCS / "wire.schema.json").read_text("utf-8")), "Run `make format`."
    ada, ben = site.playing("Ada", "Ben")
    ada.do("chat", text="Hello").ask("hint")
    ben.refused("start")
    play_out(ada, ben)
    frames, sent = validator(schema, "server_frame"), validator(schema, "client_frame")
    assert {"state", "ack", "error", "chat", "preview", "pong"} == {frame["type"] for frame in ada.frames + ben.frames}
    assert [frame for frame in ada.frames + ben.frames if not frames.is_valid(frame)] == []
    assert [sent.is_valid({"type": "act", "id": "a", **rest}) for rest in ({"action": {}}, {})] == [True, False]


@pytest.mark.parametrize("game", robotnight.game_ids())
def test_a_games_schema_describes_its_views_and_actions(site, game):
    schema, (ada, _) = site.http.get(f"/api/games/{game}/schema").json(), site.playing("Ada", "Ben", game=game)
    views, actions = validator(schema, "view"), validator(schema, "action")
    views.validate(ada.view)
    assert [views.is_valid({}), actions.is_valid({"type": "cheat"})] == [False, False]
    assert all(map(actions.is_valid, ada.state["legal"]))


def test_a_player_who_keeps_being_turned_away_gives_up_and_says_why(serve, monkeypatch):
    monkeypatch.setattr(client, "_PATIENCE_SECONDS", 0.5)
    site = serve(room_limits=RoomLimits(sockets_a_player=1))
    (ada,) = site.party("Ada")

    async def come_back():
        async with asyncio.timeout(PATIENCE), client.join(site.url, ada.code, token=ada.token):
            pass

    with pytest.raises(client.Refused, match="pages open"):
        asyncio.run(come_back())


def test_a_frame_that_would_close_the_socket_is_refused(site):
    async def shout():
        async with asyncio.timeout(PATIENCE), client.join(site.url, site.room()) as player:
            await player.send("chat", text="a" * 2**21)

    with pytest.raises(client.Refused, match="64 KB"):
        asyncio.run(shout())


def test_a_refusal_has_its_sentences_key_and_parameters(site):
    async def place_in_no_row():
        async with client.join(site.url, await client.create_room(site.url, "runaway-robot")) as player:
            await player.send("add_bot", bot="sharp")
            await player.send("start")
            state = await anext(state async for state in player if state.seat in state.to_act)
            await player.act({"type": "place", "helper": state.view.hand[0], "seat": 3, "slot": 0})

    with pytest.raises(client.Refused, match="There is no seat 3") as refused:
        asyncio.run(place_in_no_row())
    assert (refused.value.key, refused.value.params) == ("runaway-robot.no_such_seat", {"seat": 3, "last": 1})
