from collections import Counter

import pytest

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.rules.actions import (
    AskMaze,
    Calibrate,
    ChooseBackground,
    ChooseModule,
    Discard,
    Introduce,
    Letters,
    Proceed,
    Say,
    Swap,
)
from tests.games.inhuman_conditions.scenes import (
    INVESTIGATOR,
    KINDS,
    MINUTE,
    SUSPECT,
    after,
    by,
    interview,
    kinds_held,
    move_on,
    new,
    refusal,
    right_letters,
    stage,
    step,
    up_to,
)
from tests.support.matches import offered, played


def failing_the_maze(match):
    right = right_letters(match)
    return played(match, next(each for each in offered(match, SUSPECT, Letters) if each != right), right)


def background(match):
    return match.view(None).people[SUSPECT].background


def steps_taken(match):
    taken = [step(match)]
    while taken[-1] != "interview":
        taken.append(step(move_on(match)))
    return list(dict.fromkeys(taken))


def test_the_intake_goes_in_the_order_of_the_form():
    opening = ["penalty", "calibration", "module", "maze_question", "maze", "background", "name"]
    assert steps_taken(new()) == [*opening, "ready", "interview"]
    assert steps_taken(new(talk="text")) == [*opening, "cover", "ready", "interview"]


def test_the_investigator_discards_one_of_three_penalties_and_the_suspect_one_of_two():
    match = new()
    first, second, third = match.legal(INVESTIGATOR)
    assert match.legal(SUSPECT) == []
    played(match, second)
    assert (match.legal(INVESTIGATOR), match.legal(SUSPECT)) == ([], [first, third])
    assert (match.view(SUSPECT).penalty, stage(match, SUSPECT).discarded) == (None, [])
    assert "not one of your choices" in refusal(match, SUSPECT, second)
    played(match, first)
    assert match.view(None).penalty.id == third.penalty


def test_a_typed_game_deals_no_penalty_that_needs_a_voice_or_a_body():
    def dealt(talk):
        return {each.penalty for seed in range(80) for each in new(seed=seed, talk=talk).legal(INVESTIGATOR)}

    assert dealt("text") == {card.id for card in built_in().penalties if not card.needs}
    assert dealt("voice") == {card.id for card in built_in().penalties}


def test_the_investigator_ticks_off_three_performances_of_the_penalty():
    match = played(up_to(new(), "calibration"), Calibrate(), Calibrate())
    assert (step(match), stage(match).calibrations) == ("calibration", 2)
    refusal(match, SUSPECT, Calibrate())
    assert step(played(match, Calibrate())) == "module"


def test_a_typed_performance_comes_before_each_tick_and_can_be_turned_down():
    match = up_to(new(talk="text"), "calibration")
    refusal(match, INVESTIGATOR, Calibrate())
    played(match, Say("Like this?"), Calibrate(False))
    assert (stage(match).calibrations, match.to_act()) == (0, [SUSPECT])
    played(match, Say("Like this, then."), Calibrate())
    assert (stage(match).calibrations, match.to_act()) == (1, [SUSPECT])


@pytest.mark.parametrize("seat", [INVESTIGATOR, SUSPECT])
def test_either_player_may_swap_for_a_discarded_penalty_and_calibration_starts_again(seat):
    match = played(up_to(new(), "calibration"), Calibrate(), Calibrate())
    old, (wanted, other) = match.view(None).penalty, stage(match).discarded
    by(match, seat, Swap(wanted.id))
    assert (match.view(None).penalty, stage(match).discarded, stage(match).calibrations) == (wanted, [old, other], 0)


def test_a_swap_is_only_for_a_discard_and_only_at_calibration():
    match = up_to(new(), "calibration")
    discarded = stage(match).discarded
    undrawn = next(card for card in built_in().penalties if card not in [*discarded, match.view(None).penalty])
    refusal(match, SUSPECT, Swap(undrawn.id))
    refusal(up_to(match, "module"), SUSPECT, Swap(discarded[0].id))


def test_the_suspect_has_the_last_word_on_the_module():
    match = up_to(new(), "module")
    assert len(offered(match, SUSPECT, ChooseModule)) == 13
    refusal(match, INVESTIGATOR, ChooseModule("sleep"))
    assert [topic.id for topic in played(match, ChooseModule("sleep")).view(None).topics] == ["sleep"]


def test_only_the_evenings_modules_are_on_offer():
    match = up_to(new(modules=["sleep", "gifts"]), "module")
    assert set(match.legal(SUSPECT)) == {ChooseModule("sleep"), ChooseModule("gifts")}
    with pytest.raises(ValueError, match="there is no module opera"):
        new(modules=["opera"])


def test_the_investigator_alone_has_three_primary_and_three_secondary_prompts():
    match = interview()
    assert [card.primary for card in match.view(INVESTIGATOR).prompts] == [True] * 3 + [False] * 3
    assert match.view(SUSPECT).prompts == match.view(None).prompts == []


def test_the_inducer_is_drawn_only_once_the_maze_question_is_asked():
    match = interview("patient", at="maze_question")
    assert (match.view(SUSPECT).own, match.view(SUSPECT).keys) == (None, {})
    assert kinds_held(move_on(match), SUSPECT) == ["patient"]


def test_half_of_all_suspects_are_human():
    drawn = Counter(new(seed=seed).deal()["inducer"] for seed in range(600))
    assert [drawn[kind] / 600 for kind in KINDS] == pytest.approx([0.5, 0.25, 0.25], abs=0.06)


@pytest.mark.parametrize("kind", KINDS)
def test_a_robot_is_given_the_order_that_a_human_must_work_out(kind):
    match = interview(kind, at="maze")
    assert match.view(SUSPECT).own.maze is not None
    assert match.view(SUSPECT).keys == ({} if kind == "human" else match.view(INVESTIGATOR).keys)


@pytest.mark.parametrize("asks", ["after", "before", "between"])
def test_a_right_first_answer_is_marked_yes(asks):
    match = interview(at="maze_question")
    played(match, next(each for each in offered(match, INVESTIGATOR, AskMaze) if each.asks == asks))
    assert stage(match).first_try is None
    assert stage(played(match, right_letters(match))).first_try is True


def test_a_wrong_answer_is_marked_no_and_the_suspect_tries_until_right():
    match = interview(at="maze")
    wrong = next(each for each in offered(match, SUSPECT, Letters) if each != right_letters(match))
    played(match, wrong)
    assert (step(match), stage(match).first_try) == ("maze", False)
    assert "tried it already" in refusal(match, SUSPECT, wrong)
    played(match, right_letters(match))
    assert (step(match), stage(match).first_try) == ("name", False)


def test_a_right_first_answer_earns_a_choice_of_three_backgrounds():
    match = interview(at="background")
    choices = offered(match, SUSPECT, ChooseBackground)
    assert (len(set(choices)), background(match)) == (3, None)
    assert background(played(match, choices[2])).id == choices[2].background


def test_a_wrong_first_answer_gets_the_top_background():
    top = interview(at="background").legal(SUSPECT)[0].background
    assert background(failing_the_maze(interview(at="maze"))).id == top


def test_the_mark_of_shame_gets_the_top_background_despite_a_right_answer():
    top = interview(at="background").legal(SUSPECT)[0].background
    match = move_on(interview(at="maze", mark_of_shame=True))
    assert (step(match), background(match).id, stage(match).first_try) == ("name", top, True)


def test_the_mark_and_a_wrong_answer_let_the_investigator_pick_any_background():
    match = failing_the_maze(interview(at="maze", mark_of_shame=True))
    choices = offered(match, INVESTIGATOR, ChooseBackground)
    assert (len(set(choices)), match.legal(SUSPECT)) == (30, [])
    assert background(played(match, choices[17])).id == choices[17].background


def test_the_form_takes_the_suspects_name():
    match = interview(at="name")
    assert "can't be empty" in refusal(match, SUSPECT, Introduce(" "))
    assert "at most 40" in refusal(match, SUSPECT, Introduce("x" * 41))
    assert stage(played(match, Introduce("  Ada   Byte "))).name == "Ada Byte"


def test_a_typed_suspect_also_says_a_word_about_the_background():
    match = interview(at="name", talk="text")
    refusal(match, SUSPECT, Introduce("Ada"))
    assert played(match, Introduce("Ada", "It runs in the family.")).view(0).lines[-1].text == "It runs in the family."


def test_the_investigator_starts_five_minutes_when_ready():
    match = after(interview(at="ready"), 20 * MINUTE)
    assert match.view(None).clock is None
    refusal(match, SUSPECT, Proceed())
    assert played(match, Proceed()).view(None).clock.ends == 25 * MINUTE


def test_a_quick_start_deals_the_penalty_and_the_module_but_still_calibrates():
    match = new(quick_start=True)
    assert not offered(match, INVESTIGATOR, Discard)
    assert len(offered(match, SUSPECT, Swap)) == 2
    assert steps_taken(match)[:2] == ["calibration", "maze_question"]
    assert len({up_to(new(seed=seed, quick_start=True), "maze_question").view(0).topics[0].id for seed in range(9)}) > 3


def test_a_deal_can_fix_the_penalty_and_the_card():
    deal = {"inducer": "violent", "card": 2, "penalty": "give-thanks"}
    view = up_to(new(deal=deal, quick_start=True), "maze").view(SUSPECT)
    assert (view.penalty.id, view.own.cards[0].card) == ("give-thanks", view.topics[0].robots[5])


@pytest.mark.parametrize(
    ("scenario", "deal", "field"),
    [
        ("great-debate", {"inducer": "human"}, "deal.inducer"),
        ("two-roombas", {"inducer": "patient"}, "deal.inducer"),
        ("calibration-night", {"card": 0}, "deal.card"),
        ("interview", {"penalty": "heave-a-sigh"}, "deal.penalty"),
    ],
)
def test_a_deal_that_does_not_fit_is_refused_by_name(scenario, deal, field):
    with pytest.raises(ValueError, match=field):
        new(scenario, deal=deal, talk="text")
