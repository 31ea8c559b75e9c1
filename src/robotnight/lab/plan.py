"""What to play, and what came of it. A game depends on the plan and its number alone, never on where it was played."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from typing import Any

import msgspec
from msgspec import Struct, field

from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack, options_with
from robotnight.kernel.parsing import parse_options
from robotnight.kernel.registry import bot, check_bot, find_game
from robotnight.lab.playout import play_out

BATCH = 20


class Plan(Struct, frozen=True):
    game: str
    options: dict[str, Any]
    bots: list[str]
    """Each seat has one bot."""
    seed: int
    packs: list[Pack] = []

    def fingerprint(self) -> str:
        made_by = version("robotnight"), find_game(self.game).rules_version
        return hashlib.blake2b(msgspec.json.encode([self, made_by], order="sorted"), digest_size=8).hexdigest()


def make_plan(
    game_id: str,
    players: int | None,
    options: Mapping[str, object],
    bots: Sequence[str],
    packs: Sequence[Pack],
    seed: int,
) -> Plan:
    """Raises ValueError for a bad setting. Options may be spelled as on a command line. No `players` is the fewest."""
    game = find_game(game_id)
    typed = parse_options(
        options_with(game, packs, game.lab.options, packs) | dict(options), game.types.options, strict=False
    )
    players = (len(bots) if len(bots) > 1 else game.seats(typed)[0]) if players is None else players
    Match(game_id, players, seed, typed, packs=packs)
    for name in bots:
        check_bot(game, name)
    if len(bots) not in (1, players):
        raise ValueError(f"bots: that names {len(bots)} bots for {players} seats. Name one for all, or one a seat.")
    return Plan(game_id, msgspec.to_builtins(typed), list(bots) * (players // len(bots)), seed, list(packs))


class Tally(Struct):
    """A tally counts what came of some games. Tallies add up to the same in any order."""

    games: int = 0
    steps: int = 0
    wins: dict[int, int] = field(default_factory=dict)
    """The keys are seats."""
    sides: dict[str, int] = field(default_factory=dict)
    reasons: dict[str, int] = field(default_factory=dict)
    firsts: dict[str, int] = field(default_factory=dict)
    """Each reason maps to the number of the first game that ended for it."""

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.steps += other.steps
        self.wins = dict(sorted((Counter(self.wins) + Counter(other.wins)).items()))
        self.sides = dict(sorted((Counter(self.sides) + Counter(other.sides)).items()))
        self.reasons = dict(sorted((Counter(self.reasons) + Counter(other.reasons)).items()))
        firsts = self.firsts, other.firsts
        self.firsts = {reason: min(each[reason] for each in firsts if reason in each) for reason in self.reasons}


def batches(games: int) -> Iterator[range]:
    return (range(start, min(start + BATCH, games)) for start in range(0, games, BATCH))


def play_game(plan: Plan, number: int) -> tuple[Match, int]:
    """Returns the finished match and its number of actions. Plans with one seed share deals, where they can."""
    chance = Chance(seed_bytes(plan.seed), "simulation", number)
    match = Match(plan.game, len(plan.bots), chance.seed(), plan.options, packs=plan.packs)
    return match, play_out(match, [bot(plan.game, name, chance.seed()) for name in plan.bots])


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        match, steps = play_game(plan, number)
        outcome = match.outcome
        assert outcome is not None
        sides = {outcome.side: 1} if outcome.side else {}
        tally.add(
            Tally(1, steps, dict.fromkeys(outcome.winners, 1), sides, {outcome.reason: 1}, {outcome.reason: number})
        )
    return tally
