"""What a game asks of the room that it is played in. The defaults ask nothing."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

UNWORN = "unworn:"
"""A badge that begins so is remembered, and sent to nobody."""


class Sitter(Struct, frozen=True):
    """Who is about to play a seat."""

    bot: str | None
    badges: frozenset[str]


class HouseRules:
    """Each method sees only options, or a spectator's view, so that no answer can give a secret away."""

    shown_notes: tuple[str, ...] = ()
    """The keys of a seat's notes that everyone sees once the match is over."""

    def options_for(self, options: Any, content: Any, sitters: Sequence[Sitter]) -> Any:
        """The options of the next match, given who will play it."""
        return options

    def rotates(self, options: Any) -> bool:
        """Whether everyone moves up the seats after each match."""
        return False

    def places_moved(self, view: Any) -> int:
        """By how many seats, if they do."""
        return 1

    def is_tallied(self, view: Any, reason: str) -> bool:
        return True

    def badges_after(self, view: Any, reason: str, seat: int, badges: frozenset[str]) -> frozenset[str]:
        """What a finished match leaves a seat's players wearing, for all to see."""
        return badges

    def predictions(self, view: Any) -> Sequence[str]:
        """What those without a seat may bet on now."""
        return ()

    def came_true(self, view: Any) -> str | None:
        """The right prediction, from the view at the end."""
        return None

    def chat_closed(self, options: Any) -> str | None:
        """Why those with a seat may not use the room's chat during a match, if they may not."""
        return None

    def off_the_record(self, options: Any) -> bool:
        """Whether what people type must be kept from the disk, and from language models."""
        return False

    def blanked(self, action: Any) -> Any:
        """The action as it is stored then. It must have the same effect, but for its text."""
        return action

    def on_arrival(self, options: Any, takes_seat: bool) -> Any:
        """An action that tells the match of another person, or None. It is played for their seat, or else seat 0."""
        return None

    def on_absence(self, options: Any) -> Any:
        """An action to play for a seat whose people have all dropped out, or None. No client may send it."""
        return None

    def is_urgent(self, action: Any) -> bool:
        """Whether the action is taken even while the match is paused."""
        return False
