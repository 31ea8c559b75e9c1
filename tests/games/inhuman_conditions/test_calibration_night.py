from collections import Counter

import msgspec
import pytest

from robotnight.games.inhuman_conditions.rules.actions import (
    Choose,
    Discard,
    Finish,
    Keep,
    Proceed,
    Say,
    SkipAhead,
    Tap,
)
from robotnight.games.inhuman_conditions.rules.cards import Patient
from tests.games.inhuman_conditions.scenes import (
    MINUTE,
    after,
    by,
    kinds_held,
    new,
    refusal,
    result,
    stage,
    step,
    up_to,
)
from tests.support.matches import offered, played

every_count = pytest.mark.parametrize("players", range(3, 7))


def night(at, players=3, seed=0, **options):
    return up_to(new("calibration-night", players, seed, **options), at)


def holding(*counts, at="vote", **options):
    """A night on which the seats have drafted so many Patient cards."""
    for seed in range(500):
        match = night("penalty", len(counts), seed, **options)
        if all(kinds_held(match, seat).count("patient") == count for seat, count in enumerate(counts)):
            return up_to(match, at)
    raise AssertionError(f"No seed deals {counts}.")


@pytest.fixture(scope="module")
def three_two_none():
    return holding(3, 2, 0)


def voting(match, *choices):
    return played(match.copy(), *map(Choose, choices))


def points(match):
    return [score.points for score in stage(match).scores]


def pad(match, seat, kind):
    return Tap(next(index for index, each in enumerate(match.view(seat).own.pads) if each.kind == kind))


@pytest.mark.parametrize("players", [2, 7])
def test_it_is_for_three_to_six(players):
    with pytest.raises(ValueError, match="3 to 6 players"):
        new("calibration-night", players)


@every_count
def test_each_player_is_dealt_one_card_of_each_module_and_none_is_violent(players):
    match = night("draft", players)
    modules = [topic.id for topic in match.view(None).topics]
    piles = [match.view(seat).offered for seat in range(players)]
    assert len(set(modules)) == players
    assert all([held.module for held in pile] == modules for pile in piles)
    assert len({(held.module, held.card.title) for pile in piles for held in pile}) == players**2
    kinds = Counter((held.module, type(held.card).__name__) for pile in piles for held in pile)
    assert {kind for _, kind in kinds} == {"Human", "Patient"}
    assert max(kinds.values()) <= 3


def test_everyone_keeps_one_card_and_then_the_rest_pass_left():
    match = night("draft", 4)
    piles = [match.view(seat).offered for seat in range(4)]
    by(match, 2, Keep(piles[2][1].module))
    assert (match.to_act(), match.legal(2), match.view(2).own.cards) == ([0, 1, 3], [], [piles[2][1]])
    played(match, *[Keep(piles[0][1].module)] * 3)
    assert [match.view(seat).offered for seat in (1, 2, 3, 0)] == [[pile[0], *pile[2:]] for pile in piles]


@every_count
def test_the_draft_leaves_a_card_for_each_player_in_every_hand_with_its_back_showing(players):
    match = night("penalty", players)
    for seat, person in enumerate(match.view(None).people):
        assert person.modules == [held.module for held in match.view(seat).own.cards]
        assert len(person.modules) == players


@every_count
def test_each_player_in_turn_discards_a_penalty_until_one_is_left(players):
    match = night("penalty", players)
    for seat in range(players):
        choices = offered(match, seat, Discard)
        assert (match.to_act(), len(choices)) == ([seat], players + 1 - seat)
        played(match, choices[0])
    assert match.view(None).penalty.id == choices[1].penalty


def test_each_player_chooses_from_three_backgrounds_of_their_own():
    match = night("background", 6)
    assert len({choice for seat in range(6) for choice in match.legal(seat)}) == 18


@every_count
def test_the_talk_lasts_three_minutes_a_player_over_two_primary_prompts_a_module(players):
    match = night("conversation", players)
    prompts = match.view(1).prompts
    assert all(card.primary for card in prompts)
    assert list(Counter(card.module for card in prompts).values()) == [2] * players
    assert step(after(match, 3 * MINUTE * players - 1)) == "conversation"
    assert step(after(match, 1)) == "final_statement"


def test_the_cards_speak_of_another_player_since_there_is_no_investigator():
    match = night("conversation", modules=["celebrations"])
    assert "another player" in match.view(0).topics[0].robots[2].restriction.text
    assert b"the Investigator" not in msgspec.json.encode(match.view(0))


def test_a_typed_question_goes_round_the_table_and_then_the_next_player_asks():
    match = played(night("conversation", talk="text"), *map(Finish, ["Q", "A", "A", "Q", "A", "A"]))
    assert [(line.seat, line.kind) for line in match.view(None).lines] == [
        *[(0, "question"), (1, "said"), (2, "said")],
        *[(1, "question"), (2, "said"), (0, "said")],
    ]


def test_anyone_may_chip_in_but_only_the_asker_passes_over_a_slow_answer():
    match = by(played(night("conversation", talk="text"), Finish("Well?")), 2, Say("Take your time."))
    refusal(match, 2, Proceed())
    assert by(match, 0, Proceed()).to_act() == [2]


def test_by_voice_only_the_turn_to_ask_is_passed():
    assert stage(played(night("conversation"), Finish())).asker == 1


def test_the_clock_can_skip_ahead():
    assert by(night("conversation", skip_ahead=True), 1, SkipAhead()).view(None).clock.ends == 9 * MINUTE - 45_000


def test_all_of_a_hands_restrictions_add_to_one_debt():
    match = holding(3, 2, 0, at="conversation")
    assert "only after you have broken" in refusal(match, 0, pad(match, 0, "penalty"))
    assert by(match, 0, Tap(0), Tap(1), Tap(2), pad(match, 0, "penalty")).view(0).own.debt == 2


def test_the_final_statement_is_the_last_chance_to_pay():
    match = holding(3, 2, 0, at="conversation", talk="text")
    up_to(by(by(match, 0, Tap(0)), 1, pad(match, 1, "violation")), "final_statement")
    assert "one at a time" in refusal(match, 1, Say("Me first."))
    played(match, Finish("Nice hats."))
    refusal(match, 0, pad(match, 0, "penalty"))
    played(match, pad(match, 1, "penalty"), Finish("Sorry. Nice hats."), Finish("Agreed."))
    assert (step(match), [each.malfunctioned for each in match.view(None).people]) == ("vote", [True, False, False])


def test_a_vote_is_for_someone_else_and_once_and_the_cards_turn_up_after_the_last(three_two_none):
    assert refusal(three_two_none, 0, Choose(0)) == "You can't vote for yourself."
    match = voting(three_two_none, 1, 2)
    refusal(match, 0, Choose(2))
    assert (match.view(0).reveal, stage(match, 0).vote, stage(match).vote) == (None, 1, None)
    cards = played(match, Choose(0)).view(None).reveal.cards
    assert [sum(isinstance(held.card, Patient) for held in hand) for hand in cards] == [3, 2, 0]


@pytest.mark.parametrize(
    ("choices", "expected", "winner"),
    [
        ((2, 0, 0), [3 + 3 - 2, 2 + 1, 0 + 3 - 1], 0),
        ((1, 2, 1), [3 + 1, 2 - 2 - 2, 0 + 2 - 1], 0),
        ((1, 0, 0), [3 + 1 - 2, 2 + 1 - 1, 0 + 3], 2),
        ((2, 0, 1), [3 + 3 - 1, 2 + 1 - 1, 0 + 2 - 1], 0),
    ],
)
def test_the_most_restricted_gains_by_choosing_low_and_the_rest_by_choosing_high(
    three_two_none, choices, expected, winner
):
    match = voting(three_two_none, *choices)
    assert (points(match), result(match)) == (expected, ([winner], "most_points"))


def test_choosing_an_equal_costs_a_point_only_among_those_with_the_most():
    match = voting(holding(2, 2, 1), 1, 2, 0)
    assert (points(match), result(match)) == ([2 - 1 - 1, 2 + 1 - 1, 1 + 1 - 1], ([1], "most_points"))
    assert points(voting(holding(1, 1, 2), 1, 0, 0)) == [1 - 2, 1 - 1, 2 + 1]


def test_the_table_votes_among_the_tied_to_break_a_tie():
    tied = voting(holding(3, 1, 2), 1, 0, 0)
    assert (points(tied), step(tied), stage(tied).tied) == ([3, 2, 3], "tie_break", [0, 2])
    refusal(tied, 0, Choose(1))
    assert result(voting(tied, 2, 2, 0)) == ([2], "tie_broken")


def test_if_the_tie_break_ties_too_the_win_is_shared():
    tied = voting(holding(2, 2, 2), 1, 2, 0)
    assert (step(tied), stage(tied).tied) == ("tie_break", [0, 1, 2])
    assert result(voting(tied, 1, 2, 0)) == ([0, 1, 2], "shared")
