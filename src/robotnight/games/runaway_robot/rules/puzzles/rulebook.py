"""A puzzle's rules, gathered for the kernel."""

from msgspec.structs import replace

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.actions import Action
from robotnight.games.runaway_robot.rules.deal import Deal, Options
from robotnight.games.runaway_robot.rules.faces import Content, answer_table
from robotnight.games.runaway_robot.rules.puzzles import play, views
from robotnight.games.runaway_robot.rules.puzzles.checking import checked_puzzle
from robotnight.games.runaway_robot.rules.puzzles.making import RECIPES, make_puzzle
from robotnight.games.runaway_robot.rules.puzzles.position import position_of
from robotnight.games.runaway_robot.rules.puzzles.state import PuzzleState
from robotnight.games.runaway_robot.rules.view import View
from robotnight.kernel.chance import Chance
from robotnight.kernel.rules import Rules


class PuzzleRules(Rules[PuzzleState, Action, View]):
    legal = staticmethod(play.legal)
    outcome = staticmethod(play.outcome)
    view = staticmethod(views.view)

    def set_up(self, players: int, options: Options, content: Content, deal: Deal | None, seed: bytes) -> PuzzleState:
        grade, faces = options.puzzle, answer_table(content)
        assert grade
        deal = make_puzzle(RECIPES[grade], content, seed) if deal is None else checked_puzzle(deal, grade, faces)
        return PuzzleState(options, faces, deal, position_of(deal, faces), settled=not deal.hands[0])

    def deal_of(self, state: PuzzleState) -> Deal:
        return state.deal

    def to_act(self, state: PuzzleState) -> list[int]:
        return [] if state.ending else [0]

    def turn(self, state: PuzzleState) -> int:
        return len(state.played)

    def apply(self, state: PuzzleState, seat: int, action: Action, now: int) -> PuzzleState:
        return play.apply(state, action)

    def redraw(self, state: PuzzleState, seat: int | None, chance: Chance) -> PuzzleState:
        if state.ending:
            return state
        *rows, (runaway,) = counter.sample(state.position.rows(), chance)
        return replace(state, deal=replace(state.deal, runaway=runaway, rows=tuple(map(tuple, rows))))
