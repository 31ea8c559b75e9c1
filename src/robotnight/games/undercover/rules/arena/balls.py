"""Throws, feints and hits."""

from robotnight.games.undercover.rules.arena import handshake, walking
from robotnight.games.undercover.rules.arena.state import NEVER, Arena, Ball
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.timing import BALL, FEINT
from robotnight.kernel.chance import Chance
from robotnight.kernel.errors import IllegalAction

_FEINTS_APART = range(FEINT, 350)
"""Feints are this far apart, which is as close as a person's can be."""


def why_no_throw(arena: Arena, piece: int) -> IllegalAction | None:
    seen = arena.pieces[piece]
    if reason := arena.why_unarmed(piece):
        return reason
    if not arena.under_way or seen.doing not in ("playing", "returning"):
        return Errors.not_yet_in_play()
    return arena.why_out_of_balls(seen.balls)


def targets(arena: Arena, thrower: int) -> list[int]:
    spared = {thrower, *(ball.piece for ball in arena.balls)}
    return [each.id for each in arena.pieces if each.doing == "playing" and not each.role and each.id not in spared]


def throw(arena: Arena, thrower: int, piece: int | None) -> None:
    if reason := why_no_throw(arena, thrower):
        raise reason
    if piece is None or piece not in targets(arena, thrower):
        raise Errors.bad_aim()
    arena.balls = (*arena.balls, Ball(thrower, piece, arena.tick, arena.tick + BALL))
    arena.show(thrower, balls=arena.pieces[thrower].balls - 1, swung=arena.tick)
    arena.tell("throw", piece, thrower)


def land(arena: Arena) -> None:
    landed = [ball for ball in arena.balls if ball.lands <= arena.tick]
    arena.balls = tuple(ball for ball in arena.balls if ball.lands > arena.tick)
    for ball in landed:
        if arena.setup.track:
            arena.tell("hit", ball.piece, ball.by)
            _name_if_known(arena, ball.piece)
            walking.send_back(arena, ball.piece)
            continue
        arena.show(ball.piece, role=arena.strike_out(ball.piece, ball.by), seat=arena.secrets[ball.piece].seat)
        if arena.pieces[ball.piece].doing == "playing":  # It may have said "No" while the ball flew.
            handshake.let_go(arena, ball.piece)
            walking.send_off(arena, ball.piece)
    if landed and not arena.setup.track and not arena.balls and not any(piece.balls for piece in arena.pieces):
        arena.last_ball_landed()


def _name_if_known(arena: Arena, piece: int) -> None:
    """A racer who is hit keeps their secret, unless all can already see that the piece is no Robot."""
    seen = arena.pieces[piece]
    if seen.follows_no_card or arena.has_thrown(seen.balls):
        arena.show(piece, seat=arena.secrets[piece].seat)


def may_feint(arena: Arena, piece: int) -> bool:
    seen = arena.pieces[piece]
    return arena.under_way and seen.balls > 0 and seen.doing == "playing" and seen.swung + FEINT <= arena.tick


def ask_to_feint(arena: Arena, piece: int) -> None:
    if not may_feint(arena, piece):
        raise Errors.cannot_feint()
    arena.think(piece, next_feint=arena.tick + 1)


def feint(arena: Arena, piece: int) -> None:
    if may_feint(arena, piece):
        arena.show(piece, swung=arena.tick)
    plan_feint(arena, piece, arena.tick)


def plan_feint(arena: Arena, piece: int, after: int) -> None:
    """In a race, people's pieces feint by themselves as Robots do. Otherwise not feinting would give them away."""
    gap = Chance(arena.seed, "feint", piece, after).choice(_FEINTS_APART)
    arena.think(piece, next_feint=after + gap if arena.setup.track else NEVER)
