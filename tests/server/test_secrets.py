"""Every byte that a viewer is sent, in two games that differ only in what that viewer can't know."""

import re
from typing import NamedTuple

import msgspec
import pytest

from robotnight import Match
from robotnight.kernel.chance import Chance
from robotnight.server import limits
from tests.support.deals import guess, place

NAMES = ("Ada", "Bob", "Cy")
SPECTATOR = None

pytestmark = pytest.mark.usefixtures("plain_page")


class Game(NamedTuple):
    options: dict
    deal: dict
    moves: list
    whim: int
    """What the other seats guess and note."""


@pytest.fixture(autouse=True)
def _no_rate_limit(monkeypatch):
    monkeypatch.setattr(limits, "FRAME_BURST", 10**6)


def twins(viewer, options, placements):
    """Two games with the same public moves. In the second, all that the viewer can't know by then is dealt afresh."""
    for seed in range(100):
        match = Match("runaway-robot", 3, seed, options)
        moves = play_badly(match, placements)
        first, second = match.deal(), match.redrawn(viewer, Chance(bytes(16))).deal()
        flipped = len(moves) > placements or placements < 9
        if flipped and first["runaway"] != second["runaway"] and first["rows"] != second["rows"]:
            return Game(options, first, moves, whim=1), Game(options, second, moves, whim=2)
    pytest.fail("No deal left the viewer in doubt.")


def play_badly(match, placements):
    """Asking the same robot again and again gets it flipped, and leaves much unknown."""
    moves = []

    def move(seat, action):
        match.act(seat, action)
        moves.append((seat, action))

    def legal(seat, kind):
        return [action for action in msgspec.to_builtins(match.legal(seat)) if action["type"] == kind]

    for _ in range(placements):
        (seat,) = match.to_act()
        move(seat, min(legal(seat, "place"), key=lambda each: (each["seat"] == 0, each["slot"])))
        for flip in legal(2, "flip")[:1]:
            move(2, flip)
    return moves


class Wiretap:
    """Plays a game up to its reveal, while one viewer tries everything that might give a secret away."""

    def __init__(self, site, viewer, game):
        self.site, self.viewer, self.game = site, viewer, game
        self.responses, self.steps = [], 0
        made = self.fetch(
            "POST", "/api/rooms", json={"game": "runaway-robot", "options": game.options, "deal": game.deal}
        )
        self.code = made.json()["code"]
        self.room = f"/api/rooms/{self.code}"
        tokens = [self.fetch("POST", f"{self.room}/join", json={"name": name}).json()["token"] for name in NAMES]
        self.people = [site.connect(self.code, token) for token in tokens]
        self.sockets = [site.connect(self.code) if viewer is SPECTATOR else self.people[viewer]]
        self.others = [seat for seat in range(3) if seat != viewer]

    def fetch(self, method, path, **body):
        self.responses.append(self.site.http.request(method, path, headers={"Accept-Encoding": "identity"}, **body))
        return self.responses[-1]

    def play(self):
        self.step(0, "start")
        for seat, action in self.game.moves:
            self.step(seat, "act", action=action)
            for other in self.others * self.game.whim:
                self.people[other].do("note", key=str(self.game.whim), value=str(self.game.deal))
        self.step(1, "chat", text="Hmm")
        if self.sockets[0].view["phase"] == "guessing":
            *all_but_one, _ = sorted(range(3), key=lambda seat: seat != self.viewer)
            for seat in all_but_one:
                # In one game the others guess right, and in the other wrong.
                theirs = self.game.deal["runaway"] if self.game.whim == 1 else self.game.deal["rows"][0][0]
                self.step(seat, "act", action=guess(1 if seat == self.viewer else theirs))
        self.step(0, "lobby")
        return self.transcript()

    def step(self, seat, kind, **fields):
        self.steps += 1
        self.people[seat].do(kind, id=f"step{self.steps}", **fields)
        self.pry(self.sockets[0].sync())

    def pry(self, eye):
        tries = [place(helper, 1, 0) for helper in range(1, 21)]
        tries += [{"type": "flip", "seat": seat, "slot": slot} for seat in range(3) for slot in range(4)]
        tries += [{"type": "declare", "seat": 2, "slot": 1, "number": number} for number in range(1, 21)]
        tries += [guess(number) for number in range(1, 21)]
        for action in tries + [each for each in eye.state["legal"] if each["type"] == "place"]:
            eye.send("preview", action=action)
            if action not in eye.state["legal"]:
                eye.send("act", action=action)
        eye.send("act", seat=self.others[0], action=tries[0])
        eye.send("act", action={"type": "peek"})
        eye.sync()
        self.sockets.append(self.site.socket(self.code).do("hello", id="hello", token=eye.token))
        self.sockets[-1].close()
        for path in (self.room, f"/api/replays/{self.code}/record", "/api/games/runaway-robot/reference"):
            self.fetch("GET", path)

    def transcript(self):
        for page in ("", "/table"):
            self.fetch("GET", f"/r/{self.code}{page}")
        lines = [text for each in self.sockets for text in each.texts]
        for response in self.responses:
            headers = [header for header in response.headers.raw if header[0] != b"date"]
            lines.append(f"{response.status_code} {headers} {response.text}")
        text = "\n".join(lines)
        random_ids = [*(client.token for client in self.people), *(client.id for client in self.people), self.code]
        for index, random_id in enumerate(random_ids):
            text = text.replace(f'"{random_id}"', f"<id {index}>")
        text = re.sub(r'"type":"ack","id":"[0-9a-f]{16}"', '"type":"ack"', text)
        return re.sub(r'"now":\d+', "<clock>", text).split("\n")


@pytest.mark.parametrize("options", [{"hints": False}, {"mode": "casual", "hints": True}], ids=str)
@pytest.mark.parametrize("viewer", [0, SPECTATOR])
def test_two_games_that_a_viewer_cannot_tell_apart_send_them_the_same_bytes(site, viewer, options):
    games = twins(viewer, options, placements=10 if options.get("mode") == "casual" else 9)
    first, second = (Wiretap(site, viewer, game).play() for game in games)
    assert first == second
    seen = "".join(first)
    assert all(mark in seen for mark in ('"phase":"guessing"', '"type":"flipped"', '"type":"error"', "404"))
    assert ('"preview":{"answers"' in seen) == (viewer is not SPECTATOR)


@pytest.mark.parametrize("viewer", [1, SPECTATOR])
def test_helpers_still_in_other_hands_make_no_difference_either(site, viewer):
    first, second = twins(viewer, {"hints": True}, placements=3)
    assert first.deal["hands"] != second.deal["hands"]
    assert Wiretap(site, viewer, first).play() == Wiretap(site, viewer, second).play()


def test_the_frames_that_are_polled_for_make_no_difference_either(site):
    first, second = twins(1, {}, placements=1)
    assert Wiretap(site.polled(), 1, first).play() == Wiretap(site.polled(), 1, second).play()


def test_a_viewer_who_can_tell_the_games_apart_gets_different_bytes(site):
    first, second = twins(0, {}, placements=3)
    assert first.deal["rows"][1] != second.deal["rows"][1]
    assert Wiretap(site, 1, first).play() != Wiretap(site, 1, second).play()


def test_a_frame_that_merely_arrives_would_be_noticed(site, repeating):
    first, second = twins(SPECTATOR, {}, placements=1)
    assert Wiretap(site, SPECTATOR, first).play() != Wiretap(site, SPECTATOR, second).play()


def test_no_token_is_sent_over_a_socket_even_as_a_hash(site):
    people = site.playing(*NAMES)
    sent = "".join(text for client in people for text in client.texts)
    assert not any(client.token in sent for client in people)
    assert not re.search("[0-9a-f]{32}", sent), "Nor is a seed, or the replay's id."
