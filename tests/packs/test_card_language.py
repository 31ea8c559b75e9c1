"""The formulas, turn rules and answers that people type on a card."""

import operator

import msgspec
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from robotnight.games.runaway_robot.content.wording import answer_in_words, facts_in
from robotnight.games.runaway_robot.rules.faces import Fact
from robotnight.games.undercover.rules import formula
from robotnight.games.undercover.rules.turn_rule import turn_on

quick = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

SIGNS = {
    **dict.fromkeys("+", operator.add),
    **dict.fromkeys("-−–", operator.sub),
    **dict.fromkeys("*×x", operator.mul),
    **dict.fromkeys("/÷", operator.floordiv),
    **dict.fromkeys(["%", "mod", "MOD"], operator.mod),
}


def joined(left, sign, right, space):
    return f"({left[0]}{space}{sign}{space}{right[0]})", lambda n: SIGNS[sign](left[1](n), right[1](n))


terms = st.recursive(
    st.integers(0, 99).map(lambda k: (str(k), lambda n: k))
    | st.sampled_from([("n", lambda n: n), ("N", lambda n: n), ("-n", lambda n: -n), ("3n", lambda n: 3 * n)]),
    lambda inner: st.builds(joined, inner, st.sampled_from(sorted(SIGNS)), inner, st.sampled_from(["", " "])),
    max_leaves=6,
)


def values(work, error=ValueError):
    found = []
    for n in range(10):
        try:
            found.append(work(n))
        except error:
            found.append(None)
    return found


@settings(quick, max_examples=200)
@given(terms)
def test_a_formula_has_its_value_however_it_is_spelled(term):
    text, work = term
    assume(len(text) <= formula.MOST_LETTERS)
    spelled, expected = formula.spelled(text), values(work, ZeroDivisionError)
    assert values(lambda n: formula.result(text, n)) == expected
    assert values(lambda n: formula.result(spelled, n)) == expected
    assert formula.spelled(spelled) == spelled


@settings(quick, max_examples=200)
@given(st.text("n12 ()+-*/%×−²٣.", max_size=9) | st.text(max_size=70))
def test_any_text_is_a_formula_or_a_value_error(text):
    try:
        spelled = formula.spelled(text)
    except ValueError:
        return
    assert formula.spelled(spelled) == spelled
    assert values(lambda n: formula.result(spelled, n)) == values(lambda n: formula.result(text, n))


@pytest.mark.parametrize(("text", "value"), [("2+3*n", 23), ("9-n-1", 1), ("n mod 4+2", 5), ("20/n/2", 1)])
def test_products_come_first_and_then_left_to_right(text, value):
    assert formula.result(text, 7) == value


@pytest.mark.parametrize(
    ("rule", "turns"),
    [
        ("Never.", "ssssssssss"),
        ("None", "ssssssssss"),
        ("Turn left on odd numbers; right on the digit 4", "slslrlslsl"),
        ("left on 0, 5 or 7", "lsssslslss"),
        ("Left on 3.0 and 7", "ssslssslss"),
        ("right above 7; left on an even tile", "lslslslsrr"),
        ("straight below 2, otherwise right", "ssrrrrrrrr"),
        ("right on 1; otherwise go straight on", "srssssssss"),
    ],
)
def test_a_turn_rule_reads_as_it_is_said(rule, turns):
    assert "".join(turn_on(rule, n)[0] for n in range(10)) == turns


def test_an_answer_may_list_colours_with_no_spaces():
    assert facts_in("Red,green and not 1–5") == [
        {"type": "colour", "colours": ["red", "green"], "negated": False},
        {"type": "range", "low": 1, "high": 5, "negated": True},
    ]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("not red or green and 1 to 5", "neither red nor green and 1 to 5"),
        ("Neither a circle, a square, nor a hexagon", "neither circle nor square nor hexagon"),
        ("not red", "not red"),
    ],
)
def test_a_negated_list_is_printed_with_neither_and_read_back(typed, printed):
    assert answer_in_words(msgspec.convert(facts_in(typed), list[Fact])) == printed
    assert facts_in(printed) == facts_in(typed)


def test_nor_by_itself_is_not_taken_for_or():
    assert facts_in("red nor green") is None
