"""How long a room with a past takes to load: `python -m benchmarks.loads`.

Each room has played the same Stealth game between four bots again and again, and the last one is still on the table.
Its log is written as the first release wrote it, with no snapshot. While it first loads, another room is pinged.
"""

import argparse
import asyncio
import json
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import httpx
import msgspec
from websockets.asyncio.client import connect

import robotnight
from benchmarks.rig import PEERS, SERVE, started, url_of
from robotnight.server.room.model import events
from robotnight.server.room.model.checkpoints import TICKING_CHECKPOINT_MS
from robotnight.server.room.model.events import Entry
from robotnight.storage.database import open_database, url_in
from robotnight.storage.store import Store

GAME, BOTS, PAST = "undercover", 4, {"BCDF": 4, "GHJK": 200}
OPTIONS = {"mode": "stealth-coop"}


def one_match() -> list[Entry]:
    match = robotnight.Match(GAME, BOTS, seed=1, options=OPTIONS)
    seats = tuple(events.Seat(str(seat), (str(seat),)) for seat in range(BOTS))
    log, bots = (
        [Entry([events.Started("replay", match.to_record(), seats)])],
        [robotnight.bot(GAME, "sharp") for _ in seats],
    )
    while (due := match.deadline()) is not None:
        moves: list[events.Event] = []
        for seat, bot in enumerate(bots):
            if not match.outcome and (action := bot.choose(match.view(seat), match.legal(seat))) is not None:
                match.act(seat, action)
                moves.append(events.Acted(seat, action))
        if moves or match.now % TICKING_CHECKPOINT_MS == 0:
            log.append(Entry(moves, match.now))
        match.advance(due - match.now)
    print(f"Each match lasts {match.now // 1000} s, and has {len(log) + 1} entries.")
    return [*log, Entry([], match.now)]


async def write_rooms(folder: Path) -> None:
    store, match = Store(open_database(url_in(folder))), one_match()
    joined = Entry([events.Joined(str(seat), str(seat), bot="sharp") for seat in range(BOTS)])
    for code, matches in PAST.items():
        await store.create_room(code, code, msgspec.json.encode(Entry([events.Configured(GAME, OPTIONS)])))
        log = enumerate(map(msgspec.json.encode, [joined, *match * matches]), 1)
        await asyncio.gather(*(store.append(code, number, body) for number, body in log))
    await store.close()


async def load(url: str, code: str) -> tuple[float, list[float]]:
    """Gives the seconds that it took, and those of each ping in another room meanwhile."""
    async with httpx.AsyncClient(base_url=f"{url}/api/", trust_env=False, timeout=None) as http:
        other = (await http.post("rooms", json={"game": GAME})).json()["code"]
        async with connect(f"ws{url.removeprefix('http')}/api/rooms/{other}/ws", proxy=None) as socket:
            await socket.send(json.dumps({"type": "hello"}))
            await socket.recv()
            began, pings = time.monotonic(), []
            loading = asyncio.create_task(http.get(f"rooms/{code}"))
            while not (await asyncio.wait([loading], timeout=0.05))[0]:
                sent = time.monotonic()
                await socket.send(json.dumps({"type": "ping"}))
                await socket.recv()
                pings.append(time.monotonic() - sent)
            loading.result().raise_for_status()
            return time.monotonic() - began, pings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 21), metavar="1..20")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix=".bench", suffix="_cache", dir=PEERS) as data:
        asyncio.run(write_rooms(Path(data)))
        times: dict[str, list[float]] = {code: [] for code in PAST}
        for first_time in (True, *[False] * given.rounds):
            for code, matches in PAST.items():
                with started([*SERVE, "--data", data], core=0) as server:
                    seconds, pings = asyncio.run(load(url_of(server), code))
                if not first_time:
                    times[code].append(seconds)
                elif len(pings) > 1:
                    late = quantiles(pings, n=100, method="inclusive")[98] * 1000
                    print(f"{matches} matches, the first time: {seconds:.1f} s. 99% of pings took under {late:.0f} ms.")
    few, many = (median(each) for each in times.values())
    print(f"After that: {few:.2f} s and {many:.2f} s, a ratio of {many / few:.2f}.")


if __name__ == "__main__":
    main()
