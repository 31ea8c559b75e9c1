import pytest

from robotnight import Match, bot
from robotnight.lab.playout import play_out
from tests.kernel.toys import Bells, Say, Secrets, Tap, install


class Watching:
    """Always gives the same answer, and notes when it was asked."""

    def __init__(self, match, answer=None):
        self.match, self.answer, self.asked = match, answer, []

    def choose(self, view, legal):
        self.asked.append(self.match.now)
        return self.answer if legal else None


@pytest.fixture(autouse=True)
def few_rounds(monkeypatch):
    monkeypatch.setattr("robotnight.lab.playout.MAX_ROUNDS", 100)


def test_it_counts_the_actions(monkeypatch):
    match = Match(install(monkeypatch, Secrets()), 2)
    assert play_out(match, [Watching(match, Say(1))] * 2) == 12


def test_time_passes_while_no_bot_acts(monkeypatch):
    match = Match(install(monkeypatch, Bells()), 2)
    bots = [Watching(match), Watching(match)]
    assert (play_out(match, bots), match.now, bots[1].asked) == (0, 3000, [0, 1000, 2000])


def test_a_bot_whose_action_leaves_its_view_as_it_was_does_not_stop_the_clock(monkeypatch):
    class Unseen(Bells):
        def view(self, state, seat):
            return None

    match = Match(install(monkeypatch, Unseen()), 2)
    bots = [Watching(match, Tap()), Watching(match)]
    assert (play_out(match, bots), bots[0].asked) == (3, [0, 1000, 2000])


def test_bots_that_never_move_are_given_up_on(monkeypatch):
    match = Match(install(monkeypatch, Secrets()), 2)
    with pytest.raises(RuntimeError, match="did not finish"):
        play_out(match, [Watching(match)] * 2)


def test_a_bot_is_shown_each_new_view_even_when_it_can_do_nothing():
    class Counting:
        def __init__(self):
            self.bot, self.logs_seen = bot("runaway-robot", "random", seed=1), set()

        def choose(self, view, legal):
            self.logs_seen.add(len(view.log))
            return self.bot.choose(view, legal)

    bots = [Counting() for _ in range(3)]
    play_out(Match("runaway-robot", 3, seed=1), bots)
    assert [each.logs_seen for each in bots] == [set(range(10))] * 3
