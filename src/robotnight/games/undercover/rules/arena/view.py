"""What a seat sees of the arena, and a redraw of all that it doesn't."""

from msgspec import Struct

from robotnight.games.undercover.rules.arena.state import Arena, Ball, Mind, Piece
from robotnight.games.undercover.rules.options import Team
from robotnight.games.undercover.rules.public import Board, Happening, Reveal
from robotnight.games.undercover.rules.secret import Role, mates
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.grid import Spot


class Touch(Struct, frozen=True):
    tick: int
    piece: int


class Me(Struct, frozen=True):
    role: Role
    team: Team | None
    mates: list[int]
    card: int
    heat: int
    following: bool
    """This says whether its next move will be its card's."""
    steered: bool
    path: tuple[Spot, ...]
    """These are the steps that it is about to take."""
    held: bool
    next_tap: int
    must_stray: bool
    tapped: list[Touch]
    felt: list[Touch]
    bets: tuple[int, ...]


class ArenaView(Struct, frozen=True, tag="arena", tag_field="place"):
    board: Board
    tick: int
    """This is the latest tick played."""
    heat: int
    starts: int | None
    ends: int
    spree: bool
    pieces: list[Piece]
    balls: tuple[Ball, ...]
    log: tuple[Happening, ...]
    you: int | None
    me: Me | None
    reveal: Reveal | None


def view(arena: Arena, seat: int | None) -> ArenaView:
    you = None if seat is None else arena.piece_of[seat]
    return ArenaView(
        board=arena.board,
        tick=arena.tick,
        heat=arena.heat,
        starts=arena.starts,
        ends=arena.ends,
        spree=arena.spree,
        pieces=arena.pieces.copy(),
        balls=arena.balls,
        log=arena.log,
        you=you,
        me=None if you is None else _me(arena, you),
        reveal=arena.reveal(),
    )


def _me(arena: Arena, piece: int) -> Me:
    secret, mind, seen = arena.secrets[piece], arena.minds[piece], arena.pieces[piece]
    return Me(
        role=secret.role,
        team=secret.team,
        mates=mates(arena.secrets, piece, arena.options.know_team),
        card=secret.card,
        heat=arena.setup.heat_of(piece),
        following=mind.following != "no",
        steered=bool(mind.route) and seen.doing == "playing",
        path=mind.route or mind.plan if seen.doing == "playing" else (),
        held=seen.shaking is not None and secret.role != "officer",
        next_tap=mind.next_tap,
        must_stray=mind.must_stray,
        tapped=[Touch(tap.tick, tap.piece) for tap in arena.taps if tap.by == piece],
        felt=[Touch(tap.tick, tap.by) for tap in arena.taps if tap.piece == piece and tap.tick < arena.tick],
        bets=secret.bets,
    )


def redraw(before: Arena, seat: int | None, chance: Chance) -> Arena:
    if before.outcome:
        return before
    arena, own = before.copy(), None if seat is None else before.piece_of[seat]
    named = {piece.id for piece in arena.pieces if piece.seat is not None}
    announced = {piece.id for piece in arena.pieces if piece.role or arena.has_thrown(piece.balls)}
    arena.redraw_secrets(own, announced | named, chance, named)
    arena.seed = seed_bytes(chance.seed())
    seats = {secret.seat: piece for piece, secret in enumerate(arena.secrets)}
    arena.piece_of = tuple(seats[each] for each in range(len(before.piece_of)))
    for piece, mind in enumerate(before.minds):
        if piece != own:
            # All can see how long a piece is busy for, and where one that was sent off must walk.
            route = () if arena.pieces[piece].doing == "playing" else mind.route
            arena.minds[piece] = Mind(
                route=route,
                last_steps=mind.last_steps,
                free_at=mind.free_at,
                rested_from=mind.rested_from,
                next_move=arena.tick + chance.below(20),
                next_feint=arena.tick + 1 + chance.below(300),
                shake_ends=mind.shake_ends,
            )
    return arena
