"""The party style's bots, in whichever role they are dealt."""

from collections.abc import Mapping, Sequence

from robotnight.games.undercover.bots.party.assassin import Assassin, RookieAssassin
from robotnight.games.undercover.bots.party.eyes import ROOKIE, SHARP, Eyes, Limits
from robotnight.games.undercover.bots.party.officer import Officer
from robotnight.games.undercover.bots.party.racer import Racer, RookieRacer
from robotnight.games.undercover.bots.party.role import Role
from robotnight.games.undercover.rules.actions import Ready
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.view import PartyMe, PartyView
from robotnight.kernel.chance import Chance

SHARP_ROLES: Mapping[str, type[Role]] = {"human": Racer, "assassin": Assassin, "officer": Officer}
ROOKIE_ROLES: Mapping[str, type[Role]] = {"human": RookieRacer, "assassin": RookieAssassin, "officer": Officer}


class PartyBot:
    """It plans once a beat, and gives one choice each time that it is asked."""

    def __init__(self, seed: bytes, limits: Limits = SHARP, roles: Mapping[str, type[Role]] = SHARP_ROLES) -> None:
        self._eyes, self._roles = Eyes(limits, Chance(seed, "party")), roles
        self._role: Role | None = None
        self._beat = 0
        self._planned: list[AnyAction] = []

    def choose(self, view: PartyView, legal: Sequence[AnyAction]) -> AnyAction | None:
        if view.phase != "playing" or view.me is None or not legal:
            return Ready() if Ready() in legal else None
        if view.beat != self._beat:
            self._role = self._role or self._roles[view.me.role](self._eyes)
            self._beat, self._planned = view.beat, self._role.plan(view, view.me, legal)
        return self._planned.pop(0) if self._planned else None


class AtRandom(Role):
    """It makes one choice a beat, drawing the kind first."""

    def plan(self, view: PartyView, me: PartyMe, legal: Sequence[AnyAction]) -> list[AnyAction]:
        kind = self.eyes.chance.choice(list(dict.fromkeys(map(type, legal))))
        return [self.eyes.chance.choice([action for action in legal if type(action) is kind])]


def rookie(seed: bytes) -> PartyBot:
    return PartyBot(seed, ROOKIE, ROOKIE_ROLES)


def at_random(seed: bytes) -> PartyBot:
    return PartyBot(seed, roles=dict.fromkeys(SHARP_ROLES, AtRandom))
