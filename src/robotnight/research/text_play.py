"""A game as text, for language models: prompts one way, and commands in square brackets the other."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from robotnight.kernel.errors import Catalogue, Illegal
from robotnight.kernel.match import Match
from robotnight.kernel.rules import ViewT

_THINKING = re.compile(r"\A.*</think>", re.DOTALL)


class Errors(Catalogue):
    prefix = "text-play."

    unclosed_bracket = Illegal("A square bracket was opened and never closed.")
    no_command = Illegal("Give a command in square brackets.")


class Command(NamedTuple):
    word: str
    rest: str


class News(NamedTuple):
    text: str
    speaker: int | None = None
    """This is the seat whose own words these are."""


class TextPlay(ABC, Generic[ViewT]):
    """Whatever it writes for a seat, it writes from that seat's view. It keeps nothing between calls."""

    version: ClassVar[int] = 0
    fixed_options: ClassVar[Mapping[str, Any]] = {}
    """These are the options that can have only one value in text."""

    def begin(self, match: Match) -> None:
        """Plays whatever comes before the first message."""

    def role(self, view: ViewT, seat: int) -> str:
        """Returns a name for the seat that everyone may know."""
        return f"Player {seat}"

    def speaker(self, match: Match) -> int:
        return match.to_act()[0]

    @abstractmethod
    def prompt(self, view: ViewT) -> str:
        """Returns the rules and the commands, sent once."""

    @abstractmethod
    def board(self, view: ViewT, legal: Sequence[Any], now: int) -> str:
        """Returns the text that is sent before each of the seat's messages."""

    @abstractmethod
    def news(self, before: ViewT, after: ViewT) -> list[News]:
        """Returns what everyone is told of a message, from a spectator's views on either side of it."""

    @abstractmethod
    def play(self, match: Match, seat: int, commands: Sequence[Command]) -> None:
        """Acts on one message, or raises IllegalAction. The match is a copy, which is then thrown away."""


def commands_in(message: str) -> list[Command]:
    """Brackets inside a command turn round, so that its text can pass neither for a command nor for a speaker's tag."""
    commands, depth = [], 0
    inside: list[str] = []
    for piece in re.split(r"([\[\]])", _THINKING.sub("", message)):
        if piece == "[":
            depth += 1
            inside.append("(" if depth > 1 else "")
        elif piece == "]" and depth > 1:
            depth -= 1
            inside.append(")")
        elif piece == "]" and depth:
            word, rest, *_ = *"".join(inside).strip().split(maxsplit=1), "", ""
            depth, inside = 0, []
            commands.append(Command(word.lower().rstrip(":"), rest))
        elif depth:
            inside.append(piece)
    if depth:
        raise Errors.unclosed_bracket()
    if not commands:
        raise Errors.no_command()
    return commands
