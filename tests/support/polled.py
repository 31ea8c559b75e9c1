"""A polled socket, with as much of a `websockets` connection's interface as the tests use."""

import itertools
from collections import deque

from robotnight.server import limits


class Closed(Exception):
    pass


class PolledSocket:
    """It fetches a batch only when it is asked for a frame and has none."""

    def __init__(self, http, code):
        self._http, self._path = http, f"/api/rooms/{code}"
        self.key = http.post(f"{self._path}/poll").raise_for_status().json()["key"]
        self._sent, self._received, self._frames = itertools.count(1), itertools.count(1), deque()

    def request(self, route, batch, **more):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self._http.post(f"{self._path}/{route}", params={"batch": batch}, headers=headers, **more)

    def send(self, text):
        self._checked(self.request("send", next(self._sent), content=text))

    def recv(self, timeout=None):
        while not self._frames:
            self._frames += self._checked(self.request("receive", next(self._received))).text.split("\n")[:-1]
        return self._frames.popleft()

    def close(self):
        """The server drops a socket that sends too much, and there is no other way to hang up between requests."""
        self.request("send", 1, content=bytes(limits.HARD_FRAME_BYTES + 1))

    def __iter__(self):
        try:
            while True:
                yield self.recv()
        except Closed:
            return

    def _checked(self, response):
        if response.status_code == 410:
            raise Closed
        return response.raise_for_status()
