"""The rules of play."""

from functools import cache, lru_cache

from msgspec.structs import replace

from robotnight.games.runaway_robot.rules.actions import Action, Declare, Flip, Guess, Hint, Place
from robotnight.games.runaway_robot.rules.deal import Deal, Options, right_guesses_needed
from robotnight.games.runaway_robot.rules.errors import Errors
from robotnight.games.runaway_robot.rules.faces import Content, answer_for, answer_table
from robotnight.games.runaway_robot.rules.pinning import pinned
from robotnight.games.runaway_robot.rules.state import (
    Asked,
    Blundered,
    Declared,
    Flipped,
    Guessing,
    Move,
    Placed,
    Placing,
    Revealed,
    Robot,
    Spot,
    State,
)
from robotnight.games.runaway_robot.rules.tiles import NUMBERS, tile_set
from robotnight.kernel.rules import Outcome

_GUESSES = tuple(Guess(number) for number in NUMBERS)


def set_up(options: Options, content: Content, deal: Deal) -> State:
    rows = tuple([tuple(map(Robot, row)) for row in deal.rows])
    phase = Placing(turn=0, face_down=_every_spot(tuple(map(len, rows))), flippable=())
    return State(options, answer_table(content), deal, rows, deal.hands, phase)


# The next four run at every step. They test a phase with `type(...) is`, which is quicker than `match`.


def to_act(state: State) -> list[int]:
    phase = state.phase
    if type(phase) is Placing:
        return [phase.turn]
    if type(phase) is Guessing:
        return [seat for seat, guess in enumerate(phase.guesses) if guess is None]
    return []


def legal(state: State, seat: int) -> list[Action]:
    phase = state.phase
    if type(phase) is not Placing:
        return [*_GUESSES] if type(phase) is Guessing and phase.guesses[seat] is None else []
    actions: list[Action] = []
    if seat == phase.turn:
        placements = _placements(phase.face_down)
        for helper in state.hands[seat]:
            actions += placements[helper]
    for spot in phase.flippable:
        actions.append(Flip(*spot))
    if state.options.mode == "casual":
        actions += _declarations(seat, phase.face_down)
    return actions


def apply(state: State, seat: int, action: Action) -> State:
    phase = state.phase
    if type(phase) is Placing:
        if type(action) is Place:
            return _place(state, phase, seat, action)
        if type(action) is Flip:
            return _flip(state, phase, seat, action)
        if type(action) is Declare:
            return _declare(state, phase, seat, action)
        if type(action) is Guess:
            raise Errors.too_early_to_guess()
    if type(phase) is Guessing and type(action) is Guess:
        return _guess(state, phase.guesses, seat, action.number)
    raise Errors.hint_outside_a_puzzle() if type(action) is Hint else Errors.no_helper_left()


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    if type(phase) is Revealed:
        players = len(state.rows)
        caught = phase.guesses.count(state.deal.runaway) >= right_guesses_needed(state.options.mode, players)
        return Outcome(list(range(players)), "players", "caught") if caught else Outcome([], "runaway", "escaped")
    return Outcome([], "runaway", "wrong_declaration") if type(phase) is Blundered else None


def _place(state: State, phase: Placing, seat: int, action: Place) -> State:
    helper, hand = action.helper, state.hands[seat]
    if seat != phase.turn:
        raise Errors.not_your_turn()
    if helper not in hand:
        raise Errors.not_in_hand(helper=helper)
    robot = _face_down_robot(state, action.seat, action.slot)
    answer = answer_for(state.answers[helper], robot.number)
    robot = Robot(robot.number, False, (*robot.asked, Asked(helper, answer)), robot.fits & tile_set(answer))
    hands, at = [*state.hands], hand.index(helper)
    hands[seat] = hand[:at] + hand[at + 1 :]
    state = _changed(state, Placed(seat, action.seat, action.slot, helper), robot, helper, tuple(hands))
    return _play_on(state, (seat + 1) % len(hands), phase.face_down)


def _flip(state: State, phase: Placing, seat: int, action: Flip) -> State:
    robot = _face_down_robot(state, action.seat, action.slot)
    if (action.seat, action.slot) not in phase.flippable:
        raise Errors.not_pinned()
    move = Flipped(seat, action.seat, action.slot, robot.number)
    state = _changed(state, move, replace(robot, face_up=True), robot.number, state.hands)
    # Everyone knew its number already, so it pins no other robot.
    return _play_on(state, phase.turn, _without(move, phase.face_down), _without(move, phase.flippable))


def _declare(state: State, phase: Placing, seat: int, action: Declare) -> State:
    if state.options.mode != "casual":
        raise Errors.not_casual()
    if action.seat == seat:
        raise Errors.own_robot()
    robot = _face_down_robot(state, action.seat, action.slot)
    move = Declared(seat, action.seat, action.slot, action.number, right=action.number == robot.number)
    state = _changed(state, move, replace(robot, face_up=True), robot.number, state.hands)
    if not move.right:
        return replace(state, phase=Blundered())
    return _play_on(state, phase.turn, _without(move, phase.face_down))


def _guess(state: State, guesses: tuple[int | None, ...], seat: int, number: int) -> State:
    if guesses[seat] is not None:
        raise Errors.already_guessed()
    guesses = (*guesses[:seat], number, *guesses[seat + 1 :])
    return replace(state, phase=Guessing(guesses) if None in guesses else Revealed(guesses))


def _play_on(state: State, turn: int, face_down: tuple[Spot, ...], flippable: tuple[Spot, ...] | None = None) -> State:
    # The charts give earlier seats the extra Helpers, so the first empty hand in turn means that all are empty.
    if face_down and state.hands[turn]:
        flippable = pinned(state, face_down) if flippable is None else flippable
        return replace(state, phase=Placing(turn, face_down, flippable))
    players = len(state.hands)
    laid_out = tuple(sorted(sum(state.hands, ())))
    shown = state.shown | tile_set(laid_out)
    return replace(state, hands=((),) * players, shown=shown, laid_out=laid_out, phase=Guessing((None,) * players))


def _face_down_robot(state: State, seat: int, slot: int) -> Robot:
    if not 0 <= seat < len(state.rows):
        raise Errors.no_such_seat(seat=seat, last=len(state.rows) - 1)
    row = state.rows[seat]
    if not 0 <= slot < len(row):
        raise Errors.no_such_slot(slot=slot, last=len(row) - 1)
    if row[slot].face_up:
        raise Errors.already_face_up()
    return row[slot]


def _changed(state: State, move: Move, robot: Robot, tile_shown: int, hands: tuple[tuple[int, ...], ...]) -> State:
    rows, row = [*state.rows], [*state.rows[move.seat]]
    row[move.slot] = robot
    rows[move.seat] = tuple(row)
    return replace(state, rows=tuple(rows), hands=hands, shown=state.shown | 1 << tile_shown, log=(*state.log, move))


def _without(move: Move, spots: tuple[Spot, ...]) -> tuple[Spot, ...]:
    at = spots.index((move.seat, move.slot))
    return spots[:at] + spots[at + 1 :]


@cache
def _every_spot(row_sizes: tuple[int, ...]) -> tuple[Spot, ...]:
    return tuple((seat, slot) for seat, size in enumerate(row_sizes) for slot in range(size))


@lru_cache(maxsize=512)
def _placements(spots: tuple[Spot, ...]) -> dict[int, tuple[Place, ...]]:
    """Returns the placements by Helper. Actions can't be changed, so every match may hand out the same ones."""
    return {helper: tuple([_placement(helper, spot) for spot in spots]) for helper in NUMBERS}


@cache
def _placement(helper: int, spot: Spot) -> Place:
    return Place(helper, *spot)


def _declarations(seat: int, spots: tuple[Spot, ...]) -> list[Declare]:
    return [Declare(owner, slot, number) for owner, slot in spots if owner != seat for number in NUMBERS]
