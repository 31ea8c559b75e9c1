from itertools import product

import msgspec
import pytest

from robotnight import Match
from robotnight.games.inhuman_conditions.rules.actions import (
    Agree,
    Arrival,
    AskMaze,
    FinalQuestion,
    Finish,
    Introduce,
    Kill,
    Letters,
    Malfunction,
    Recycle,
    Say,
    Seal,
    SkipAhead,
    Stamp,
    Stop,
    Strike,
    Typed,
)
from robotnight.games.inhuman_conditions.rules.sealed_files import blanked
from robotnight.lab.playout import play_out
from tests.games.inhuman_conditions.scenes import (
    INVESTIGATOR,
    KINDS,
    MINUTE,
    PENALTY,
    SMALLEST,
    SUSPECT,
    VIOLATION,
    after,
    bots,
    by,
    interview,
    letter_after,
    new,
    obsessed,
    positions,
    refusal,
    result,
    stage,
    step,
    up_to,
    viewers,
)
from tests.support.matches import offered, played

RULES = ("continuous_catalyzation", "perma_penalty", "sealed_files")
every_combination = pytest.mark.parametrize(
    "rules",
    [dict(zip(RULES, each, strict=True)) for each in product([False, True], repeat=3)],
    ids=lambda rules: "+".join(name for name in RULES if rules[name]) or "none",
)
every_scenario = pytest.mark.parametrize("scenario", SMALLEST)


def catalysed(kind="human", **options):
    return interview(kind, continuous_catalyzation=True, **options)


def due(match, off=0):
    sheet = stage(match).catalyzation
    return Letters(letter_after(match, sheet.start, sheet.minute + 1 + off))


def sealed(kind="human", at="interview", **options):
    return interview(kind, at, sealed_files=True, **options)


@every_combination
def test_each_advanced_rule_does_its_own_part_in_any_combination(rules):
    match = new(deal={"inducer": "patient"}, talk="text", **rules)
    assert (step(match) == "consent") == rules["sealed_files"]
    view = up_to(match, "interview").view(SUSPECT)
    assert (view.perma_penalty is not None) == rules["perma_penalty"]
    assert (view.people[SUSPECT].background.id == "sealed-file") == rules["sealed_files"]
    assert bool(offered(match, SUSPECT, Seal)) == rules["sealed_files"]
    assert bool(offered(match, SUSPECT, Letters)) == (view.own.maze is not None) == rules["continuous_catalyzation"]
    by(match, SUSPECT, VIOLATION, PENALTY)
    assert result(played(up_to(match, "verdict"), Stamp("human"))) == ([SUSPECT], "fooled")


@every_combination
def test_sharp_plays_any_combination_without_earning_a_strike(rules):
    for seed, kind in enumerate(KINDS):
        match = new(seed=seed, deal={"inducer": kind}, talk="text", modules=["journeys"], **rules)
        play_out(match, bots(match, "sharp", seed))
        if sheet := stage(match).catalyzation:
            assert "".join(minute.letter for minute in sheet.minutes) == sheet.expected[: len(sheet.minutes)]
        assert Match.replay(match.record()).outcome == match.outcome


# Continuous Catalyzation


def test_the_maze_question_has_one_letter_for_an_answer_which_is_where_the_suspect_starts():
    match = catalysed(at="maze_question")
    assert {question.asks for question in offered(match, INVESTIGATOR, AskMaze)} == {"after", "before"}
    sheet = stage(up_to(match, "interview"), INVESTIGATOR)
    assert sheet.catalyzation.start == sheet.attempts[-1]
    assert sheet.catalyzation.expected == "".join(letter_after(match, sheet.attempts[-1], n) for n in range(1, 6))
    assert stage(match, SUSPECT).catalyzation.expected is stage(match).catalyzation.expected is None


def test_one_right_letter_in_each_minute_earns_no_strike():
    match = catalysed()
    for _ in range(5):
        by(after(match, MINUTE - 1), SUSPECT, due(match))
        assert "once in each minute" in refusal(match, SUSPECT, due(match, 1))
        assert "wrong or missed letter" in refusal(after(match, 1), INVESTIGATOR, Strike())
    assert step(match) == "final_question"


def test_a_wrong_letter_allows_a_strike_at_once_and_a_missed_one_when_its_minute_ends():
    match = catalysed()
    assert offered(by(match.copy(), SUSPECT, due(match, 1)), INVESTIGATOR, Strike)
    assert not offered(after(match, MINUTE - 1), INVESTIGATOR, Strike)
    assert offered(after(match, 1), INVESTIGATOR, Strike)


def test_a_run_of_lapses_is_worth_one_strike_and_only_if_it_is_announced():
    match = after(catalysed(), 3 * MINUTE)
    assert refusal(match, INVESTIGATOR, Recycle()) == "Recycling takes two strikes."
    by(match, INVESTIGATOR, Strike())
    assert "since the last one" in refusal(match, INVESTIGATOR, Strike())
    assert refusal(match, INVESTIGATOR, Recycle()) == "Recycling takes two strikes."


def test_a_lapse_does_not_shift_the_later_letters():
    match = by(after(catalysed(), MINUTE), INVESTIGATOR, Strike())
    by(match, SUSPECT, Letters(letter_after(match, stage(match).catalyzation.start, 2)))
    assert not offered(match, INVESTIGATOR, Strike)


def twice_struck(match):
    for _ in range(2):
        by(after(match, MINUTE), INVESTIGATOR, Strike())
    return match


@pytest.mark.parametrize("kind", KINDS)
def test_after_two_strikes_the_investigator_may_recycle_anyone_and_wins_alone(kind):
    match = twice_struck(catalysed(kind))
    assert match.outcome is None
    assert result(by(match, INVESTIGATOR, Recycle())) == ([INVESTIGATOR], "recycled")


def test_a_malfunction_leaves_no_strike_or_recycling_either():
    match = played(up_to(twice_struck(catalysed("violent")), "final_answer"), Malfunction())
    assert match.legal(INVESTIGATOR) == [Stamp("robot")]
    assert "Only the ROBOT stamp" in refusal(match, INVESTIGATOR, Recycle())


def test_skipping_ahead_cannot_cost_the_suspect_a_letter():
    match = after(catalysed(skip_ahead=True), 30_000)
    assert "this minute's letter" in refusal(match, INVESTIGATOR, SkipAhead())
    by(by(match, SUSPECT, due(match)), INVESTIGATOR, SkipAhead())
    assert stage(match).catalyzation.minute == 1
    assert not offered(match, INVESTIGATOR, SkipAhead | Strike)


def test_without_the_rule_there_are_no_strikes():
    assert "not in play" in refusal(after(interview(), MINUTE), INVESTIGATOR, Strike())


# The Perma-Penalty


def test_the_perma_penalty_lies_beside_the_drafted_one_and_the_third_drive_is_still_two_of_either():
    match = interview("violent", perma_penalty=True)
    assert match.view(None).penalty == interview("violent").view(None).penalty
    assert match.view(None).perma_penalty.id == "perma-penalty"
    assert offered(after(obsessed(match), 10_000), SUSPECT, Kill)


# Sealed Files


@every_scenario
def test_nothing_happens_until_every_seat_has_agreed(scenario):
    match = new(scenario, talk="text", sealed_files=True)
    for seat in range(1, match.players):
        by(match, seat, Agree())
    assert (step(match), match.to_act()) == ("consent", [0])
    assert refusal(match, 1, Agree()) == "You have agreed already."
    assert "until everyone has agreed" in refusal(match, 1, Say("Do get on with it."))
    assert step(by(match, 0, Agree())) == step(new(scenario))


def test_an_arrival_asks_everyone_again_while_the_clock_and_the_ten_seconds_stand():
    match = after(obsessed(after(sealed("violent", continuous_catalyzation=True), 50_000)), 4000)
    after(by(match, INVESTIGATOR, Arrival()), 30 * MINUTE)
    clock = match.view(None).clock
    assert (match.to_act(), clock.ends, clock.left) == ([0, 1], None, 5 * MINUTE - 54_000)
    played(after(played(match, Agree()), MINUTE), Agree())
    assert match.view(None).clock.ends == match.now + 5 * MINUTE - 54_000
    assert not offered(after(match, 5999), SUSPECT, Kill) + offered(match, INVESTIGATOR, Strike)
    assert offered(after(match, 1), SUSPECT, Kill)
    assert offered(match, INVESTIGATOR, Strike)


def test_the_suspect_chooses_the_module_even_in_a_quick_start():
    assert up_to(new(sealed_files=True, quick_start=True), "module").to_act() == [SUSPECT]


def test_the_sealed_file_is_the_background_even_under_the_mark_of_shame():
    assert sealed(mark_of_shame=True).view(None).people[SUSPECT].background.id == "sealed-file"


def test_sealing_a_topic_counts_as_nothing():
    match = by(sealed("patient"), SUSPECT, VIOLATION)
    before = match.view(SUSPECT).own
    by(match, SUSPECT, Seal(), Seal())
    assert match.view(SUSPECT).own == before
    assert [line.kind for line in match.view(INVESTIGATOR).lines] == ["sealed"]


def test_a_sealed_final_question_is_replaced_by_another():
    match = by(sealed(at="final_answer"), SUSPECT, Seal())
    refusal(match, INVESTIGATOR, Stamp("human"))
    assert step(played(match, FinalQuestion(), Finish())) == "verdict"


@every_scenario
def test_any_seat_can_seal_a_topic_or_stop_the_game_at_any_moment_and_then_nobody_wins(scenario):
    for number, match in enumerate(positions(new(scenario, talk="text", sealed_files=True), seed=1)):
        if match.outcome is None:
            seat = number % match.players
            assert Stop() in match.legal(seat)
            stopped = by(match.copy(), seat, Seal(), Stop())
            assert (result(stopped), stopped.view(seat).step, step(stopped)) == (([], "stopped"), "over", "over")


@pytest.mark.parametrize("action", [Agree(), Seal(), Stop(), Arrival()])
def test_without_the_rule_nothing_is_sealed_or_stopped(action):
    assert "not in play" in refusal(interview(), SUSPECT, action)


def test_a_spectator_is_shown_nothing_that_is_typed_even_afterwards():
    match = played(sealed(at="name", talk="text"), Introduce("Secret Name", "A secret life."))
    by(by(up_to(match, "interview"), SUSPECT, Say("A secret.")), INVESTIGATOR, Stamp("robot"))
    assert msgspec.json.encode(match.view(INVESTIGATOR)).count(b"ecret") >= 3
    for told in (b"Secret Name", b"secret life", b"A secret."):
        assert told not in msgspec.json.encode(match.view(None))


def without_text(value):
    if isinstance(value, dict):
        typed = ("text",) if "channel" in value else ("name", "office", "value", "hinted")
        return {name: without_text(each) for name, each in value.items() if name not in typed}
    return [without_text(each) for each in value] if isinstance(value, list | tuple) else value


@every_scenario
def test_a_record_with_its_text_blanked_replays_the_same(scenario):
    *_, match = positions(new(scenario, talk="text", sealed_files=True), seed=2)
    record = match.to_record()
    inputs = [msgspec.structs.replace(each, action=blanked(each.action)) for each in record.inputs]
    typed = [each.action for each in inputs if isinstance(each.action, Typed)]
    assert {value for action in typed for value in msgspec.structs.astuple(action)} <= {
        *(None, "", "table", "a", "b", "investigators")
    }
    again = Match.replay(msgspec.json.encode(msgspec.structs.replace(record, inputs=inputs)))
    assert (again.outcome, again.now) == (match.outcome, match.now)
    assert {line.text for line in again.view(0).lines if line.kind == "said"} == {None}
    for seat in viewers(match):
        assert without_text(msgspec.to_builtins(again.view(seat))) == without_text(
            msgspec.to_builtins(match.view(seat))
        )


def test_each_seal_by_voice_reaches_the_investigator_but_a_double_tap_is_one():
    match = by(interview(sealed_files=True), SUSPECT, Seal(), Seal())
    assert len(match.view(INVESTIGATOR).lines) == 1
    by(after(match, 5000), SUSPECT, Seal())
    assert [line.kind for line in match.view(INVESTIGATOR).lines] == ["sealed", "sealed"]


def test_on_a_typed_calibration_night_a_seal_ends_the_question():
    match = up_to(new("calibration-night", talk="text", sealed_files=True), "conversation")
    by(by(match, 0, Finish("What do you regret?")), 2, Seal(), Seal())
    assert (stage(match).asker, match.to_act()) == (1, [1])


def test_someone_who_takes_over_a_seat_never_sees_what_it_was_told():
    match = by(interview(talk="text", sealed_files=True), SUSPECT, Say("My secret."))
    by(match, INVESTIGATOR, Arrival(takes_seat=True))
    assert match.view(INVESTIGATOR).lines == []
    by(match, SUSPECT, Stop())
    assert match.view(INVESTIGATOR).lines == []
    assert match.view(SUSPECT).lines[-1].text == "My secret."
