"""What a seat can choose in the party style. A choice names its beat, so a late one is never taken for the next."""

from msgspec import Struct

from robotnight.kernel.grid import Spot


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    beat: int
    """Beat 0 is the practice move."""


class Walk(Choice, frozen=True, tag="walk"):
    """To walk to one's own tile is to stand. Any walk turns Follow off."""

    to: Spot


class Aim(Choice, frozen=True, tag="aim"):
    """Throw at this piece on the beat. Null takes the throw back."""

    piece: int | None


class Shine(Choice, frozen=True, tag="shine"):
    """From the beat on, my torch follows this piece."""

    piece: int


class Question(Choice, frozen=True, tag="question"):
    """Shine on this piece, and ask it on the beat whether it is alive."""

    piece: int


PartyAction = Walk | Aim | Shine | Question
