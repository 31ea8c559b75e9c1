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
EVENING = [
    ("plan_evening", {"minutes": 30}),
    ("set_round", {"round": 1, "game": "undercover"}),
    ("remove_round", {"round": 1}),
    ("move_round", {"round": 2, "to": 1}),
    *[("end_evening", {})] * 2,
]


def some_command(chance, state, sender, away):
    player, other = (chance.choice([*state.players, *(each.id for each in state.barred)]) for _ in range(2))
    seat, yes = chance.randrange(3), chance.random() < 0.5
    play = state.own_play(sender)
    legal = play and seat < play.match.players and play.match.legal(seat)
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
            *[("reunite", {"player": away, "newcomer": other})] * 4,
            ("separate", {"player": player}),
            ("tell_apart", {"player": player, "newcomer": other}),
            ("hand_seat", {"seat": seat, **chance.choice([{}, {"player": player}, {"bot": "random"}])}),
            ("reclaim", {}),
            ("skip", {"seat": seat}),
            ("pause", {"paused": chance.random() < 0.2}),
            ("note", {"seat": seat, "key": "a", "value": "b"}),
            ("predict", {"choice": "robot"}),
            ("chat", {"text": "Hi"}),
            ("chat", {"text": "Hi", "to": "table"}),
            (
                "set_table",
                {"overflow": chance.choice(["tables", "tables", "teams"]), "table_size": 2, "same_deal": yes},
            ),
            ("start", {"interrupt": True, "regroup": yes}),
            ("move_to_table", {"player": player, "table": seat, "swap": other if yes else None}),
            ("play_again", {}),
            ("set_class", {"children": chance.random() < 0.2}),
        ]
    )


def comparable(state):
    """Options are compared as JSON, in which a tuple is a list."""
    plays = [*state.plays, *((state.round and state.round.contest) or {}).values()]
    rest = replace(state, plays=[replace(it, match=it.match.record()) for it in plays], config=0, set_aside=0)
    rest = replace(rest, policy_in_play=None, round=state.round and replace(state.round, contest=None))
    return [*state.players], rest, encode([state.config, state.set_aside])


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
        kind, fields = some_command(chance, room.state, room.id(sender), room.id(*room.away))
        if seed % 2 and chance.random() < 0.06:
            kind, fields = chance.choice(EVENING)
        decided = None
        with suppress(Refusal, IllegalAction):
            decided = room.decide(sender, kind, **fields)
        if decided:
            room.store(decided, room.id(sender))
    assert {"EveningRoundBegun" if seed % 2 else "Started", "RoundStarted", "Acted", "Reunited", "Removed"} <= {
        type(it).__name__ for entry in room.log for it in entry.events
    }
    assert comparable(reduce(evolve, room.log[1:], opened(room.log[0]))) == comparable(room.state)
    kept, steps = snapshot.decode(snapshot.encode(snapshot.Snapshot(room.state, 0, {}), ()))
    list(steps)
    assert comparable(kept.state) == comparable(room.state)


def test_the_stored_tags_stay_as_they_were_written():
    assert {kind.__struct_config__.tag for kind in get_args(events.Event)} == {
        *("Configured", "TableSet", "AddressSet", "Started", "Stopped", "PackAdded", "PackRemoved", "Locked"),
        *("Joined", "Renamed", "Watching", "Moved", "Removed", "HostChanged", "Reunited", "Said"),
        *("Acted", "Noted", "Predicted", "ModelFailed", "Paused", "Handed", "Skipped"),
        *("Separated", "ToldApart", "LetBack"),
        *("Grouped", "RoundStarted", "PlayedAgain", "SaidAtTable", "PutOnTv", "ClassSet", "NameNoted"),
        *("EveningPlanned", "EveningRoundBegun", "EveningEnded"),
        *("RobotChosen", "ReactionsAllowed"),
    }
