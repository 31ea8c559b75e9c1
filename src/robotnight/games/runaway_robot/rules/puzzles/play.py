"""The rules of a puzzle. One wrong question or one wrong guess loses it, so that trying things out doesn't pay."""

from msgspec.structs import replace

from robotnight.games.runaway_robot.rules.actions import Action, Guess, Hint, Place
from robotnight.games.runaway_robot.rules.errors import Errors
from robotnight.games.runaway_robot.rules.puzzles.chain import chain_of, next_step
from robotnight.games.runaway_robot.rules.puzzles.position import clue_about, is_single, numbers_of
from robotnight.games.runaway_robot.rules.puzzles.questions import Layouts
from robotnight.games.runaway_robot.rules.puzzles.state import Ending, PuzzleState
from robotnight.games.runaway_robot.rules.tiles import numbers_in
from robotnight.kernel.rules import Outcome


def legal(state: PuzzleState, seat: int) -> list[Action]:
    position = state.position
    if state.ending:
        return []
    if state.settled:
        return [*map(Guess, numbers_in(position.missing)), Hint()]
    return [*(Place(helper, *spot) for helper in position.hand for spot in position.spots()), Hint()]


def apply(state: PuzzleState, action: Action) -> PuzzleState:
    match action:
        case Place():
            return _ask(state, action)
        case Guess(number):
            return _guess(state, number)
        case Hint():
            return _hint(state, action)
    raise Errors.not_in_a_puzzle()


def outcome(state: PuzzleState) -> Outcome | None:
    if not state.ending:
        return None
    if state.ending.guess == state.deal.runaway:
        return Outcome([0], "players", "caught")
    return Outcome([], "runaway", "wrong_question" if state.ending.miss else "escaped")


def _ask(state: PuzzleState, place: Place) -> PuzzleState:
    position, helper, spot = state.position, place.helper, (place.seat, place.slot)
    if state.settled:
        raise Errors.nothing_to_ask()
    if helper not in position.hand:
        raise Errors.not_in_hand(helper=helper)
    if spot not in position.spots():
        raise Errors.no_such_robot(row=place.seat, slot=place.slot)
    tile = position.spots().index(spot)
    miss = Layouts(position.rows(), state.faces).miss(position.hand, helper, tile)
    position = position.answered(tile, clue_about(numbers_of(state.deal)[tile], helper, state.faces))
    state = replace(state, position=position, played=(*state.played, (helper, tile)))
    if miss:
        return replace(state, ending=Ending(chain_of(state.deal, state.faces, state.played), miss=miss))
    return replace(state, settled=is_single(position.possible()[-1]))


def _guess(state: PuzzleState, number: int) -> PuzzleState:
    if not state.settled:
        raise Errors.ask_first()
    if not state.position.missing >> number & 1:
        raise Errors.in_sight(number=number)
    return replace(state, ending=Ending(chain_of(state.deal, state.faces, state.played), guess=number))


def _hint(state: PuzzleState, hint: Hint) -> PuzzleState:
    """A hint that is given again comes last, and counts once."""
    if len(hint.notes) > (tiles := len(state.position.clues)):
        raise Errors.too_many_notes(robots=tiles)
    step = next_step(state.position, state.faces, hint, state.hints)
    return replace(state, hints=(*(earlier for earlier in state.hints if earlier != step), step))
