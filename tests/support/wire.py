"""A server as its clients meet it: over HTTP and real sockets, on loopback."""

import copy
import json
import secrets
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.support.patches import patched
from tests.support.polled import PolledSocket
from tests.support.waiting import PATIENCE, wait_for


class Site:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, verify=False, timeout=PATIENCE)
        self._sockets, self._polls = ExitStack(), False

    def polled(self):
        """The same site, as it is met from a network that blocks WebSockets."""
        polled = copy.copy(self)
        polled._polls = True
        return polled

    def room(self, game="runaway-robot", **fields):
        return self.http.post("/api/rooms", json={"game": game, **fields}).raise_for_status().json()["code"]

    def token(self, code, name):
        return self.http.post(f"/api/rooms/{code}/join", json={"name": name}).raise_for_status().json()["token"]

    def socket(self, code, **settings):
        """One that has not said hello."""
        if self._polls:
            return Client(PolledSocket(self.http, code), code)
        url = f"ws{self.url.removeprefix('http')}/api/rooms/{code}/ws"
        usual = {"proxy": None, "max_size": None, "max_queue": None, "ping_interval": None, "open_timeout": PATIENCE}
        return Client(self._sockets.enter_context(connect(url, **usual | settings)), code)

    def connect(self, code, token=None, **hello):
        client = self.socket(code)
        client.token = token
        return client.do("hello", token=token, **hello)

    def join(self, code, name):
        return self.connect(code, self.token(code, name))

    def again(self, client, **hello):
        """Another socket of the same device."""
        return self.connect(client.code, client.token, **hello)

    def party(self, *names, **fields):
        """A new room with these people in it. The first is its host."""
        code = self.room(**fields)
        return [client.sync() for client in [self.join(code, name) for name in names]]

    def playing(self, *names, **fields):
        people = self.party(*names, **fields)
        people[0].do("start")
        return [client.sync() for client in people]

    def hang_up(self):
        self._sockets.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()
        self.http.close()


class Client:
    """One socket. It reads only when asked to, and keeps all that it has read."""

    def __init__(self, socket, code):
        self.socket, self.code, self.token = socket, code, None
        self.texts, self.frames = [], []
        self.state, self.states = None, {}

    @property
    def room(self):
        return self.state["room"]

    @property
    def view(self):
        return self.state["view"]

    @property
    def id(self):
        return self.state["you"]

    @property
    def names(self):
        return [player["name"] for player in self.room["players"]]

    @property
    def seat_names(self):
        return [seat["name"] for seat in self.room["seats"]]

    @property
    def notice(self):
        latest = self.room["notices"][-1]
        return latest["kind"], latest["name"], latest["other"]

    @property
    def chat(self):
        return [(line["name"], line["text"]) for frame in self.got("chat") for line in frame["lines"]]

    def player(self, name):
        return self.room["players"][self.names.index(name)]

    def got(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self):
        self.texts.append(self.socket.recv(PATIENCE))
        self.frames.append(frame := json.loads(self.texts[-1]))
        if frame["type"] == "state":
            self.state = self.states[frame["seat"]] = frame
        elif frame["type"] == "tick":
            self.state = self.states[self.state["seat"]] = patched(self.state, frame["patch"]) | {"now": frame["now"]}
        elif frame["type"] == "patch":
            seat = frame["seat"]
            self.state = self.states[seat] = patched(self.states[seat], frame["patch"]) | {"now": frame["now"]}
        return frame

    def next(self, *kinds):
        while (frame := self.read())["type"] not in kinds:
            pass
        return frame

    def until(self, condition):
        while not condition():
            self.read()
        return self

    def sync(self):
        """Reads all that was caused by any frame that has been answered, on any socket."""
        self.send("ping")
        self.next("pong")
        return self

    def clock(self):
        return self.sync().frames[-1]["now"]

    def news(self):
        """The frames that have come since it last read."""
        before = len(self.frames)
        return self.sync().frames[before:-1]

    def ask(self, kind, **fields):
        """Sends a frame with an id, and gives the answer."""
        fields.setdefault("id", secrets.token_hex(8))
        self.send(kind, **fields)
        answer = self.next("ack", "error", "preview")
        assert answer["id"] == fields["id"], answer
        return answer

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ack", answer
        return self.sync()

    def refused(self, kind, **fields):
        """The code of the error that the frame must get."""
        answer = self.ask(kind, **fields)
        assert answer["type"] == "error", answer
        return answer["code"]

    def move(self, **fields):
        """Takes the first legal action."""
        return self.do("act", action=self.sync().state["legal"][0], **fields)

    def close(self):
        self.socket.close()


def play_out(*people):
    """Each takes the first legal action whenever the game waits for them, until it ends."""

    def ended():
        for client in people:
            for seat in client.sync().state["seats"]:
                if seat in client.state["to_act"]:
                    # A bot may have moved meanwhile. The action is then refused, and the next round tries again.
                    client.ask("act", seat=seat, action=client.states[seat]["legal"][0])
                    client.sync()
        return all(client.state["outcome"] for client in people)

    wait_for(ended)
