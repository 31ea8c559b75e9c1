import pytest

from robotnight.server.room.decide.friendly_names import is_friendly, suggestions

ALL = suggestions((), 10**6)


def test_there_are_thousands_of_short_names_and_each_is_known_as_friendly():
    assert len(set(ALL)) == len(ALL) > 4000
    assert all(is_friendly(name) and len(name) <= 14 for name in ALL)


def test_those_offered_together_share_no_word():
    assert len({word for name in suggestions((), 8) for word in name.split()}) == 16


def test_a_name_that_is_taken_is_not_offered_in_any_case():
    assert sorted(suggestions([name.upper() for name in ALL[2:]], 8)) == sorted(ALL[:2])


@pytest.mark.parametrize("name", ["", "Ada", "Brave", "Otter Brave", "Brave Otter 2", "Brave Ada", "brave otter"])
def test_other_names_are_not_friendly(name):
    assert not is_friendly(name)
