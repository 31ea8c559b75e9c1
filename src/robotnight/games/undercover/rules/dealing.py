"""Setting up: the garden, the cards, the starts and the roles.

Cards and starts are dealt to pieces without regard to who will play them, so they can't hint at a role.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from msgspec.structs import replace

from robotnight.games.undercover.rules import garden as gardens
from robotnight.games.undercover.rules.cards import Content, PaintedGarden, RobotCard, check_ids, checked_garden
from robotnight.games.undercover.rules.fair import settled
from robotnight.games.undercover.rules.garden import Garden, Track
from robotnight.games.undercover.rules.options import TEAMS, Deal, Options, Start, Team
from robotnight.games.undercover.rules.program import MOST_STEPS, SHORT_LOOP, Program, Stance
from robotnight.games.undercover.rules.public import CardView, card_view
from robotnight.games.undercover.rules.role_counts import RoleCounts, race_counts, stealth_counts
from robotnight.games.undercover.rules.secret import Role, Secret
from robotnight.kernel.cards import find_card
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.grid import FACINGS, ahead

GROUND_GARDEN = "hundred-square"

_STARTS_SAMPLED, _GOOD_STARTS_WANTED = 24, 6
_MOST_REDRAWS, _REDRAWS_IN_VAIN = 300, 10
"""A card that has once found no good start is not given so many tries again."""


@dataclass(frozen=True)
class Setup:
    """What is public, and the same from start to end."""

    options: Options
    garden: Garden
    cast: RoleCounts
    programs: list[Program]
    track: Track | None
    starts: list[Start]

    def heat_of(self, piece: int) -> int:
        return piece % self.cast.heats

    @cached_property
    def cards(self) -> tuple[CardView, ...]:
        return tuple(card_view(place, program) for place, program in enumerate(self.programs))


def deal_out(
    players: int, options: Options, content: Content, deal: Deal, seed: bytes
) -> tuple[Setup, list[Secret], Deal]:
    check_ids(content)
    garden, cast, track = _ground_plan(players, options, content, deal, Chance(seed, "garden"))
    options = settled(options, cast)
    finders = _cards(options, content, deal, garden, Chance(seed, "cards"))
    holds = deal.holds or _holds(len(finders), cast.pieces, Chance(seed, "holds"))
    _check_length("holds", deal.holds, cast.pieces, "pieces")
    if max(holds) >= len(finders):
        raise ValueError(f"deal.holds: the cards are numbered 0 to {len(finders) - 1}.")
    people = _people(options, deal, cast, Chance(seed, "people"))
    teams = _teams(options, deal, cast, Chance(seed, "teams"))
    if track:
        if deal.starts is not None:
            raise ValueError("deal.starts: in a race each piece starts in its own lane.")
        starts = [Start(track.lanes[_lane(piece, cast, track)], track.facing) for piece in range(cast.pieces)]
    else:
        held = [None if piece in people[: cast.officers] else finders[card] for piece, card in enumerate(holds)]
        starts = _starts(deal, garden, held, Chance(seed, "starts"))
    if deal.learner is not None and (options.place == "ground" or deal.learner >= players):
        raise ValueError("deal.learner: it must be a seat in the arena.")

    on_ground = options.place == "ground"
    secrets = [Secret("robot", piece if on_ground else None, card) for piece, card in enumerate(holds)]
    for place, piece in enumerate(people):
        role: Role = "human" if track else "officer" if place < cast.officers else "assassin"
        team = teams[place - cast.officers] if teams and role == "assassin" else None
        secrets[piece] = Secret(role, piece if on_ground else place, holds[piece], team)
    programs = [finder.program for finder in finders]
    cards = [program.card.id for program in programs]
    whole = replace(deal, garden=garden.rows, cards=cards, holds=holds, people=people, teams=teams)
    setup = Setup(options, garden, cast, programs, track, starts)
    return setup, secrets, whole if track else replace(whole, starts=starts)


def seats_for_deal(options: Options, content: Content, deal: Deal) -> list[int]:
    """Goes by the lengths of its lists, which is all about a deal that depends on the number of seats."""
    _, _, track = _ground_plan(options.seats[-1], options, content, deal, Chance(seed_bytes(0)))
    painted = painted_garden(options, content) is not None

    def fits(players: int) -> bool:
        cast = _role_counts(players, options, track, painted)
        lists = deal.holds, deal.starts, deal.people, deal.teams
        lengths = zip(lists, (cast.pieces, cast.pieces, cast.people, cast.assassins * options.has_teams), strict=True)
        in_range = max(deal.people or [0]) < cast.pieces and (deal.learner or 0) < players
        return in_range and all(given is None or len(given) == wanted for given, wanted in lengths)

    return [players for players in options.seats if fits(players)]


def ground_garden(content: Content) -> str:
    """Returns the garden that a game on the ground uses, unless another is chosen."""
    known = [garden.id for garden in content.gardens]
    return known[0] if known and GROUND_GARDEN not in known else GROUND_GARDEN


def painted_garden(options: Options, content: Content) -> PaintedGarden | None:
    wanted = options.garden or (ground_garden(content) if options.place == "ground" else None)
    return find_card(content.gardens, wanted, "options.garden", "garden") if wanted else None


def _ground_plan(
    players: int, options: Options, content: Content, deal: Deal, chance: Chance
) -> tuple[Garden, RoleCounts, Track | None]:
    painted = painted_garden(options, content)
    if rows := deal.garden or (painted and painted.rows):
        garden = checked_garden(rows, bool(painted and painted.whole), "deal.garden" if deal.garden else "content")
    else:
        lanes = race_counts(players, options, None).pieces if options.is_race else 0
        garden = Garden(gardens.laid(max(gardens.WIDTH, lanes), gardens.LENGTH, chance))
    track = garden.painted_track if options.is_race else None
    return garden, _role_counts(players, options, track, painted is not None), track


def _role_counts(players: int, options: Options, track: Track | None, painted: bool) -> RoleCounts:
    if track is None:
        return stealth_counts(players, options)
    crowd = race_counts(players, options, None)
    return (
        crowd if not painted and len(track.lanes) >= crowd.pieces else race_counts(players, options, len(track.lanes))
    )


def _lane(piece: int, cast: RoleCounts, track: Track) -> int:
    """A heat stands side by side in the middle."""
    runners = len(range(piece % cast.heats, cast.pieces, cast.heats))
    return (len(track.lanes) - runners) // 2 + piece // cast.heats


class StartFinder:
    """Looks for starts from which a card takes a Robot somewhere."""

    def __init__(self, program: Program, garden: Garden) -> None:
        self.program, self._spots = program, list(garden.numbers)
        self._known: dict[Stance, int] = {}

    def draw(self, chance: Chance) -> tuple[Start, int]:
        spot, facing = divmod(chance.below(4 * len(self._spots)), 4)
        start = Start(self._spots[spot], FACINGS[facing])
        return start, self.program.loop_size(Stance(start.at, start.facing), self._known)

    def roams(self, chance: Chance) -> bool:
        return sum(self.draw(chance)[1] > SHORT_LOOP for _ in range(_STARTS_SAMPLED)) >= _GOOD_STARTS_WANTED


def _cards(options: Options, content: Content, deal: Deal, garden: Garden, chance: Chance) -> list[StartFinder]:
    if deal.cards:
        by_id = {card.id: card for card in content.cards}
        if unknown := [each for each in deal.cards if each not in by_id]:
            raise ValueError(f"deal.cards: there is no card {unknown[0]}.")
        if len(set(deal.cards)) < len(deal.cards):
            raise ValueError("deal.cards: a card is listed twice.")
        return _usable([by_id[each] for each in deal.cards], garden, len(deal.cards))
    deck = [card for card in content.cards if options.card_level in (card.level, "mixed")]
    if len(deck) < options.cards:
        raise ValueError(f"options.cards: only {len(deck)} cards are {options.card_level}.")

    def comes_later(finder: StartFinder) -> bool:
        return finder.program.card.id not in options.cards_first

    finders = sorted(_usable(chance.shuffled(deck), garden, options.cards), key=comes_later)
    if options.is_race:
        # Cards of about one pace, or the draw of a cover card would decide the race.
        pace = finders[0].program.pace()
        alike = sorted(finders, key=lambda finder: (comes_later(finder), abs(finder.program.pace() - pace)))
        suitable = chance.shuffled(alike[: options.cards + 2])
    else:
        roaming: list[StartFinder] = []
        for finder in finders:
            if len(roaming) < options.cards and finder.roams(chance):
                roaming.append(finder)
        suitable = [*roaming, *(finder for finder in finders if finder not in roaming)]
    return sorted(suitable, key=comes_later)[: options.cards]


def _usable(cards: list[RobotCard], garden: Garden, needed: int) -> list[StartFinder]:
    """A card that suits single digits may go too far in a garden that is read whole. It is left out, if it can be."""
    programs = [Program(card, garden) for card in cards]
    usable = [StartFinder(program, garden) for program in programs if program.longest <= MOST_STEPS]
    if len(usable) < needed:
        card = next(program.card for program in programs if program.longest > MOST_STEPS)
        raise ValueError(f'content.cards, {card.id}: "{card.move}" makes a move of more than {MOST_STEPS} steps.')
    return usable


def _holds(cards: int, pieces: int, chance: Chance) -> list[int]:
    return chance.shuffled(piece % cards for piece in range(pieces))


def _people(options: Options, deal: Deal, cast: RoleCounts, chance: Chance) -> list[int]:
    if deal.people is not None:
        _check_length("people", deal.people, cast.people, "people")
        if len(set(deal.people)) < cast.people or max(deal.people) >= cast.pieces:
            raise ValueError(f"deal.people: they must be different pieces, from 0 to {cast.pieces - 1}.")
        return deal.people
    owed = set(options.owed_a_role if options.place == "ground" else ())
    heats = [chance.shuffled(range(heat, cast.pieces, cast.heats)) for heat in chance.shuffled(range(cast.heats))]
    in_line = [sorted(heat, key=lambda piece: piece not in owed) for heat in heats]
    in_turn = [piece for row in zip_longest(*in_line) for piece in row if piece is not None]
    return chance.shuffled(sorted(in_turn, key=lambda piece: piece not in owed)[: cast.people])


def _teams(options: Options, deal: Deal, cast: RoleCounts, chance: Chance) -> list[Team] | None:
    _check_length("teams", deal.teams, cast.assassins if options.has_teams else 0, "Assassins in teams")
    return (deal.teams or chance.shuffled(TEAMS * (cast.assassins // 2))) if options.has_teams else None


def _starts(deal: Deal, garden: Garden, held: Sequence[StartFinder | None], chance: Chance) -> list[Start]:
    """`held` has None for an Officer."""
    if deal.starts is not None:
        _check_length("starts", deal.starts, len(held), "pieces")
        if off := [start.at for start in deal.starts if start.at not in garden]:
            raise ValueError(f"deal.starts: {list(off[0])} is not a tile.")
        return deal.starts
    posts = [Start(at, facing) for at in garden.numbers for facing in FACINGS if ahead(at, facing, -1) not in garden]
    starts: list[Start] = []
    stuck: list[StartFinder | None] = []
    for finder in held:
        taken, tried = {start.at for start in starts}, []
        for _ in range(_REDRAWS_IN_VAIN if finder in stuck else _MOST_REDRAWS):
            start, loop = finder.draw(chance) if finder else (chance.choice(posts), SHORT_LOOP + 1)
            tried.append((start.at not in taken, loop, start))
            if start.at not in taken and loop > SHORT_LOOP:
                break
        else:
            stuck.append(finder)
        starts.append(max(tried, key=lambda each: each[:2])[2])  # A tiny garden may have no good start.
    return starts


def _check_length(field: str, given: Sequence[object] | None, wanted: int, what: str) -> None:
    if given is not None and len(given) != wanted:
        raise ValueError(f"deal.{field}: it lists {len(given)}, and this game has {wanted} {what}.")
