"""What both kinds of environment have: agents and bots in their seats, spaces, seeds and a match."""

from collections.abc import Iterable, Mapping, Sequence
from operator import index
from typing import Any, TypeAlias

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from robotnight.adapters.settings import checked_count
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.manifest import Manifest
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack
from robotnight.kernel.parsing import parse_options, shorten
from robotnight.kernel.registry import bot, check_bot, find_game, part_of
from robotnight.research.encoding import Array, Encoding

Observation: TypeAlias = dict[str, NDArray[Any]]

RENDER_MODES = ("ansi", "human")


def versioned_name(game: Manifest) -> str:
    return f"{game.id.replace('-', '_')}_v{part_of(game, 'encodings').version}"


class BaseEnv:
    def __init__(
        self,
        game_id: str,
        players: int | None,
        options: object,
        packs: Sequence[Pack],
        bots: Mapping[int, str] | None,
        max_cycles: int | None,
        render_mode: str | None,
    ) -> None:
        game = find_game(game_id)
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(shorten(f"render_mode: {render_mode!r} is not one of {', '.join(RENDER_MODES)}."))
        if players is None:
            players = game.seats(parse_options(options, game.types.options))[0]
        self.match = Match(game_id, players, None, options, packs=packs)
        self._packs = tuple(packs)
        self._encoding: Encoding[Any] = part_of(game, "encodings")(self.match.view(None))
        self._bot_names = _checked_bots(game, players, {} if bots is None else bots)
        self._seats = {f"player_{seat}": seat for seat in range(players) if seat not in self._bot_names}
        self._seeds = Chance(seed_bytes(None))

        self.metadata = {
            "name": versioned_name(game),
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": not game.turn_based,
        }
        self.render_mode = render_mode
        self.max_cycles = None if max_cycles is None else checked_count("max_cycles", max_cycles)
        self.possible_agents = list(self._seats)
        self.actions = self._encoding.actions
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.actions)) for agent in self._seats
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._encoding.layout.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def parts(self, observation: Array) -> dict[str, Array]:
        """Returns an observation's named parts, each in its own shape."""
        return self._encoding.layout.parts(observation)

    def render(self) -> str | None:
        """Shows what a spectator sees."""
        if self.render_mode is None:
            logger.warn("render() needs a render_mode.")
            return None
        text = self._encoding.text(self.match.view(None))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        pass

    def _deal(self, seed: int | None) -> None:
        """A seed gives the kernel's match of that seed, and fixes the later ones too."""
        if seed is None:
            seed = self._seeds.seed()
        else:
            seed = int(seed) if isinstance(seed, np.integer) else seed
            self._seeds = Chance(seed_bytes(seed), "episodes")
        game, last = self.match.game.id, self.match
        self.match = Match(game, last.players, seed, last.options, packs=self._packs)
        self._bots = {seat: bot(game, name, self._seeds.seed()) for seat, name in self._bot_names.items()}

    def _observation(self, seat: int, legal: Iterable[Any]) -> Observation:
        mask, numbers = bytearray(len(self.actions)), self._encoding.numbers
        for action in legal:
            mask[numbers[action]] = 1
        return {
            "observation": self._encoding.observe(self.match.view(seat)),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def _action(self, number: Any) -> Any:
        try:
            if (place := index(number)) >= 0:
                return self.actions[place]
        except (TypeError, IndexError):
            pass
        raise ValueError(shorten(f"action: {number!r} is not a whole number from 0 to {len(self.actions) - 1}."))

    def _rewards(self) -> dict[str, float]:
        winners = outcome.winners if (outcome := self.match.outcome) else ()
        return {agent: float(seat in winners) for agent, seat in self._seats.items()}

    def _infos(self) -> dict[str, dict[str, Any]]:
        outcome = self.match.outcome
        return {agent: {"side": outcome.side, "reason": outcome.reason} if outcome else {} for agent in self._seats}


def _checked_bots(game: Manifest, players: int, bots: Mapping[int, str]) -> dict[int, str]:
    if not isinstance(bots, Mapping):
        raise ValueError('bots: give a name for each seat that a bot plays, such as {1: "sharp"}.')
    for seat, name in bots.items():
        if seat not in range(players):
            raise ValueError(shorten(f"bots: there is no seat {seat!r}. The seats are 0 to {players - 1}."))
        check_bot(game, name)
    if len(bots) == players:
        raise ValueError("bots: leave at least one seat for an agent.")
    return {seat: bots[seat] for seat in range(players) if seat in bots}
