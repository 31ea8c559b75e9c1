"""The host puts a player's reports right.

The host may be playing, so a correction says what really happened, and is taken whatever was secretly reported.
"""

from msgspec.structs import replace

from robotnight.games.undercover.rules import actions
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.ground import reports
from robotnight.games.undercover.rules.ground.state import Ground, with_item


def correct(ground: Ground, correction: actions.Correct) -> None:
    piece, racing = correction.piece, ground.setup.track is not None
    if not 0 <= piece < len(ground.secrets):
        raise Errors.no_such_player()
    if ground.setup.heat_of(piece) >= ground.heat + bool(ground.under_way or ground.check):
        raise Errors.not_begun()
    match correction.fact:
        case "did-not-throw":
            _take_back_throw(ground, piece)
        case "finished" | "did-not-finish" if racing:
            _set_finished(ground, piece, correction.fact == "finished")
        case "tapped" if not racing:
            if correction.by is None or correction.by == piece or not 0 <= correction.by < len(ground.secrets):
                raise Errors.bad_partner()
            _set_tapped(ground, piece, correction.by)
        case "not-tapped" if not racing:
            _set_tapped(ground, piece, None)
        case "not-asked" if not racing:
            _drop_pending(ground, piece, actions.Asked)
            if ground.announced[piece] == "robot" and not _was_hit(ground, piece):
                _let_back(ground, piece)
        case _:
            raise Errors.not_in_this_mode()
    ground.tell("corrected", piece)


def _set_tapped(ground: Ground, piece: int, by: int | None) -> None:
    _drop_pending(ground, piece, actions.Shook)
    ground.taps = tuple(tap for tap in ground.taps if tap.piece != piece)
    ground.secrets[piece] = replace(ground.secrets[piece], alive=True, killer=None)
    if by is not None:
        ground.tap(by, piece)
    if _was_hit(ground, piece):
        ground.secrets[piece] = replace(ground.secrets[piece], alive=False)
    elif by is None:
        _let_back(ground, piece)


def _take_back_throw(ground: Ground, piece: int) -> None:
    thrown = [each for each in ground.landed if (each.piece if each.kind == "miss" else each.by) == piece]
    if not thrown:
        raise Errors.has_not_thrown()
    last = thrown[-1]
    ground.landed = tuple(each for each in ground.landed if each is not last)
    ground.balls = with_item(ground.balls, piece, ground.balls[piece] + 1)
    if ground.spree:
        ground.spree, ground.ends = False, ground.time_up
    if last.kind == "hit":
        was_dead = any(tap.killed and tap.piece == last.piece for tap in ground.taps)
        ground.secrets[last.piece] = replace(ground.secrets[last.piece], alive=not was_dead)
        _let_back(ground, last.piece)


def _set_finished(ground: Ground, piece: int, finished: bool) -> None:
    _drop_pending(ground, piece, actions.Finish)
    if (heat := ground.setup.heat_of(piece)) < ground.heat:
        others = tuple(each for each in ground.finishers[heat] if each != piece)
        ground.finishers = with_item(ground.finishers, heat, (*others, piece) if finished else others)
        return
    ground.finishing = tuple(each for each in ground.finishing if each != piece)
    if not ground.finishing and not ground.check:
        ground.ends = ground.time_up
    if finished:
        reports.finish(ground, piece)


def _was_hit(ground: Ground, piece: int) -> bool:
    return any(each.kind == "hit" and each.piece == piece for each in ground.landed)


def _let_back(ground: Ground, piece: int) -> None:
    if ground.announced[piece] != "officer":
        ground.announced = with_item(ground.announced, piece, None)
        ground.blows = with_item(ground.blows, piece, None)


def _drop_pending(ground: Ground, piece: int, kind: type) -> None:
    ground.pending = tuple(each for each in ground.pending if each.seat != piece or type(each.report) is not kind)
