"""Who a piece really is. Nobody else knows until the end."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.options import Team

Role = Literal["robot", "human", "assassin", "officer"]

MOST_BETS = 3


class Secret(Struct, frozen=True):
    role: Role
    seat: int | None
    card: int
    """Its place in the game's list."""
    team: Team | None = None
    alive: bool = True
    """A Robot dies of a tap or a ball, and an Assassin of a ball."""
    killer: int | None = None
    """This is the Assassin's piece."""
    bets: tuple[int, ...] = ()
    """These are the pieces that it suspects, once it is out."""


def bets_open(secret: Secret, suspects: Collection[int]) -> list[int]:
    """A second bet on a piece takes the first back."""
    return sorted({*secret.bets, *(suspects if len(secret.bets) < MOST_BETS else ())})


def with_bet(secret: Secret, piece: int, suspects: Collection[int]) -> Secret:
    if piece in secret.bets:
        return replace(secret, bets=tuple(each for each in secret.bets if each != piece))
    if piece not in suspects:
        raise Errors.not_a_suspect()
    if len(secret.bets) == MOST_BETS:
        raise Errors.no_bet_left(most=MOST_BETS)
    return replace(secret, bets=(*secret.bets, piece))


def mates(secrets: Sequence[Secret], piece: int, know_team: bool) -> list[int]:
    own = secrets[piece]
    if not know_team or own.role != "assassin":
        return []
    return [i for i, other in enumerate(secrets) if i != piece and (other.role, other.team) == (own.role, own.team)]
