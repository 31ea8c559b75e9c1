"""What a seat can do."""

from typing import Literal

from msgspec import Struct

from robotnight.kernel.grid import Facing, Spot


class _Action(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Follow(_Action, frozen=True, tag="follow"):
    """Walk by the cover card, once any steps that are queued have been taken."""


class Step(_Action, frozen=True, tag="step"):
    facing: Facing


class Go(_Action, frozen=True, tag="go"):
    to: Spot


class Stand(_Action, frozen=True, tag="stand"):
    pass


class Feint(_Action, frozen=True, tag="feint"):
    pass


class Throw(_Action, frozen=True, tag="throw"):
    piece: int | None
    """On the ground, this is null for a miss."""


class Tap(_Action, frozen=True, tag="tap"):
    pass


class Ask(_Action, frozen=True, tag="ask"):
    """Are you alive?"""

    piece: int


class Bet(_Action, frozen=True, tag="bet"):
    piece: int


class Ready(_Action, frozen=True, tag="ready"):
    pass


class Away(_Action, frozen=True, tag="away"):
    """The seat's player has dropped out. Its piece follows its card until they steer again."""


class Begin(_Action, frozen=True, tag="begin"):
    """On the ground: start without the few who aren't ready."""


class Shook(_Action, frozen=True, tag="shook"):
    """On the ground: I have shaken hands with this player."""

    piece: int
    tapped: bool


class Asked(_Action, frozen=True, tag="asked"):
    """On the ground: an Officer has asked whether I am alive."""


class Finish(_Action, frozen=True, tag="finish"):
    """On the ground: I am past the last row."""


class Undo(_Action, frozen=True, tag="undo"):
    """On the ground: take back my latest report, before it counts."""


class CallStart(_Action, frozen=True, tag="call-start"):
    """On the ground, from the host: start now, whoever is ready."""


class Correct(_Action, frozen=True, tag="correct"):
    """On the ground, from the host: this is what really happened to a player, whatever they reported."""

    piece: int
    fact: Literal["tapped", "not-tapped", "not-asked", "did-not-throw", "finished", "did-not-finish"]
    by: int | None = None
    """This is who tapped them."""


class Confirm(_Action, frozen=True, tag="confirm"):
    """On the ground, from the host: the reports are right."""


Report = Throw | Shook | Asked | Finish
Refereeing = CallStart | Correct | Confirm
Steering = Follow | Step | Go | Stand | Away
Action = Steering | Feint | Throw | Tap | Ask | Bet | Ready | Begin | Shook | Asked | Finish | Undo | Refereeing
