"""OpenSpiel's state, and the observer that it asks for a player's strings and tensors."""

from collections.abc import Callable
from typing import Any

import pyspiel

from robotnight.adapters.openspiel.position import SEED_BYTES, Position, Redraw, equally_likely
from robotnight.research.encoding import Encoding, action_name

UNDEALT = "Dealing."


class State(pyspiel.State):
    def __init__(self, game: Any, position: Position) -> None:
        super().__init__(game)
        self._position = position

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle names the game in a string, which can't hold a pack, or a path with a comma in it."""
        return _unpickled, (self.get_game(), self.serialize())

    def current_player(self) -> int:
        position = self._position
        if position.match is None or position.chance_outcomes:
            return int(pyspiel.PlayerId.CHANCE)
        return next(iter(position.match.to_act()), int(pyspiel.PlayerId.TERMINAL))

    def is_terminal(self) -> bool:
        return self._position.match is not None and not self._position.match.to_act()

    def returns(self) -> list[float]:
        outcome = self._position.match.outcome if self._position.match else None
        return [float(outcome is not None and seat in outcome.winners) for seat in range(self.num_players())]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(equally_likely(self._position.chance_outcomes))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """Returns a state that the player can't tell from this. Its `history()` is empty, or it would name the deal."""
        seed = sum(int(sampler() * 2**32) % 2**32 << shift for shift in (0, 32))
        return State(self.get_game(), self._position.redrawn(Redraw(player, seed)))

    def _legal_actions(self, player: int) -> list[int]:
        match, numbers = self._position.match, self._position.encoding.numbers
        return sorted([numbers[action] for action in match.legal(player)]) if match else []

    def _apply_action(self, action: int) -> None:
        self._position = self._position.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return action_name(self._position.encoding.actions[action])
        return f"seed {action}" if self._position.match is None else f"die {action + 1}"

    def __str__(self) -> str:
        position = self._position
        if position.match is None:
            return f"{UNDEALT} Seed so far: {position.numbers}"
        seats = [None] if position.encoding.played_in_the_open else range(self.num_players())
        views = [position.encoding.recall_text(position.match.view(seat)) for seat in seats]
        if position.rolling is not None:
            views.append(f"Rolling for {self._action_to_string(0, position.rolling)}: {list(position.dice)}")
        return "\n\n".join(views)


def _unpickled(game: Any, serialized: str) -> Any:
    return game.deserialize_state(serialized)


class Observer:
    def __init__(self, encoding: Encoding[Any], kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observer sees what is public, and at most one player's secrets.")
        self._encoding, self._recalls = encoding, kind.perfect_recall
        self._has_seat = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        layout = encoding.recall_layout if self._recalls else encoding.layout
        self.tensor = layout.blank()
        self.dict = layout.parts(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        view = self._view(state, player)
        encode = self._encoding.recall if self._recalls else self._encoding.observe
        self.tensor[:] = 0 if view is None else encode(view)

    def string_from(self, state: State, player: int) -> str:
        if (view := self._view(state, player)) is None:
            return UNDEALT
        if not self._recalls:
            return self._encoding.text(view)
        text = self._encoding.recall_text(view)
        if self._encoding.played_in_the_open:
            return f"{text}\nActions and dice: {' '.join(map(str, state._position.numbers[SEED_BYTES:]))}"
        return text

    def _view(self, state: State, player: int) -> Any:
        match = state._position.match
        return match and match.view(player if self._has_seat else None)
