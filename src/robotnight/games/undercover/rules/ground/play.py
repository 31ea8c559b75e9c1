"""People walk, throw and shake hands for real, and tell their phones. A piece's id is its seat."""

from dataclasses import dataclass
from typing import Self, TypeVar

from robotnight.games.undercover.rules import actions
from robotnight.games.undercover.rules.actions import Action
from robotnight.games.undercover.rules.dealing import Setup
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.options import Deal
from robotnight.games.undercover.rules.public import Happening
from robotnight.games.undercover.rules.secret import Role, Secret, bets_open, with_bet
from robotnight.games.undercover.rules.table import Table, board_of
from robotnight.games.undercover.rules.timing import LONGEST_GAME, TICK_MS
from robotnight.kernel.errors import IllegalAction

T = TypeVar("T")

COUNTDOWN = 50
WALKING_BACK = 50
"""A second hit within this is taken to have come on the way back, and so is a miss."""
ANSWERS_APART = 50
"""A yes that is repeated sooner is no news, so nobody can flood the other phones with it."""
PHOTO_FINISH = 20
"""Whoever reports crossing the line this soon after the first shares the win. Pressing takes longer than a step."""


@dataclass
class Ground(Table):
    ready: frozenset[int] = frozenset()
    balls: tuple[int, ...] = ()
    announced: tuple[Role | None, ...] = ()
    finishing: tuple[int, ...] = ()
    blows: tuple[Happening | None, ...] = ()
    """This holds, for each player, the last hit or answer that sent them back or off."""

    def at(self, now: int) -> Self:
        twin = self.copy()
        twin.tick = now // TICK_MS
        return twin

    def in_play(self, piece: int) -> bool:
        return self.setup.heat_of(piece) == self.heat and self.announced[piece] in (None, "officer")

    @property
    def players(self) -> list[int]:
        return [piece for piece in range(len(self.secrets)) if self.in_play(piece)]

    @property
    def suspects(self) -> list[int]:
        return [piece for piece in self.players if self.announced[piece] is None]


def set_up(setup: Setup, secrets: list[Secret], deal: Deal) -> Ground:
    officers = [secret.role == "officer" for secret in secrets]
    return Ground(
        setup,
        board_of(setup),
        deal,
        secrets,
        ends=LONGEST_GAME,
        balls=tuple(setup.cast.balls if officer or setup.track else 0 for officer in officers),
        announced=tuple("officer" if officer else None for officer in officers),
        blows=(None,) * len(secrets),
    )


def to_act(ground: Ground) -> list[int]:
    waiting = ground.starts is None and not ground.outcome
    return [piece for piece in ground.players if piece not in ground.ready] if waiting else []


def deadline(ground: Ground) -> int:
    return TICK_MS * (ground.ends if ground.starts is None or ground.under_way else ground.starts)


def pass_deadline(before: Ground) -> Ground:
    ground = before.at(deadline(before))
    if ground.starts is None:
        ground.start_in(COUNTDOWN)
    elif not ground.setup.track:
        ground.settle_stealth()
    elif ground.tick >= ground.ends:
        ground.end_heat(list(ground.finishing))
        if ground.outcome is None:
            ground.starts, ground.ends, ground.finishing = None, ground.tick + LONGEST_GAME, ()
    return ground


def legal(ground: Ground, seat: int) -> list[Action]:
    if ground.outcome:
        return []
    if not ground.in_play(seat):
        return [actions.Bet(piece) for piece in bets_open(ground.secrets[seat], ground.suspects)]
    if ground.starts is None:
        return [actions.Ready()] if seat not in ground.ready else [actions.Begin()] if _most_are_ready(ground) else []
    if not ground.under_way:
        return []
    listed: list[Action] = []
    if not _why_no_throw(ground, seat):
        listed += [actions.Throw(piece) for piece in (None, *ground.suspects) if piece != seat]
    if ground.setup.track:
        return listed if seat in ground.finishing else [*listed, actions.Finish()]
    others = [piece for piece in ground.players if piece != seat]
    return [*listed, actions.Asked(), *(actions.Shook(piece, tapped) for piece in others for tapped in (False, True))]


def apply(before: Ground, seat: int, action: Action, now: int) -> Ground:
    ground = before.at(now)
    match action:
        case actions.Bet(piece) if not ground.in_play(seat):
            ground.secrets[seat] = with_bet(ground.secrets[seat], piece, ground.suspects)
        case actions.Bet():
            raise Errors.still_in_play()
        case _ if not ground.in_play(seat):
            raise Errors.not_in_play()
        case actions.Ready() | actions.Begin():
            _get_ready(ground, seat, action)
        case _ if not ground.under_way:
            raise Errors.not_begun()
        case actions.Throw(piece):
            _throw(ground, seat, piece)
        case actions.Finish() if ground.setup.track:
            _finish(ground, seat)
        case actions.Shook(piece, tapped) if not ground.setup.track:
            _shook(ground, seat, piece, tapped)
        case actions.Asked() if not ground.setup.track:
            _answer(ground, seat)
        case _:
            raise Errors.not_in_this_mode()
    if ground.under_way and not ground.setup.track:
        ground.settle_stealth()
    return ground


def _most_are_ready(ground: Ground) -> bool:
    return 4 * len(to_act(ground)) <= len(ground.players)


def _get_ready(ground: Ground, seat: int, action: actions.Ready | actions.Begin) -> None:
    if ground.starts is not None:
        raise Errors.already_begun()
    if isinstance(action, actions.Begin) and not (seat in ground.ready and _most_are_ready(ground)):
        raise Errors.too_few_ready()
    ground.ready |= {seat}
    if isinstance(action, actions.Begin) or not to_act(ground):
        ground.start_in(COUNTDOWN)


def _why_no_throw(ground: Ground, seat: int) -> IllegalAction | None:
    return ground.why_unarmed(seat) or ground.why_out_of_balls(ground.balls[seat])


def _throw(ground: Ground, seat: int, piece: int | None) -> None:
    if reason := _why_no_throw(ground, seat):
        raise reason
    if piece is not None and (piece == seat or piece not in ground.suspects):
        raise Errors.bad_target()
    ground.balls = _with(ground.balls, seat, ground.balls[seat] - 1)
    if piece is None or ((blow := ground.blows[piece]) and ground.tick < blow.tick + WALKING_BACK):
        ground.tell("miss", seat)
    else:
        if ground.setup.track:
            ground.tell("hit", piece, seat)
        else:
            ground.announced = _with(ground.announced, piece, ground.strike_out(piece, seat))
        ground.blows = _with(ground.blows, piece, ground.log[-1])
    if not ground.setup.track and not any(ground.balls):
        ground.last_ball_landed()


def _finish(ground: Ground, seat: int) -> None:
    if seat in ground.finishing:
        raise Errors.already_finished()
    ground.finishing = (*ground.finishing, seat)
    ground.ends = min(ground.ends, ground.tick + PHOTO_FINISH)
    ground.tell("finish", seat)


def _shook(ground: Ground, seat: int, piece: int, tapped: bool) -> None:
    """A Robot that says it was tapped is dead, whoever it names. Otherwise naming someone would test their role.

    The partner may have been sent off since, as the report comes a little after the handshake.
    """
    if piece == seat or not 0 <= piece < len(ground.secrets):
        raise Errors.bad_partner()
    if tapped and not any((tap.by, tap.piece) == (piece, seat) for tap in ground.taps):
        ground.tap(piece, seat)


def _answer(ground: Ground, seat: int) -> None:
    if not ground.secrets[seat].alive:
        ground.announced = _with(ground.announced, seat, "robot")
        ground.tell("no", seat, role="robot")
        ground.blows = _with(ground.blows, seat, ground.log[-1])
    elif not any(each.piece == seat and ground.tick < each.tick + ANSWERS_APART for each in ground.log):
        ground.tell("yes", seat)


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
