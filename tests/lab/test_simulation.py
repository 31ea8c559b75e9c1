from msgspec.structs import replace

from robotnight.lab.plan import Plan
from robotnight.lab.simulation import simulate
from tests.kernel.toys import Say, Secrets, install


class Saying:
    def __init__(self, *numbers):
        self.numbers = list(numbers)

    def choose(self, view, legal):
        return Say(self.numbers.pop() if self.numbers else 0) if legal else None


def test_wins_are_counted_by_seat_and_a_game_without_sides_has_none(monkeypatch):
    game = Secrets()
    game.bots = {"even": lambda seed: Saying(), "odd": lambda seed: Saying(1)}
    summary = simulate(Plan(install(monkeypatch, game), {}, ["odd", "even"], 0), games=3, jobs=1)
    assert (summary.games, summary.steps, summary.win_rate, summary.sides) == (3, 36, [0, 1], {})


def test_progress_is_told_as_it_goes_and_ends_at_the_last_game():
    told = []
    simulate(Plan("runaway-robot", {}, ["random"] * 2, 0), 45, 1, told.append)
    assert told == [20, 40, 45]


def test_the_seed_decides_the_figures():
    plans = (Plan("runaway-robot", {}, ["sharp", "random"], seed) for seed in (1, 1, 2))
    first, again, other = (replace(simulate(plan, 30, 1), seconds=0, seed=0) for plan in plans)
    assert first == again != other
