"""The same four-seat Runaway Robot on our server and its peers: `python -m benchmarks.servers`.

The peers are our first release, boardgame.io and Colyseus.

All send each seat its view and its legal actions after every move, and deal again when a game ends. Only ours
stores anything. CPU time is the server's own, all its threads and its system calls included, and the deals are charged
to the moves. A move's delay lasts until the mover has the new state.
"""

import argparse
from contextlib import ExitStack
from statistics import median

from benchmarks.rig import ROUND_HEADING, Round, rig

KINDS = {"robotnight": "Robot Night", "release": "version 0.1", "boardgame": "boardgame.io", "colyseus": "Colyseus"}
WARM_UP_SECONDS, FIRST_ROOMS, HUMAN_PACE = 5, 20, 5


def saturated(rooms: int, seconds: float, rounds: int) -> dict[str, Round]:
    """The servers take turns, so that they share the machine's moods. Each is judged by its middle round."""
    with ExitStack() as stack:
        rigs = {kind: stack.enter_context(rig(kind)) for kind in KINDS}
        for each in rigs.values():
            each.open(rooms)
            each.play(WARM_UP_SECONDS)
        played = [{kind: each.play(seconds) for kind, each in rigs.items()} for _ in range(rounds)]
    for kind in list(KINDS)[1:]:
        ratios = [turn["robotnight"].cpu_a_move / turn[kind].cpu_a_move for turn in played]
        print(f"Our CPU a move is {median(ratios):.2f} of {KINDS[kind]}'s ({min(ratios):.2f} to {max(ratios):.2f}).")
    return {kind: sorted((turn[kind] for turn in played), key=lambda r: r.cpu_a_move)[rounds // 2] for kind in KINDS}


def at_human_pace(kind: str, rooms: int, seconds: float) -> tuple[Round, float]:
    """Also the kilobytes that each room adds, after a warm-up that leaves the games at different stages."""
    with rig(kind) as each:
        each.open(FIRST_ROOMS)
        each.play(WARM_UP_SECONDS, pace=0.05)
        before = each.kilobytes()
        each.open(rooms)
        each.play(WARM_UP_SECONDS)
        return each.play(seconds, HUMAN_PACE), (each.kilobytes() - before) / (rooms - FIRST_ROOMS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200, choices=range(50, 1001), metavar="50..1000")
    parser.add_argument("--paced-rooms", type=int, default=1000, choices=range(50, 1001), metavar="50..1000")
    parser.add_argument("--seconds", type=int, default=6, choices=range(2, 61), metavar="2..60", help="For each round")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 16), metavar="1..15")
    given = parser.parse_args()

    print(f"Saturated: {given.rooms} rooms, each moving again as soon as all four seats have seen its last move.")
    results = saturated(given.rooms, given.seconds, given.rounds)
    print(f"{'':14}{ROUND_HEADING}", *(f"{KINDS[kind]:14}{each}" for kind, each in results.items()), sep="\n")
    print(f"\nAt a human pace: {given.paced_rooms} rooms, each with a move every {HUMAN_PACE} seconds.")
    print(f"{'':14}{ROUND_HEADING} {'KB a room':>10}")
    cpu = {}
    for kind, name in KINDS.items():
        played, kilobytes = at_human_pace(kind, given.paced_rooms, given.seconds * given.rounds)
        print(f"{name:14}{played} {kilobytes:10.0f}", flush=True)
        cpu[name] = played.cpu_a_move
    ours, *peers = cpu
    print(*(f"Our CPU a move is {cpu[ours] / cpu[peer]:.2f} of {peer}'s." for peer in peers), sep="\n")


if __name__ == "__main__":
    main()
