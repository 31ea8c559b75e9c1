"""Handshakes, the taps hidden in them, and the Officers' question."""

from robotnight.games.undercover.rules.arena import walking
from robotnight.games.undercover.rules.arena.state import Arena
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.timing import (
    BETWEEN_HANDSHAKES,
    BETWEEN_HANDSHAKES_OF_A_PAIR,
    HANDSHAKE,
    QUESTION,
    TICKS_A_SECOND,
)
from robotnight.kernel.errors import IllegalAction


def shake_hands(arena: Arena) -> None:
    """Ends the handshakes that are over, and pairs the free pieces that are within reach, nearest first."""
    tick, reach = arena.tick, arena.options.reach
    free = []
    for piece, mind in zip(arena.pieces, arena.minds, strict=True):
        if piece.shaking is not None and mind.shake_ends <= tick:
            arena.show(piece.id, shaking=None)
        elif mind.shake_ends + BETWEEN_HANDSHAKES <= tick and piece.doing == "playing":
            free.append((piece.id, *piece.at))
    near = [
        (apart, one, other)
        for place, (one, x, y) in enumerate(free)
        for other, other_x, other_y in free[place + 1 :]
        if (apart := abs(x - other_x) + abs(y - other_y)) <= reach and arena.shaken.get((one, other), 0) <= tick
    ]
    for _, one, other in sorted(near):
        if arena.pieces[one].shaking is None and arena.pieces[other].shaking is None:
            _begin(arena, one, other)
            _begin(arena, other, one)
            lately = {pair: again for pair, again in arena.shaken.items() if again > tick}
            arena.shaken = lately | {(one, other): tick + HANDSHAKE + BETWEEN_HANDSHAKES_OF_A_PAIR}


def let_go(arena: Arena, piece: int) -> None:
    if (partner := arena.pieces[piece].shaking) is not None:
        arena.show(piece, shaking=None)
        arena.show(partner, shaking=None)


def why_no_tap(arena: Arena, piece: int) -> IllegalAction | None:
    mind = arena.minds[piece]
    if arena.secrets[piece].role != "assassin":
        return Errors.role_cannot_tap()
    if arena.pieces[piece].shaking is None:
        return Errors.no_handshake()
    if mind.has_tapped:
        return Errors.already_tapped()
    if arena.tick < mind.next_tap:
        return Errors.tap_too_soon(seconds=arena.options.tap_wait // TICKS_A_SECOND)
    return Errors.must_stray() if mind.must_stray else None


def tap(arena: Arena, piece: int) -> None:
    if reason := why_no_tap(arena, piece):
        raise reason
    partner, wait = arena.pieces[piece].shaking, arena.options.tap_wait
    assert partner is not None
    arena.tap(piece, partner)
    arena.think(piece, has_tapped=True, next_tap=arena.tick + wait, must_stray=wait > 0)


def may_be_asked(arena: Arena, officer: int) -> list[int]:
    if (
        arena.secrets[officer].role != "officer"
        or not arena.under_way
        or arena.tick < arena.minds[officer].next_question
    ):
        return []
    (x, y), reach = arena.pieces[officer].at, arena.options.reach
    near = [piece for piece in arena.pieces if abs(piece.at[0] - x) + abs(piece.at[1] - y) <= reach]
    return [piece.id for piece in near if piece.doing == "playing" and piece.id != officer]


def ask(arena: Arena, officer: int, piece: int) -> None:
    if arena.secrets[officer].role != "officer":
        raise Errors.not_an_officer()
    if arena.tick < arena.minds[officer].next_question:
        raise Errors.question_too_soon()
    if piece not in may_be_asked(arena, officer):
        raise Errors.out_of_reach(reach=arena.options.reach)
    arena.think(officer, next_question=arena.tick + QUESTION)
    if arena.secrets[piece].alive:
        arena.tell("yes", piece, officer)
    else:
        arena.tell("no", piece, officer, "robot")
        arena.show(piece, role="robot")
        let_go(arena, piece)
        walking.send_off(arena, piece)


def _begin(arena: Arena, piece: int, partner: int) -> None:
    ends, free_at = arena.tick + HANDSHAKE, arena.minds[piece].free_at
    held = arena.pieces[piece].role != "officer"
    arena.think(piece, shake_ends=ends, has_tapped=False, free_at=max(free_at, ends) if held else free_at)
    arena.show(piece, shaking=partner)
