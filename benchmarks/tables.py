"""What a move costs in a room of many tables, against a room of one: `python -m benchmarks.tables`.

Everyone has a socket, and so has a TV. The rooms take turns, and each makes one move at a time, at table after table.
Only moves that end no match are counted. With `--before`, a room of one table is also played at that commit.
"""

import argparse
import asyncio
import json
import os
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rig import CORES, serving, serving_at, url_of
from tests.support.patches import patched

SEATS, MOVES_A_TABLE, MOVES_A_TURN = 4, 3, 150


class Cost(NamedTuple):
    cpu: float
    bytes: float


class Device:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.bytes, self.state = socket, 0, dict[str, Any]()
        self._pongs: asyncio.Queue[None] = asyncio.Queue()

    async def listen(self) -> None:
        while True:
            data = await self.socket.recv(decode=False)
            self.bytes += len(data)
            match json.loads(data):
                case {"type": "state"} as state:
                    self.state = state
                case {"type": "patch", "patch": patch}:
                    self.state = patched(self.state, patch)
                case {"type": "ack" | "pong"}:
                    self._pongs.put_nowait(None)
                case {"type": "error", "message": message}:
                    raise SystemExit(message)

    async def do(self, **frame: object) -> None:
        await self.socket.send(json.dumps(frame | {"id": os.urandom(8).hex()}))
        await self._pongs.get()


class Room:
    def __init__(self, url: str, server: psutil.Process, tables: int, patches: bool) -> None:
        self._url, self._server, self._tables, self._patches = url, server, tables, patches
        self._devices: list[Device] = []
        self._listening: list[asyncio.Task[None]] = []

    async def open(self, stack: AsyncExitStack) -> None:
        http = await stack.enter_async_context(httpx.AsyncClient(base_url=f"{self._url}/api/", trust_env=False))
        code = (await http.post("rooms", json={"game": "runaway-robot"})).json()["code"]
        joined = [await http.post(f"rooms/{code}/join", json={"name": f"P{n}"}) for n in range(SEATS * self._tables)]
        address = f"ws{self._url.removeprefix('http')}/api/rooms/{code}/ws"
        for token in [*(each.json()["token"] for each in joined), None]:
            device = Device(await stack.enter_async_context(connect(address, proxy=None, max_size=None)))
            self._devices.append(device)
            self._listening.append(task := asyncio.create_task(device.listen()))
            stack.callback(task.cancel)
            await device.do(type="hello", token=token, patches=self._patches)
        if self._tables > 1:
            await self._devices[0].do(type="set_table", overflow="tables")

    async def play(self) -> Cost:
        moves, cpu, sent = 0, 0.0, 0
        while moves < MOVES_A_TURN:
            await self._devices[0].do(type="lobby")
            await self._devices[0].do(type="start")
            await asyncio.sleep(0.02 * self._tables)
            cpu, sent = cpu - self._cpu(), sent - sum(each.bytes for each in self._devices)
            for _ in range(MOVES_A_TABLE):
                for mover in [each for each in self._devices if each.state["seat"] in each.state["to_act"]]:
                    await mover.do(type="act", action=mover.state["legal"][0])
                    await asyncio.sleep(0.01)
                    moves += 1
            cpu, sent = cpu + self._cpu(), sent + sum(each.bytes for each in self._devices)
        return Cost(cpu / moves * 1e6, sent / moves)

    def _cpu(self) -> float:
        """The scheduler's own count is in nanoseconds, where psutil's is in hundredths of a second."""
        tasks = Path(f"/proc/{self._server.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


async def compare(servers: dict[str, tuple[str, psutil.Process, int]], patches: bool, rounds: int) -> None:
    async with AsyncExitStack() as stack:
        rooms = {name: Room(*server, patches) for name, server in servers.items()}
        for room in rooms.values():
            await room.open(stack)
            await room.play()
        turns = [{name: await room.play() for name, room in rooms.items()} for _ in range(rounds)]
    for name in rooms:
        cpu, sent = (median(turn[name][part] for turn in turns) for part in (0, 1))
        ratios = (median(turn[name][part] / turn["1 table"][part] for turn in turns) for part in (0, 1))
        print(
            f"{'patches' if patches else 'whole states':14}{name:18}{cpu:8.0f} {sent:8.0f}",
            *(f"{it:8.2f}" for it in ratios),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--before", metavar="COMMIT")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 16), metavar="1..15")
    given = parser.parse_args()
    with ExitStack() as stack:
        started = {"1 table": (serving(), 1), "25 tables": (serving(), 25)}
        if given.before:
            started["1 table, before"] = serving_at(given.before), 1
        processes = {name: (stack.enter_context(server), tables) for name, (server, tables) in started.items()}
        servers = {name: (url_of(it), psutil.Process(it.pid), tables) for name, (it, tables) in processes.items()}
        if len(CORES) > 1:
            os.sched_setaffinity(0, CORES[1:])
        print(f"{'':32}{'CPU µs':>8} {'bytes':>8} {'and both against 1 table':>18}")
        for patches in (True, False):
            asyncio.run(compare(servers, patches, given.rounds))


if __name__ == "__main__":
    main()
