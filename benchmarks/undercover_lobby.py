"""Plays the classic arena as a lobby sets it up: `python -m benchmarks.undercover_lobby`.

It writes the lobby's figures and their page, and fails if Stealth is unfair at any size. A game's seed follows from the
settings that it is played with, so settings that are tuned again are always tested on games that they weren't tuned on.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, TypeVar

import msgspec

from benchmarks.undercover import result
from benchmarks.undercover_expert import Expert, exposure
from robotnight.games.undercover.bots.sharp import SharpBot
from robotnight.games.undercover.game import GAME
from robotnight.games.undercover.rules.fair import CLASSIC_LOBBY, robots_needed, settled
from robotnight.games.undercover.rules.options import Mode, Options
from robotnight.games.undercover.rules.role_counts import stealth_counts
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.lab.executors import all_cores
from robotnight.lab.sweep import Rate
from robotnight.research.balance import Measured, bearing

T = TypeVar("T")

ROOT = Path(__file__).parent.parent
FIGURES = ROOT / "src" / "robotnight" / "games" / "undercover" / "research" / "balance-lobby.json"
PAGE = ROOT / "docs" / "playing" / "balance" / "undercover-lobby.md"

LEAST, MOST = 0.35, 0.65
FEWEST_GAMES, MORE_GAMES, MOST_GAMES = 100, 25, 200
RACE_SEATS, RACES = (*range(2, 13), 16, 20, 30), 60
EXPERT_SEATS, EXPERT_GAMES = 6, 100


def lobby(mode: Mode, **changes: Any) -> Options:
    return Options(mode, **CLASSIC_LOBBY | changes)


def seeds(settings: object, games: int) -> list[int]:
    chance = Chance(seed_bytes(0), "lobby", str(settings))
    return [chance.seed() for _ in range(games)]


def stealth_settings(seats: int) -> tuple[int, ...]:
    cast = stealth_counts(seats, lobby("stealth-coop"))
    options = settled(lobby("stealth-coop"), cast)
    needed = robots_needed(cast, options.alive_percent)
    return cast.officers, cast.assassins, cast.robots, options.tap_seconds or 0, needed


def stealth(pool: Executor, seats: int) -> list[str]:
    """Returns each game's winning side. Teams decide only which Assassins win, so these games serve both modes."""
    drawn = seeds(stealth_settings(seats), MOST_GAMES)
    sides: list[str] = []
    for games in range(FEWEST_GAMES, MOST_GAMES + 1, MORE_GAMES):
        sides += _sides(pool, lobby("stealth-competitive"), seats, drawn[len(sides) : games])
        if (rate := Rate.of(sides.count("officers"), games)).low >= LEAST and rate.high <= MOST:
            break
    if _sides(pool, lobby("stealth-coop"), seats, drawn[:2]) != _without_teams(sides[:2]):
        raise RuntimeError(f"At {seats} seats teams change the game, so each mode needs games of its own.")
    return sides


def experts(pool: Executor, strict: bool) -> list[str]:
    play = partial(exposure, lobby("stealth-coop", strict_cover=strict), [Expert] * EXPERT_SEATS)
    games = list(pool.map(play, seeds("expert", EXPERT_GAMES)))
    unseen = sum(each.unseen for each in games) / sum(each.strays for each in games)
    won = _cell([each.officers_won for each in games], True)
    return ["on" if strict else "off", f"{unseen:.2f}", f"{fmean(each.caught for each in games):.2f}", won]


def _sides(pool: Executor, options: Options, seats: int, drawn: Sequence[int]) -> list[str]:
    return [each.side or "nobody" for each in pool.map(partial(result, options, [SharpBot] * seats), drawn)]


def _without_teams(sides: Sequence[str]) -> list[str]:
    return [side if side == "officers" else "assassins" for side in sides]


def _cell(results: Sequence[T], wanted: T) -> str:
    rate = Rate.of(results.count(wanted), len(results))
    return f"{rate.share:.2f} ({rate.low:.2f} to {rate.high:.2f})"


def _measured(mode: Mode, seats: int, sides: Sequence[str]) -> Measured:
    shares = {side: round(wins / len(sides), 3) for side, wins in sorted(Counter(sides).items())}
    return Measured(seats, bearing(GAME, {"mode": mode} | CLASSIC_LOBBY), len(sides), shares)


def _kept(name: str, resume: bool, work: Callable[[], list[str]]) -> list[str]:
    file = ROOT / ".balance" / f"undercover-lobby-{name}.json"
    if not (resume and file.exists()):
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(msgspec.json.encode(work()))
    print(name, flush=True)
    return msgspec.json.decode(file.read_bytes(), type=list[str])


def _rewrite_table(heading: str, rows: Sequence[Sequence[object]]) -> None:
    """Replaces the rows of the first table under a heading of the page."""
    lines = PAGE.read_text("utf-8").splitlines()
    first = end = next(at for at in range(lines.index(heading), len(lines)) if lines[at].startswith("| ---")) + 1
    while end < len(lines) and lines[end].startswith("|"):
        end += 1
    lines[first:end] = [f"| {' | '.join(map(str, row))} |" for row in rows]
    PAGE.write_text("\n".join(lines) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=all_cores(), help="processes to play in")
    parser.add_argument("--resume", action="store_true", help="keep the sizes that an earlier run finished")
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        hunts = {
            n: _kept("-".join(map(str, stealth_settings(n))), given.resume, partial(stealth, pool, n))
            for n in lobby("stealth-coop").seats
        }
        races = {
            n: _kept(f"race-{n}", given.resume, partial(_sides, pool, lobby("race"), n, seeds(n, RACES)))
            for n in RACE_SEATS
        }
        by_hand = [_kept(f"expert-{on}", given.resume, partial(experts, pool, on)) for on in (False, True)]
    figures = [_measured("race", n, sides) for n, sides in races.items()]
    figures += [_measured("stealth-coop", n, _without_teams(sides)) for n, sides in hunts.items()]
    figures += [_measured("stealth-competitive", n, sides) for n, sides in hunts.items()]
    FIGURES.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, figures)) + b"\n]\n")
    _rewrite_table("## Stealth", [[n, *stealth_settings(n), len(it), _cell(it, "officers")] for n, it in hunts.items()])
    _rewrite_table("## Race", [[n, _cell(sides, "robot")] for n, sides in races.items()])
    _rewrite_table("## Walking another card by hand", by_hand)
    if unfair := [n for n, sides in hunts.items() if not LEAST <= sides.count("officers") / len(sides) <= MOST]:
        sys.exit(f"The Officers' share is outside {LEAST} to {MOST} with these numbers of seats: {unfair}.")


if __name__ == "__main__":
    main()
