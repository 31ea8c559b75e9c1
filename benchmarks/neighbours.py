"""What rude clients cost the other rooms: `python -m benchmarks.neighbours`.

A hundred rooms of four each make a move a second. Beside them, one kind of rude client at a time does its worst from
four sockets, each in a room of its own, and comes back whenever it is dropped.
"""

import argparse
import json
import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx
from websockets import WebSocketException
from websockets.sync.client import ClientConnection, connect

from benchmarks.rig import CORES, ROUND_HEADING, rig

ROOMS, RUDE = 100, 4
Rudeness = Callable[[ClientConnection, int], object]


def _note(socket: ClientConnection, number: int) -> None:
    socket.send(json.dumps({"type": "note", "key": str(number % 50), "value": f"{number:2000}"}))


def _never_read(socket: ClientConnection, number: int) -> None:
    """It keeps to the limit on frames, and each brings it 100 KB."""
    _note(socket, number)
    threading.Event().wait(0.011)


def _order_kit(socket: ClientConnection, _: int) -> None:
    """The process that prints it inherits the server's core."""
    host, port = socket.remote_address
    url = f"http://{host}:{port}/api/games/inhuman-conditions/kit"
    httpx.post(url, json={}, timeout=120, trust_env=False).raise_for_status()


RUDENESS: dict[str, Rudeness | None] = {
    "nobody": None,
    "never reads": _never_read,
    "floods notes": _note,
    "floods junk": lambda socket, _: socket.send("[" * 60_000),
    "floods pongs": lambda socket, _: socket.socket.sendall(b"\x8a\x80\0\0\0\0" * 10_000),
    "orders kits": _order_kit,
}


def be_rude(url: str, rudeness: Rudeness, stop: threading.Event) -> None:
    with httpx.Client(base_url=f"{url}/api/rooms", trust_env=False) as http:
        code = http.post(f"{url}/api/rooms", json={"game": "sneak-in-the-grass"}).json()["code"]
        token = http.post(f"/{code}/join", json={"name": "Rude"}).json()["token"]
    address = f"ws{url.removeprefix('http')}/api/rooms/{code}/ws"
    while not stop.is_set():
        with suppress(OSError, WebSocketException), connect(address, proxy=None, close_timeout=0) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))
            socket.send(json.dumps({"type": "start"}))
            for number in count():
                if stop.is_set():
                    break
                rudeness(socket, number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=15, choices=range(5, 61), metavar="5..60")
    given = parser.parse_args()
    logging.disable()  # A rude client's library complains when it is dropped.
    if len(CORES) > 1:
        os.sched_setaffinity(0, CORES[1:])
    print(f"{'':14}{ROUND_HEADING}")
    for name, rudeness in RUDENESS.items():
        with ThreadPoolExecutor(RUDE) as threads, rig("robotnight") as ours:
            ours.open(ROOMS)
            stop = threading.Event()
            rude = [threads.submit(be_rude, ours.url, rudeness, stop) for _ in range(RUDE)] if rudeness else []
            try:
                print(f"{name:14}{ours.play(given.seconds, pace=1)}", flush=True)
            finally:
                stop.set()
            for client in rude:
                client.result()  # One that failed would have left the other rooms in peace.


if __name__ == "__main__":
    main()
