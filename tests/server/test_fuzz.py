"""Whatever is sent, the answer is never the server's own failure."""

import json
from typing import get_args
from urllib.parse import quote

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from robotnight.server.protocol import commands
from tests.support.deals import FOR_TWO, place
from tests.support.wire import wait_for

quick = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
TEXT = st.text(st.characters(), max_size=8) | st.sampled_from(["\ud800", "\x00"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
SMALL = st.integers(-1, 3)
LIKELY = {
    "action": st.builds(place, st.sampled_from([4, 5, 12, 14]), SMALL, SMALL),
    "bot": st.sampled_from(["sharp", "random"]),
    "deal": st.just(FOR_TWO) | st.fixed_dictionaries(dict.fromkeys(FOR_TWO, ANYTHING)),
    "game": st.sampled_from(["runaway-robot", "fuse"]),
    "options": st.dictionaries(st.sampled_from(["mode", "hints"]), st.just("casual") | ANYTHING),
    "overflow": st.just("teams"),
    "player": SMALL,  # Stands for the id of the player at that place.
    "preset": st.just("lesson"),
    "url": TEXT.map("http://{}".format),
    **dict.fromkeys(["name", "text", "key", "value", "token"], TEXT),
    **dict.fromkeys(["seat", "match", "to", "turn_seconds", "slide"], SMALL),
    **dict.fromkeys(["watching", "same_deal", "paused"], st.booleans()),
}


def value_for(name):
    """Mostly of the right kind, or nothing would get past the parser."""
    return st.integers(0, 9).flatmap(lambda die: ANYTHING if die == 9 else LIKELY.get(name, ANYTHING))


def frames_of(kind):
    fields = [field for field in msgspec.structs.fields(kind) if field.name != "id"]
    return st.fixed_dictionaries(
        {"kind": st.just(kind.__struct_config__.tag)} | {f.name: value_for(f.name) for f in fields if f.required},
        optional={f.name: value_for(f.name) for f in fields if not f.required},
    )


FRAMES = st.one_of([frames_of(kind) for kind in get_args(commands.ClientFrame) if kind is not commands.DeleteRoom])


@pytest.fixture
def forgetful_site(serve):
    """It rebuilds a room from its log whenever the room has been empty."""
    return serve(idle_seconds=0)


@settings(quick, max_examples=50)
@given(
    started=st.booleans(), script=st.lists(st.tuples(st.sampled_from([0, 0, 0, 1]), FRAMES), min_size=15, max_size=25)
)
def test_no_frames_make_a_room_fail_or_spoil_its_log(forgetful_site, fuse, caplog, started, script):
    site = forgetful_site
    people = (site.playing if started else site.party)("Ada", "Bob", deal=FOR_TWO)
    for sender, frame in script:
        client = people[sender]
        if type(frame.get("player")) is int:
            players = client.room["players"]
            frame = frame | {"player": players[frame["player"] % len(players)]["id"]}
        if frame["kind"] == "remove" and frame["player"] in [each.id for each in people]:
            continue
        client.send(**frame)
        assert "server_error" not in [answer.get("code") for answer in client.sync().got("error")]
    site.hang_up()
    wait_for(lambda: site.http.get("/healthz").json()["rooms"] == 0)
    assert site.http.get(f"/api/rooms/{people[0].code}").status_code == 200
    assert caplog.text == ""


@settings(quick, max_examples=150)
@given(
    body=st.fixed_dictionaries({"game": value_for("game")}, optional={k: value_for(k) for k in ("options", "deal")}),
    name=value_for("name"),
    raw=st.binary(max_size=20),
    part=st.text(max_size=8),
)
def test_no_request_makes_the_server_fail(shared_site, plain_page, caplog, body, name, raw, part):
    http, code, part = shared_site.http, shared_site.room(), quote(part, safe="")
    responses = [
        http.post("/api/rooms", content=json.dumps(body)),
        http.post("/api/rooms", content=raw),
        http.post(f"/api/rooms/{code}/join", content=json.dumps({"name": name})),
        http.get(f"/api/rooms/{code}/qr.svg?base=http://{part}"),
        *(http.get(f"{path}/{part}") for path in ("/r", "/assets", "/api/rooms", "/api/replays")),
    ]
    for response in responses:
        assert response.status_code < 500
        assert not response.is_error or set(response.json()) == {"code", "message", "key", "params"}
    assert caplog.text == ""


@pytest.mark.parametrize("text", ["Half of \ud83e", float("nan")], ids=ascii)
def test_a_frame_that_is_not_quite_json_is_refused_by_its_id(site, text):
    assert site.party("Ada")[0].refused("chat", text=text) == "bad_frame"
