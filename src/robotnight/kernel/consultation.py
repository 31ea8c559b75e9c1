"""How a bot gets the help of a language model without doing any I/O itself."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct

MOST_IN_A_ROW = 3
"""How many consultations one choice may take."""


class Consultation(Struct, frozen=True):
    instructions: str
    data: str
    """Whatever players have typed goes here, never into the instructions."""
    schema: dict[str, Any]
    """The JSON Schema of the reply."""


class ModelBot(Protocol):
    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        """An action, None, or a Consultation. After one of those it is told the reply, and asked again."""

    def heed(self, reply: object) -> None:
        """Takes the model's decoded reply, or raises ValueError if that is nonsense."""

    def do_without(self) -> None:
        """No usable reply will come to the last Consultation, so the bot settles that one matter by itself."""
