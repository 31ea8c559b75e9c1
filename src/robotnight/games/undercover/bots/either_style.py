"""A bot is made before it knows its match, so each name stands for one bot of each style."""

from collections.abc import Callable, Sequence
from typing import Any

from robotnight.games.undercover.rules.party.view import PartyView
from robotnight.kernel.bots import Bot


class EitherStyle:
    def __init__(self, classic: Callable[[bytes], Bot], party: Callable[[bytes], Bot], seed: bytes) -> None:
        self.classic, self.party = classic(seed), party(seed)

    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        return (self.party if isinstance(view, PartyView) else self.classic).choose(view, legal)
