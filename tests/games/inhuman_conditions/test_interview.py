import pytest

from robotnight.games.inhuman_conditions.rules.actions import (
    FinalQuestion,
    Finish,
    Kill,
    Malfunction,
    Say,
    SkipAhead,
    Stamp,
    Tap,
    Undo,
)
from robotnight.games.inhuman_conditions.rules.talk import LINES_A_SEAT
from tests.games.inhuman_conditions.scenes import (
    INVESTIGATOR,
    KINDS,
    MINUTE,
    PENALTY,
    SUSPECT,
    VIOLATION,
    after,
    answered,
    by,
    interview,
    obsessed,
    refusal,
    result,
    stage,
    step,
    up_to,
)
from tests.support.matches import offered, played

every_kind = pytest.mark.parametrize("kind", KINDS)


def own(match):
    return match.view(SUSPECT).own


# The victory table


@pytest.mark.parametrize(
    ("kind", "verdict", "winners", "reason", "evaluation"),
    [
        ("human", "robot", [], "wrongful_stamp", "incorrect"),
        ("human", "human", [INVESTIGATOR, SUSPECT], "certified", "correct"),
        ("patient", "robot", [INVESTIGATOR], "caught", "correct"),
        ("patient", "human", [SUSPECT], "fooled", "incorrect"),
    ],
)
def test_the_card_and_the_stamp_decide_who_wins(kind, verdict, winners, reason, evaluation):
    match = played(answered(interview(kind)), Stamp(verdict))
    assert result(match) == (winners, reason)
    assert (stage(match).stamp, stage(match).evaluation) == (verdict, evaluation)
    assert (stage(match).handshake is not None) == (reason == "fooled")


def test_a_violent_robot_stamped_in_time_loses_even_with_its_obsession_complete():
    match = by(after(obsessed(interview("violent")), 10_000), INVESTIGATOR, Stamp("robot"))
    assert result(match) == ([INVESTIGATOR], "caught")


def test_a_kill_wins_for_the_robot_and_marks_the_form_dead():
    match = by(after(obsessed(interview("violent")), 10_000), SUSPECT, {"type": "kill"})
    assert (result(match), stage(match).evaluation) == (([SUSPECT], "killed"), "dead")
    assert refusal(match, INVESTIGATOR, Stamp("robot")) == "The game is over."


# The stamps


@pytest.mark.parametrize("at", ["interview", "final_question", "final_answer"])
def test_until_the_final_answer_is_in_only_robot_can_be_stamped(at):
    match = interview("patient", at)
    why = "may have more to say" if at == "final_answer" else "only after the five minutes"
    assert why in refusal(match, INVESTIGATOR, {"type": "stamp", "verdict": "human"})
    assert result(by(match, INVESTIGATOR, {"type": "stamp", "verdict": "robot"})) == ([INVESTIGATOR], "caught")


def test_nothing_is_stamped_before_the_clock_starts_or_by_the_suspect():
    assert refusal(interview(at="ready"), INVESTIGATOR, Stamp("robot")) == "The interview has not started."
    assert refusal(interview(at="verdict"), SUSPECT, Stamp("human")) == "Only the Investigator does that."


def test_the_one_final_question_comes_after_exactly_five_minutes():
    match = after(interview(), 5 * MINUTE - 1)
    assert "one Final Question" in refusal(match, INVESTIGATOR, FinalQuestion())
    played(after(match, 1), FinalQuestion())
    assert "one Final Question" in refusal(match, INVESTIGATOR, FinalQuestion())


def test_a_typed_final_question_needs_a_typed_answer_and_then_the_suspect_is_silent():
    match = by(interview(at="final_question", talk="text"), SUSPECT, Say("Too soon."))
    played(match, FinalQuestion("Tea or coffee?"))
    assert refusal(match, SUSPECT, Finish()) == "Type your answer first."
    by(match, SUSPECT, Say("Tea."), Finish())
    assert [(line.kind, line.text) for line in match.view(None).lines[-2:]] == [
        ("question", "Tea or coffee?"),
        ("said", "Tea."),
    ]
    refusal(match, SUSPECT, Say("And another thing."))


# Taps


@every_kind
def test_no_card_is_in_force_before_the_clock_starts(kind):
    match = interview(kind, at="ready")
    assert not own(match).in_force
    for action in (Tap(0), PENALTY, Kill()):
        assert refusal(match, SUSPECT, action) == "Nothing counts before the clock starts."


@every_kind
def test_every_kind_of_card_has_four_things_to_tap(kind):
    match = interview(kind)
    assert len(own(match).pads) == 4
    assert refusal(match, SUSPECT, Tap(4)) == refusal(match, SUSPECT, Tap(-1)) == "Your pads are 0 to 3."
    assert refusal(match, INVESTIGATOR, Tap(0)) == "You have no secret card."


def test_a_human_may_perform_the_penalty_and_never_owes_anything():
    match = by(interview("human"), SUSPECT, PENALTY, Tap(0), Tap(0), Tap(1))
    assert (own(match).debt, own(match).owes) == (0, False)
    assert result(played(answered(match), Stamp("human")))[1] == "certified"


def test_each_violation_takes_one_penalty_however_much_later():
    match = by(interview("patient"), SUSPECT, VIOLATION, VIOLATION, VIOLATION)
    assert own(match).debt == 3
    assert own(by(after(match, 4 * MINUTE), SUSPECT, PENALTY)).debt == 2


def test_a_penalty_cannot_be_banked():
    match = interview("patient")
    assert "only after you have broken" in refusal(match, SUSPECT, PENALTY)
    assert "only after you have broken" in refusal(by(match, SUSPECT, VIOLATION, PENALTY), SUSPECT, PENALTY)
    assert own(by(match, SUSPECT, VIOLATION)).debt == 1


def test_undo_takes_back_the_last_tap_first():
    match = by(interview("patient"), SUSPECT, VIOLATION, PENALTY)
    assert [own(by(match, SUSPECT, Undo())).debt for _ in range(2)] == [1, 0]
    assert refusal(match, SUSPECT, Undo()) == "There is no tap to take back."


def test_a_check_hints_at_a_typed_line_until_it_is_tapped_but_counts_nothing_itself():
    match = interview("patient", talk="text")
    rule = own(match).pads[0].rule
    assert not own(by(match, SUSPECT, Say(rule.counterexample))).pads[0].hinted
    by(match, SUSPECT, Say(rule.example))
    assert (own(match).pads[0].hinted, own(match).debt) == (True, 0)
    assert not own(by(match, SUSPECT, VIOLATION)).pads[0].hinted


def test_afterwards_everyone_sees_the_card_and_the_taps_beside_the_talk():
    match = after(interview("patient", at="ready", talk="text"), 7000)
    spoken = len(up_to(match, "interview").view(None).lines)
    by(after(match, 2000), SUSPECT, VIOLATION, Say("Sorry."), Tap(3), Undo())
    by(after(match, 3000), SUSPECT, PENALTY)
    reveal = by(match, INVESTIGATOR, Stamp("robot")).view(None).reveal
    assert reveal.cards == [[], own(match).cards]
    assert [(tap.kind, tap.at, tap.after - spoken) for tap in reveal.timeline] == [
        ("violation", 2000, 0),
        ("penalty", 5000, 1),
    ]


# The Obsession


@pytest.mark.parametrize("taps", [[0, 0, 0, 1, 1], [0, 0, 0, 2, 2], [2, 1, 2, 1]])
def test_any_two_of_three_drives_and_exactly_ten_seconds_allow_the_kill(taps):
    match = after(by(interview("violent"), SUSPECT, *map(Tap, taps[:-1])), MINUTE)
    assert "two of your three tasks" in refusal(match, SUSPECT, Kill())
    after(by(match, SUSPECT, Tap(taps[-1])), 9999)
    assert own(match).obsession_ends == MINUTE + 10_000
    assert "ten seconds must pass" in refusal(match, SUSPECT, Kill())
    assert offered(after(match, 1), SUSPECT, Kill)


def test_a_drive_cannot_be_served_more_than_it_asks():
    match = by(interview("violent"), SUSPECT, PENALTY, PENALTY)
    assert refusal(match, SUSPECT, PENALTY) == "You have finished that task already."


def test_the_third_drive_does_not_restart_the_ten_seconds_but_an_undo_does():
    match = after(obsessed(interview("violent")), 6000)
    assert own(by(match.copy(), SUSPECT, Tap(1), Tap(1))).obsession_ends == 10_000
    assert own(by(match, SUSPECT, Undo())).obsession_ends is None
    assert own(by(match, SUSPECT, PENALTY)).obsession_ends == 16_000


@pytest.mark.parametrize("kind", ["human", "patient"])
def test_only_a_violent_robot_kills(kind):
    assert refusal(interview(kind), SUSPECT, Kill()) == "Only a Violent Robot can kill."


# The Final Question


def test_a_patient_robot_can_clear_its_debt_in_the_final_answer():
    match = up_to(by(interview("patient"), SUSPECT, VIOLATION, VIOLATION), "final_answer")
    assert "(2 to go)" in refusal(match, SUSPECT, Finish())
    assert "(1 to go)" in refusal(by(match, SUSPECT, PENALTY), SUSPECT, Finish())
    assert result(played(match, PENALTY, Finish(), Stamp("human"))) == ([SUSPECT], "fooled")


def test_a_violation_in_the_final_answer_counts_and_none_after_it():
    assert "(1 to go)" in refusal(by(interview("patient", "final_answer"), SUSPECT, VIOLATION), SUSPECT, Finish())
    assert refusal(interview("patient", "verdict"), SUSPECT, VIOLATION) == "Nothing counts just now."


def test_a_violent_robot_never_finishes_the_answer_but_can_kill_during_it():
    match = interview("violent", "final_answer")
    assert "can't finish this answer" in refusal(match, SUSPECT, Finish())
    assert "ten seconds" in refusal(obsessed(match), SUSPECT, Kill())
    assert "can't finish this answer" in refusal(after(match, 10_000), SUSPECT, Finish())
    assert result(played(match, Kill())) == ([SUSPECT], "killed")


@pytest.mark.parametrize("kind", ["patient", "violent"])
def test_a_robot_that_owes_malfunctions_and_leaves_only_the_robot_stamp(kind):
    match = played(by(interview(kind, "final_answer"), SUSPECT, Tap(0)), Malfunction())
    assert match.view(None).people[SUSPECT].malfunctioned
    assert (match.legal(INVESTIGATOR), match.legal(SUSPECT)) == ([Stamp("robot")], [])
    assert "Only the ROBOT stamp" in refusal(match, INVESTIGATOR, Stamp("human"))


def test_there_is_no_kill_after_a_malfunction():
    match = after(played(obsessed(interview("violent", "final_answer")), Malfunction()), MINUTE)
    assert refusal(match, SUSPECT, Kill()) == "You have malfunctioned."


@pytest.mark.parametrize("kind", ["human", "patient"])
def test_whoever_owes_nothing_cannot_malfunction(kind):
    assert "You owe nothing" in refusal(interview(kind, "final_answer"), SUSPECT, Malfunction())


# Typing, and skipping ahead


def test_nothing_is_typed_in_a_spoken_game():
    assert "spoken, not typed" in refusal(interview(), SUSPECT, Say("Hello."))


@pytest.mark.parametrize(
    ("text", "reason"),
    [("\u200b ", "can't be empty"), ("x" * 401, "at most 400"), (None, "Sealed Files"), ("a\ud800", "half of a")],
)
def test_a_line_that_cannot_be_shown_or_stored_is_refused(text, reason):
    assert reason in refusal(interview(talk="text"), SUSPECT, Say(text))


def test_a_seat_that_has_used_up_its_lines_can_still_finish():
    match = by(interview(at="penalty", talk="text"), SUSPECT, *[Say("Well.")] * LINES_A_SEAT)
    up_to(match, "final_answer")
    assert match.view(SUSPECT).channels == []
    assert "300 lines" in refusal(match, SUSPECT, Say("One more."))
    assert step(played(match.copy(), Finish("One more."))) == step(played(match, Finish())) == "verdict"


def test_the_clock_skips_ahead_only_where_the_option_allows():
    assert refusal(interview(), INVESTIGATOR, SkipAhead()) == "The clock can't skip ahead in this game."
    refusal(interview(at="ready", skip_ahead=True), INVESTIGATOR, SkipAhead())


def test_each_typed_answer_earns_one_skip_of_45_seconds():
    match = by(interview(talk="text", skip_ahead=True), INVESTIGATOR, Say("Well?"))
    assert "another answer" in refusal(match, INVESTIGATOR, SkipAhead())
    by(by(match, SUSPECT, Say("Quite well.")), INVESTIGATOR, SkipAhead())
    assert (match.now, match.view(None).clock.ends) == (0, 5 * MINUTE - 45_000)
    assert "another answer" in refusal(match, INVESTIGATOR, SkipAhead())


def test_skips_that_were_earned_can_be_used_later():
    match = by(interview(talk="text", skip_ahead=True), SUSPECT, Say("One."), Say("Two."))
    by(match, INVESTIGATOR, SkipAhead(), SkipAhead())
    assert "another answer" in refusal(match, INVESTIGATOR, SkipAhead())


def test_afterwards_a_late_tap_stands_beside_the_line_that_it_was_for():
    match = by(interview("patient", talk="text"), SUSPECT, Say("Seven eggs."))
    by(by(match, INVESTIGATOR, Say("And then?")), SUSPECT, Tap(0))
    view = by(match, INVESTIGATOR, Stamp("robot")).view(None)
    assert [view.lines[moment.after - 1].text for moment in view.reveal.timeline] == ["Seven eggs."]


def test_skipping_stops_at_the_final_question_and_leaves_the_ten_seconds_whole():
    match = by(interview("violent", skip_ahead=True), INVESTIGATOR, *[SkipAhead()] * 7)
    assert step(match) == "final_question"
    assert not offered(after(obsessed(match), 9999), SUSPECT, Kill)
    assert offered(after(match, 1), SUSPECT, Kill)
