"""In a room of any game, no frame is answered by the server's own failure, or spoils the log."""

from collections import Counter
from random import Random

import pytest

from tests.server.oddities import FUZZ, GAMES, like, mutated
from tests.support.wire import wait_for


class Meddler:
    def __init__(self, site, chance, game):
        self.site, self.chance, self.game, self.answers = site, chance, game, Counter()
        self.wire = site.http.get("/api/schema").json()["$defs"]
        self.own = site.http.get(f"/api/games/{game}/schema").json()["$defs"]
        self.info = next(each for each in site.http.get("/api/games").json() if each["id"] == game)
        self.people = site.party("Ada", "Bob", "Cy", game=game)
        self.deal = None

    def meddle(self, frames):
        for _ in range(frames):
            host, sender = self.people[0].sync(), self.chance.choice(self.people)
            self.check(host)
            if replay := host.room["replay"]:
                self.deal = self.site.http.get(f"/api/replays/{replay}").raise_for_status().json()["deal"]
            if self.chance.random() < 0.25:
                self.send(self.chance.choice([host, sender]), self.any_frame())
            elif host.room["phase"] == "playing":
                self.send(sender, self.move(sender.sync()))
            else:
                self.send(host, self.preparation())

    def send(self, sender, frame):
        if frame["type"] not in ("delete_room", "make_host", "hello", "ping") and not self.removes_a_person(frame):
            answer = sender.ask(frame.pop("type"), **frame | {"id": f"{self.chance.random()}"})
            self.answers[answer.get("code", answer["type"])] += 1
            self.check(sender, frame)

    def check(self, client, frame=None):
        assert "server_error" not in [error["code"] for error in client.got("error")], frame
        client.frames.clear()

    def removes_a_person(self, frame):
        return frame["type"] == "remove" and frame.get("player") in [each.id for each in self.people]

    def any_frame(self):
        frame = like(self.chance, self.wire["client_frame"], self.wire)
        ids = [player["id"] for player in self.people[0].room["players"]]
        likely = {"player": ids, "newcomer": ids, "bot": self.info["bots"], "preset": self.info["presets"]}
        return frame | {name: self.chance.choice(each) for name, each in likely.items() if each and name in frame}

    def preparation(self):
        options, deal = self.invented("options"), self.deal or self.invented("deal")
        return self.chance.choice(
            [
                {"type": "configure", "options": self.perhaps_mutated(options), "deal": None},
                {"type": "configure", "options": mutated(self.chance, self.people[0].room["options"])},
                {"type": "configure", "deal": self.perhaps_mutated(deal)},
                {"type": "add_bot", "bot": "random"},
                {"type": "start", "same_deal": self.chance.random() < 0.2},
            ]
        )

    def move(self, sender):
        if sender.room["paused"]:
            return {"type": "pause", "paused": False}
        seat = self.chance.choice(sender.state["seats"] or [None])
        legal = sender.states[seat]["legal"] if seat is not None else []
        action = self.chance.choice(legal) if legal and self.chance.random() < 0.8 else self.invented("action")
        kind = self.chance.choice(["act"] * 5 + ["preview"])
        return {"type": kind, "seat": seat, "action": self.perhaps_mutated(action)}

    def invented(self, what):
        return like(self.chance, self.own[what], self.own)

    def perhaps_mutated(self, value):
        return mutated(self.chance, value) if self.chance.random() < 0.4 else value


@pytest.mark.parametrize("game", GAMES)
def test_no_frames_make_a_game_fail_or_spoil_its_log(serve, caplog, game):
    site = serve(idle_seconds=0)
    for seed in range(2 * FUZZ):
        (meddler := Meddler(site, Random(seed), game)).meddle(60)
        assert meddler.answers["ack"]
        site.hang_up()
        wait_for(lambda: site.http.get("/healthz").json()["rooms"] == 0)
        assert site.again(meddler.people[0]).id == meddler.people[0].id
    assert caplog.text == ""
