"""Rooms that play as fast as they can, and come back as a browser does when their server goes away."""

import json
import random
import secrets
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from websockets import WebSocketException

from tests.support.stored import run
from tests.support.wire import Site, wait_for


class Table:
    """One device with both seats of game after game."""

    def __init__(self, url, game, seed):
        self.url, self.chance = url, random.Random(seed)
        with Site(url) as site:
            (self.host,) = site.party("Ada", game=game)
            self.host.do("add_guest", name="Bob")
        self.acknowledged, self.unanswered = [], None
        self.resent = 0

    def play(self, stop):
        while not stop.is_set():
            try:
                with Site(self.url) as site:
                    self._play_on(site, stop)
            except (OSError, WebSocketException, _TurnedAway):
                time.sleep(0.05)

    def _play_on(self, site, stop):
        client = site.socket(self.host.code)
        self._ask(client, {"kind": "hello", "id": "hello", "token": self.host.token})
        for frame in self.acknowledged[-1:]:  # As if its answer had been lost.
            self._ask(client, frame)
        self.resent += self.unanswered is not None
        while not stop.is_set():
            self.unanswered = self.unanswered or self._choose(client.sync())
            self._ask(client, self.unanswered)
            self.acknowledged.append(self.unanswered)
            self.unanswered = None
            del client.frames[:], client.texts[:]
            time.sleep(0.02)  # Under the limit on frames.

    def _choose(self, client):
        frame = {"id": secrets.token_hex(8)}
        if client.room["phase"] != "playing":
            return frame | {"kind": "start"}
        seat = client.state["to_act"][0]
        return frame | {"kind": "act", "seat": seat, "action": self.chance.choice(client.states[seat]["legal"])}

    def _ask(self, client, frame):
        client.send(**frame)
        answer = client.next("ack", "error")
        if answer.get("code") in ("room_reloading", "storage_failed"):
            raise _TurnedAway
        assert answer == {"type": "ack", "id": frame["id"]}, (frame, answer)


class _TurnedAway(Exception):
    pass


class Crowd:
    def __init__(self, urls):
        """A table at each."""
        games = ["runaway-robot", "sneak-in-the-grass"]
        self.tables = [Table(url, games[seed % 2], seed) for seed, url in enumerate(urls)]

    def __enter__(self):
        self._stop, self._threads = threading.Event(), ThreadPoolExecutor(len(self.tables))
        self._playing = [self._threads.submit(table.play, self._stop) for table in self.tables]
        return self.plays_on()

    def __exit__(self, *_):
        self._stop.set()
        self._threads.shutdown()
        for each in self._playing:
            each.result()

    def plays_on(self, moves=2):
        """Waits until every table has had so many more acknowledged."""
        wanted = {table: len(table.acknowledged) + moves for table in self.tables}

        def enough():
            assert not any(each.done() and each.result() for each in self._playing)
            return all(len(table.acknowledged) >= count for table, count in wanted.items())

        wait_for(enough)
        return self

    def check_against(self, database_url):
        """Whatever was acknowledged is stored once, in order. Gives their number."""
        query = "SELECT code, body FROM rooms JOIN entries ON id = room_id ORDER BY number"
        stored = [(code, json.loads(bytes(body)).get("id")) for code, body in run(database_url, query)]
        assert max(Counter(each for each in stored if each[1]).values()) == 1
        for table in self.tables:
            ids = [frame["id"] for frame in table.acknowledged]
            assert [each for code, each in stored if code == table.host.code and each in set(ids)] == ids
        return sum(len(table.acknowledged) for table in self.tables)
