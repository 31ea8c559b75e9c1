"""What a person asks of their piece. It shows only from the next tick, as a step like any other."""

from robotnight.games.undercover.rules import actions
from robotnight.games.undercover.rules.arena.state import Arena
from robotnight.games.undercover.rules.arena.walking import progress
from robotnight.games.undercover.rules.errors import Errors
from robotnight.kernel.grid import Facing, Spot, ahead, steps_between

MOST_QUEUED = 3


def open_ways(arena: Arena, piece: int) -> list[Facing]:
    spot, track = arena.pieces[piece].spot, arena.setup.track
    if track:
        return [track.facing] if progress(arena, piece) < track.length else []
    return arena.setup.garden.ways_from(spot)


def steer(arena: Arena, piece: int, action: actions.Steering) -> None:
    doing = arena.pieces[piece].doing
    match action:
        case actions.Away():
            # Steps that were queued must not walk an absent player's piece out of its cover.
            arena.think(piece, following="always", route=() if doing == "playing" else arena.minds[piece].route)
        case _ if doing in ("leaving", "gone"):
            raise Errors.out_of_the_game()
        case _ if doing == "waiting":
            raise Errors.heat_not_begun()
        case actions.Follow():
            arena.think(piece, following="always" if arena.options.keep_following else "once")
        case _ if doing == "returning":
            raise Errors.returning()
        case actions.Stand():
            _take_over(arena, piece, [])
        case actions.Step(facing):
            _take_over(arena, piece, _with_step(arena, piece, facing))
        case actions.Go(to):
            _take_over(arena, piece, _route(arena, piece, to))


def _take_over(arena: Arena, piece: int, route: list[Spot]) -> None:
    arena.think(piece, following="no", route=tuple(route), plan=())


def _with_step(arena: Arena, piece: int, facing: Facing) -> list[Spot]:
    """Steps one way add up, to a few. A step another way replaces them."""
    if facing not in open_ways(arena, piece):
        raise Errors.forwards_only() if arena.setup.track else Errors.off_the_platform()
    line, mind = _line(arena, piece, facing), arena.minds[piece]
    queued = mind.route or mind.plan[: len(line)] if arena.setup.track else mind.route
    if list(queued) != line[: len(queued)]:
        return line[:1]
    return line[: max(len(queued), min(len(queued) + 1, len(mind.plan) + MOST_QUEUED))]


def _route(arena: Arena, piece: int, to: Spot) -> list[Spot]:
    spot, track = arena.pieces[piece].spot, arena.setup.track
    if track:
        line = _line(arena, piece, track.facing)
        if to != spot and to not in line:
            raise Errors.forwards_only()
        return line[: steps_between(spot, to)]
    if to not in arena.setup.garden:
        raise Errors.not_a_tile()
    return arena.setup.garden.route(spot, to)


def _line(arena: Arena, piece: int, facing: Facing) -> list[Spot]:
    """In a race, the line ends one step past the last row."""
    spot, track = arena.pieces[piece].spot, arena.setup.track
    if track:
        return [ahead(spot, facing, step + 1) for step in range(track.length - progress(arena, piece))]
    return arena.setup.garden.line(spot, facing)
