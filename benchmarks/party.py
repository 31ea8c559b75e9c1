"""Plays Undercover's party style between bots, and prints the tables of its manual page.

    python -m benchmarks.party [--games 400] [--seed 1000000] [--seats 3 4 ...] [--modes race ...] [--write]

The rules and the bots were tuned on seeds below a million. A naive strategy's figure is its score against that of care.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import msgspec

from benchmarks.party_strategies import NAIVE
from robotnight.games.undercover.bots.party.bot import SHARP_ROLES, PartyBot
from robotnight.games.undercover.game import GAME
from robotnight.games.undercover.rules.party.public import PartyPlayer
from robotnight.games.undercover.rules.party.view import PartyView
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.match import Match
from robotnight.kernel.rules import Outcome
from robotnight.research.balance import Measured, bearing

MODES = ("race", "stealth-coop", "stealth-competitive")
FIRST_UNTUNED_SEED = 1_000_000
_BALANCE = Path(__file__).parents[1] / "src/robotnight/games/undercover/research/balance-party.json"
_STOPS = ((40, 0.25), (120, 0.5))
"""A naive strategy plays no more games if, after this many, it has less than this share of the score of care."""

Chosen = Callable[[int, PartyPlayer], bool]
"""This says which seats play a strategy, and are scored."""


class Game(NamedTuple):
    view: PartyView
    outcome: Outcome
    longest_idle_ms: int


def play(mode: str, players: int, seed: int, strategy: str | None = None, chosen: Chosen | None = None) -> Game:
    match, seeds = Match("undercover", players, seed, {"style": "party", "mode": mode}), Chance(seed_bytes(seed), "bot")
    naive = {**SHARP_ROLES, **NAIVE.get(strategy or "", {})}
    bots = [
        PartyBot(seed_bytes(seeds.seed()), roles=naive if chosen and chosen(seat, player) else SHARP_ROLES)
        for seat, player in enumerate(match.view(None).players)
    ]
    busy_until, longest = [match.tick_ms or 0] * players, 0
    while match.outcome is None:
        for seat, bot in enumerate(bots):
            view, legal = match.view(seat), match.legal(seat)
            while action := bot.choose(view, legal):
                match.act_parsed(seat, action)
                if view.phase == "briefing":
                    break
            if has_something_to_do(view, seat):
                longest = max(longest, view.began - busy_until[seat])
                busy_until[seat] = view.closes
        match.advance(view.falls - match.now if view.phase != "briefing" else match.tick_ms or 0)
    return Game(match.view(None), match.outcome, max(longest, match.now - min(busy_until)))


def has_something_to_do(view: PartyView, seat: int) -> bool:
    """Walking doesn't count for a racer who has been sent back, nor shining for an Officer who has no ball."""
    in_the_running = view.you is not None and view.pieces[view.you].seat is None
    return view.phase == "playing" and (in_the_running or view.players[seat].balls > 0)


def score(games: Iterable[Game], chosen: Chosen) -> float:
    """Gives a seat's mean points a dash in Race, and its share of wins in Stealth."""
    return fmean(
        player.points / game.view.board.dashes if game.view.dashes else seat in game.outcome.winners
        for game in games
        for seat, player in enumerate(game.view.players)
        if chosen(seat, player)
    )


def parts(mode: str) -> dict[str, tuple[str, Chosen, Chosen]]:
    """Gives each part's role, the seats that change their strategy, and those whose careful score is the measure."""

    def role(name: str) -> Chosen:
        return lambda seat, player: player.role == name

    if mode == "race":
        return {"one racer": ("human", lambda seat, player: seat == 0, role("human"))}
    officers = {"the Officers": ("officer", role("officer"), role("officer"))}
    if mode == "stealth-coop":
        return {"the Assassins": ("assassin", role("assassin"), role("assassin"))} | officers
    return {"one team": ("assassin", lambda seat, player: player.team == "foxglove", role("assassin"))} | officers


def naive_score(mode: str, players: int, seeds: range, strategy: str, chosen: Chosen, careful: float) -> float:
    games = []
    for seed in seeds:
        games.append(play(mode, players, seed, strategy, chosen))
        if any(len(games) == count and score(games, chosen) < share * careful for count, share in _STOPS):
            break
    return score(games, chosen)


def report(mode: str, sizes: list[int], seeds: range, strategies: list[str]) -> Iterator[Measured]:
    """Prints a table, and yields what the lobby may say of each size. In Race no side is against another."""
    columns = [
        (name, part, each) for name, part in parts(mode).items() for each in strategies if part[0] in NAIVE[each]
    ]
    share = "dashes won by a Robot" if mode == "race" else "the Officers' share"
    heads = ["seats", share, "longest idle", *(f"{name} with care" for name in parts(mode))]
    heads += [f"{name}: {strategy}" for name, _, strategy in columns]
    print(f"\n{mode}\n\n| {' | '.join(heads)} |\n{'| --- ' * len(heads)}|")
    for players in sizes:
        games = [play(mode, players, seed) for seed in seeds]
        robots = Counter(dash.seat is None for game in games for dash in game.view.dashes)
        careful = {name: score(games, part[2]) for name, part in parts(mode).items()}
        cells = [str(players), f"{robots[True] / robots.total() if robots else careful['the Officers']:.2f}"]
        cells += [f"{max(game.longest_idle_ms for game in games) / 1000:.1f} s"]
        cells += [f"{each:.2f}" for each in careful.values()]
        for name, (_, chosen, _), strategy in columns:
            naive = naive_score(mode, players, seeds, strategy, chosen, careful[name])
            cells.append(f"{naive / careful[name] - 1:+.0%}" if careful[name] else "")
        print(f"| {' | '.join(cells)} |", flush=True)
        if mode != "race":
            sides = {
                side: round(won / len(games), 3) for side, won in Counter(it.outcome.side or "" for it in games).items()
            }
            yield Measured(players, bearing(GAME, {**GAME.lobby_options, "mode": mode}), len(games), sides)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=400, help="for each size")
    parser.add_argument("--seed", type=int, default=FIRST_UNTUNED_SEED, help="the first one")
    parser.add_argument("--seats", type=int, nargs="+", default=list(range(3, 13)))
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--strategies", nargs="*", choices=list(NAIVE), default=list(NAIVE))
    parser.add_argument("--write", action="store_true", help="replaces the figures behind the lobby's balance line")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    measured = [each for mode in given.modes for each in report(mode, given.seats, seeds, given.strategies)]
    if given.write:
        _BALANCE.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, measured)) + b"\n]\n")


if __name__ == "__main__":
    main()
