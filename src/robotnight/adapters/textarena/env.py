"""A game that can be typed, as a TextArena environment. A message is taken whole or not at all."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import textarena
from textarena import ObservationType, wrappers
from textarena.envs.registration import register_with_versions

from robotnight.adapters.settings import checked_count, construct
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack
from robotnight.kernel.parsing import parse_options, shorten, spelled
from robotnight.kernel.registry import find_game, games_with, part_of
from robotnight.research.text_play import TextPlay, commands_in

WIN, LOSS = 1, -1
EVERYONE = -1


class TextEnv(textarena.Env):
    def __init__(
        self,
        game: str,
        *,
        options: Mapping[str, Any] | None = None,
        packs: Sequence[Pack] = (),
        error_allowance: int = 1,
    ) -> None:
        """A player forfeits by sending more than `error_allowance` refused messages in a row."""
        rules = find_game(game)
        self._play: TextPlay[Any] = part_of(rules, "text_plays")()
        options = {} if options is None else options
        if not isinstance(options, Mapping):
            raise ValueError("options: give a dictionary, with a value for each name.")
        for name, fixed in self._play.fixed_options.items():
            if options.get(name, fixed) != fixed:
                raise ValueError(f"options.{name}: in TextArena it can only be {spelled(fixed)}.")
        self._options = parse_options({**options, **self._play.fixed_options}, rules.types.options)
        self._game, self._packs = game, tuple(packs)
        self._allowance = checked_count("error_allowance", error_allowance, 0)
        self.state: Any = None

    def reset(self, num_players: int, seed: int | None = None) -> None:
        self.match = Match(self._game, num_players, seed, self._options, packs=self._packs)
        self._play.begin(self.match)
        roles = {seat: self._play.role(self.match.view(None), seat) for seat in range(num_players)}
        self.state = textarena.State(num_players)  # Given the seed, it would reseed Python's global generator.
        self.state.standard_resets(game_state={}, role_mapping=dict(roles), secret_roles=roles)
        for seat in roles:
            self._tell(seat, self._play.prompt(self.match.view(seat)), ObservationType.PROMPT)
        self._start_turn()

    def step(self, action: str) -> tuple[bool, dict[str, Any]]:
        if self.state is None or self.state.done:
            raise RuntimeError("No game is under way. Call reset().")
        if not isinstance(action, str):
            raise ValueError(shorten(f"action: {action!r} is not text."))
        seat, before, after = self.state.current_player_id, self.match, self.match.copy()
        try:
            self._play.play(after, seat, commands_in(action))
        except IllegalAction as refusal:
            self._refuse(seat, str(refusal))
            return self.state.done, {}
        self.match = after
        self.state.turn += 1
        self.state.game_info[seat]["turn_count"] += 1
        for text, speaker in self._play.news(before.view(None), after.view(None)):
            kind = ObservationType.GAME_ACTION_DESCRIPTION if speaker is None else ObservationType.PLAYER_ACTION
            self._tell(EVERYONE, text, kind, speaker)
        if outcome := after.outcome:
            self._end([WIN if each in outcome.winners else LOSS for each in range(after.players)], outcome.reason)
        else:
            self._start_turn()
        return self.state.done, {}

    def _start_turn(self) -> None:
        match, self._refusals = self.match, 0
        seat = self.state.current_player_id = self._play.speaker(match)
        self._tell(seat, self._play.board(match.view(seat), match.legal(seat), match.now), ObservationType.GAME_BOARD)

    def _refuse(self, seat: int, reason: str) -> None:
        self._refusals += 1
        self._tell(seat, f"That was refused, and nobody heard it. {reason}", ObservationType.GAME_ADMIN)
        if self._refusals > self._allowance:
            self.state.game_info[seat]["invalid_move"] = True
            self._end([LOSS if each == seat else 0 for each in range(self.match.players)], "invalid_move")

    def _end(self, rewards: list[int], reason: str) -> None:
        self.state.rewards, self.state.done = dict(enumerate(rewards)), True
        for info in self.state.game_info.values():
            info["reason"] = reason

    def _tell(self, seat: int, text: str, kind: Any, speaker: int | None = None) -> None:
        self.state.add_observation(text, kind, textarena.GAME_ID if speaker is None else speaker, seat)


class _Picklable:
    """Unpickling asks a wrapper for this method while it is still empty, and TextArena's then recurse without end."""

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes)


class LLMObservationWrapper(_Picklable, wrappers.LLMObservationWrapper):
    pass


class ActionFormattingWrapper(_Picklable, wrappers.ActionFormattingWrapper):
    pass


def register() -> None:
    for game in games_with("text_plays"):
        name = f"{game.id.title().replace('-', '')}-v{part_of(game, 'text_plays').version}"
        default = [LLMObservationWrapper, ActionFormattingWrapper]
        register_with_versions(name, partial(_env, game.id), {"default": default})


def _env(game: str, /, **settings: Any) -> TextEnv:
    return construct(TextEnv, settings, game)
