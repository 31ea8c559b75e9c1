"""Steps and moves. People and Robots go through this same code, with chance keyed by piece and tick alone."""

from msgspec.structs import replace

from robotnight.games.undercover.rules.arena.state import NEVER, Arena, Move, Stride
from robotnight.games.undercover.rules.program import CardMove, Program, Stance
from robotnight.games.undercover.rules.public import Break
from robotnight.games.undercover.rules.timing import LONGEST_HESITATION, QUICK_RETURN, SLOW_STEP, STEP, TICKS_A_SECOND
from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import FACINGS, Facing, Spot, ahead, steps_between, towards, turn_between, turned

MOVES_SHOWN = 3
_STANDING_NOTICED = 10
"""This is how long after its card would have moved it an idle piece is noted as having stood still."""
_EARLY = 3
"""A wait this much short of a whole second passes for it, since a person can't be exact."""


def card_move(arena: Arena, program: Program, stance: Stance) -> CardMove:
    return program.race_move(stance) if arena.setup.track else program.stealth_move(stance)


def progress(arena: Arena, piece: int) -> int:
    """Returns how many tiles the piece is from the start of its lane."""
    return steps_between(arena.pieces[piece].at, arena.setup.starts[piece].at)


def rest(arena: Arena, piece: int, since: int, last_steps: int | None) -> None:
    """Sets the time of its card's next move."""
    card = arena.setup.programs[arena.secrets[piece].card].card
    wait = card.wait * TICKS_A_SECOND if arena.setup.track and last_steps is not None else 0
    hesitation = Chance(arena.seed, "hesitation", piece, since).below(LONGEST_HESITATION + 1)
    arena.think(
        piece, stride=None, plan=(), last_steps=last_steps, rested_from=since, next_move=since + wait + hesitation
    )


def walk(arena: Arena, piece: int) -> None:
    """Lets a piece in play, that is not in mid-step or held, do what comes next."""
    mind = arena.minds[piece]
    if mind.stride and not _goes_on(arena, piece, mind.stride):
        _end_move(arena, piece, mind.stride)
        mind = arena.minds[piece]
    if mind.route:
        _step(arena, piece, mind.route[0])
        arena.think(piece, route=mind.route[1:])
    elif mind.plan:
        _step(arena, piece, mind.plan[0])
        arena.think(piece, plan=mind.plan[1:])
    elif mind.following != "no":
        if arena.tick >= mind.next_move:
            _follow(arena, piece)
    elif arena.tick >= mind.next_move + _STANDING_NOTICED:
        stood = _new_stride(arena, piece, arena.pieces[piece].facing)
        _end_move(arena, piece, replace(stood, began=mind.next_move, waited=mind.next_move - mind.rested_from))


def send_off(arena: Arena, piece: int) -> None:
    """Sends the piece to the nearest edge."""
    garden, spot = arena.setup.garden, arena.pieces[piece].spot
    way_out = min((garden.line(spot, facing) for facing in FACINGS), key=len)
    _interrupt(arena, piece, tuple(way_out))
    arena.show(piece, doing="leaving")


def send_back(arena: Arena, piece: int) -> None:
    start = arena.setup.starts[piece]
    _interrupt(arena, piece, tuple(ahead(start.at, start.facing, each) for each in range(progress(arena, piece)))[::-1])
    if arena.options.keep_following:
        arena.think(piece, following="always")
    arena.show(piece, doing="returning")


def retreat(arena: Arena, piece: int) -> None:
    """Takes one slow step for a piece that is leaving or going back to the start. At school nobody walks backwards."""
    route, seen = arena.minds[piece].route, arena.pieces[piece]
    if route:
        way, backwards = towards(seen.spot, route[0]), not arena.options.school
        facing = turned(way, "back") if backwards else way
        ticks = _retreating_step(arena)
        arena.show(piece, at=list(route[0]), facing=facing, since=arena.tick, step_ticks=ticks, backwards=backwards)
        arena.think(piece, route=route[1:], free_at=arena.tick + ticks)
    elif seen.doing == "leaving":
        arena.show(piece, doing="gone")
        arena.think(piece, free_at=NEVER)
    else:
        arena.show(piece, doing="playing", facing=arena.setup.starts[piece].facing)
        rest(arena, piece, arena.tick, None)
        walk(arena, piece)


def close_move(arena: Arena, piece: int) -> None:
    """Notes a move that something else has cut short, if it had already left the piece's card."""
    if stride := arena.minds[piece].stride:
        program = arena.setup.programs[arena.secrets[piece].card]
        planned = card_move(arena, program, stride.stance).tiles[: len(stride.tiles)]
        if planned != stride.tiles or not _waited_for(arena, program, stride):
            arena.breaks = (*arena.breaks, Break(piece, stride.began, arena.tick + 1))
        arena.think(piece, stride=None, plan=())


def _retreating_step(arena: Arena) -> int:
    track = arena.setup.track
    return max(1, min(STEP, QUICK_RETURN // track.length)) if track and arena.options.quick_return else SLOW_STEP


def _interrupt(arena: Arena, piece: int, route: tuple[Spot, ...]) -> None:
    close_move(arena, piece)
    arena.think(piece, route=route, free_at=max(arena.minds[piece].free_at, arena.tick + STEP))


def _goes_on(arena: Arena, piece: int, stride: Stride) -> bool:
    """Steered steps add to a move for as long as they go straight on, and some card could be making it."""
    mind, seen = arena.minds[piece], arena.pieces[piece]
    if not mind.route:
        return bool(mind.plan)
    longest = max(program.longest for program in arena.setup.programs)
    return 0 < len(stride.tiles) <= longest and towards(seen.spot, mind.route[0]) == seen.facing


def _follow(arena: Arena, piece: int) -> None:
    mind, seen = arena.minds[piece], arena.pieces[piece]
    program = arena.setup.programs[arena.secrets[piece].card]
    facing, tiles = card_move(arena, program, Stance(seen.spot, seen.facing, mind.last_steps))
    following = "no" if mind.following == "once" else mind.following
    if tiles:
        _step(arena, piece, tiles[0])
        arena.think(piece, plan=tiles[1:], following=following)
    else:
        arena.think(piece, stride=_new_stride(arena, piece, facing), free_at=arena.tick + STEP, following=following)
        arena.show(piece, facing=facing)


def _new_stride(arena: Arena, piece: int, facing: Facing) -> Stride:
    mind, seen = arena.minds[piece], arena.pieces[piece]
    return Stride(Stance(seen.spot, seen.facing, mind.last_steps), arena.tick, arena.tick - mind.rested_from, facing)


def _step(arena: Arena, piece: int, onto: Spot) -> None:
    facing = towards(arena.pieces[piece].spot, onto)
    stride = arena.minds[piece].stride or _new_stride(arena, piece, facing)
    arena.think(piece, stride=replace(stride, tiles=(*stride.tiles, onto)), free_at=arena.tick + STEP)
    arena.show(piece, at=list(onto), facing=facing, since=arena.tick, step_ticks=STEP, backwards=False)


def _end_move(arena: Arena, piece: int, stride: Stride) -> None:
    setup, steps = arena.setup, len(stride.tiles)
    fitting = [_fits(arena, program, stride) for program in setup.programs]
    secret = arena.secrets[piece]
    if arena.options.strict_cover and not fitting[secret.card]:
        fitting = [False] * len(fitting)
    letters = "".join(card.letter for card, fits in zip(setup.cards, fitting, strict=True) if fits)
    turn, waited = turn_between(stride.stance.facing, stride.facing), _seconds_waited(stride) if setup.track else 0
    move = Move(setup.garden.numbers[stride.stance.spot], turn, steps, waited, letters)
    arena.show(piece, moves=(*arena.pieces[piece].moves, move)[-MOVES_SHOWN:])
    if not fitting[secret.card] and secret.role != "officer":
        arena.breaks = (*arena.breaks, Break(piece, stride.began, arena.tick))
        tapped_at = arena.minds[piece].next_tap - arena.options.tap_wait
        if steps and arena.pieces[piece].since > tapped_at:  # The walk up to a victim doesn't pay for the next tap.
            arena.think(piece, must_stray=False)
    rest(arena, piece, arena.tick, steps)


def _fits(arena: Arena, program: Program, stride: Stride) -> bool:
    if program.steps_from(stride.stance) != len(stride.tiles) or not _waited_for(arena, program, stride):
        return False
    facing, tiles = card_move(arena, program, stride.stance)
    return tiles == stride.tiles and (bool(tiles) or facing == stride.facing)


def _waited_for(arena: Arena, program: Program, stride: Stride) -> bool:
    wait = 0 if stride.stance.last_steps is None else program.card.wait
    return not arena.setup.track or _seconds_waited(stride) == wait


def _seconds_waited(stride: Stride) -> int:
    return (stride.waited + _EARLY) // TICKS_A_SECOND
