"""What has been decided always folds, and a log folds to the same room however it is read."""

import random
from contextlib import suppress
from functools import reduce
from typing import get_args

import msgspec
import pytest
from msgspec.json import encode
from msgspec.structs import replace

from robotnight.kernel.errors import IllegalAction
from robotnight.server.protocol.errors import Refusal
from robotnight.server.room.model import events, snapshot
from robotnight.server.room.model.evolve import evolve, opened
from tests.support.paper_room import PaperRoom

GAMES = ["runaway-robot", "inhuman-conditions", "sneak-in-the-grass"]


def some_command(chance, state, away):
    player, other = (chance.choice([*state.players, *(each.id for each in state.barred)]) for _ in range(2))
    seat, yes = chance.randrange(3), chance.random() < 0.5
    legal = state.live and seat < state.live.match.players and state.live.match.legal(seat)
    move = "act", {"action": msgspec.to_builtins(chance.choice(legal)) if legal else {}, "seat": seat}
    return chance.choice(
        [
            *[move] * 8,
            ("start", {"same_deal": yes}),
            ("start", {}),
            ("lobby", {}),
            ("configure", {"game": chance.choice(GAMES)}),
            ("add_bot", {}),
            ("add_guest", {"name": "Gus"}),
            ("rename", {"player": player, "name": "Ada"}),
            ("watch", {"player": player, "watching": chance.random() < 0.2}),
            ("remove", {"player": player}),
            ("let_back", {"player": player}),
            ("move", {"player": player, "to": seat}),
            ("make_host", {"player": player}),
            *[("reunite", {"player": away, "newcomer": other})] * 2,
            ("separate", {"player": player}),
            ("tell_apart", {"player": player, "newcomer": other}),
            ("hand_seat", {"seat": seat, **chance.choice([{}, {"player": player}, {"bot": "random"}])}),
            ("reclaim", {}),
            ("skip", {"seat": seat}),
            ("pause", {"paused": chance.random() < 0.2}),
            ("note", {"seat": seat, "key": "a", "value": "b"}),
            ("predict", {"choice": "robot"}),
            ("chat", {"text": "Hi"}),
        ]
    )


def comparable(state):
    """Options are compared as JSON, in which a tuple is a list."""
    play = state.play and replace(state.play, match=state.play.match.record(), policy=None)
    return [*state.players], replace(state, play=play, config=0, set_aside=0), encode([state.config, state.set_aside])


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_decided_folds_and_replays_to_the_same_room(seed, monkeypatch):
    monkeypatch.setattr("robotnight.kernel.match.seed_bytes", lambda _: bytes(16))
    chance, room = random.Random(seed), PaperRoom("Ada", "Bob", "Cy")
    for _ in range(1000):
        devices = [each.name for each in room.state.players.values() if each.device == each.id]
        if len(devices) < 4:
            room.join(chance.choice(["Ada", "Bob"]))
            continue
        room.away = {chance.choice(devices)}
        sender = chance.choice([name for name in devices if name not in room.away][:2])
        kind, fields = some_command(chance, room.state, room.id(*room.away))
        decided = None
        with suppress(Refusal, IllegalAction):
            decided = room.decide(sender, kind, **fields)
        if decided:
            room.store(decided, room.id(sender))
    assert {"Started", "Acted", "Reunited", "Removed"} <= {
        type(it).__name__ for entry in room.log for it in entry.events
    }
    assert comparable(reduce(evolve, room.log[1:], opened(room.log[0]))) == comparable(room.state)
    kept = snapshot.decode(snapshot.encode(snapshot.Snapshot(room.state, 0, {}), ()))
    assert comparable(kept.state) == comparable(replace(room.state, play=None))


def test_the_stored_tags_stay_as_they_were_written():
    assert {kind.__struct_config__.tag for kind in get_args(events.Event)} == {
        *("Configured", "TableSet", "AddressSet", "Started", "Stopped", "PackAdded", "PackRemoved", "Locked"),
        *("Joined", "Renamed", "Watching", "Moved", "Removed", "HostChanged", "Reunited", "Said"),
        *("Acted", "Noted", "Predicted", "ModelFailed", "Paused", "Handed", "Skipped"),
        *("Separated", "ToldApart", "LetBack"),
    }
