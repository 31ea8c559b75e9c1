"""Undercover's balance, with `sharp` in every seat: `python -m benchmarks.undercover`.

Each game is also played with one side, or one seat, playing badly in a set way; those controls get a third as many
games. The ground is simulated in the arena, with the ground's cast and the advised settings.
"""

import argparse
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cached_property, partial
from math import ceil
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

from robotnight.games.undercover.bots.assassin import Assassin
from robotnight.games.undercover.bots.officer import Officer
from robotnight.games.undercover.bots.racer import Racer
from robotnight.games.undercover.bots.sharp import SharpBot
from robotnight.games.undercover.content.advice import advice
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules.actions import Action, Throw
from robotnight.games.undercover.rules.arena import play as rules
from robotnight.games.undercover.rules.arena import ticking
from robotnight.games.undercover.rules.arena.state import Arena, Piece
from robotnight.games.undercover.rules.arena.view import ArenaView, Me, view
from robotnight.games.undercover.rules.dealing import GROUND_GARDEN, deal_out
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.options import Deal, Mode, Options
from robotnight.games.undercover.rules.role_counts import race_counts, stealth_counts
from robotnight.games.undercover.rules.timing import TICKS_A_SECOND
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.lab.executors import all_cores

SEATS = (3, 6, 12)
CLASS = 28
STEALTH: tuple[Mode, Mode] = ("stealth-coop", "stealth-competitive")


class HastyOfficer(Officer):
    def throw(self, view: ArenaView, legal: Sequence[Action]) -> Throw | None:
        throws = [action for action in legal if isinstance(action, Throw)]
        return self._chance.choice(throws) if throws else None


class TimidAssassin(Assassin):
    def break_cover(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> None:
        return None


class FollowingRacer(Racer):
    def run(self, view: ArenaView, own: Piece, me: Me, left: int, front: int) -> int:
        return 0


class SprintingRacer(Racer):
    def run(self, view: ArenaView, own: Piece, me: Me, left: int, front: int) -> int:
        return left


class Hasty(SharpBot):
    roles: ClassVar = SharpBot.roles | {"officer": HastyOfficer}


class Timid(SharpBot):
    roles: ClassVar = SharpBot.roles | {"assassin": TimidAssassin}


class Follower(SharpBot):
    roles: ClassVar = SharpBot.roles | {"human": FollowingRacer}


class Sprinter(SharpBot):
    roles: ClassVar = SharpBot.roles | {"human": SprintingRacer}


class Result(NamedTuple):
    side: str | None
    winners: Sequence[int]
    seconds: float
    caught: float
    """The share of the Assassins."""
    paces: list[int]
    """For each seat, how many of the game's cards are quicker than its own."""


class _Legal(Sequence[Action]):
    """A seat's actions, listed only if its bot looks at them. A bot in play always has some."""

    def __init__(self, arena: Arena, seat: int) -> None:
        self._arena, self._seat = arena, seat

    @cached_property
    def _listed(self) -> list[Action]:
        return rules.legal(self._arena, self._seat)

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self._listed)

    def __getitem__(self, index: Any) -> Any:
        return self._listed[index]

    def __iter__(self) -> Iterator[Action]:
        return iter(self._listed)


def ticks(options: Options, kinds: Sequence[type[SharpBot]], seed: int, deal: Deal | None = None) -> Iterator[Arena]:
    """Asks a bot only when it is due to decide and is not out, which gives the same game but for the bets."""
    chance = Chance(seed_bytes(seed), "balance")
    key = seed_bytes(chance.seed())
    arena = ticking.set_up(*deal_out(len(kinds), options, built_in(), deal or Deal(), key), key)
    bots = [kind(seed_bytes(chance.seed())) for kind in kinds]
    while arena.outcome is None:
        for seat, bot in enumerate(bots):
            due = arena.tick >= bot.wakes_at and arena.secrets[arena.piece_of[seat]].alive
            if due and (action := bot.choose(view(arena, seat), _Legal(arena, seat))):
                arena = rules.apply(arena, seat, action)
        yield (arena := ticking.next_tick(arena))


def play(options: Options, kinds: Sequence[type[SharpBot]], seed: int, deal: Deal | None = None) -> Arena:
    return deque(ticks(options, kinds, seed, deal), maxlen=1)[0]


def result(options: Options, kinds: Sequence[type[SharpBot]], seed: int) -> Result:
    arena = play(options, kinds, seed)
    assert arena.outcome is not None
    assassins = arena.setup.cast.assassins
    caught = 1 - arena.alive("assassin") / assassins if assassins else 0
    paces = [program.pace() for program in arena.setup.programs]
    ranks = [sum(pace > paces[arena.secrets[piece].card] for pace in paces) for piece in arena.piece_of]
    return Result(arena.outcome.side, arena.outcome.winners, arena.tick / TICKS_A_SECOND, caught, ranks)


def as_on_the_ground(mode: Mode, people: int, garden: str = GROUND_GARDEN) -> tuple[int, Options]:
    """The seats and options of an arena with the ground's cast and the advised settings."""
    ground = Options(mode, "ground")
    tiles = Garden(next(each.rows for each in built_in().gardens if each.id == garden))
    advised = advice(tiles, people, ground.has_teams)
    cast = race_counts(people, ground, None) if ground.is_race else stealth_counts(people, ground)
    settings: dict[str, Any] = {"reach": advised.reach, "tap_seconds": advised.tap_seconds}
    return cast.people, Options(mode, garden=garden, robots=cast.robots, officers=cast.officers or None, **settings)


def share(results: Sequence[Result], side: str) -> float:
    return fmean(each.side == side for each in results)


def _tables(mode: Mode) -> list[tuple[str, int, Options]]:
    return [*((f"{seats} seats", seats, Options(mode)) for seats in SEATS), ("ground", *as_on_the_ground(mode, CLASS))]


Run = Callable[[Options, list[type[SharpBot]], int], list[Result]]


def print_stealth(run: Run, mode: Mode, games: int, controls: int) -> None:
    print(f"\n{mode}\ntable     Officers win  if hasty  if Assassins are timid  Assassins caught  seconds")
    # At these seats teams change neither the cast nor how the bots play. On the ground they change the cast.
    for name, seats, options in _tables(mode)[-1 if mode == "stealth-competitive" else 0 :]:
        fair = run(options, [SharpBot] * seats, games)
        hasty, timid = (share(run(options, [kind] * seats, controls), "officers") for kind in (Hasty, Timid))
        caught, seconds = fmean(each.caught for each in fair), fmean(each.seconds for each in fair)
        print(f"{name:9} {share(fair, 'officers'):12.2f} {hasty:9.2f} {timid:23.2f} {caught:17.2f} {seconds:8.0f}")


def print_race(run: Run, games: int, controls: int) -> None:
    print("\nrace: the last four columns are one seat's wins, among `sharp` rivals")
    print("table     Humans win  Robots win  seconds  sharp  follower  sprinter  by card, quickest first")
    for name, seats, options in _tables("race"):
        rivals = [SharpBot] * (seats - 1)
        fair = run(options, [SharpBot, *rivals], games)
        follower, sprinter = (
            fmean(0 in each.winners for each in run(options, [kind, *rivals], controls))
            for kind in (Follower, Sprinter)
        )
        runs = [(pace, seat in each.winners) for each in fair for seat, pace in enumerate(each.paces)]
        by_card = [fmean([won for pace, won in runs if pace == rank] or [0]) for rank in range(options.cards)]
        print(
            f"{name:9} {share(fair, 'human'):10.2f} {share(fair, 'robot'):11.2f} "
            f"{fmean(each.seconds for each in fair):8.0f} {fmean(won for _, won in runs):6.2f} "
            f"{follower:9.2f} {sprinter:9.2f}  {' '.join(f'{wins:.2f}' for wins in by_card)}"
        )


def _run(pool: Executor, options: Options, kinds: list[type[SharpBot]], games: int) -> list[Result]:
    return list(pool.map(partial(result, options, kinds), range(games), chunksize=5))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="games for each table")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    controls = ceil(games / 3)
    print(f"{games} games a table, and {controls} a control. The ground is {CLASS} people on a hundred square.")
    with ProcessPoolExecutor(all_cores()) as pool:
        print_race(partial(_run, pool), games, controls)
        for mode in STEALTH:
            print_stealth(partial(_run, pool), mode, games, controls)


if __name__ == "__main__":
    main()
