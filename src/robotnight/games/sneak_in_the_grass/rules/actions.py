"""What a player can do."""

from msgspec import Struct

from robotnight.games.sneak_in_the_grass.rules.board import Side


class _Action(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Step(_Action, frozen=True, tag="step"):
    """One tile forwards. It climbs where it must."""


class Turn(_Action, frozen=True, tag="turn"):
    side: Side


class Attack(_Action, frozen=True, tag="attack"):
    pass


class Hide(_Action, frozen=True, tag="hide"):
    pass


class Wait(_Action, frozen=True, tag="wait"):
    pass


class Undo(_Action, frozen=True, tag="undo"):
    pass


Move = Step | Turn | Attack | Hide | Wait
Action = Move | Undo

MOVES: tuple[Move, ...] = (Step(), Turn("left"), Turn("right"), Attack(), Hide(), Wait())
