"""The start of a match, and each tick after it."""

from robotnight.games.undercover.rules.arena import balls, handshake, walking
from robotnight.games.undercover.rules.arena.state import NEVER, Arena, Mind, Piece
from robotnight.games.undercover.rules.dealing import Setup
from robotnight.games.undercover.rules.options import Deal
from robotnight.games.undercover.rules.secret import Secret
from robotnight.games.undercover.rules.table import board_of
from robotnight.games.undercover.rules.timing import BETWEEN_HEATS, COUNTDOWN, FEINT, LONGEST_GAME, TICK_MS


def set_up(setup: Setup, secrets: list[Secret], deal: Deal, seed: bytes) -> Arena:
    arena = Arena(setup, board_of(setup), deal, secrets, seed=seed, piece_of=tuple(deal.people or ()))
    for piece, (start, secret) in enumerate(zip(setup.starts, secrets, strict=True)):
        officer = secret.role == "officer"
        carried = setup.cast.balls if officer or setup.track else 0
        arena.pieces.append(Piece(piece, list(start.at), start.facing, "waiting", carried))
        if officer:
            arena.show(piece, role="officer", seat=secret.seat)
        by_hand = officer or (secret.seat is not None and not setup.options.keep_following)
        arena.minds.append(Mind("no" if by_hand else "always", free_at=NEVER))
    _line_up(arena)
    if deal.learner is None:
        count_down(arena, COUNTDOWN)
    return arena


def count_down(arena: Arena, ticks: int) -> None:
    arena.start_in(ticks)
    for piece in arena.pieces:
        if piece.doing == "playing":
            arena.think(piece.id, free_at=arena.tick + ticks)
            walking.rest(arena, piece.id, arena.tick + ticks, None)
            balls.plan_feint(arena, piece.id, arena.tick + ticks - FEINT)


def deadline(arena: Arena) -> int:
    return (arena.tick + 1) * TICK_MS


def next_tick(before: Arena) -> Arena:
    arena = before.copy()
    arena.tick += 1
    if arena.starts is None and arena.tick >= LONGEST_GAME:
        count_down(arena, COUNTDOWN)
    if not arena.under_way:
        return arena
    if arena.setup.track and _heat_is_over(arena, arena.setup.track.length):
        return _wrapped_up(arena)
    if arena.balls:
        balls.land(arena)
    if not arena.setup.track:
        handshake.shake_hands(arena)
    _move_pieces(arena)
    if not arena.setup.track:
        arena.settle_stealth(arena.tick)
    return _wrapped_up(arena)


def _move_pieces(arena: Arena) -> None:
    tick = arena.tick
    for piece, mind in enumerate(arena.minds):
        if mind.next_feint <= tick:
            balls.feint(arena, piece)
        if mind.free_at > tick:
            continue
        if arena.pieces[piece].doing != "playing":
            walking.retreat(arena, piece)
        elif mind.stride or mind.route or mind.next_move <= tick:
            walking.walk(arena, piece)


def _heat_is_over(arena: Arena, length: int) -> bool:
    """A piece finishes when its last step does, before any ball lands on that tick."""
    stepped = (piece for piece, mind in zip(arena.pieces, arena.minds, strict=True) if mind.free_at == arena.tick)
    past = [each.id for each in stepped if each.doing == "playing" and walking.progress(arena, each.id) >= length]
    if not past and arena.tick < arena.ends:
        return False
    for piece in past:
        arena.tell("finish", piece)
    arena.end_heat(past)
    arena.balls = ()
    if arena.outcome is None:
        _line_up(arena)
        count_down(arena, BETWEEN_HEATS)
    return True


def _line_up(arena: Arena) -> None:
    for piece in range(len(arena.pieces)):
        if arena.setup.heat_of(piece) == arena.heat:
            arena.show(piece, doing="playing")
        elif arena.pieces[piece].doing != "waiting":
            walking.close_move(arena, piece)
            arena.show(piece, doing="gone")
            arena.think(piece, free_at=NEVER, route=())


def _wrapped_up(arena: Arena) -> Arena:
    for piece, secret in enumerate(arena.secrets) if arena.outcome else ():
        if secret.role != "officer":
            walking.close_move(arena, piece)
    return arena
