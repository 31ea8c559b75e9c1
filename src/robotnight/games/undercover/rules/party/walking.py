"""Where every piece goes on a beat. What chance deals to a piece is the same whoever is inside it."""

from collections.abc import Container

from robotnight.games.undercover.rules.party.counts import DOZES_ONE_BEAT_IN
from robotnight.games.undercover.rules.party.public import Footprints, PartyPiece
from robotnight.games.undercover.rules.party.state import Party
from robotnight.games.undercover.rules.party.tiles import true_move
from robotnight.games.undercover.rules.party.timing import HESITATION_MS
from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import Spot


def walk(party: Party, held: Container[int], prints_kept: int) -> None:
    """Moves all but the `held` pieces. Of the Robots on one tile, only the first to set off may leave."""
    chance, tiles, pieces = Chance(party.seed, "walk", party.beat), party.tiles, list(party.pieces)
    # A move that was chosen before its phone dropped out is still made.
    minds = zip(party.piece_of, party.minds, strict=True)
    by_hand = {piece: mind.move for piece, mind in minds if mind.move or not mind.following}
    taken: set[Spot] = set()
    draws = [chance.seed() for _ in pieces]
    for place, piece in enumerate(sorted(party.pieces, key=lambda each: draws[each.id])):
        dozes, at = draws[piece.id] % DOZES_ONE_BEAT_IN == 0, piece.at
        if piece.id in held:
            continue
        as_a_robot = at if dozes or at in taken else true_move(tiles, at)
        to = by_hand.get(piece.id, as_a_robot) or at
        taken.add(at)
        prints = piece.prints if to == at else (*piece.prints, Footprints(at, to))[-prints_kept:]
        pieces[piece.id] = PartyPiece(
            piece.id,
            piece.look,
            to,
            at,
            "stood" if to == at else "walked",
            place * HESITATION_MS,
            prints if prints_kept else (),
            None,
            piece.seat,
        )
    party.pieces = tuple(pieces)


def lied(piece: PartyPiece, party: Party, dash: int = -1) -> bool:
    """Says whether its move on the last beat was false. To stand is never false, since Robots doze."""
    return piece.did == "walked" and piece.at != true_move(party.fields[dash], piece.was)
