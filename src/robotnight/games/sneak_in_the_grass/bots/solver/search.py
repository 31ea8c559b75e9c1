"""The fewest rounds in which a lawn can surely be won, by a breadth-first search over sets of poses."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.solver.patrols import Patrol, after_their_go, victims
from robotnight.games.sneak_in_the_grass.bots.solver.poses import Poses, pose_bits
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn

MOST_ROUNDS = 60


class Position(NamedTuple):
    """Each player can be in any of their poses, whichever the others are in. Poses in hiding are in the higher bits."""

    patrol: Patrol
    carrier: int | None
    poses: tuple[Poses, ...]


class Won(Exception):
    pass


def fewest_rounds(lawn: Lawn, most: int = MOST_ROUNDS, effort: int | None = None) -> int | None:
    """Counts the present round too. Returns None if there is no sure win in `most`, or none within `effort` turns."""
    search = Search(lawn)
    return search.rounds_from(search.position_of(lawn), most, lawn.turn, lawn.moves, effort)


class Search:
    """It attacks only where an attack can't miss."""

    def __init__(self, lawn: Lawn) -> None:
        self.bits, self._sure_attacks = pose_bits(lawn.board), lawn.options.attack_roll == 1
        self._warhead = self.bits.on([lawn.warhead])
        self._homes = {seat: self.bits.on([player.origin]) for seat, player in enumerate(lawn.players) if player.alive}

    def position_of(self, lawn: Lawn) -> Position:
        poses = (self.bits.pose(each.at, each.facing) << self.bits.size * each.hiding for each in lawn.players)
        return Position(Patrol.on(lawn), lawn.carrier, tuple(poses))

    def rounds_from(
        self, start: Position, most: int, turn: int = 0, moves: int = MOVES_A_TURN, effort: int | None = None
    ) -> int | None:
        positions, turns = [start], 0
        reached: defaultdict[object, list[tuple[Poses, ...]]] = defaultdict(list)
        for rounds in range(1, most + 1):
            turns += len(positions) * len(self._homes)
            try:
                later = self.after_round(positions, turn, moves, most - rounds)
            except Won:
                return rounds
            positions = [each for each in later if _is_new(each.poses, reached[each.patrol, each.carrier])]
            turn, moves = 0, MOVES_A_TURN
            if not positions or (effort is not None and turns > effort):
                break
        return None

    def after_round(
        self, positions: list[Position], turn: int = 0, moves: int = MOVES_A_TURN, rounds_left: int = 0
    ) -> list[Position]:
        """Plays the rest of a round in every way that rolls no die, or raises Won."""
        for seat in self._homes:
            if seat >= turn:
                positions, moves = self._after_turn(positions, seat, moves, rounds_left), MOVES_A_TURN
        return [later for each in positions if (later := self.after_mowers(each))]

    def _after_turn(self, positions: list[Position], seat: int, moves: int, rounds_left: int) -> list[Position]:
        merged: defaultdict[tuple[Patrol, int | None, tuple[Poses, ...]], Poses] = defaultdict(int)
        for patrol, carrier, poses in positions:
            others, own = (
                poses[:seat] + poses[seat + 1 :],
                (poses[seat] | poses[seat] >> self.bits.size) & self.bits.all,
            )
            for then, holder, ended in self._endings(patrol, carrier, seat, own, moves, rounds_left):
                if ended:
                    merged[then, holder, others] |= ended
        return [
            Position(patrol, carrier, (*others[:seat], ended, *others[seat:]))
            for (patrol, carrier, others), ended in merged.items()
        ]

    def after_mowers(self, position: Position) -> Position | None:
        patrol, cover = after_their_go(position.patrol)
        poses = tuple(each & cover.standing | each >> self.bits.size & cover.hiding for each in position.poses)
        return Position(patrol, position.carrier, poses) if all(poses[seat] for seat in self._homes) else None

    def _endings(
        self, patrol: Patrol, carrier: int | None, seat: int, poses: Poses, moves: int, rounds_left: int
    ) -> Iterator[tuple[Patrol, int | None, Poses]]:
        """Yields the ways in which a turn can end with no die rolled, or raises Won."""
        hidden = poses & patrol.cover.hiding if moves == MOVES_A_TURN else 0
        yield patrol, carrier, poses & patrol.cover.standing | hidden << self.bits.size
        for after, pose in self.attacks(patrol, carrier, poses, rounds_left):
            yield after, carrier, pose
        for cost in range(1, moves + 1):
            reached = self.bits.moved(poses, cost)
            taken = reached & self._warhead if carrier is None else 0
            for holder, arrived in (carrier, reached ^ taken), (seat, taken):
                if holder == seat and arrived & self._homes[seat]:
                    raise Won  # Victory is settled before sight.
                if (unseen := arrived & patrol.cover.standing) and cost < moves:
                    yield from self._endings(patrol, holder, seat, unseen, moves - cost, rounds_left)
                elif unseen:
                    yield patrol, holder, unseen

    def attacks(
        self, patrol: Patrol, carrier: int | None, poses: Poses, rounds_left: int
    ) -> Iterator[tuple[Patrol, Poses]]:
        for pose, index in victims(patrol).items() if self._sure_attacks else ():
            if pose & poses:
                after = patrol.changed(index, None)
                if not any(robot.active for robot in after.robots):
                    raise Won
                yield after, pose & after.cover.standing


def _is_new(poses: tuple[Poses, ...], earlier: list[tuple[Poses, ...]]) -> bool:
    """Notes the poses among the earlier ones, unless one of those holds them all."""
    if any(all(now | then == then for now, then in zip(poses, each, strict=True)) for each in earlier):
        return False
    earlier.append(poses)
    return True
