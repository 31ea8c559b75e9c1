"""Setting up a match in the party style, and each new dash of it."""

from msgspec.structs import replace

from robotnight.games.undercover.rules.options import TEAMS, Deal, Options
from robotnight.games.undercover.rules.party import counts, tiles, timing
from robotnight.games.undercover.rules.party.public import PartyBoard, PartyPiece, PartyPlayer, Torch
from robotnight.games.undercover.rules.party.state import Mind, Party
from robotnight.games.undercover.rules.role_counts import RoleCounts
from robotnight.kernel.chance import Chance, seed_bytes

_LAYOUTS = 2**31
_CLASSIC_ONLY = ("garden", "cards", "holds", "starts", "teams")


def set_up(players: int, options: Options, given: Deal, seed: bytes) -> Party:
    cast = counts.cast_of(players, options)
    deal = _completed(given, cast, seed)
    party = Party(_board(options, cast, deal), deal, seed, _players(cast, options), (Mind(),) * players)
    party.falls = timing.LONGEST_BRIEFING if deal.learner is None else timing.LONGEST_WAIT_FOR_A_LEARNER
    party.piece_of = (*(None,) * cast.officers, *(deal.people or ()))
    lay_out(party)
    return party


def lay_out(party: Party) -> None:
    """Lays the next field. It follows from the deal's layout alone, so it says nothing of who is who."""
    chance, cast = Chance(seed_bytes(party.deal.layout or 0), "field", len(party.fields)), party.board.cast
    count = cast.pieces - cast.officers
    if party.is_race:
        field, starts = tiles.lanes(count, chance), [(0, lane) for lane in range(count)]
    else:
        field, starts = tiles.tour(chance), chance.shuffled(tiles.SPOTS)[:count]
    looks = chance.shuffled(range(counts.LOOKS))
    party.fields = (*party.fields, field)
    party.pieces = tuple(PartyPiece(piece, looks[piece], at, at) for piece, at in enumerate(starts))
    party.torches = tuple(
        Torch(seat, seat, starts[seat], tiles.lit_from(starts[seat])) for seat in range(cast.officers)
    )


def disguises(cast: RoleCounts, seed: bytes, dash: int) -> list[int]:
    return Chance(seed, "people", dash).shuffled(range(cast.pieces - cast.officers))[: cast.people - cast.officers]


def _completed(deal: Deal, cast: RoleCounts, seed: bytes) -> Deal:
    for field in _CLASSIC_ONLY:
        if getattr(deal, field) is not None:
            raise ValueError(f"deal.{field}: that is for the classic style. The party style lays its own field.")
    wanted, pieces = cast.people - cast.officers, cast.pieces - cast.officers
    people = disguises(cast, seed, 0) if deal.people is None else deal.people
    if len(people) != wanted or len(set(people)) != wanted or max(people) >= pieces:
        raise ValueError(f"deal.people: give {wanted} different pieces below {pieces}. An Officer has none.")
    if deal.learner is not None and deal.learner >= cast.people:
        raise ValueError(f"deal.learner: the seats are 0 to {cast.people - 1}.")
    if deal.guided and deal.learner is None:
        raise ValueError("deal.guided: a guided game needs a learner.")
    layout = Chance(seed, "layout").below(_LAYOUTS) if deal.layout is None else deal.layout
    return replace(deal, people=people, layout=layout)


def _board(options: Options, cast: RoleCounts, deal: Deal) -> PartyBoard:
    return PartyBoard(
        options=options,
        cast=cast,
        beat_ms=timing.BEAT * timing.TICK_MS,
        dashes=counts.DASHES if options.is_race else 0,
        dash_points=counts.dash_points(cast),
        beats=0 if options.is_race else timing.ROUND,
        alive_needed=counts.goal(cast).alive_needed,
        catches_to_end=counts.goal(cast).catches_to_end,
        guided=deal.guided,
    )


def _players(cast: RoleCounts, options: Options) -> tuple[PartyPlayer, ...]:
    """Officers have the first seats, so that moving everyone up gives each a turn."""
    return (
        *(PartyPlayer("human", balls=1),) * cast.humans,
        *(PartyPlayer("officer", balls=counts.OFFICERS_BALLS),) * cast.officers,
        *(PartyPlayer("assassin", TEAMS[each % 2] if options.has_teams else None) for each in range(cast.assassins)),
    )
