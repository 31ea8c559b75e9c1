"""What a seat may ask about the board: a way, whether to walk on, what a turn is for, and where a robot is going."""

import zlib
from collections.abc import Sequence
from itertools import islice
from math import prod
from typing import Annotated, Literal

from msgspec import Meta, Struct

from robotnight.games.sneak_in_the_grass.rules.actions import Move
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, Pose
from robotnight.games.sneak_in_the_grass.rules.foresight import rounds_ahead
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Robot
from robotnight.games.sneak_in_the_grass.rules.outlook import as_whole_turn, outlook
from robotnight.games.sneak_in_the_grass.rules.purpose import Purpose, purpose_of
from robotnight.games.sneak_in_the_grass.rules.view import View, lawn_in
from robotnight.games.sneak_in_the_grass.rules.way import safest_way
from robotnight.kernel.grid import Facing, Spot

DETOUR = 4
"""A way may take this many turns more than the quickest, to be safer. In a puzzle, finding the detour is left to do."""
ROUNDS_OF_A_ROUTE = 4


class AskWay(Struct, frozen=True, forbid_unknown_fields=True, tag="way"):
    to: Spot


class AskWalk(Struct, frozen=True, forbid_unknown_fields=True, tag="walk"):
    """It asks whether the next leg of a way may be played without a second look."""

    moves: Annotated[list[Move], Meta(min_length=1, max_length=MOVES_A_TURN)]
    expects: int


class AskPurpose(Struct, frozen=True, forbid_unknown_fields=True, tag="purpose"):
    """It asks what a turn, such as a hinted one, is for."""

    moves: Annotated[list[Move], Meta(min_length=1, max_length=MOVES_A_TURN)]


class AskRoutes(Struct, frozen=True, forbid_unknown_fields=True, tag="routes"):
    pass


class Leg(Struct, frozen=True):
    moves: list[Move]
    path: list[tuple[Spot, Facing]]
    spotted: float
    expects: int
    """This is a checksum of how things should stand when the leg begins."""


class Way(Struct, frozen=True, tag="way"):
    """It has a leg for each turn, and none if there is no way. Its chances suppose that no other player is sighted."""

    legs: list[Leg]
    spotted: float
    direct: bool = False
    """In a puzzle a way takes no detour, so getting past a mower is left to the player."""


class Walk(Struct, frozen=True, tag="walk"):
    stop: Literal["hunted", "changed", "risk"] | None


class Routes(Struct, frozen=True, tag="routes"):
    robots: list[list[list[tuple[Spot, Facing]]]]
    """For each robot, this has its moves in each of the next rounds, unless someone is sighted."""


Query = AskWay | AskWalk | AskPurpose | AskRoutes
Answer = Way | Walk | Purpose | Routes


def answer(view: View, query: Query) -> Answer:
    """A way, a walk and a purpose are those of the player whose turn it is."""
    lawn = lawn_in(view)
    match query:
        case AskWay(to):
            return _way(lawn, to, 0 if view.deal.par or view.options.level else DETOUR)
        case AskWalk():
            return Walk(_reason_to_stop(lawn, query))
        case AskPurpose(moves):
            return purpose_of(lawn, moves)
        case AskRoutes():
            rounds = list(islice(rounds_ahead(lawn), ROUNDS_OF_A_ROUTE))
            return Routes([[_plain(each.moves[robot]) for each in rounds] for robot in range(len(lawn.robots))])


def _way(lawn: Lawn, to: Spot, detour: int) -> Way:
    strides = safest_way(lawn, to, detour)
    legs = [
        Leg(
            [*stride.moves],
            _plain(stride.path),
            round(1 - stride.unseen, 6),
            _checksum(lawn, stride.start, stride.round.robots, MOVES_A_TURN if later else lawn.moves, later),
        )
        for later, stride in enumerate(strides)
    ]
    return Way(legs, round(1 - prod(stride.unseen for stride in strides), 6), direct=not detour)


def _reason_to_stop(lawn: Lawn, leg: AskWalk) -> Literal["hunted", "changed", "risk"] | None:
    player = lawn.players[lawn.turn]
    if leg.expects != _checksum(lawn, Pose(player.at, player.facing), lawn.robots, lawn.moves):
        return "hunted" if any(lawn.turn in robot.deadly_to for robot in lawn.robots) else "changed"
    if (turn := as_whole_turn(lawn, leg.moves)) is None:
        return "changed"
    risks = outlook(lawn, turn)
    return "risk" if risks.spotted or risks.killed or not risks.exact else None


def _checksum(lawn: Lawn, pose: Pose, robots: Sequence[Robot], moves: int, rounds_later: int = 0) -> int:
    """It leaves out where the other players are, since they move all the time."""
    alive = [player.alive for player in lawn.players]
    facts = lawn.round + rounds_later, lawn.turn, moves, pose, [*robots], lawn.carrier, alive
    return zlib.crc32(repr(facts).encode())


def _plain(poses: Sequence[Pose]) -> list[tuple[Spot, Facing]]:
    return [(at, facing) for at, facing in poses]
