"""The same four-seat Runaway Robot on our server and its peers: `python -m benchmarks.servers`.

The peers are our first release, boardgame.io and Colyseus.

All send each seat its view and its legal actions after every move, and deal again when a game ends. Only ours
stores anything. CPU time is the server's own, all its threads and its system calls included, and the deals are charged
to the moves. A move's delay lasts until the mover has the new state.
"""

import argparse
from contextlib import ExitStack
from statistics import median

from benchmarks.rig import ROUND_HEADING, Rig, Round, rig

KINDS = {"robotnight": "Robot Night", "release": "version 0.1", "boardgame": "boardgame.io", "colyseus": "Colyseus"}
WARM_UP_SECONDS, FIRST_ROOMS, HUMAN_PACE = 5, 20, 5


def take_turns(rigs: dict[str, Rig], seconds: float, rounds: int, pace: float) -> dict[str, Round]:
    """The servers take turns, so that they share the machine's moods. Each is judged by its middle round."""
    played = [{kind: each.play(seconds, pace) for kind, each in rigs.items()} for _ in range(rounds)]
    ours, *peers = rigs
    for kind in peers:
        ratios = [turn[ours].cpu_a_move / turn[kind].cpu_a_move for turn in played]
        print(f"Our CPU a move is {median(ratios):.2f} of {KINDS[kind]}'s ({min(ratios):.2f} to {max(ratios):.2f}).")
    return {kind: sorted((turn[kind] for turn in played), key=lambda r: r.cpu_a_move)[rounds // 2] for kind in rigs}


def saturated(kinds: list[str], rooms: int, seconds: float, rounds: int) -> None:
    print(f"Saturated: {rooms} rooms, each moving again as soon as all four seats have seen its last move.")
    with ExitStack() as stack:
        rigs = {kind: stack.enter_context(rig(kind)) for kind in kinds}
        for each in rigs.values():
            each.open(rooms)
            each.play(WARM_UP_SECONDS)
        results = take_turns(rigs, seconds, rounds, pace=0)
    print(f"{'':14}{ROUND_HEADING}", *(f"{KINDS[kind]:14}{each}" for kind, each in results.items()), sep="\n")


def at_human_pace(kinds: list[str], rooms: int, seconds: float, rounds: int) -> None:
    """A room's memory is measured after a warm-up that leaves the games at different stages."""
    print(f"\nAt a human pace: {rooms} rooms, each with a move every {HUMAN_PACE} seconds.")
    with ExitStack() as stack:
        rigs, kilobytes = {kind: stack.enter_context(rig(kind)) for kind in kinds}, {}
        for kind, each in rigs.items():
            each.open(FIRST_ROOMS)
            each.play(WARM_UP_SECONDS, pace=0.05)
            before = each.kilobytes()
            each.open(rooms)
            each.play(WARM_UP_SECONDS)
            each.play(seconds, HUMAN_PACE)
            kilobytes[kind] = (each.kilobytes() - before) / (rooms - FIRST_ROOMS)
        results = take_turns(rigs, seconds, rounds, HUMAN_PACE)
    print(f"{'':14}{ROUND_HEADING} {'KB a room':>10}")
    print(*(f"{KINDS[kind]:14}{each} {kilobytes[kind]:10.0f}" for kind, each in results.items()), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200, choices=range(50, 1001), metavar="50..1000")
    parser.add_argument("--paced-rooms", type=int, default=1000, choices=range(50, 1001), metavar="50..1000")
    parser.add_argument("--seconds", type=int, default=6, choices=range(2, 61), metavar="2..60", help="For each round")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 16), metavar="1..15")
    parser.add_argument("--peers", nargs="+", default=list(KINDS)[1:], choices=list(KINDS)[1:])
    given = parser.parse_args()
    kinds = ["robotnight", *given.peers]
    saturated(kinds, given.rooms, given.seconds, given.rounds)
    at_human_pace(kinds, given.paced_rooms, given.seconds, given.rounds)


if __name__ == "__main__":
    main()
