"""What a bot is, and how it gets the help of a language model without doing any I/O itself."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct

ASK_AGAIN_MS = 1000
"""A bot that could act, and chose nothing, is asked again after this long."""
MOST_IN_A_ROW = 3
"""One choice may take this many consultations."""


class Bot(Protocol):
    """A bot plays one seat of one match. It must survive pickling, since it thinks in a worker process."""

    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        """Returns an action, or None for "nothing now"."""


class Consultation(Struct, frozen=True):
    instructions: str
    data: str
    """Whatever players have typed goes here, never into the instructions."""
    schema: dict[str, Any]
    """This is the JSON Schema of the reply."""


class ModelBot(Protocol):
    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        """Returns an action, None, or a Consultation. After one of those it is told the reply, and asked again."""

    def heed(self, reply: object) -> None:
        """Takes the model's decoded reply, or raises ValueError if that is nonsense."""

    def do_without(self) -> None:
        """No usable reply will come to the last Consultation, so the bot settles that one matter by itself."""
