"""A beat of the Race: balls land on the footprints that their throwers saw, and then everyone walks."""

from msgspec.structs import replace

from robotnight.games.undercover.rules.party import dealing, walking
from robotnight.games.undercover.rules.party.public import Dash, PartyEvent
from robotnight.games.undercover.rules.party.state import Party
from robotnight.games.undercover.rules.party.tiles import LANE, STEPS, Tiles, true_move
from robotnight.kernel.grid import Spot
from robotnight.kernel.rules import Outcome

PRINTS_KEPT = 2


def moves_from(tiles: Tiles, spot: Spot) -> list[Spot]:
    """The move over the line must be true."""
    ahead = [(spot[0] + steps, spot[1]) for steps in STEPS]
    return [to for to in ahead if to[0] < LANE or to == true_move(tiles, spot)]


def play_beat(party: Party) -> None:
    walking.walk(party, _land_balls(party), PRINTS_KEPT)
    party.remember(party.piece_of)
    if over := [piece for piece in party.pieces if piece.at[0] >= LANE]:
        _end_dash(party, min(over, key=lambda piece: piece.delay).id)


def next_dash(party: Party) -> None:
    party.piece_of = tuple(dealing.disguises(party.board.cast, party.seed, len(party.dashes)))
    party.players = tuple(replace(player, balls=1) for player in party.players)
    dealing.lay_out(party)


def _land_balls(party: Party) -> set[int]:
    """Gives the pieces that are sent back."""
    losers: set[int] = set()
    for target, throwers in party.throws().items():
        piece, liar = party.pieces[target], party.seat_of(target)
        false = tuple(each for each in piece.prints if each.is_false(party.tiles))
        if false and liar is not None:
            party.tell(PartyEvent(party.beat, "catch", target, piece.at, throwers, liar, false))
            _score(party, liar, -1)
            losers.add(liar)
        else:
            party.tell(PartyEvent(party.beat, "miss", target, piece.at, throwers, None, piece.prints))
            losers.update(throwers)
        for seat in throwers:
            _score(party, seat, 1 if false else -1)
            party.announce(seat, balls=0)
    sent_back = set()
    for seat, own in enumerate(party.piece_of):
        assert own is not None
        if seat in losers:
            party.show(own, at=(0, own), was=party.pieces[own].at, did="sent_back", delay=0, prints=(), seat=seat)
            sent_back.add(own)
        # Someone who has been sent back can hardly win the dash, so watching is all that is left to them.
        if party.pieces[own].seat is not None and not party.players[seat].balls:
            party.announce(seat, balls=1)
    return sent_back


def _score(party: Party, seat: int, points: int) -> None:
    party.announce(seat, points=party.players[seat].points + points)


def _end_dash(party: Party, first: int) -> None:
    if (winner := party.seat_of(first)) is not None:
        _score(party, winner, party.board.dash_points)
    party.tell(PartyEvent(party.beat, "finish", first, party.pieces[first].at, seat=winner))
    people = tuple(piece for piece in party.piece_of if piece is not None)
    points = [player.points for player in party.players]
    gained = tuple(now - sum(dash.gained[seat] for dash in party.dashes) for seat, now in enumerate(points))
    party.dashes = (*party.dashes, Dash(first, winner, people, gained))
    party.phase = "scores"
    for seat, piece in enumerate(people):
        party.show(piece, seat=seat)
    if len(party.dashes) == party.board.dashes:
        winners = [seat for seat, each in enumerate(points) if each == max(points) and each > 0]
        party.outcome = Outcome(winners, "human" if winners else "robot", "points")
