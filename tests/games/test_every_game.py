"""What holds for every installed game, in every mode."""

import pickle

import msgspec
import pytest

import robotnight
from robotnight.kernel.conformance import check_match
from robotnight.kernel.registry import installed
from robotnight.lab.playout import play_out

GAMES = list(installed().values())


def some_of(counts):
    """Every count of a small range. The cost of a check grows with the square of the table."""
    return counts if len(counts) <= 4 else counts[:2]


TABLES = [
    pytest.param(game.id, players, mode, id="-".join(map(str, [game.id, *mode.values(), players])))
    for game in GAMES
    for mode in (*game.modes, *game.puzzle_modes)
    for players in some_of(game.seats(msgspec.convert(mode, game.types.options)))
]
LARGEST_TABLES = [
    pytest.param(game.id, seats[-1], mode, id="-".join(map(str, [game.id, *mode.values(), seats[-1]])))
    for game in GAMES
    for mode in game.modes
    if (seats := game.seats(msgspec.convert(mode, game.types.options)))[-1] not in some_of(seats)
]
PRESETS = [
    pytest.param(game.id, preset, id=f"{game.id}-{name}") for game in GAMES for name, preset in game.presets.items()
]


def is_smallest(game, players, mode):
    """What needn't be tried at every table is tried at a mode's smallest, where it costs least."""
    manifest = installed()[game]
    return players == manifest.seats(msgspec.convert(mode, manifest.types.options))[0]


class Travelling:
    """A bot that is pickled between its moves, as it is on its way to a worker process and back."""

    def __init__(self, bot):
        self.packed = pickle.dumps(bot)
        self.sent = self.arrived = (None, None)

    def choose(self, view, legal):
        # While a clock runs a bot is shown the very same view each second, and pickling it is most of the cost.
        if view is not self.sent[0] or legal is not self.sent[1]:
            self.sent, self.arrived = (view, legal), pickle.loads(pickle.dumps((view, legal)))
        bot = pickle.loads(self.packed)
        action = bot.choose(*self.arrived)
        self.packed = pickle.dumps(bot)
        return pickle.loads(pickle.dumps(action))


@pytest.mark.parametrize(("game", "players", "mode"), TABLES)
def test_it_conforms(game, players, mode):
    for seed in (players, 10 + players) if is_smallest(game, players, mode) else (players,):
        check_match(game, players, mode, seed)


@pytest.mark.parametrize(("game", "players", "mode"), LARGEST_TABLES)
def test_it_conforms_at_its_largest_table(game, players, mode):
    check_match(game, players, mode, seed=players, sample=2)


@pytest.mark.parametrize("name", ["random", "sharp"])
@pytest.mark.parametrize(("game", "players", "mode"), TABLES)
def test_its_bots_finish_a_match_and_play_the_same_when_pickled(game, players, mode, name):
    def record(wrap):
        match = robotnight.Match(game, players, 3, mode)
        play_out(match, [wrap(robotnight.bot(game, name, seed=seat)) for seat in range(players)])
        assert match.outcome is not None
        return match.record()

    plain = record(lambda bot: bot)
    if is_smallest(game, players, mode):
        assert record(Travelling) == plain


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_its_presets_can_be_played(game, preset):
    match = robotnight.Match(game, 1 + len(preset.bots), 0, preset.options, preset.deal)
    names = [*preset.bots[: preset.seat], "random", *preset.bots[preset.seat :]]
    play_out(match, [robotnight.bot(game, name, seed=0) for name in names])
    assert match.outcome is not None
