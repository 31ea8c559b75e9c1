from operator import attrgetter
from typing import Any

from pettingzoo.utils import OrderEnforcingWrapper


class FastOrderEnforcingWrapper(OrderEnforcingWrapper):
    """This gives a short way to what every step reads: PettingZoo's `__getattr__` took a quarter of the time.

    Before `reset` these attributes are missing, so `__getattr__` is still asked, and raises its usual error.
    """

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if hasattr(self.env, "agents") else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)
