"""The puzzle of the day, in a room."""

import pytest

from robotnight.kernel.registry import installed
from robotnight.server.room.model.evolve import evolve, opened
from tests.support.paper_room import PaperRoom

WITH_A_DAILY = [game.id for game in installed().values() if game.daily]


def started(game, **fields):
    return PaperRoom("Ada", game=game).do("Ada", "start", preset="daily", **fields).state.plays[0]


@pytest.mark.parametrize("game", WITH_A_DAILY)
def test_a_date_gives_every_room_the_same_puzzle_and_the_next_date_another(game):
    first, again, later = (started(game, date=day).match for day in ("2027-03-08", "2027-03-08", "2027-03-09"))
    assert first.to_record() == again.to_record()
    assert first.deal() != later.deal()


@pytest.mark.parametrize("game", WITH_A_DAILY)
def test_with_no_date_it_is_todays(game):
    play = started(game)
    assert play.day == PaperRoom.today
    assert play.match.to_record() == started(game, date=PaperRoom.today.isoformat()).match.to_record()


@pytest.mark.parametrize("game", WITH_A_DAILY)
@pytest.mark.parametrize("day", ["2000-01-01", "2028-02-29", "2999-12-31"])
def test_the_day_is_kept_in_the_log(game, day):
    first, *rest = PaperRoom("Ada", game=game).do("Ada", "start", preset="daily", date=day).log
    state = opened(first)
    for entry in rest:
        state = evolve(state, entry)
    assert state.plays[0].day.isoformat() == day


@pytest.mark.parametrize(
    "day",
    ["", "today", "2027-02-29", "2027-3-1", "01/03/2027", "20270301", "2027-W09-1", "2027-03-01T00:00", " 2027-03-01",
     "1999-12-31", "3000-01-01", "٢٠٢٧-٠٣-٠١", "9" * 5000],
)  # fmt: skip
def test_a_bad_date_is_refused(day):
    assert PaperRoom("Ada").refused("Ada", "start", preset="daily", date=day) == "bad_date"


def test_a_date_goes_with_no_other_start():
    assert PaperRoom("Ada").refused("Ada", "start", preset="easy", date="2027-03-01") == "date_without_daily"


def test_a_game_with_no_puzzle_of_the_day_says_what_it_has():
    assert PaperRoom("Ada", game="undercover").refused("Ada", "start", preset="daily") == "unknown_preset"
