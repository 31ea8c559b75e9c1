"""A game that ticks, as a parallel environment. In a step every agent may act once, and then some ticks pass."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from pettingzoo import ParallelEnv

from robotnight.adapters.pettingzoo.base_env import BaseEnv, Observation
from robotnight.adapters.settings import checked_count
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.pack import Pack
from robotnight.kernel.parsing import shorten

Infos = dict[str, dict[str, Any]]


class ParallelGameEnv(BaseEnv, ParallelEnv):
    def __init__(
        self,
        game: str,
        *,
        players: int | None = None,
        options: object = None,
        packs: Sequence[Pack] = (),
        bots: Mapping[int, str] | None = None,
        ticks: int = 5,
        max_cycles: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(game, players, options, packs, bots, max_cycles, render_mode)
        self._ticks = checked_count("ticks", ticks)
        self.agents: list[str] = []

    def reset(self, seed: int | None = None, options: object = None) -> tuple[dict[str, Observation], Infos]:
        """`options` is ignored, since the game's options shape the spaces."""
        self._deal(seed)
        self.agents, self._steps = self.possible_agents.copy(), 0
        return self._observations(), self._infos()

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise RuntimeError("No episode is under way. Call reset().")
        if unknown := [agent for agent in actions if agent not in self._seats]:
            agents = ", ".join(self.agents)
            raise ValueError(f"actions: there is no agent {shorten(repr(unknown[0]))}. The agents are: {agents}.")
        chosen = [(seat, self._action(actions.get(agent, 0))) for agent, seat in self._seats.items()]
        first = self._steps % len(chosen)  # Of two actions that clash the first stands, so being first goes round.
        for seat, action in chosen[first:] + chosen[:first]:
            self._act_if_legal(seat, action)
        for _ in range(self._ticks):
            self._tick()
        self._steps += 1

        over = self.match.outcome is not None
        cut_short = not over and self.max_cycles is not None and self._steps >= self.max_cycles
        terminations, truncations = dict.fromkeys(self.agents, over), dict.fromkeys(self.agents, cut_short)
        if over or cut_short:
            self.agents = []
        if self.render_mode == "human":
            self.render()
        return self._observations(), self._rewards(), terminations, truncations, self._infos()

    def _tick(self) -> None:
        match = self.match
        for seat, bot in self._bots.items() if match.outcome is None else ():
            self._act_if_legal(seat, bot.choose(match.view(seat), match.legal(seat)))
        match.advance(match.tick_ms or 0)

    def _act_if_legal(self, seat: int, action: object) -> None:
        """Another's action in the same step can spoil one that the mask allowed, so a refusal costs nothing."""
        if action is not None:
            with suppress(IllegalAction):
                self.match.act(seat, action)

    def _observations(self) -> dict[str, Observation]:
        return {agent: self._observation(seat, [None, *self.match.legal(seat)]) for agent, seat in self._seats.items()}
