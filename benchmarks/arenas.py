"""How one core holds many arenas of Undercover: `python -m benchmarks.arenas`.

Each case starts a real `robotnight serve` on loopback, with its database in a temporary folder, and on Linux with a
core to itself. Every arena has 8 sockets, a classic one has 40 pieces, and each starts again when it ends. Each host
cuts the first game short at a random moment, so that games start at a steady rate and not all together.

A tick is as late as the first frame that shows it, or a later tick, is read from a socket. That counts the send queue,
the network and this program's own delays. When it was due is worked out from the match's quickest frame, by the game
time stamped on it, so the figures leave out that one frame's journey. In the party style, the beats are timed in place
of the ticks, with the start of each dash and round.
"""

import argparse
import asyncio
import gc
import math
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.party_phone import Phone
from benchmarks.rig import CORES, SERVE

SEATS, ROBOTS, TICK = 8, 32, 0.1
IN_TIME = 0.05
STARTS_SPREAD, COUNTDOWN, LAST_FRAMES = 3, 3, 1
PARTY_COUNTDOWN = 10
FIRST_GAME_AT_MOST = 40
MOST_ROOMS, MOST_SECONDS = 300, 600
CLASSIC_ROOMS, PARTY_ROOMS = 50, 150


class Case(NamedTuple):
    mode: str
    bots: bool = False
    ticks: bool = True
    party: bool = False


CASES = {
    "race": Case("race"),
    "stealth": Case("stealth-coop"),
    "race-bots": Case("race", bots=True),
    "stealth-bots": Case("stealth-coop", bots=True),
    "race-whole": Case("race", ticks=False),
    "stealth-whole": Case("stealth-coop", ticks=False),
    "party-race": Case("race", party=True),
    "party-stealth": Case("stealth-coop", party=True),
    "party-bots": Case("stealth-coop", bots=True, party=True),
}


class View(Struct):
    tick: int | None = None


class Room(Struct):
    match_number: int = 0


class Frame(Struct):
    """As much of a frame, or of its patch, as is needed here."""

    type: str = ""
    now: int = 0
    room: Room | None = None
    view: View | None = None
    outcome: Any = None
    patch: "Frame | None" = None


class Arrival(NamedTuple):
    match: tuple[str, int]
    due: Sequence[float]
    """The game times of the ticks or beats that this frame is the first to show."""
    now: float
    at: float


@dataclass
class Meter:
    arrivals: list[Arrival] = field(default_factory=list)
    frames: int = 0
    size: int = 0
    inputs: int = 0
    starts: int = 0

    def counts(self, pid: int) -> list[float]:
        return [time.monotonic(), *cpu_seconds(pid), self.frames, self.size, self.inputs, self.starts]

    def lateness(self, since: float, until: float) -> list[float]:
        """Of each tick that fell due in that time, at each socket, in rising order."""
        began: dict[tuple[str, int], float] = defaultdict(lambda: math.inf)
        for each in self.arrivals:
            began[each.match] = min(began[each.match], each.at - each.now)
        timed = ((began[each.match] + due, each.at) for each in self.arrivals for due in each.due)
        return sorted(at - due for due, at in timed if since <= due < until)


class Result(NamedTuple):
    rooms: int
    lateness: list[float]
    seconds: float
    cpu: float
    others: float
    frames: float
    size: float
    inputs: float
    starts: float

    @property
    def kilobytes(self) -> float:
        """A second, for each socket."""
        return self.size / 1000 / self.seconds / self.rooms / SEATS

    @property
    def microseconds(self) -> float:
        """Of the server's CPU, for each frame."""
        return self.cpu / self.frames * 1e6


def cpu_seconds(pid: int) -> tuple[float, float]:
    """The server's, and those that its core has spent on anything else."""
    if sys.platform != "linux":
        return math.nan, math.nan
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    idle = Path("/proc/stat").read_text().partition(f"cpu{CORES[-1]} ")[2].split()[3:5]
    own, unused = (sum(map(int, each)) / os.sysconf("SC_CLK_TCK") for each in ((user, system), idle))
    return own, time.monotonic() - own - unused


def move_to(cores: list[int]) -> None:
    if cores:
        os.sched_setaffinity(0, cores)


@contextmanager
def server() -> Iterator[tuple[int, int]]:
    """Its process id and port."""
    with tempfile.TemporaryDirectory() as folder:
        move_to(CORES[-1:])
        process = subprocess.Popen([*SERVE, "--data", folder], stdout=subprocess.PIPE, text=True)
        move_to(CORES[:-1])
        with process:
            try:
                for line in process.stdout or ():
                    if found := re.search(r"On this computer: +http://\S+:(\d+)", line):
                        yield process.pid, int(found[1])
                        return
                sys.exit("The server did not start.")
            finally:
                process.terminate()


def post(port: int, path: str, **body: object) -> Any:
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as http:
        http.request("POST", f"/api/rooms{path}", msgspec.json.encode(body))
        return msgspec.json.decode(http.getresponse().read())


async def send(socket: ClientConnection, kind: str, **fields: object) -> None:
    await socket.send(msgspec.json.encode({"type": kind, **fields}), text=True)


def times_of(ticks: range) -> list[float]:
    return [tick * TICK for tick in ticks]


async def watch(socket: ClientConnection, code: str, is_host: bool, meter: Meter) -> None:
    decoder = msgspec.json.Decoder(Frame)
    match, tick, now, playing = 0, 0, 0.0, False
    try:
        while True:
            data, at = await socket.recv(decode=False), time.monotonic()
            frame = decoder.decode(data)
            meter.size += len(data)
            meter.inputs += frame.type == "ack"
            if frame.type not in ("state", "tick"):
                continue
            meter.frames += 1
            if frame.room and frame.room.match_number > match:
                match, tick = frame.room.match_number, 0
                meter.starts += is_host
            if (view := (frame.patch or frame).view) and view.tick is not None:
                now, playing = frame.now / 1000, not frame.outcome
                meter.arrivals.append(Arrival((code, match), times_of(range(tick + 1, view.tick + 1)), now, at))
                tick = view.tick
            if frame.outcome and is_host:
                await send(socket, "start", match=match)
    finally:
        if playing:  # Ticks that never came are at least this late.
            missing = range(tick + 1, tick + 1 + int((time.monotonic() - meter.arrivals[0].at) / TICK))
            meter.arrivals.append(Arrival((code, match), times_of(missing), now, time.monotonic()))


async def play(socket: ClientConnection, case: Case, dice: random.Random) -> None:
    """About one input a second."""
    while True:
        await asyncio.sleep(dice.uniform(0.2, 1.8))
        steer: dict[str, object] = {"type": "go", "to": [dice.randrange(16), dice.randrange(30)]}
        if case.mode == "race":
            steer = {"type": "step", "facing": "south"}
        throw = {"type": "throw", "piece": dice.randrange(SEATS + ROBOTS)}
        (action,) = dice.choices([{"type": "follow"}, steer, {"type": "stand"}, throw], [45, 45, 8, 2])
        await send(socket, "act", id=dice.randbytes(8).hex(), action=action)


async def attend(socket: ClientConnection, code: str, is_host: bool, meter: Meter, dice: random.Random) -> None:
    """Watches a party, and plays in it if the socket has a seat."""
    phone = Phone()
    async with asyncio.TaskGroup() as tasks:
        try:
            while True:
                data, at = await socket.recv(decode=False), time.monotonic()
                frame = phone.read(data)
                meter.size += len(data)
                meter.inputs += frame["type"] == "ack"
                meter.frames += frame["type"] in ("state", "tick")
                if (due := phone.news()) is None:
                    continue
                meter.arrivals.append(Arrival((code, phone.match), due, frame["now"] / 1000, at))
                if phone.is_over and is_host:
                    meter.starts += 1
                    await send(socket, "start", match=phone.match)
                for wait, action in phone.choices(dice):
                    tasks.create_task(act_after(socket, wait, action, dice))
        finally:
            if (missing := phone.next_beat()) is not None:  # A beat that never came is at least this late.
                meter.arrivals.append(Arrival((code, phone.match), [missing], 0, time.monotonic()))


async def act_after(socket: ClientConnection, wait: float, action: object, dice: random.Random) -> None:
    await asyncio.sleep(wait)
    await send(socket, "act", id=dice.randbytes(8).hex(), action=action)


async def arena(port: int, code: str, tokens: list[str], case: Case, meter: Meter, dice: random.Random) -> None:
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        sockets: list[ClientConnection] = []
        for token in [*tokens, *[None] * (SEATS - len(tokens))]:
            url = f"ws://127.0.0.1:{port}/api/rooms/{code}/ws"
            opening = connect(url, proxy=None, ping_interval=None, max_queue=None, open_timeout=60)
            sockets.append(socket := await stack.enter_async_context(opening))
            await send(socket, "hello", token=token, ticks=case.ticks)
            first = msgspec.json.decode(await socket.recv())
            if case.bots and token:
                await send(socket, "watch", player=first["you"], watching=True)
                for _ in range(SEATS):
                    await send(socket, "add_bot", bot="sharp")
            is_host = len(sockets) == 1
            tasks.create_task(
                attend(socket, code, is_host, meter, dice) if case.party else watch(socket, code, is_host, meter)
            )
        await asyncio.sleep(dice.uniform(0, STARTS_SPREAD))
        await send(sockets[0], "start")
        for socket in () if case.bots or case.party else sockets:
            tasks.create_task(play(socket, case, dice))
        await asyncio.sleep(dice.uniform(0, FIRST_GAME_AT_MOST))
        await send(sockets[0], "lobby", match=1)
        await send(sockets[0], "start", match=1)


async def load(pid: int, port: int, rooms: dict[str, list[str]], case: Case, seconds: int) -> Result:
    meter = Meter()
    async with asyncio.TaskGroup() as tasks:
        arenas = [
            tasks.create_task(arena(port, code, tokens, case, meter, random.Random(seed)))
            for seed, (code, tokens) in enumerate(rooms.items())
        ]
        async with asyncio.timeout(60):
            while len({each.match[0] for each in meter.arrivals}) < len(rooms):  # noqa: ASYNC110
                await asyncio.sleep(0.5)
        await asyncio.sleep(PARTY_COUNTDOWN if case.party else COUNTDOWN)
        before = meter.counts(pid)
        await asyncio.sleep(seconds)
        after = meter.counts(pid)
        await asyncio.sleep(LAST_FRAMES)
        for each in arenas:
            each.cancel()
    spent = [end - start for start, end in zip(before, after, strict=True)]
    return Result(len(rooms), meter.lateness(before[0], after[0]), *spent)


def measure(case: Case, rooms: int, seconds: int) -> Result:
    with server() as (pid, port):
        options = {"mode": case.mode, "robots": ROBOTS, "minutes": 1}
        options = {"mode": case.mode, "style": "party"} if case.party else options
        codes = [post(port, "", game="undercover", options=options)["code"] for _ in range(rooms)]
        names = [f"Player {number}" for number in range(1 if case.bots else SEATS)]
        tokens = {code: [post(port, f"/{code}/join", name=name)["token"] for name in names] for code in codes}
        gc.collect()
        return asyncio.run(load(pid, port, tokens, case, seconds))


def row(name: str, result: Result) -> str:
    late = result.lateness
    median, p99, worst = (1000 * late[int(share * (len(late) - 1))] for share in (0.5, 0.99, 1))
    return (
        f"{name:13} {result.rooms:6} {sum(each <= IN_TIME for each in late) / len(late):9.2%} "
        f"{median:6.1f} {p99:6.1f} {worst:6.0f} {result.kilobytes:6.2f} {result.cpu / result.seconds:4.0%} "
        f"{result.microseconds:8.0f} {result.inputs / result.seconds:8.0f} {result.starts:6.0f} "
        f"{result.others / result.seconds:18.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rooms", type=int, help="the default is 50, or 150 parties; with whole states, half")
    parser.add_argument("--seconds", type=int, default=60, help="measured in each case")
    parser.add_argument("--case", action="append", choices=CASES, help="may be repeated; the default is all")
    given = parser.parse_args()
    if not ((given.rooms is None or 1 <= given.rooms <= MOST_ROOMS) and 1 <= given.seconds <= MOST_SECONDS):
        parser.error(f"--rooms is 1 to {MOST_ROOMS}, and --seconds 1 to {MOST_SECONDS}")
    gc.disable()  # A pause here would count against the server.
    print("                                ms late                KB/s      server CPU")
    print("case          arenas  in 50 ms median    99%  worst a seat  all µs/frame inputs/s starts others on its core")
    results: dict[Case, Result] = {}
    for name in given.case or CASES:
        case = CASES[name]
        rooms = given.rooms or (PARTY_ROOMS if case.party else CLASSIC_ROOMS)
        results[case] = measure(case, rooms if case.ticks else math.ceil(rooms / 2), given.seconds)
        print(row(name, results[case]), flush=True)
    for case, whole in results.items():
        if not case.ticks and (ticks := results.get(case._replace(ticks=True))):
            size, cpu = whole.kilobytes / ticks.kilobytes, whole.microseconds / ticks.microseconds
            print(f"In {case.mode}, whole states take {size:.0f} times the bytes, and {cpu:.2f} times the CPU a frame.")


if __name__ == "__main__":
    main()
