"""All that a lesson on paper is made from: the garden, the cards, and who gets which in each round."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from robotnight.games.undercover.content.advice import advice
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules import fair, formula
from robotnight.games.undercover.rules.cards import Content, PaintedGarden, RobotCard
from robotnight.games.undercover.rules.dealing import Setup, StartFinder, deal_out, painted_garden
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.options import MOST_CARDS, Deal, Options, Start, Team
from robotnight.games.undercover.rules.program import MOST_STEPS, SHORT_LOOP, Program
from robotnight.games.undercover.rules.role_counts import SCHOOL_ROUNDS
from robotnight.games.undercover.rules.secret import Role
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.grid import FACINGS, Spot
from robotnight.printing.kit import Job

KitJob: TypeAlias = Job[Options, Content]

STARTS_LISTED = 8
MOST_IN_A_TABLE = 20
_STARTS_TRIED = 80


class Card(NamedTuple):
    number: int
    role: Role
    team: Team | None
    program: Program
    """The program is a Robot's orders, or anyone else's cover."""


@dataclass(frozen=True)
class Lesson:
    options: Options
    painted: PaintedGarden
    setup: Setup
    cards: list[Card]
    rounds: list[list[Card]]
    """Each round has the card of each player in the register."""
    spares: list[Program]
    """The spares are a pack's cards for which the lesson has no room."""

    def starts(self, program: Program) -> list[Start]:
        """Returns tiles from which the program doesn't end up circling. All its holders get one list, so none shows."""
        finder, chance = StartFinder(program, self.setup.garden), Chance(seed_bytes(0), "starts", program.card.id)
        found: dict[Spot, tuple[int, Start]] = {}
        for start, loop in (finder.draw(chance) for _ in range(_STARTS_TRIED)):
            found.setdefault(start.at, (min(loop, SHORT_LOOP + 1), start))
            if sum(size > SHORT_LOOP for size, _ in found.values()) == STARTS_LISTED:
                break
        best = sorted(found.values(), key=lambda each: -each[0])[:STARTS_LISTED]
        return sorted((start for _, start in best), key=lambda start: (start.at[::-1], FACINGS.index(start.facing)))

    @property
    def has_tables(self) -> bool:
        """A garden that is read whole may have too many numbers for a card, which then gives only its rule."""
        return len(self.setup.garden.counts) <= MOST_IN_A_TABLE

    @property
    def robots_needed(self) -> int:
        return fair.robots_needed(self.setup.cast, self.options.alive_percent)

    @property
    def minutes(self) -> int:
        """Returns the limit on a round of Stealth, or 0 for none."""
        return 0 if self.options.by_the_book else self.options.minutes

    @cached_property
    def numbers_name_tiles(self) -> bool:
        numbers = [number for row in self.painted.rows for number in row if number is not None]
        return len(set(numbers)) == len(numbers)

    def name_of(self, spot: Spot) -> str:
        x, y = spot
        return str(self.painted.rows[y][x]) if self.numbers_name_tiles else f"{column_name(x)}{y + 1}"


def column_name(x: int) -> str:
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def settled(job: KitJob, chosen: Collection[str]) -> Options:
    """Whatever wasn't chosen goes by the advice for this garden and this many players."""
    painted = _painted(job)
    garden = Garden(painted.rows, painted.whole)
    advised = advice(garden, job.players, job.options.has_teams)
    cards = max(job.options.cards, min(len(_own_cards(job, garden)), MOST_CARDS))
    unless_chosen = {
        "reach": advised.reach,
        "tap_seconds": fair.stretched(advised.tap_seconds, job.options.minutes),
        "alive_percent": job.options.alive_percent or fair.USUAL_PERCENT,
        "cards": cards,
    }
    changes = {
        name: value for name, value in unless_chosen.items() if name not in chosen or getattr(job.options, name) is None
    }
    return replace(job.options, place="ground", garden=painted.id, owed_a_role=(), **changes)


def lesson_for(job: KitJob) -> Lesson:
    options, painted = job.options, _painted(job)
    garden = Garden(painted.rows, painted.whole)
    own = _own_cards(job, garden)
    ids = [card.id for card in own]
    if len(ids) < options.cards:
        ids += deal_out(job.players, options, job.content, Deal(), seed_bytes(0))[2].cards or []
    ids = list(dict.fromkeys(ids))[: options.cards]

    setup, secrets, _ = deal_out(job.players, options, job.content, Deal(cards=ids), seed_bytes(0))
    cards = [Card(at + 1, each.role, each.team, setup.programs[each.card]) for at, each in enumerate(secrets)]
    placed = Deal(cards=ids, starts=None if options.is_race else setup.starts)  # Drawing starts is slow.
    rounds, owed = [], set(range(job.players))
    for number in range(1, SCHOOL_ROUNDS + 1):
        queued = replace(options, owed_a_role=tuple(sorted(owed)))
        roles = deal_out(job.players, queued, job.content, placed, seed_bytes(number))[1]
        piles = defaultdict(list)
        for card in Chance(seed_bytes(number), "pile").shuffled(cards):
            piles[card.role].append(card)
        rounds.append([piles[each.role].pop() for each in roles])
        owed -= {seat for seat, each in enumerate(roles) if each.role != "robot"}
    return Lesson(options, painted, setup, cards, rounds, [Program(card, garden) for card in own if card.id not in ids])


def _painted(job: KitJob) -> PaintedGarden:
    painted = painted_garden(replace(job.options, place="ground"), job.content)
    assert painted is not None
    return painted


def _own_cards(job: KitJob, garden: Garden) -> list[RobotCard]:
    """Returns the cards from packs that can be used in this garden."""
    own = (card for card in job.content.cards if card not in built_in().cards)
    return [card for card in own if max(formula.result(card.move, n) for n in garden.counts) <= MOST_STEPS]
