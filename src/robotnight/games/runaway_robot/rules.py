"""The rules of play."""

from msgspec.structs import replace

from robotnight.games.runaway_robot import counter
from robotnight.games.runaway_robot.actions import Action, Declare, Flip, Guess, Place
from robotnight.games.runaway_robot.deal import Deal, Options, right_guesses_needed
from robotnight.games.runaway_robot.faces import Content, answer_for, answer_table
from robotnight.games.runaway_robot.knowledge import known_to
from robotnight.games.runaway_robot.state import (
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
    State,
)
from robotnight.games.runaway_robot.tiles import NUMBERS
from robotnight.kernel.game import IllegalAction, Outcome


def set_up(options: Options, content: Content, deal: Deal) -> State:
    rows = tuple(tuple(Robot(number) for number in row) for row in deal.rows)
    return State(options, answer_table(content), deal, rows, deal.hands, Placing(turn=0, flippable=()))


def to_act(state: State) -> list[int]:
    match state.phase:
        case Placing(turn):
            return [turn]
        case Guessing(guesses):
            return [seat for seat, guess in enumerate(guesses) if guess is None]
        case _:
            return []


def legal(state: State, seat: int) -> list[Action]:
    actions: list[Action] = []
    match state.phase:
        case Placing(turn, flippable):
            hidden = face_down(state)
            if seat == turn:
                actions += [Place(helper, *spot) for helper in state.hands[seat] for spot in hidden]
            actions += [Flip(*spot) for spot in flippable]
            if state.options.mode == "casual":
                actions += [Declare(owner, slot, n) for owner, slot in hidden if owner != seat for n in NUMBERS]
        case Guessing(guesses) if guesses[seat] is None:
            actions += [Guess(number) for number in NUMBERS]
    return actions


def apply(state: State, seat: int, action: Action) -> State:
    match state.phase, action:
        case Placing(turn), Place():
            return _place(state, turn, seat, action)
        case Placing() as phase, Flip():
            return _flip(state, phase, seat, action)
        case Placing(turn), Declare():
            return _declare(state, turn, seat, action)
        case Guessing(guesses), Guess(number):
            return _guess(state, guesses, seat, number)
        case Placing(), _:
            raise IllegalAction("The guessing starts when every Helper has been placed.")
        case _:
            raise IllegalAction("No Helper is left to place. All that remains is to guess the Runaway.")


def outcome(state: State) -> Outcome | None:
    players = len(state.rows)
    match state.phase:
        case Revealed(guesses) if guesses.count(state.deal.runaway) >= right_guesses_needed(
            state.options.mode, players
        ):
            return Outcome(list(range(players)), "players", "caught")
        case Revealed():
            return Outcome([], "runaway", "escaped")
        case Blundered():
            return Outcome([], "runaway", "wrong_declaration")
        case _:
            return None


def face_down(state: State) -> list[tuple[int, int]]:
    return [(seat, slot) for seat, row in enumerate(state.rows) for slot, robot in enumerate(row) if not robot.face_up]


def _place(state: State, turn: int, seat: int, action: Place) -> State:
    if seat != turn:
        raise IllegalAction("It is not your turn.")
    if action.helper not in state.hands[seat]:
        raise IllegalAction(f"Helper {action.helper} is not in your hand.")
    robot = _face_down_robot(state, action.seat, action.slot)
    asked = Asked(action.helper, answer_for(state.answers[action.helper], robot.number))
    hands = tuple(tuple(helper for helper in hand if helper != action.helper) for hand in state.hands)
    move = Placed(seat, action.seat, action.slot, action.helper)
    state = _changed(replace(state, hands=hands), move, replace(robot, asked=(*robot.asked, asked)))
    return _play_on(state, (turn + 1) % len(hands))


def _flip(state: State, phase: Placing, seat: int, action: Flip) -> State:
    robot = _face_down_robot(state, action.seat, action.slot)
    if (action.seat, action.slot) not in phase.flippable:
        raise IllegalAction("What everyone can see still leaves that robot more than one possible number.")
    move = Flipped(seat, action.seat, action.slot, robot.number)
    return _play_on(_changed(state, move, replace(robot, face_up=True)), phase.turn)


def _declare(state: State, turn: int, seat: int, action: Declare) -> State:
    if state.options.mode != "casual":
        raise IllegalAction("Robots can be declared only in a Casual game.")
    if action.seat == seat:
        raise IllegalAction("You can declare only another player's robot.")
    robot = _face_down_robot(state, action.seat, action.slot)
    move = Declared(seat, action.seat, action.slot, action.number, right=action.number == robot.number)
    state = _changed(state, move, replace(robot, face_up=True))
    return _play_on(state, turn) if move.right else replace(state, phase=Blundered())


def _guess(state: State, guesses: tuple[int | None, ...], seat: int, number: int) -> State:
    if guesses[seat] is not None:
        raise IllegalAction("Your guess is already in.")
    guesses = (*guesses[:seat], number, *guesses[seat + 1 :])
    return replace(state, phase=Guessing(guesses) if None in guesses else Revealed(guesses))


def _play_on(state: State, turn: int) -> State:
    # The charts give earlier seats the extra Helpers, so the first empty hand in turn means that all are empty.
    hidden = face_down(state)
    if hidden and state.hands[turn]:
        numbers = counter.possible(known_to(state, None).rows)
        flippable = tuple((seat, slot) for seat, slot in hidden if numbers[seat][slot].bit_count() == 1)
        return replace(state, phase=Placing(turn, flippable))
    players = len(state.hands)
    laid_out = tuple(sorted(helper for hand in state.hands for helper in hand))
    return replace(state, hands=((),) * players, laid_out=laid_out, phase=Guessing((None,) * players))


def _face_down_robot(state: State, seat: int, slot: int) -> Robot:
    if not 0 <= seat < len(state.rows):
        raise IllegalAction(f"There is no seat {seat}. The seats are 0 to {len(state.rows) - 1}.")
    row = state.rows[seat]
    if not 0 <= slot < len(row):
        raise IllegalAction(f"There is no slot {slot} in that row. Its slots are 0 to {len(row) - 1}.")
    if row[slot].face_up:
        raise IllegalAction("That robot is already face up.")
    return row[slot]


def _changed(state: State, move: Move, robot: Robot) -> State:
    row = state.rows[move.seat]
    row = (*row[: move.slot], robot, *row[move.slot + 1 :])
    return replace(state, rows=(*state.rows[: move.seat], row, *state.rows[move.seat + 1 :]), log=(*state.log, move))
