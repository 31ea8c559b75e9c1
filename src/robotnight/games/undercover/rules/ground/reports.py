"""What people tell their phones, and the moment in which they can take it back."""

from contextlib import suppress

from robotnight.games.undercover.rules import actions
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.ground.state import Ground, Pending, with_item
from robotnight.kernel.errors import IllegalAction

WALKING_BACK = 50
"""A second hit within this is taken to have come on the way back, and so is a miss."""
ANSWERS_APART = 50
"""A yes that is repeated sooner is no news, so nobody can flood the other phones with it."""
PHOTO_FINISH = 20
"""Whoever reports crossing the line this soon after the first shares the win. Pressing takes longer than a step."""
UNDO = 50
"""With the option `corrections`, a report counts this long after it is made."""
MOST_PENDING = 5


def report(ground: Ground, seat: int, made: actions.Report) -> None:
    if not ground.options.corrections:
        _record(ground, seat, made)
        return
    if len(ground.pending_of(seat)) >= MOST_PENDING:
        raise Errors.too_many_reports()
    _record(as_reported(ground, seat).copy(), seat, made)  # A trial, so that a refusal comes now.
    ground.pending = (*ground.pending, Pending(seat, made, ground.tick + UNDO))


def undo(ground: Ground, seat: int) -> None:
    if not (own := ground.pending_of(seat)):
        raise Errors.nothing_to_undo()
    ground.pending = tuple(each for each in ground.pending if each is not own[-1])


def count_due(ground: Ground, until: int) -> None:
    due = [each for each in ground.pending if each.due <= until]
    ground.pending = tuple(each for each in ground.pending if each.due > until)
    for each in due:
        _record_late(ground, each)


def as_reported(ground: Ground, seat: int) -> Ground:
    """Returns the game as it will be once this seat's own reports count. Only the seat's own part of it is safe."""
    if not (own := ground.pending_of(seat)):
        return ground
    ahead = ground.copy()
    for each in own:
        _record_late(ahead, each)
    return ahead


def why_no_throw(ground: Ground, seat: int) -> IllegalAction | None:
    return ground.why_unarmed(seat) or ground.why_out_of_balls(ground.balls[seat])


def finish(ground: Ground, seat: int) -> None:
    if seat in ground.finishing:
        raise Errors.already_finished()
    ground.finishing = (*ground.finishing, seat)
    ground.ends = min(ground.ends, ground.tick + PHOTO_FINISH)
    ground.tell("finish", seat)


def _record_late(ground: Ground, pending: Pending) -> None:
    made = pending.report
    if isinstance(made, actions.Throw) and made.piece not in ground.suspects:
        made = actions.Throw(None)  # Someone else's report has put them out first.
    with suppress(IllegalAction):
        _record(ground, pending.seat, made)


def _record(ground: Ground, seat: int, made: actions.Report) -> None:
    match made:
        case _ if not ground.in_play(seat):
            raise Errors.not_in_play()
        case actions.Throw(piece):
            _throw(ground, seat, piece)
        case actions.Finish() if ground.setup.track:
            finish(ground, seat)
        case actions.Shook(piece, tapped) if not ground.setup.track:
            _shook(ground, seat, piece, tapped)
        case actions.Asked() if not ground.setup.track:
            _answer(ground, seat)
        case _:
            raise Errors.not_in_this_mode()


def _throw(ground: Ground, seat: int, piece: int | None) -> None:
    if reason := why_no_throw(ground, seat):
        raise reason
    if piece is not None and (piece == seat or piece not in ground.suspects):
        raise Errors.bad_target()
    ground.balls = with_item(ground.balls, seat, ground.balls[seat] - 1)
    if piece is None or ((blow := ground.blows[piece]) and ground.tick < blow.tick + WALKING_BACK):
        ground.tell("miss", seat)
    else:
        if ground.setup.track:
            ground.tell("hit", piece, seat)
        else:
            ground.announced = with_item(ground.announced, piece, ground.strike_out(piece, seat))
        ground.blows = with_item(ground.blows, piece, ground.log[-1])
    if not ground.setup.track and not any(ground.balls):
        ground.last_ball_landed()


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
        ground.announced = with_item(ground.announced, seat, "robot")
        ground.tell("no", seat, role="robot")
        ground.blows = with_item(ground.blows, seat, ground.log[-1])
    elif not any(each.piece == seat and ground.tick < each.tick + ANSWERS_APART for each in ground.log):
        ground.tell("yes", seat)
