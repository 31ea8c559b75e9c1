"""How smoothly Chromium draws the TV's busiest scenes: `python -m benchmarks.stage`.

Bots play every seat, the music is on, and whoever may react does so every two seconds. The peer is an empty page of the
same size. Without a graphics card the browser paints in software.
"""

import argparse
import json
import random
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import quantiles
from typing import get_args

from playwright.sync_api import Page, sync_playwright
from websockets.sync.client import ClientConnection, connect

from benchmarks.arenas import move_to, post, server
from benchmarks.frames import GAPS
from benchmarks.rig import CORES
from robotnight.server.protocol.commands import Reaction
from scripts.chromium import launch

SECONDS, REACTIONS_APART, TITLE_MS, PATIENCE_MS = 6, 2, 3500, 240_000


def send(socket: ClientConnection, kind: str, **fields: object) -> None:
    socket.send(json.dumps({"type": kind, **fields}))


@contextmanager
def party(tv: Page, port: int, people: int, game: str, **options: object) -> Iterator[ClientConnection]:
    """Puts a new room on the TV, and gives its host's socket."""
    code, over = post(port, "", game=game, options=options)["code"], threading.Event()
    address = f"ws://127.0.0.1:{port}/api/rooms/{code}/ws"
    tv.goto(f"http://127.0.0.1:{port}/r/{code}/table")
    tv.locator(".tv-lobby").click(position={"x": 1, "y": 1})  # A browser makes no sound before a tap.
    with ExitStack() as stack:
        sockets = [stack.enter_context(connect(address, proxy=None, max_queue=None)) for _ in range(people)]
        for number, socket in enumerate(sockets):
            send(socket, "hello", token=post(port, f"/{code}/join", name=f"Player {number}")["token"], patches=True)

        def react() -> None:
            while not over.wait(REACTIONS_APART / people):
                send(random.choice(sockets), "react", reaction=random.choice(get_args(Reaction)))

        (reacting := threading.Thread(target=react)).start()
        stack.callback(reacting.join)
        stack.callback(over.set)
        yield sockets[0]


def start_with_bots(tv: Page, host: ClientConnection, seats: int) -> None:
    send(host, "start")
    for seat in range(seats):
        send(host, "hand_seat", seat=seat, bot="sharp")
    tv.wait_for_timeout(TITLE_MS)


def scenes(tv: Page, port: int) -> Iterator[str]:
    """Brings up one scene after another, and gives its name."""
    yield "an empty page"
    with party(tv, port, 30, "runaway-robot", mode="simple") as host:
        yield "the lobby, with 30 people"
        start_with_bots(tv, host, 5)
        yield "The Runaway Robot"
        tv.locator(".reveal").wait_for(timeout=PATIENCE_MS)
        tv.wait_for_timeout(TITLE_MS)
        yield "its ending"
        send(host, "skip_reveal")
        send(host, "end_evening")
        tv.wait_for_timeout(2 * TITLE_MS)
        yield "the podium"
    with party(tv, port, 30, "inhuman-conditions", scenario="great-debate", talk="text") as host:
        start_with_bots(tv, host, 30)
        tv.wait_for_timeout(3 * TITLE_MS)
        yield "The Great Debate"
    with party(tv, port, 4, "sneak-in-the-grass") as host:
        start_with_bots(tv, host, 4)
        yield "Sneak in the Grass"
    with party(tv, port, 12, "undercover", mode="stealth-coop") as host:
        start_with_bots(tv, host, 12)
        yield "Undercover, classic"
    for mode, name in ("race", "Race"), ("stealth-coop", "Stealth"):
        with party(tv, port, 12, "undercover", style="party", mode=mode) as host:
            start_with_bots(tv, host, 12)
            tv.locator(".up-piece.walked").first.wait_for(timeout=PATIENCE_MS)
            yield f"Undercover, party {name}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--height", type=int, choices=(720, 1080), default=1080)
    height = parser.parse_args().height
    with server() as (_, port):
        move_to(CORES)
        with sync_playwright() as playwright:
            tv = launch(playwright).new_page(viewport={"width": height * 16 // 9, "height": height})
            empty = 0.0
            for name in scenes(tv, port):
                gaps: list[float] = tv.evaluate(GAPS, SECONDS)
                rate, slow = 1000 * len(gaps) / sum(gaps), quantiles(gaps, n=100)[-1]
                empty = empty or rate
                print(
                    f"{name:26} {rate:5.1f} frames a second ({rate / empty:.2f}), 99% within {slow:.0f} ms", flush=True
                )


if __name__ == "__main__":
    main()
