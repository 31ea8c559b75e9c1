import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotnight import Match
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules.formula import result
from robotnight.games.undercover.rules.turn_rule import turn_on
from tests.support.gardens import GAME, card, with_content

quick = settings(derandomize=True, deadline=None, database=None, max_examples=100)


@pytest.mark.parametrize(
    ("formula", "on_seven"),
    [
        ("3", 3),
        ("n - 4", 3),
        ("4 - n", -3),
        ("n mod 3 + 1", 2),
        ("1 + 2 * n", 15),
        ("(1 + 2) * n", 21),
        ("n - 2 - 1", 4),
        ("n / 2 * 2", 6),
        ("-n / 2", -4),
        ("2n - 9", 5),
        ("2 x N", 14),
        ("n%4", 3),
        ("n − 4", 3),
        ("n – 4", 3),
        ("n × 3 ÷ 2", 10),
        ("2·n", 14),
        ("(" * 8 + "n" + ")" * 8, 7),
        ("n".ljust(60), 7),
    ],
)
def test_a_move_is_school_arithmetic_that_rounds_down(formula, on_seven):
    assert result(formula, 7) == on_seven


@pytest.mark.parametrize(
    ("formula", "why"),
    [
        ("", "needs a whole number or n at its end"),
        ("n +", "needs a whole number or n at its end"),
        ("n ** 2", 'needs a whole number or n where it has "\\*"'),
        ("(n + 1", "needs a closing bracket"),
        ("n 2", 'or mod where it has "2"'),
        ("1.5", 'where it has "."'),
        ("²", 'where it has "²"'),
        ("abs(n)", 'where it has "a"'),
        ("1 / (n - 7)", "divides by zero on a tile numbered 7"),
        ("n mod 0", "divides by zero"),
        ("(" * 9 + "n" + ")" * 9, "nested more than 8 deep"),
        ("-" * 9 + "n", "nested more than 8 deep"),
        ("n".ljust(61), "can have 60 characters, and this has 61"),
    ],
)
def test_a_move_that_cannot_be_read_says_what_is_wrong(formula, why):
    with pytest.raises(ValueError, match=why):
        result(formula, 7)


@pytest.mark.parametrize(
    ("rule", "on_each_digit"),
    [
        ("never", "ssssssssss"),
        ("Never turn.", "ssssssssss"),
        ("always turn right", "rrrrrrrrrr"),
        ("left on an even tile", "lslslslsls"),
        ("Turn right on odd tiles.", "srsrsrsrsr"),
        ("right on 3 or 7", "sssrsssrss"),
        ("left on 0, 3, or 6, right on 9", "lsslsslssr"),
        ("left above 5", "ssssssllll"),
        ("right below 2; otherwise left", "rrllllllll"),
        ("straight on 4; left on even; right", "lrlrsrlrlr"),
        ("left on 1, otherwise go straight on", "slssssssss"),
    ],
)
def test_the_first_clause_of_a_turn_rule_that_fits_the_tile_decides(rule, on_each_digit):
    assert "".join(turn_on(rule, n)[0] for n in range(10)) == on_each_digit


@pytest.mark.parametrize("rule", ["", "back", "left on red", "left above", "left on 3;", "never; left", "left on -1"])
def test_a_turn_rule_that_cannot_be_read_is_answered_with_examples(rule):
    with pytest.raises(ValueError, match=r'is not a turn rule. Write one like "left on an even tile"'):
        turn_on(rule, 1)


def test_a_turn_rule_has_at_most_100_characters():
    assert turn_on("left".ljust(100), 1) == "left"
    with pytest.raises(ValueError, match="can have 100 characters, and this has 101"):
        turn_on("left".ljust(101), 1)


def jumbles(words):
    return st.lists(st.sampled_from(words.split()) | st.text(max_size=2), max_size=9).map(" ".join)


@quick
@given(jumbles("n 0 7 99999 + - * / mod ( ) − ٣"), jumbles("left right on odd above or , ; 3 never"), st.integers(0, 9))
def test_any_text_is_either_read_or_refused_with_a_value_error(formula, rule, n):
    with contextlib.suppress(ValueError):
        assert isinstance(result(formula, n), int)
    with contextlib.suppress(ValueError):
        assert turn_on(rule, n) in ("left", "right", "straight")


def test_there_are_at_least_30_different_cards_in_two_sets():
    cards = built_in().cards
    assert len({(each.move, each.turn, each.wait) for each in cards}) == len(cards) >= 30
    assert min(sum(each.level == level for each in cards) for level in ("easy", "tricky")) >= 12


def test_every_card_moves_and_turns_on_some_digit():
    for each in built_in().cards:
        assert max(result(each.move, n) for n in range(10)) > 0, each.id
        assert {turn_on(each.turn, n) for n in range(10)} != {"straight"}, each.id


def test_an_easy_card_only_adds_and_takes_away():
    assert set("".join(each.move for each in built_in().cards if each.level == "easy")) <= set("n+- 0123456789")


@pytest.mark.parametrize("mode", ["race", "stealth-coop"])
@pytest.mark.parametrize("level", ["easy", "tricky"])
def test_a_game_lists_a_few_cards_of_the_chosen_level(mode, level):
    match = Match(GAME, 3, 1, {"mode": mode, "card_level": level, "cards": 5, "garden": "courtyard"})
    assert [each.letter for each in match.view(None).board.cards] == list("ABCDE")
    assert len(set(match.deal()["cards"]) & {each.id for each in built_in().cards if each.level == level}) == 5


def test_a_card_is_shown_as_a_table_from_digit_to_steps_and_turn():
    (shown,) = with_content(2, {"cards": 1}, cards=[card("n - 4", "left above 7", 2)]).view(None).board.cards
    assert [line.steps for line in shown.table] == [0, 0, 0, 0, 0, 1, 2, 3, 4, 5]
    assert [line.n for line in shown.table if line.turn == "left"] == [8, 9]


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ([card("n +")], "content.cards, c0: .* at its end"),
        ([card("9 / n")], "content.cards, c0: .* divides by zero on a tile numbered 0"),
        ([card("n", "sideways")], "content.cards, c0: .* not a turn rule"),
        ([card("101")], "content.cards, c0: .* more than 100 steps"),
        ([card("n", wait=10)], r"content.cards\[0\].wait"),
        ([card("n"), card("1") | {"id": "c0"}], "content.cards: the id c0 is used twice"),
        ([], "options.cards: only 0 cards are easy"),
    ],
)
def test_a_bad_card_is_named(cards, why):
    with pytest.raises(ValueError, match=why):
        with_content(2, {"cards": 1, "card_level": "easy"}, cards=cards)


def test_a_card_that_would_go_too_far_on_whole_numbers_is_left_out_of_the_draw():
    big = {"id": "big", "title": "Big", "whole": True, "rows": [[98, 99], [100, 101]]}
    deck = {"cards": [card("n"), card("n mod 3")], "gardens": [big]}
    assert with_content(2, {"cards": 1, "garden": "big"}, **deck).deal()["cards"] == ["c1"]
    with pytest.raises(ValueError, match=r"content.cards, c0: .* more than 100 steps"):
        with_content(2, {"garden": "big"}, {"cards": ["c0"]}, **deck)
