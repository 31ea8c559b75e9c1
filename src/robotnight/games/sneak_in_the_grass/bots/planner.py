"""Choosing a turn: first by the forecast, then by playing the risky ones out with every fall of the dice."""

from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.forecast import ESCAPES, Scene, forecast
from robotnight.games.sneak_in_the_grass.bots.goals import MOST_NODES, NODES_A_ROBOT, goal_of, guard_of, nodes_a_round
from robotnight.games.sneak_in_the_grass.bots.poses import moves_to_go, pose_graph, waypoints_of
from robotnight.games.sneak_in_the_grass.bots.values import Tables, tables_after_hit, value_tables, worth_of_attack
from robotnight.games.sneak_in_the_grass.rules import events, turns
from robotnight.games.sneak_in_the_grass.rules.actions import Attack, Hide, Move, Step, Turn
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.odds import Future, futures
from robotnight.games.sneak_in_the_grass.rules.outlook import whole_turns
from robotnight.games.sneak_in_the_grass.rules.view import without_players
from robotnight.kernel.grid import steps_between

SAFE_ENOUGH = 0.93
"""With this share of what an empty lawn would be worth, there is no call to look for an attack or a lure."""
MOST_FUTURES = 8
NEAR_THE_CARRIER = 5
HUNT_NEAR_THE_CARRIER, HUNT_ELSEWHERE = 0.6, 0.95
"""This much is left of a partner's worth when a robot sights them."""


class Choice(NamedTuple):
    worth: float
    nearness: int
    """This and the next only settle ties: get on to the next waypoint, and don't fidget."""
    stillness: int
    moves: list[Move]
    settled: bool
    """A choice is settled if playing it out would add nothing."""


class Plan(NamedTuple):
    moves: list[Move]
    share: float
    """The plan is worth this share of what an empty lawn would be."""


def rank(choice: Choice) -> tuple[float, int, int]:
    return float(f"{choice.worth:.9g}"), choice.nearness, choice.stillness


class Planner:
    """A planner makes one decision. Nodes count whether or not a cache has them, so it never depends on the past."""

    def __init__(self, lawn: Lawn, *, attacks: bool = True) -> None:
        self._lawn, self._alone, self._seat, self._attacks = lawn, _alone(lawn), lawn.turn, attacks
        self._graph, self._safety = pose_graph(lawn.board), forecast(Scene.of(lawn, lawn.turn))
        self._goal = goal_of(lawn)
        self._nodes_a_plan = nodes_a_round(lawn) * self._goal.rounds
        self._nodes = MOST_NODES - self._nodes_a_plan
        self._plans = {self._safety.after: value_tables(self._safety.after, self._goal)}

    def best_plan(self) -> Plan:
        choices = self._choices()
        content = SAFE_ENOUGH * self._worth_of_an_empty_lawn()
        last_robot = sum(robot.active for robot in self._lawn.robots) == 1
        if self._attacks and (last_robot or choices[0].worth < content) and self._spend(2 * self._nodes_a_plan):
            self._goal = self._goal._replace(target=guard_of(self._lawn, self._goal.rounds))
            self._plans[self._safety.after] = value_tables(self._safety.after, self._goal)
            choices = self._choices()
        judged: list[Choice] = []
        for choice in choices:
            if judged and max(judged, key=rank).worth >= max(content, choice.worth):
                break
            judged.append(choice if choice.settled else self._played_out(choice))
        best = max(judged, key=rank)
        return Plan(best.moves, best.worth / self._worth_of_an_empty_lawn())

    def _choices(self) -> list[Choice]:
        every = (moves for first in turns.open_moves(self._alone) for moves in whole_turns(self._alone, first))
        allowed = (moves for moves in every if self._attacks or Attack() not in moves)
        return sorted(map(self._foreseen, allowed), key=rank, reverse=True)

    def _foreseen(self, moves: list[Move]) -> Choice:
        walked, safety = self._alone.copy(), 1.0
        for place, move in enumerate(moves):
            if place and move == Step():
                safety *= self._safety.crossing[self._graph.tiles[walked.players[self._seat].at]]
            turns.make(walked, move, LuckyDice())
        player, stillness = walked.players[self._seat], -sum(isinstance(move, Step | Turn) for move in moves)
        victim = next((event.robot for event in walked.happened if isinstance(event, events.Attacked)), None)
        if not player.alive or (walked.outcome and victim is None):
            return Choice(float(player.alive), 0, stillness, moves, settled=True)
        safety *= (self._safety.hiding if Hide() in moves else self._safety.standing)[self._graph.tiles[player.at]]
        worth = self._read(self._plans[self._safety.after], walked)
        if victim is not None and victim == self._goal.target:
            if_hit = self._read(tables_after_hit(self._safety.after, self._goal), walked)
            worth = worth_of_attack(self._goal, if_hit, worth)
        elif victim is not None:
            worth = worth_of_attack(self._goal, worth, worth)
        settled = safety == 1 if victim is None else victim == self._goal.target
        return Choice(self._goal.discount * safety * worth, -moves_to_go(walked, self._seat), stillness, moves, settled)

    def _played_out(self, choice: Choice) -> Choice:
        nodes_a_future = NODES_A_ROBOT * len(self._lawn.robots)
        if self._nodes < MOST_FUTURES * nodes_a_future:
            return choice
        ways_to_go = futures(self._alone, choice.moves, MOST_FUTURES)
        self._nodes -= len(ways_to_go) * nodes_a_future
        return choice._replace(worth=sum(map(self._worth_of, ways_to_go)))

    def _worth_of(self, future: Future) -> float:
        """Returns the future's share of a turn's worth, which is in proportion to its chance."""
        lawn, share = future.lawn, future.chance
        player = lawn.players[self._seat]
        if lawn.outcome or not player.alive or lawn.round == lawn.options.max_rounds:
            return share * bool(lawn.outcome and lawn.outcome.winners)
        if not self._goal.waypoints and self._lawn.carrier is not None:
            near = steps_between(player.at, self._lawn.players[self._lawn.carrier].at) <= NEAR_THE_CARRIER
            share = future.unseen + (share - future.unseen) * (HUNT_NEAR_THE_CARRIER if near else HUNT_ELSEWHERE)
        scene, worth = Scene.of(lawn, self._seat), share * self._goal.discount
        if scene not in self._plans and self._spend(self._nodes_a_plan):
            self._plans[scene] = value_tables(scene, self._goal._replace(target=None))
        if scene not in self._plans:
            scene, worth = self._safety.after, worth * ESCAPES[lawn.board.tiles[player.at]]
        return worth * self._read(self._plans[scene], lawn)

    def _worth_of_an_empty_lawn(self) -> float:
        return float(self._goal.discount ** (moves_to_go(self._alone, self._seat) / MOVES_A_TURN))

    def _read(self, tables: Tables, lawn: Lawn) -> float:
        return tables[max(0, len(waypoints_of(lawn, self._seat)) - 1)][self._pose(lawn)]

    def _pose(self, lawn: Lawn) -> int:
        return self._graph.numbers[lawn.players[self._seat].at, lawn.players[self._seat].facing]

    def _spend(self, nodes: int) -> bool:
        if enough := nodes <= self._nodes:
            self._nodes -= nodes
        return enough


def _alone(lawn: Lawn) -> Lawn:
    """Partners are taken off the board, since nobody knows where they will be when the robots move."""
    alone = without_players(lawn)
    alone.players[lawn.turn], alone.carrier = lawn.players[lawn.turn], lawn.carrier
    return alone
