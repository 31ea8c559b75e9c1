"""What has happened, in enough detail to be played back."""

from typing import Literal

from msgspec import Struct

from robotnight.kernel.grid import Facing, Spot


class _Event(Struct, frozen=True):
    pass


class PlayerMoved(_Event, frozen=True, tag="player_moved"):
    seat: int
    how: Literal["step", "climb_up", "climb_down", "left", "right", "hide", "wait"]
    at: Spot
    facing: Facing


class RobotMoved(_Event, frozen=True, tag="robot_moved"):
    robot: int
    at: Spot
    facing: Facing


class Looked(_Event, frozen=True, tag="looked"):
    robot: int
    seat: int
    needed: int
    die: int | None
    """This is None when the result was certain."""
    seen: bool


class Attacked(_Event, frozen=True, tag="attacked"):
    robot: int
    seat: int
    needed: int
    die: int
    pattern: int | None
    """Its new one, if it survived."""


class GaveUp(_Event, frozen=True, tag="gave_up"):
    robot: int


class Died(_Event, frozen=True, tag="died"):
    seat: int
    robot: int


class TookWarhead(_Event, frozen=True, tag="took_warhead"):
    seat: int


class TookBack(_Event, frozen=True, tag="took_back"):
    seat: int


Event = PlayerMoved | RobotMoved | Looked | Attacked | GaveUp | Died | TookWarhead | TookBack
