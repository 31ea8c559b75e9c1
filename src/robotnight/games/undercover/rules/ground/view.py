"""What a phone shows on the ground, and a redraw of all that it doesn't."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.undercover.rules.ground.reports import as_reported
from robotnight.games.undercover.rules.ground.state import Check, Ground, Pending
from robotnight.games.undercover.rules.options import Team
from robotnight.games.undercover.rules.public import Board, Happening, Reveal
from robotnight.games.undercover.rules.secret import Role, mates
from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import Facing


class Walker(Struct, frozen=True):
    id: int
    at: list[int]
    """This is where the player starts."""
    facing: Facing
    heat: int
    in_play: bool
    ready: bool
    balls: int
    role: Role | None
    """This is shown for an Officer, or once it is announced on leaving."""
    blow: Happening | None
    """This is the last hit or answer that sent it back or off."""


class Hand(Struct, frozen=True):
    role: Role
    team: Team | None
    mates: list[int]
    card: int
    alive: bool
    bets: tuple[int, ...]
    tapped_by: list[int]
    """These are the players whom it has reported for a tap."""
    pending: Pending | None
    """This is its latest report, while that can be undone."""


class GroundView(Struct, frozen=True, tag="ground", tag_field="place"):
    board: Board
    heat: int
    starts: int | None
    under_way: bool
    ends: int
    spree: bool
    check: Check | None
    resumed: bool
    finishers: list[tuple[int, ...]]
    """These go by heat, for each in which play has stopped."""
    pieces: list[Walker]
    log: tuple[Happening, ...]
    you: int | None
    me: Hand | None
    reveal: Reveal | None


def view(ground: Ground, seat: int | None) -> GroundView:
    return views(ground, [seat])[0]


def views(ground: Ground, seats: Sequence[int | None]) -> list[GroundView]:
    """A spectator's view is made once, and each seat's own hand is added to it."""
    public = GroundView(
        board=ground.board,
        heat=ground.heat,
        starts=ground.starts,
        under_way=ground.under_way,
        ends=ground.ends,
        spree=ground.spree,
        check=ground.check,
        resumed=ground.resumed,
        finishers=[*ground.finishers, *[ground.finishing] * bool(ground.check and ground.setup.track)],
        pieces=[_walker(ground, piece) for piece in range(len(ground.secrets))],
        log=ground.log,
        you=None,
        me=None,
        reveal=ground.reveal(),
    )
    return [public if seat is None else replace(public, you=seat, me=_hand(ground, seat)) for seat in seats]


def _walker(ground: Ground, piece: int) -> Walker:
    start, heat, ready = ground.setup.starts[piece], ground.setup.heat_of(piece), piece in ground.ready
    balls, role = ground.balls[piece], ground.announced[piece]
    return Walker(
        piece, list(start.at), start.facing, heat, ground.in_play(piece), ready, balls, role, ground.blows[piece]
    )


def _hand(ground: Ground, seat: int) -> Hand:
    reported, pending = as_reported(ground, seat), ground.pending_of(seat) if ground.in_play(seat) else []
    own, friends = reported.secrets[seat], mates(ground.secrets, seat, ground.options.know_team)
    tapped_by = [tap.by for tap in reported.taps if tap.piece == seat]
    return Hand(own.role, own.team, friends, own.card, own.alive, own.bets, tapped_by, pending[-1] if pending else None)


def redraw(before: Ground, seat: int | None, chance: Chance) -> Ground:
    if before.outcome:
        return before
    ground = before.copy()
    known = {piece for piece, role in enumerate(ground.announced) if role or ground.has_thrown(ground.balls[piece])}
    ground.redraw_secrets(seat, known, chance)
    ground.pending = tuple(each for each in ground.pending if each.seat == seat)
    return ground
