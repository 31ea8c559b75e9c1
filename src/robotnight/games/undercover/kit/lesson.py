"""All that a lesson on paper is made from: the garden, the cards, and who gets which in each round."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from robotnight.games.undercover import formula
from robotnight.games.undercover.advice import advice
from robotnight.games.undercover.cast import SCHOOL_ROUNDS
from robotnight.games.undercover.dealing import Scout, Setup, deal_out, painted_garden
from robotnight.games.undercover.garden import FACINGS, Garden, Spot
from robotnight.games.undercover.options import MOST_CARDS, Deal, Options, Start, Team
from robotnight.games.undercover.pack import Content, PaintedGarden, RobotCard, built_in
from robotnight.games.undercover.program import MOST_STEPS, SHORT_LOOP, Program
from robotnight.games.undercover.secret import Role
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.printing.kit import Job

KitJob: TypeAlias = Job[Options, Content]

STARTS_LISTED = 8
_STARTS_TRIED = 200


class Card(NamedTuple):
    number: int
    role: Role
    team: Team | None
    program: Program
    """A Robot's orders, or anyone else's cover."""


class Lesson(NamedTuple):
    options: Options
    painted: PaintedGarden
    setup: Setup
    cards: list[Card]
    rounds: list[list[Card]]
    """For each round, the card of each player in the register."""
    spares: list[Program]
    """A pack's cards for which the lesson has no room."""

    def starts(self, program: Program) -> list[Start]:
        """Tiles from which it doesn't end up circling. All its holders have the same list, so none is given away."""
        scout, chance = Scout(program, self.setup.garden), Chance(seed_bytes(0), "starts", program.card.id)
        found: dict[Spot, tuple[int, Start]] = {}
        for start, loop in (scout.draw(chance) for _ in range(_STARTS_TRIED)):
            found.setdefault(start.at, (min(loop, SHORT_LOOP + 1), start))
        best = sorted(found.values(), key=lambda each: -each[0])[:STARTS_LISTED]
        return sorted((start for _, start in best), key=lambda start: (start.at[::-1], FACINGS.index(start.facing)))

    @property
    def numbers_name_tiles(self) -> bool:
        numbers = [number for row in self.painted.rows for number in row if number is not None]
        return len(set(numbers)) == len(numbers)

    def name_of(self, spot: Spot) -> str:
        x, y = spot
        return str(self.painted.rows[y][x]) if self.numbers_name_tiles else f"{column_name(x)}{y + 1}"


def column_name(x: int) -> str:
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def lesson_for(job: KitJob) -> Lesson:
    options = replace(job.options, place="ground")
    painted = painted_garden(options, job.content)
    assert painted is not None
    garden, usual = Garden(painted.rows, painted.whole), Options()
    advised = advice(garden, job.players, options.has_teams)
    options = replace(
        options,
        reach=advised.reach if options.reach == usual.reach else options.reach,
        tap_seconds=advised.tap_seconds if options.tap_seconds == usual.tap_seconds else options.tap_seconds,
    )
    own = [card for card in job.content.cards if card not in built_in().cards and _suits(card, garden)]
    drawn = deal_out(job.players, options, job.content, Deal(), seed_bytes(0))[2].cards or []
    ids = list(dict.fromkeys([*(card.id for card in own), *drawn]))[: max(options.cards, min(len(own), MOST_CARDS))]

    setup, secrets, _ = deal_out(job.players, options, job.content, Deal(cards=ids), seed_bytes(0))
    cards = [Card(at + 1, each.role, each.team, setup.programs[each.card]) for at, each in enumerate(secrets)]
    rounds, owed = [], set(range(job.players))
    for number in range(1, SCHOOL_ROUNDS + 1):
        queued = replace(options, owed_a_role=tuple(sorted(owed)))
        roles = deal_out(job.players, queued, job.content, Deal(cards=ids), seed_bytes(number))[1]
        piles = defaultdict(list)
        for card in Chance(seed_bytes(number), "pile").shuffled(cards):
            piles[card.role].append(card)
        rounds.append([piles[each.role].pop() for each in roles])
        owed -= {seat for seat, each in enumerate(roles) if each.role != "robot"}
    return Lesson(options, painted, setup, cards, rounds, [Program(card, garden) for card in own if card.id not in ids])


def _suits(card: RobotCard, garden: Garden) -> bool:
    return max(formula.result(card.move, n) for n in garden.counts) <= MOST_STEPS
