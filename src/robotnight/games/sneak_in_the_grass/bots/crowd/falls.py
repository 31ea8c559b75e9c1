"""What a turn is worth: each way that its dice can fall, by the best plan from there."""

from functools import lru_cache

from robotnight.games.sneak_in_the_grass.bots.crowd.worths import a_round_later, safety_of, worth_of
from robotnight.games.sneak_in_the_grass.bots.poses import moves_to_go, waypoints_of
from robotnight.games.sneak_in_the_grass.bots.solver.patrols import Patrol
from robotnight.games.sneak_in_the_grass.bots.solver.poses import Poses, pose_bits
from robotnight.games.sneak_in_the_grass.bots.solver.search import Position, Search, Won
from robotnight.games.sneak_in_the_grass.bots.values import Goal
from robotnight.games.sneak_in_the_grass.rules import turns
from robotnight.games.sneak_in_the_grass.rules.actions import Move
from robotnight.games.sneak_in_the_grass.rules.board import WALL, Board
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.events import PlayerMoved
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.odds import futures
from robotnight.kernel.grid import FACINGS, Facing, ahead

MOST_FUTURES = 8
ROUNDS_TO_ESCAPE = 7
WITHOUT_A_SURE_ESCAPE = 0.85
"""A plan only guesses how hunts go, so its worth is cut to this where the player may be cornered."""


class Fall:
    """A fall is one way in which a round ends with the player alive."""

    def __init__(self, chance: float, lawn: Lawn) -> None:
        self.chance, self.won, self.player = chance, lawn.outcome is not None, lawn.players[0]
        self.moves_to_go = moves_to_go(lawn, 0)
        self._lawn, self.patrol = lawn, Patrol.on(lawn)
        self._worths: dict[tuple[Goal, Facing], float] = {}

    def worth(self, goal: Goal, facing: Facing) -> float:
        if self.won:
            return 1.0
        if (goal, facing) not in self._worths:
            rest = goal._replace(waypoints=waypoints_of(self._lawn, 0))
            worth = goal.discount * worth_of(self.patrol, rest, self.player.at, facing)
            self._worths[goal, facing] = worth if self._surely_escapes(facing) else worth * WITHOUT_A_SURE_ESCAPE
        return self._worths[goal, facing]

    def _surely_escapes(self, facing: Facing) -> bool:
        """Says whether the player can reach a wall or win with no die rolled, or keep out of sight for long enough."""
        board, search = self._lawn.board, Search(self._lawn)
        positions = [Position(self.patrol, self._lawn.carrier, (pose_bits(board).pose(self.player.at, facing),))]
        try:
            for _ in range(ROUNDS_TO_ESCAPE):
                if not positions or any(position.poses[0] & _refuges(board) for position in positions):
                    break
                positions = search.after_round(positions)
        except Won:
            return True
        return bool(positions)


def falls_of(lawn: Lawn, moves: list[Move]) -> list[Fall]:
    walked, patrol = lawn.copy(), Patrol.on(lawn)
    for move in moves:
        if not walked.outcome:
            turns.make(walked, move, LuckyDice())
    player = walked.players[0]
    quiet = all(isinstance(event, PlayerMoved) for event in walked.happened)
    if quiet and safety_of(patrol, player.at, hiding=player.hiding) == 1:  # Most turns roll no die.
        walked.robots = [*a_round_later(patrol)[0].robots]
        return [Fall(1, walked)]
    return [Fall(way.chance, way.lawn) for way in futures(lawn, moves, MOST_FUTURES) if way.lawn.players[0].alive]


def worth_of_falls(falls: list[Fall], goal: Goal, facing: Facing | None, bar: float) -> float:
    """Returns 0 as soon as the worth is sure to be under the bar. `facing` is instead of the player's own."""
    worth, untried = 0.0, sum(fall.chance for fall in falls)
    for fall in falls:
        if worth + untried < bar:
            return 0.0
        worth += fall.chance * fall.worth(goal, facing or fall.player.facing)
        untried -= fall.chance
    return worth


@lru_cache(32)
def _refuges(board: Board) -> Poses:
    """Returns the poses on a wall or facing one, since no mower climbs."""
    return sum(
        pose_bits(board).pose(at, facing)
        for at in board.tiles
        for facing in FACINGS
        if WALL in (board.tiles[at], board.tiles.get(ahead(at, facing)))
    )
