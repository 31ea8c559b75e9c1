"""Picking each person's boldest lie, closest escape and best catch from a finished match."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from robotnight.games.undercover.rules.party import walking
from robotnight.games.undercover.rules.party.public import Footprints, PartyEvent, PartyPiece
from robotnight.games.undercover.rules.party.reveal import EscapeKind, LieKind, PartyScene
from robotnight.games.undercover.rules.party.state import Moment, Party
from robotnight.games.undercover.rules.party.tiles import TORCH_REACH, true_move
from robotnight.kernel.grid import Spot, steps_between

_BEST_FIRST = (*get_args(LieKind), *get_args(EscapeKind), "catch")
_NEAR_LANES, _NEAR_STEPS = 2, 3
_BEATS_TO_CATCH = 2
"""In Stealth, a lie that is followed by a catch within this many beats is taken to have been seen."""


class Candidate(NamedTuple):
    kind: LieKind | EscapeKind | Literal["catch"]
    merit: int
    """This decides between two of one kind."""
    moment: Moment
    piece: PartyPiece
    ball: Spot | None = None
    by: tuple[int, ...] = ()


def lies(party: Party, seat: int) -> list[Candidate]:
    told = [(moment, piece) for moment, piece in walks(party, seat) if walking.lied(piece, party, moment.dash)]
    return [_lie(party, seat, moment, piece) for moment, piece in told]


def walks(party: Party, seat: int) -> Iterator[tuple[Moment, PartyPiece]]:
    return ((each, each.pieces[piece]) for each in party.history if (piece := each.piece_of[seat]) is not None)


def _lie(party: Party, seat: int, moment: Moment, piece: PartyPiece) -> Candidate:
    catches = [each for each in party.log if each.kind == "catch" and each.seat == seat and each.beat > moment.beat]
    if party.is_race:
        prints, steps = Footprints(piece.was, piece.at), piece.at[0] - piece.was[0]
        stretch = abs(steps - party.fields[moment.dash][piece.id][piece.was[0]].steps)
        merit = stretch * len(party.players) + sum(player.balls for player in moment.players)
        last_beat = max(each.beat for each in party.history if each.dash == moment.dash)
        if any(prints in each.prints and each.beat <= last_beat for each in catches):
            return Candidate("caught_lie", merit, moment, piece)
        return Candidate("winning_lie" if party.dashes[moment.dash].seat == seat else "lie", merit, moment, piece)
    lit_by = _lit_by(moment, piece)
    tapped = any(tap.beat == moment.beat and tap.killed for tap in party.minds[seat].taps)
    kind: LieKind = ("lit_tap" if tapped else "lit_lie") if lit_by else "tap" if tapped else "lie"
    if catches and catches[0].beat <= moment.beat + _BEATS_TO_CATCH:
        kind = "caught_lie"
    return Candidate(kind, len(lit_by) * 100 - _from_a_torch(moment, piece), moment, piece, by=lit_by)


def escapes(party: Party, seat: int, told: list[Candidate]) -> Iterator[Candidate]:
    """An escape is a beat on which the seat was not caught, though it might have been."""
    unseen = [each for each in told if each.kind != "caught_lie"]
    for moment, piece in walks(party, seat):
        if piece.did in ("sent_back", "benched"):
            continue
        if not party.is_race or any(it.moment.dash == moment.dash and it.moment.beat < moment.beat for it in unseen):
            for event in party.log:
                if event.beat == moment.beat and (found := _escape_from(party, event, moment, piece)):
                    yield found
        if not party.is_race and (apart := _from_a_torch(moment, piece)) <= TORCH_REACH + 1:
            lie = any(it.moment is moment for it in unseen)
            if apart <= TORCH_REACH:
                yield Candidate("in_the_light", 10 * lie - apart, moment, piece, by=_lit_by(moment, piece))
            elif lie:
                yield Candidate("beside_the_light", 0, moment, piece)
    yield from (each._replace(kind="unnoticed", merit=each.moment.beat) for each in unseen)


def _escape_from(party: Party, event: PartyEvent, moment: Moment, piece: PartyPiece) -> Candidate | None:
    if event.piece == piece.id and event.kind in ("yes", "miss"):
        ball = event.at if event.kind == "miss" else None
        return Candidate("faded" if ball else "asked", event.beat, moment, piece, ball, event.by)
    apart = abs(event.at[1] - piece.was[1]) if party.is_race else steps_between(event.at, piece.was)
    if event.kind in ("miss", "catch") and apart <= (_NEAR_LANES if party.is_race else _NEAR_STEPS):
        return Candidate("near_miss", -apart, moment, piece, event.at, event.by)
    return None


def catches(party: Party, seat: int) -> Iterator[Candidate]:
    """The scene is the move that gave the liar away. The best catch is one that nobody else made."""
    for event in party.log:
        if event.kind == "catch" and seat in event.by:
            before = [each for each in party.history if each.beat < event.beat]
            lying = [it for it in before if it.pieces[event.piece].did == "walked" and _gave_away(party, event, it)]
            for moment in (lying or before)[-1:]:
                piece = replace(moment.pieces[event.piece], seat=event.seat)
                yield Candidate("catch", event.beat - 100 * len(event.by), moment, piece, piece.at, event.by)


def _gave_away(party: Party, event: PartyEvent, moment: Moment) -> bool:
    own = event.seat is not None and moment.piece_of[event.seat] == event.piece
    return own and walking.lied(moment.pieces[event.piece], party, moment.dash)


def best(party: Party, candidates: list[Candidate]) -> PartyScene | None:
    if not candidates:
        return None
    kind, _, moment, piece, ball, by = min(candidates, key=lambda each: (_BEST_FIRST.index(each.kind), -each.merit))
    if piece.did == "walked" and not piece.prints:
        piece = replace(piece, prints=(Footprints(piece.was, piece.at),))
    near = tuple(piece if each.id == piece.id else each for each in moment.pieces if _is_near(party, each, piece))
    true_to = true_move(party.fields[moment.dash], piece.was) if walking.lied(piece, party, moment.dash) else None
    return PartyScene(kind, moment.dash, moment.beat, piece.id, near, moment.torches, true_to, ball, by)


def _is_near(party: Party, other: PartyPiece, piece: PartyPiece) -> bool:
    if party.is_race:
        return abs(other.id - piece.id) <= _NEAR_LANES
    return min(steps_between(other.at, spot) for spot in (piece.was, piece.at)) <= _NEAR_STEPS


def _lit_by(moment: Moment, piece: PartyPiece) -> tuple[int, ...]:
    return tuple(torch.seat for torch in moment.torches if piece.at in torch.lit)


def _from_a_torch(moment: Moment, piece: PartyPiece) -> int:
    return min(steps_between(torch.at, piece.at) for torch in moment.torches)
