"""OpenSpiel's game. Its parameters are `players`, `pack` and the game's options, with "" for None."""

from functools import cache
from typing import Any, ClassVar

import msgspec
import pyspiel

from robotnight.adapters.openspiel.position import BYTE_VALUES, SEED_BYTES, Position, Setup
from robotnight.adapters.openspiel.state import Observer, State
from robotnight.kernel.manifest import Manifest
from robotnight.kernel.pack import Pack
from robotnight.kernel.parsing import parse_options
from robotnight.kernel.registry import find_game, games_with, part_of
from robotnight.packs.reading import load_pack


class Game(pyspiel.Game):
    game_id: ClassVar[str]
    game_type: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None, packs: tuple[Pack, ...] | None = None) -> None:
        """A copy is given the `packs` that were read for the original."""
        params = self.game_type.parameter_specification | (params or {})
        options: dict[str, Any] = {name: None if value == "" else value for name, value in params.items()}
        players, pack = options.pop("players"), options.pop("pack")
        if packs is None:
            packs = (load_pack(self.game_id, pack),) if pack else ()
        opening = Position.opening(Setup(self.game_id, players, options, packs))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(opening.encoding.actions),
            max_chance_outcomes=BYTE_VALUES,
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=opening.encoding.longest_match,
        )
        super().__init__(self.game_type, info, params)
        self._opening = opening

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle loses a Python game's attributes, and would need the pack's file again."""
        return _unpickled, (self.game_id, self.get_parameters(), self._opening.setup.packs)

    def new_initial_state(self) -> State:
        return State(self, self._opening)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES + self._opening.encoding.most_dice

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> Observer:
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):
            # Given no type, OpenSpiel passes the parameters first.
            iig_obs_type, params = pyspiel.IIGObservationType(perfect_recall=False), params or iig_obs_type
        if params:
            raise ValueError("An observer takes no parameters.")
        return Observer(self._opening.encoding, iig_obs_type)


def register() -> None:
    for game in games_with("encodings"):
        if game.turn_based:
            game_class = _class_for(game.id)
            pyspiel.register_game(game_class.game_type, game_class)


@cache
def _class_for(game_id: str) -> type[Game]:
    """OpenSpiel lets go of what it is given only after Python has shut down, which only a class survives."""
    return type("Game", (Game,), {"game_id": game_id, "game_type": _type_of(find_game(game_id))})


def _unpickled(game_id: str, params: dict[str, Any], packs: tuple[Pack, ...]) -> Game:
    return _class_for(game_id)(params, packs)


def _type_of(game: Manifest) -> Any:
    encoding, seats, kinds = part_of(game, "encodings"), game.every_seat_count(), pyspiel.GameType
    defaults = msgspec.to_builtins(parse_options(game.lab.options, game.types.options))
    options = {
        name: "" if value is None else value for name, value in defaults.items() if name not in encoding.endless_options
    }
    return kinds(
        short_name=f"robotnight_{game.id.replace('-', '_')}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        # IS-MCTS takes no other kind. Even in a game played in the open, nobody sees the seed.
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if encoding.cooperative else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=seats[-1],
        min_num_players=seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": seats[0], "pack": "", **options},
    )
