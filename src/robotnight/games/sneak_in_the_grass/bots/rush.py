"""The bot that takes the shortest way, and never looks at a robot."""

from collections.abc import Sequence

from robotnight.games.sneak_in_the_grass.bots.poses import pose_graph, shortest_move, waypoints_of
from robotnight.games.sneak_in_the_grass.rules import turns
from robotnight.games.sneak_in_the_grass.rules.actions import Action, Move, Undo, Wait
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.view import View, lawn_in


class RushBot:
    def __init__(self, seed: bytes) -> None:
        pass

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        return None if all(isinstance(action, Undo) for action in legal) else _rushed_move(lawn_in(view))


def rushed_turn(lawn: Lawn) -> list[Move]:
    walked, moves = lawn.copy(), []
    while walked.moves and not walked.outcome:
        moves.append(_rushed_move(walked))
        turns.make(walked, moves[-1], LuckyDice())
    return moves


def _rushed_move(lawn: Lawn) -> Move:
    player, waypoints = lawn.players[lawn.turn], waypoints_of(lawn, lawn.turn)
    if not waypoints or player.at == waypoints[0]:  # A level may start a player on the warhead: staying picks it up.
        return Wait()
    return shortest_move(lawn.board, waypoints, pose_graph(lawn.board).numbers[player.at, player.facing], lawn.moves)[0]
