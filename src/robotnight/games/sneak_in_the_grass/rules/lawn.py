"""The pieces on the board, and the rules that a player's move and a robot's have in common."""

from dataclasses import dataclass
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, Board, board_of
from robotnight.games.sneak_in_the_grass.rules.dice import Dice
from robotnight.games.sneak_in_the_grass.rules.options import Deal, Options
from robotnight.games.sneak_in_the_grass.rules.sight import HIDING_BONUS, line_of_sight
from robotnight.kernel.copying import shallow_copy
from robotnight.kernel.grid import Facing, Spot
from robotnight.kernel.rules import Outcome


class Player(Struct, frozen=True):
    at: Spot
    facing: Facing
    origin: Spot
    alive: bool = True
    hiding: bool = False


class Robot(Struct, frozen=True):
    at: Spot
    facing: Facing
    pattern: int
    active: bool = True
    count: int = 0
    """These are steps made towards its next turn, or 1 in the middle of turning about."""
    hunting: int | None = None
    last_seen: Spot | None = None
    deadly_to: tuple[int, ...] = ()


@dataclass(eq=False)
class Lawn:
    """All of it is public. The rules change it in place, so they are given a `copy`."""

    board: Board
    options: Options
    players: list[Player]
    robots: list[Robot]
    warhead: Spot
    """This is where it lies, or was last picked up."""
    carrier: int | None
    round: int
    turn: int
    moves: int
    rolled: dict[tuple[int, int], int]
    """This holds, for a robot and a seat, the highest die needed so far in this turn or go."""
    happened: list[events.Event]
    """These events have happened since the lawn was copied."""
    outcome: Outcome | None = None

    @classmethod
    def dealt(cls, deal: Deal, options: Options) -> Self:
        players = [Player(each.at, each.facing, each.at) for each in deal.players]
        robots = [Robot(each.at, each.facing, each.pattern) for each in deal.robots]
        options = replace(options, attack_roll=1) if deal.sure_attacks else options
        return cls(board_of(deal.board), options, players, robots, deal.warhead, None, 1, 0, MOVES_A_TURN, {}, [])

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.players, twin.robots, twin.rolled = self.players.copy(), self.robots.copy(), self.rolled.copy()
        twin.happened = []
        return twin

    def change_player(self, seat: int, **changes: Any) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def change_robot(self, robot: int, **changes: Any) -> None:
        self.robots[robot] = replace(self.robots[robot], **changes)

    def look(self, index: int, seat: int, dice: Dice) -> None:
        """Gives one robot its chance to sight one player."""
        if needed := self.call_for_roll(index, seat):
            die = dice.against(needed) if needed <= 6 else None
            seen = die is None or die < needed
            self.happened.append(events.Looked(index, seat, needed, die, seen))
            if seen:
                self.sight(index, seat)

    def call_for_roll(self, index: int, seat: int) -> int | None:
        """Returns the die needed, if a roll is due. The same two roll again only when it has risen."""
        robot, player = self.robots[index], self.players[seat]
        if not robot.active or not player.alive:
            return None
        needed = line_of_sight(self.board, robot.at, robot.facing).get(player.at, 0) - HIDING_BONUS * player.hiding
        if needed <= self.rolled.get((index, seat), 1):
            return None
        self.rolled[index, seat] = needed
        return needed

    def sight(self, index: int, seat: int) -> None:
        deadly_to = tuple(sorted({*self.robots[index].deadly_to, seat}))
        self.change_robot(index, hunting=seat, last_seen=self.players[seat].at, deadly_to=deadly_to, count=0)

    def kill(self, seats: list[int], robot: int) -> None:
        """They die together, so that none of them is left the warhead."""
        for seat in seats:
            self.change_player(seat, alive=False, hiding=False)
            self.happened.append(events.Died(seat, robot))
        if self.carrier in seats:
            assert self.carrier is not None
            self.warhead, self.carrier = self.players[self.carrier].at, None

    def settle(self) -> None:
        """Hands over the warhead, and then checks for victory."""
        if self.carrier is None:
            there = (seat for seat, player in enumerate(self.players) if player.alive and player.at == self.warhead)
            self.carrier = next(there, None)
            if self.carrier is not None:
                self.happened.append(events.TookWarhead(self.carrier))
        everybody = list(range(len(self.players)))
        if self.carrier is not None and self.players[self.carrier].at == self.players[self.carrier].origin:
            self.outcome = Outcome(everybody, "players", "warhead")
        elif not any(robot.active for robot in self.robots):
            self.outcome = Outcome(everybody, "players", "all_disabled")
        elif not any(player.alive for player in self.players):
            self.outcome = Outcome([], "robots", "all_dead")
