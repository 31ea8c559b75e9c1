"""A game with turns, as an agent-environment cycle. Only the first seat that the game waits for may act."""

from collections.abc import Mapping, Sequence
from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils.env_logger import EnvLogger

from robotnight.adapters.pettingzoo.base_env import BaseEnv, Observation
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.pack import Pack

FORFEIT = -1.0


class AECGameEnv(BaseEnv, AECEnv):
    def __init__(
        self,
        game: str,
        forfeits: bool,
        *,
        players: int | None = None,
        options: object = None,
        packs: Sequence[Pack] = (),
        bots: Mapping[int, str] | None = None,
        max_cycles: int | None = 1000,
        render_mode: str | None = None,
    ) -> None:
        """With `forfeits` an illegal action ends the episode. Without, it raises IllegalAction."""
        super().__init__(game, players, options, packs, bots, max_cycles, render_mode)
        self._forfeits = forfeits
        self._agent_in = {seat: agent for agent, seat in self._seats.items()}

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """`options` is ignored, since the game's options shape the spaces."""
        self._deal(seed)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = self._infos()
        self._steps, self._ended = 0, False
        self._play_bots()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[agent]
        return self._observation(seat, self.match.legal(seat) if agent == self.agent_selection else ())

    def step(self, action: Any) -> None:
        if self._ended:
            self._was_dead_step(action)
            return
        agent, chosen = self.agent_selection, self._action(action)
        try:
            self.match.act(self._seats[agent], chosen)
        except IllegalAction:
            if not self._forfeits:
                raise
            EnvLogger.warn_on_illegal_move()
            self._end(self.terminations, self.rewards | {agent: FORFEIT})
            return
        self._steps += 1
        self._play_bots()
        if self.render_mode == "human":
            self.render()

    def _play_bots(self) -> None:
        match = self.match
        while (waited_for := match.to_act()) and (seat := waited_for[0]) in self._bots:
            match.act(seat, self._bots[seat].choose(match.view(seat), match.legal(seat)))
        if not waited_for:
            self._end(self.terminations, self._rewards())
        elif self.max_cycles and self._steps >= self.max_cycles * len(self._seats):
            self._end(self.truncations, self.rewards)
        else:
            self.agent_selection = self._agent_in[waited_for[0]]

    def _end(self, flags: dict[str, bool], rewards: dict[str, float]) -> None:
        flags.update(dict.fromkeys(self.agents, True))
        self.rewards, self.infos, self._ended = rewards, self._infos(), True
        self._accumulate_rewards()
