"""People walk, throw and shake hands for real, and tell their phones."""

from robotnight.games.undercover.rules import actions
from robotnight.games.undercover.rules.actions import Action
from robotnight.games.undercover.rules.dealing import Setup
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.ground import corrections, reports, stopping
from robotnight.games.undercover.rules.ground.state import Ground
from robotnight.games.undercover.rules.ground.stopping import COUNTDOWN
from robotnight.games.undercover.rules.options import Deal
from robotnight.games.undercover.rules.secret import Secret, bets_open, with_bet
from robotnight.games.undercover.rules.table import board_of
from robotnight.games.undercover.rules.timing import LONGEST_GAME, TICK_MS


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
    if ground.check:
        due = ground.check.until
    else:
        due = ground.ends if ground.starts is None or ground.under_way else ground.starts
    return TICK_MS * min([due, *(each.due for each in ground.pending)])


def pass_deadline(before: Ground) -> Ground:
    ground = before.at(deadline(before))
    if ground.starts is None:
        ground.start_in(COUNTDOWN)
    elif ground.check and ground.tick >= ground.check.until:
        stopping.confirm(ground)
    else:
        stopping.stop_if_over(ground)
        reports.count_due(ground, ground.tick)
        stopping.stop_if_over(ground)
    return ground


def legal(ground: Ground, seat: int) -> list[Action]:
    """Lists what a player may do. The host's actions belong to no seat."""
    if ground.outcome:
        return []
    if not ground.in_play(seat):
        return [actions.Bet(piece) for piece in bets_open(ground.secrets[seat], ground.suspects)]
    if ground.starts is None:
        return [actions.Ready()] if seat not in ground.ready else [actions.Begin()] if _most_are_ready(ground) else []
    pending = len(ground.pending_of(seat))
    undo: list[Action] = [actions.Undo()] if pending else []
    may_report = ground.under_way and pending < reports.MOST_PENDING
    return _reports(reports.as_reported(ground, seat), seat) + undo if may_report else undo


def apply(before: Ground, seat: int, action: Action, now: int) -> Ground:
    ground = before.at(now)
    match action:
        case actions.CallStart():
            _check_not_begun(ground)
            ground.start_in(COUNTDOWN)
        case actions.Correct():
            corrections.correct(ground, action)
            stopping.give_more_time(ground)
        case actions.Confirm():
            stopping.confirm(ground)
        case actions.Bet(piece) if not ground.in_play(seat):
            ground.secrets[seat] = with_bet(ground.secrets[seat], piece, ground.suspects)
        case actions.Bet():
            raise Errors.still_in_play()
        case _ if not ground.in_play(seat):
            raise Errors.not_in_play()
        case actions.Ready() | actions.Begin():
            _get_ready(ground, seat, action)
        case actions.Undo():
            reports.undo(ground, seat)
        case _ if not ground.under_way:
            raise Errors.play_has_stopped() if ground.check else Errors.not_begun()
        case actions.Throw() | actions.Finish() | actions.Shook() | actions.Asked():
            reports.report(ground, seat, action)
        case _:
            raise Errors.not_in_this_mode()
    stopping.stop_if_over(ground)
    return ground


def _reports(ground: Ground, seat: int) -> list[Action]:
    listed: list[Action] = []
    if not ground.in_play(seat):
        return listed
    if not reports.why_no_throw(ground, seat):
        listed += [actions.Throw(piece) for piece in (None, *ground.suspects) if piece != seat]
    if ground.setup.track:
        return listed if seat in ground.finishing else [*listed, actions.Finish()]
    others = [piece for piece in ground.players if piece != seat]
    return [*listed, actions.Asked(), *(actions.Shook(piece, tapped) for piece in others for tapped in (False, True))]


def _most_are_ready(ground: Ground) -> bool:
    return 4 * len(to_act(ground)) <= len(ground.players)


def _check_not_begun(ground: Ground) -> None:
    if ground.starts is not None:
        raise Errors.already_begun()


def _get_ready(ground: Ground, seat: int, action: actions.Ready | actions.Begin) -> None:
    _check_not_begun(ground)
    if isinstance(action, actions.Begin) and not (seat in ground.ready and _most_are_ready(ground)):
        raise Errors.too_few_ready()
    ground.ready |= {seat}
    if isinstance(action, actions.Begin) or not to_act(ground):
        ground.start_in(COUNTDOWN)
