"""What holds for every installed game's tables and watchers, in every mode."""

from pathlib import Path

import msgspec
import pytest

import robotnight
from robotnight.kernel.registry import installed
from robotnight.lab.playout import play_out
from robotnight.server.limits import ID_LENGTH

CLIENT_GAMES = Path(__file__).parents[2] / "web" / "src" / "games"
MODES = [
    pytest.param(game, mode, id="-".join(map(str, [game.id, *mode.values()])))
    for game in installed().values()
    for mode in game.modes
]


def options_of(game, mode):
    return msgspec.convert(mode, game.types.options)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_its_best_size_is_one_that_it_seats(game, mode):
    options = options_of(game, mode)
    assert game.room_policy(options).tables.best_size in (None, *game.seats(options))


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_its_school_options_suit_every_mode_and_are_off_by_default(game, mode):
    assert game.seats(options_of(game, {**mode, **game.school_options})) == game.seats(options_of(game, mode))
    assert all(getattr(game.types.options(), name) != value for name, value in game.school_options.items())


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_watcher_has_a_real_choice_that_closes_by_the_end_and_feats_have_words(game, mode):
    options = options_of(game, mode)
    policy, players = game.room_policy(options), game.seats(options)[0]
    match, offers = robotnight.Match(game.id, players, 3, mode), set()

    class Watched:
        def __init__(self, seat):
            self.seat, self.bot = seat, robotnight.bot(game.id, "sharp", seed=seat)

        def choose(self, view, legal):
            if self.seat == 0:
                public = match.view(None)
                offers.add(tuple(policy.predictions.choices(public)))
                progress = policy.tables.progress(public)
                assert progress.total is None or 0 <= progress.done < progress.total
            return self.bot.choose(view, legal)

    play_out(match, [Watched(seat) for seat in range(players)])
    offered, right = set().union(*offers), set(policy.predictions.came_true(match.view(None)))
    assert offered & right
    assert offered - right
    assert max(map(len, offered)) <= ID_LENGTH
    assert len(offers) <= 20
    assert not policy.predictions.choices(match.view(None))
    feats = {feat for seat in range(players) for feat in game.evening.feats(match.view(None), match.outcome, seat)}
    words = (CLIENT_GAMES / game.id / "evening.en.ts").read_text("utf-8") if feats else ""
    assert [feat for feat in feats if f" {feat}: {{" not in words] == []


def test_only_inhuman_conditions_is_kept_from_children():
    assert [game.id for game in installed().values() if not game.for_children] == ["inhuman-conditions"]
