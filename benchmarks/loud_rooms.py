"""What one loud room costs its server: `python -m benchmarks.loud_rooms`.

In each case everyone has a socket, and pings as a browser does. It is run with whole states, and then with patches.
"""

import argparse
import asyncio
import json
import os
import random
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any, NamedTuple

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rig import CORES, serving, url_of

PING_SECONDS = 4


class Case(NamedTuple):
    game: str
    options: dict[str, Any]
    people: int
    is_ready: Callable[[Any], bool]
    """Given a spectator's view, whether the loud part has begun."""
    frame: Callable[[int], dict[str, Any] | None]
    """What the person in a seat sends, again and again."""
    apart: float
    """The seconds between one person's frames."""


def _act(**action: object) -> dict[str, Any]:
    return {"type": "act", "action": action}


def _debate(talk: str, step: str, frame: Callable[[int], dict[str, Any] | None], apart: float) -> Case:
    options = {"scenario": "great-debate", "talk": talk}
    return Case("inhuman-conditions", options, 100, lambda view: view["step"] == step, frame, apart)


def _cheer(seat: int) -> dict[str, Any] | None:
    return _act(type="react", reaction="cheer") if seat > 3 else None


def _type(seat: int) -> dict[str, Any] | None:
    return _act(type="say", text="Friends, I have never been built in a factory.") if seat < 4 else None


_GROUND = {"mode": "stealth-coop", "place": "ground"}
CASES = {
    "100 debate, cheers": _debate("voice", "speech", _cheer, 3),
    "100 debate, typed lines": _debate("text", "call_speaker", _type, 0.5),
    "100 debate, chat": _debate("voice", "speech", lambda _: {"type": "chat", "text": "Hear, hear!"}, 3),
    "60 on the ground": Case(
        "undercover", _GROUND, 60, lambda view: view["under_way"], lambda _: _act(type="asked"), 3
    ),
}


class Person:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.bytes, self.answers, self.refusals = socket, 0, 0, 0

    async def send(self, **frame: object) -> None:
        await self.socket.send(json.dumps(frame))

    async def state(self) -> Any:
        while (frame := json.loads(await self.socket.recv()))["type"] != "state":
            pass
        return frame

    async def listen(self) -> None:
        while True:
            data = await self.socket.recv(decode=False)
            self.bytes += len(data)
            self.answers += data.startswith(b'{"type":"ack"')
            self.refusals += data.startswith(b'{"type":"error"')

    async def repeat(self, frame: dict[str, Any], apart: float) -> None:
        await asyncio.sleep(random.uniform(0, apart))
        while True:
            await self.send(**frame, id=None if frame["type"] == "ping" else random.randbytes(8).hex())
            await asyncio.sleep(apart)


def open_room(case: Case, url: str) -> tuple[str, list[str]]:
    """Gives the address of its socket, and everyone's token."""
    with httpx.Client(base_url=f"{url}/api/", trust_env=False) as http:
        code = http.post("rooms", json={"game": case.game, "options": case.options}).json()["code"]
        tokens = [http.post(f"rooms/{code}/join", json={"name": f"P{n}"}).json()["token"] for n in range(case.people)]
    return f"ws{url.removeprefix('http')}/api/rooms/{code}/ws", tokens


async def measure(case: Case, url: str, server: psutil.Process, patches: bool, seconds: int) -> str:
    address, tokens = open_room(case, url)

    async def enter(sockets: AsyncExitStack, token: str | None, **hello: object) -> Person:
        person = Person(await sockets.enter_async_context(connect(address, proxy=None, max_size=None, max_queue=None)))
        await person.send(type="hello", token=token, **hello)
        return person

    async def look(token: str | None, then: Callable[[Any], dict[str, Any] | None]) -> Any:
        async with AsyncExitStack() as socket:
            state = await (person := await enter(socket, token)).state()
            if frame := then(state):
                await person.send(**frame)
                await person.send(type="ping")
                while json.loads(await person.socket.recv())["type"] != "pong":
                    pass
            return state

    await look(tokens[0], lambda _: {"type": "start"})
    while not case.is_ready((state := await look(None, lambda _: None))["view"]):
        if not state["to_act"]:
            await asyncio.sleep(1)  # A countdown.
            continue
        await look(tokens[state["to_act"][0]], lambda own: _act(**random.choice(own["legal"])))

    async with AsyncExitStack() as sockets:
        people = [await enter(sockets, token, patches=patches) for token in tokens]
        tasks = [asyncio.create_task(person.listen()) for person in people]
        for seat, person in enumerate(people):
            tasks.append(asyncio.create_task(person.repeat({"type": "ping"}, PING_SECONDS)))
            if frame := case.frame(seat):
                tasks.append(asyncio.create_task(person.repeat(frame, case.apart)))
        await asyncio.sleep(case.apart + 2)
        for person in people:
            person.bytes = person.answers = person.refusals = 0
        began, cpu = time.monotonic(), sum(server.cpu_times()[:2])
        await asyncio.sleep(seconds)
        took, cpu = time.monotonic() - began, sum(server.cpu_times()[:2]) - cpu
        for task in tasks:
            task.cancel()
    if refused := sum(person.refusals for person in people):
        raise SystemExit(f"{refused} frames were refused, so the room was not as loud as it should have been.")
    done, sent = sum(person.answers for person in people), sum(person.bytes for person in people)
    return f"{done / took:10.1f} {cpu / took:6.1%} {sent / took / 1e6:8.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=12, choices=range(3, 16), metavar="3..15")
    given = parser.parse_args()
    if len(CORES) > 1:
        os.sched_setaffinity(0, CORES[1:])
    print(f"{'':42}{'actions/s':>10} {'busy':>6} {'MB/s':>8}")
    for name, case in CASES.items():
        for patches in (False, True):
            with serving() as server:
                figures = asyncio.run(measure(case, url_of(server), psutil.Process(server.pid), patches, given.seconds))
            print(f"{name:28}{'patches' if patches else 'whole states':14}{figures}", flush=True)


if __name__ == "__main__":
    main()
