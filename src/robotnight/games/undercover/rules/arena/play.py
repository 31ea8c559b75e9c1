"""What a seat may do in the arena."""

from robotnight.games.undercover.rules import actions
from robotnight.games.undercover.rules.actions import Action
from robotnight.games.undercover.rules.arena import balls, handshake, steering, ticking
from robotnight.games.undercover.rules.arena.state import Arena
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.options import MOST_PIECES
from robotnight.games.undercover.rules.secret import bets_open, with_bet
from robotnight.games.undercover.rules.timing import COUNTDOWN, TICKS_A_SECOND
from robotnight.kernel.grid import FACINGS

INPUTS_A_SECOND = 15

# Made once, since the list of legal actions is built for every seat on every tick.
_THROWS = [actions.Throw(piece) for piece in range(MOST_PIECES)]
_STEPS = {facing: actions.Step(facing) for facing in FACINGS}
_FOLLOW, _STAND, _FEINT = actions.Follow(), actions.Stand(), actions.Feint()


def to_act(arena: Arena) -> list[int]:
    learner = arena.deal.learner
    return [learner] if arena.starts is None and learner is not None else []


def legal(arena: Arena, seat: int) -> list[Action]:
    """Lists all but `go`, in which any tile may be named. What changes least comes first, which keeps ticks small."""
    piece = arena.piece_of[seat]
    if arena.outcome or _inputs_this_second(arena, piece) >= INPUTS_A_SECOND:
        return []
    doing = arena.pieces[piece].doing
    ready: list[Action] = [actions.Ready()] if seat in to_act(arena) else []
    if doing not in ("playing", "returning"):
        return [*(actions.Bet(each) for each in bets_open(arena.secrets[piece], _suspects(arena))), *ready]
    listed: list[Action] = [_FOLLOW]
    if not balls.why_no_throw(arena, piece):
        listed += [_THROWS[each] for each in balls.targets(arena, piece)]
    if doing == "playing":
        listed += [_STAND, *(_STEPS[facing] for facing in steering.open_ways(arena, piece))]
    if balls.may_feint(arena, piece):
        listed.append(_FEINT)
    if not handshake.why_no_tap(arena, piece):
        listed.append(actions.Tap())
    return listed + ready + [actions.Ask(each) for each in handshake.may_be_asked(arena, piece)]


def apply(before: Arena, seat: int, action: Action) -> Arena:
    arena, piece = before.copy(), before.piece_of[seat]
    if (given := _inputs_this_second(arena, piece)) >= INPUTS_A_SECOND and not isinstance(action, actions.Away):
        raise Errors.too_fast(most=INPUTS_A_SECOND)
    arena.think(piece, inputs=(arena.tick // TICKS_A_SECOND, given + 1))
    match action:
        case actions.Follow() | actions.Step() | actions.Go() | actions.Stand() | actions.Away():
            steering.steer(arena, piece, action)
        case actions.Feint():
            balls.ask_to_feint(arena, piece)
        case actions.Throw(target):
            balls.throw(arena, piece, target)
        case actions.Tap():
            handshake.tap(arena, piece)
        case actions.Ask(target):
            handshake.ask(arena, piece, target)
        case actions.Bet(target):
            if arena.pieces[piece].doing in ("playing", "returning"):
                raise Errors.still_in_play()
            arena.secrets[piece] = with_bet(arena.secrets[piece], target, _suspects(arena))
        case actions.Ready():
            if seat not in to_act(arena):
                raise Errors.not_waited_for()
            ticking.count_down(arena, COUNTDOWN)
        case _:
            raise Errors.ground_only()
    return arena


def _inputs_this_second(arena: Arena, piece: int) -> int:
    second, count = arena.minds[piece].inputs
    return count if second == arena.tick // TICKS_A_SECOND else 0


def _suspects(arena: Arena) -> list[int]:
    """Someone who has thrown has no cover left to see through."""
    in_play = (piece for piece in arena.pieces if piece.doing in ("playing", "returning"))
    return [piece.id for piece in in_play if not piece.role and not arena.has_thrown(piece.balls)]
