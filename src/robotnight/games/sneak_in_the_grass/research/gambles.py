"""The solver makes no attack that can miss. This checks that no such attack would surely beat its par."""

from collections.abc import Iterator

from robotnight.games.sneak_in_the_grass.bots.poses import distances, pose_graph
from robotnight.games.sneak_in_the_grass.bots.solver.patrols import Patrol, victims
from robotnight.games.sneak_in_the_grass.bots.solver.poses import Poses
from robotnight.games.sneak_in_the_grass.bots.solver.search import Position, Search, Won
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn


def can_force(lawn: Lawn, rounds: int) -> bool:
    """Says whether a lone player can win unseen in this many rounds, with an answer to every fall of the dice."""
    search = _Gambling(lawn)
    return search.rounds_from(search.position_of(lawn), rounds) is not None


class _Gambling(Search):
    def __init__(self, lawn: Lawn) -> None:
        super().__init__(lawn)
        home, poses = lawn.players[0].origin, pose_graph(lawn.board).poses
        self._moves_to_go = {
            (carrier, self.bits.pose(*pose)): moves
            for carrier, waypoints in ((None, (lawn.warhead, home)), (0, (home,)))
            for pose, moves in zip(poses, distances(lawn.board, waypoints).at_turn_start, strict=True)
        }

    def attacks(
        self, patrol: Patrol, carrier: int | None, poses: Poses, rounds_left: int
    ) -> Iterator[tuple[Patrol, Poses]]:
        for pose, index in victims(patrol).items():
            # Every attack may miss, so only the warhead can win, and there must be time to bring it home.
            if pose & poses and self._moves_to_go[carrier, pose] <= MOVES_A_TURN * rounds_left:
                results = [*(face for face in range(1, 7) if face != patrol.robots[index].pattern), None]
                if all(self._wins_after(patrol.changed(index, each), carrier, pose, rounds_left) for each in results):
                    raise Won
        return iter(())

    def _wins_after(self, patrol: Patrol, carrier: int | None, pose: Poses, rounds: int) -> bool:
        if not any(robot.active for robot in patrol.robots):
            return True
        after = self.after_mowers(Position(patrol, carrier, (pose & patrol.cover.standing,)))
        return after is not None and self.rounds_from(after, rounds) is not None
