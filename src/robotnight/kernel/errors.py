"""Errors that players read. Each sentence has a key in a catalogue, so that a client can word it its own way."""

from collections.abc import Mapping
from typing import ClassVar

Params = Mapping[str, str | int | list[str] | list[int]]


class IllegalAction(ValueError):
    """The action was refused and nothing changed. The message says only what the acting seat may know."""

    def __init__(self, message: str = "", key: str | None = None, params: Params | None = None) -> None:
        """A game without a catalogue gives only a message."""
        super().__init__(message)
        self.key = key or "illegal_action"
        self.params = (params or {}) if key else {"reason": message}


class Catalogue:
    """A class whose attributes are sentences. A sentence's key is the prefix and then the attribute's name."""

    prefix: ClassVar[str] = ""


class Sentence:
    def __init__(self, english: str) -> None:
        """`english` has a `{name}` for each parameter. A list is written with commas."""
        self.english = english

    def __set_name__(self, catalogue: type[Catalogue], name: str) -> None:
        self.key = catalogue.prefix + name

    def filled_in(self, params: Params) -> str:
        if not params:  # `legal` asks why an action is refused for every seat at every tick, so this must be quick.
            return self.english.format()
        written = {name: ", ".join(map(str, it)) if isinstance(it, list) else it for name, it in params.items()}
        return self.english.format_map(written)


class Illegal(Sentence):
    """A reason to refuse an action. Call it with its parameters, and raise what it gives."""

    def __call__(self, **params: str | int | list[str] | list[int]) -> IllegalAction:
        return IllegalAction(self.filled_in(params), self.key, params)


class MatchErrors(Catalogue):
    """A match gives these before it asks its game."""

    prefix = "match."

    game_over = Illegal("The game is over.")
    no_such_seat = Illegal("seat: there is no seat {seat}. The seats are 0 to {last}.")
    malformed_action = Illegal("{reason}")
