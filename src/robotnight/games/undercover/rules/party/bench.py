"""How pieces leave the field in Stealth, by a question or a ball, and how they come back."""

from typing import Literal

from robotnight.games.undercover.rules.party import timing
from robotnight.games.undercover.rules.party.public import Benched, PartyEvent
from robotnight.games.undercover.rules.party.state import Party, by_piece, with_item
from robotnight.kernel.chance import Chance


def answer_questions(party: Party) -> None:
    for piece, officers in by_piece([mind.shine if mind.asks else None for mind in party.minds]).items():
        dead = piece in party.dead
        party.tell(PartyEvent(party.beat, "no" if dead else "yes", piece, party.pieces[piece].at, officers))
        for seat in officers:
            party.announce(seat, asks_from=party.beat + timing.BETWEEN_QUESTIONS)
        if dead:
            _send_off(party, piece, "tapped")


def land_balls(party: Party) -> set[int]:
    """Gives the Robots that the catches have repaired. A ball for a piece that has just said no stays in the hand."""
    catchers = []
    for piece, officers in party.throws().items():
        if party.pieces[piece].did == "benched":
            continue
        seat = party.seat_of(piece)
        kind: Literal["miss", "catch"] = "miss" if seat is None else "catch"
        party.tell(PartyEvent(party.beat, kind, piece, party.pieces[piece].at, officers, seat))
        _send_off(party, piece, "struck" if seat is None else "caught", seat)
        if seat is None:
            party.dead |= {piece}
            for officer in officers:
                left = party.players[officer].balls - 1
                party.announce(officer, balls=left, back_on=None if left else party.beat + timing.NEW_BALL)
        else:
            party.piece_of = with_item(party.piece_of, seat, None)
            party.announce(seat, back_on=party.beat + timing.ON_THE_BENCH)
            catchers.append(officers)
    # A Robot that has only just left is passed over, so that nothing leaves and returns on one beat.
    leaving = {event.piece for event in party.log if event.beat == party.beat}
    broken = [each.piece for each in party.bench if each.why != "caught" and each.piece not in leaving]
    for piece, officers in zip(broken, catchers, strict=False):
        party.dead -= {piece}
        party.tell(PartyEvent(party.beat, "repair", piece, party.pieces[piece].at, officers))
        _put_back(party, piece)
    return set(broken[: len(catchers)])


def bring_back(party: Party) -> None:
    """An Officer gets a new ball. An Assassin takes over a living Robot, and their old piece returns as one."""
    for seat, player in enumerate(party.players):
        if player.back_on != party.beat:
            continue
        party.announce(seat, back_on=None, balls=int(player.role == "officer"))
        if player.role == "assassin":
            taken = {*party.dead, *party.piece_of, *(each.piece for each in party.bench)}
            host = Chance(party.seed, "host", party.beat, seat).choice(
                [each.id for each in party.pieces if each.id not in taken]
            )
            old = next(each for each in party.pieces if each.seat == seat)
            party.piece_of = with_item(party.piece_of, seat, host)
            party.tell(PartyEvent(party.beat, "return", old.id, old.at, seat=seat))
            _put_back(party, old.id)


def _send_off(party: Party, piece: int, why: Literal["tapped", "struck", "caught"], seat: int | None = None) -> None:
    party.bench = (*party.bench, Benched(piece, why))
    party.show(piece, was=party.pieces[piece].at, did="benched", delay=0, prints=(), shaking=None, seat=seat)


def _put_back(party: Party, piece: int) -> None:
    party.bench = tuple(each for each in party.bench if each.piece != piece)
    party.show(piece, did="returned", seat=None)
