"""What the bots of all roles share: each makes up its mind once a beat."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from robotnight.games.undercover.bots.party.eyes import Eyes
from robotnight.games.undercover.rules.party.actions import Walk
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.view import PartyMe, PartyView
from robotnight.kernel.grid import Spot, steps_between


class Role(ABC):
    def __init__(self, eyes: Eyes) -> None:
        self.eyes = eyes

    @abstractmethod
    def plan(self, view: PartyView, me: PartyMe, legal: Sequence[AnyAction]) -> list[AnyAction]:
        """Gives its choices for this beat."""

    def press(self, to: Spot, walks: Sequence[Walk]) -> Walk:
        """The first of `walks` is to stand. A slip lands next to the tile that was meant."""
        if self.eyes.happens(self.eyes.limits.dawdles):
            return walks[0]
        beside = self.eyes.happens(self.eyes.limits.slips) and [it for it in walks if steps_between(it.to, to) == 1]
        return self.eyes.chance.choice(beside) if beside else Walk(walks[0].beat, to)
