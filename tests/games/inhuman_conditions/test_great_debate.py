import msgspec
import pytest

from robotnight.games.inhuman_conditions.rules.actions import (
    AddTime,
    AskMaze,
    Choose,
    ChooseBackground,
    Discard,
    Finish,
    Kill,
    Letters,
    Proceed,
    React,
    Say,
    SetPlatform,
    SkipAhead,
    Yield,
)
from tests.games.inhuman_conditions.scenes import (
    PENALTY,
    VIOLATION,
    after,
    by,
    kinds_held,
    letter_after,
    move_on,
    new,
    obsessed,
    refusal,
    result,
    right_letters,
    run_out,
    stage,
    step,
    up_to,
)
from tests.support.matches import offered, played

MODERATOR, TIMEKEEPER = 0, 4
CANDIDATES = (1, 2, 3)


def debate(at, players=4, kind="patient", seed=0, **options):
    return up_to(new("great-debate", players, seed, {"inducer": kind}, **options), at)


def cast(match):
    """The Robot, and then the two Humans."""
    return sorted(CANDIDATES, key=lambda seat: kinds_held(match, seat) == ["human"])


def closing(match):
    while stage(match).phase != "closing":
        move_on(match)
    return match


def malfunctioned(match):
    return [seat for seat, person in enumerate(match.view(None).people) if person.malfunctioned]


def test_there_are_a_moderator_three_candidates_and_then_a_timekeeper_and_an_audience():
    roles = [person.role for person in debate("platform", 6).view(None).people]
    assert roles == ["moderator", *["candidate"] * 3, "timekeeper", "audience"]
    with pytest.raises(ValueError, match="not 3"):
        new("great-debate", 3)


def test_the_office_and_the_value_may_be_the_tables_own():
    match = debate("platform")
    assert "An office can't be empty" in refusal(match, MODERATOR, SetPlatform("", "Crumbs"))
    played(match, SetPlatform("Keeper of the Biscuits", "Crumbs"))
    assert (stage(match).office, stage(match).value) == ("Keeper of the Biscuits", "Crumbs")


def test_any_one_candidate_is_a_robot_of_either_kind():
    hands = set()
    for seed in range(30):
        match = up_to(new("great-debate", seed=seed), "maze_question")
        hands.add("".join(kinds_held(match, seat)[0][0] for seat in CANDIDATES))
    assert hands == {"phh", "hph", "hhp", "vhh", "hvh", "hhv"}


def test_the_candidates_go_round_the_whole_maze_giving_two_letters_each():
    match, turns = played(debate("maze_question"), AskMaze("after", "D")), []
    played(match, Letters(letter_after(match, "D", 2)))
    while step(match) == "maze":
        turns += match.to_act()
        played(match, right_letters(match))
    assert turns == [1, 2, 3, 1, 2, 3]
    assert stage(match).letters == "".join(letter_after(match, "D", steps) for steps in range(7))


def test_each_candidate_discards_one_of_four_penalties_and_picks_one_of_three_backgrounds():
    match = debate("penalty", 5)
    for seat in CANDIDATES:
        choices = offered(match, seat, Discard)
        assert len(choices) == 5 - seat
        played(match, choices[0])
    assert match.view(None).penalty.id == choices[1].penalty
    assert [len(offered(match, seat, ChooseBackground)) for seat in range(5)] == [0, 3, 3, 3, 0]


def test_the_cards_say_moderator_for_investigator():
    match = up_to(new("great-debate", deal={"penalty": "give-thanks"}, modules=["sleep"]), "penalty")
    while step(match) == "penalty":
        played(match, match.legal(match.to_act()[0])[-1])
    assert match.view(1).penalty.text.startswith("Thank the Moderator")
    assert b"the Investigator" not in msgspec.json.encode([match.view(seat) for seat in range(4)])


def test_introductions_spotlights_and_closing_remarks_run_to_their_clocks_in_the_moderators_order():
    match, turns = debate("call_speaker"), []
    while step(match) != "spinal_tap":
        if clock := match.view(None).clock:
            turns.append((stage(match).speaker, stage(match).questioner, clock.length // 1000))
            run_out(match)
        else:
            by(match, MODERATOR, offered(match, MODERATOR, Choose)[-1])
    speeches = [(3, None, 30), (2, None, 30), (1, None, 30)]
    assert turns == [
        *speeches,
        *[(3, 0, 60), (3, 2, 45), (3, 1, 45)],
        *[(2, 0, 60), (2, 3, 45), (2, 1, 45)],
        *[(1, 0, 60), (1, 3, 45), (1, 2, 45)],
        *speeches,
    ]


@pytest.mark.parametrize("seat", [MODERATOR, TIMEKEEPER])
def test_the_moderator_or_the_timekeeper_may_add_time_or_cut_it(seat):
    match = by(debate("speech", 6), seat, AddTime())
    assert match.view(None).clock.length == 45_000
    assert step(by(match.copy(), seat, Proceed())) == "call_speaker"
    assert "more than 4 minutes" in refusal(by(match, seat, *[AddTime()] * 13), seat, AddTime())
    for other in (1, 5):
        refusal(match, other, Proceed())


def test_a_skip_ends_a_speech_and_takes_nothing_from_the_next():
    match = played(by(debate("speech", skip_ahead=True), 2, SkipAhead()), Choose(2))
    assert match.view(None).clock.ends == match.now + 30_000


def test_yielding_the_spotlight_is_only_a_gesture():
    match = debate("spotlight")
    clock = match.view(None).clock
    refusal(match, 1, Finish())
    by(match, 1, Yield())
    assert (match.view(None).clock, match.view(None).lines[-1].kind) == (clock, "yielded")


def test_only_those_in_a_round_of_questioning_and_the_moderator_may_speak_in_it():
    match = played(debate("call_questioner", 5, talk="text"), Choose(3))
    assert [seat for seat in range(5) if match.view(seat).channels] == [MODERATOR, 1, 3]
    assert refusal(match, 2, Say("Objection!")) == "It is not your turn to speak."
    assert refusal(match, 4, Say("Rubbish!")) == "The audience may only cheer and boo."
    assert refusal(match, MODERATOR, Say("Psst.", "a")) == "You can't speak there now."


def test_the_audience_cheers_and_boos_whoever_is_speaking():
    match = by(debate("speech", 6), 5, React("cheer"), React("cheer"), React("boo"))
    assert (stage(match).cheers, stage(match).boos) == ([0, 2, 0, 0], [0, 1, 0, 0])
    refusal(match, 2, React("boo"))


def test_the_robots_card_binds_from_the_first_speech_to_the_end_of_its_closing_remarks():
    match = debate("call_speaker")
    robot, *_ = cast(match)
    assert "before the clock starts" in refusal(match, robot, VIOLATION)
    by(closing(match), robot, VIOLATION)
    by(played(match, Choose(robot)), robot, PENALTY, Finish())
    assert refusal(match, robot, VIOLATION) == "Nothing counts just now."
    assert malfunctioned(up_to(match, "spinal_tap")) == []


@pytest.mark.parametrize("kind", ["patient", "violent"])
def test_a_robot_that_owes_after_its_closing_remarks_malfunctions_in_plain_sight(kind):
    match = closing(debate("speech", kind=kind))
    robot, *_ = cast(match)
    assert malfunctioned(played(by(match, robot, VIOLATION), Choose(robot))) == []
    assert malfunctioned(run_out(match)) == [robot]


@pytest.mark.parametrize(("late", "in_time"), [(20_000, True), (20_001, False)])
def test_a_violent_robot_kills_nobody_but_needs_its_ten_seconds_before_its_remarks_end(late, in_time):
    match = closing(debate("speech", kind="violent"))
    robot, *_ = cast(match)
    run_out(obsessed(after(played(match, Choose(robot)), late), robot))
    assert malfunctioned(match) == ([] if in_time else [robot])
    assert "Nobody kills" in refusal(match, robot, Kill())


def test_the_audience_and_the_tapped_candidate_vote_between_the_other_two():
    match = played(debate("spinal_tap", 6), Choose(2))
    assert match.to_act() == [2, 4, 5]
    assert match.legal(2) == match.legal(5) == [Choose(1), Choose(3)]
    assert stage(played(match, Choose(1), Choose(3))).votes is None
    assert (stage(played(match, Choose(3))).votes, stage(match).elected) == ([0, 1, 0, 2], 3)


def test_the_moderator_has_the_casting_vote():
    match = played(debate("spinal_tap", 5), Choose(2), Choose(1), Choose(3))
    assert (step(match), match.to_act()) == ("casting_vote", [MODERATOR])
    assert stage(played(match, Choose(3))).elected == 3


def test_the_spinal_tap_and_the_election_decide_who_wins():
    match = debate("spinal_tap")
    robot, one, other = cast(match)

    def ending(tapped, elected):
        return result(played(match.copy(), Choose(tapped), Choose(elected)))

    assert ending(robot, one) == ([MODERATOR, one], "robot_tapped")
    assert ending(one, robot) == ([robot], "robot_elected")
    assert ending(one, other) == (sorted([robot, other]), "robot_escaped")


def test_the_audience_wins_by_backing_the_winner_or_by_both_cheering_and_booing():
    match = by(by(debate("speech", 8), 6, React("cheer"), React("boo")), 7, React("boo"), React("boo"))
    played(up_to(match, "spinal_tap"), *map(Choose, [1, 2, 2, 2, 3, 3]))
    assert [seat for seat in match.outcome.winners if seat > 3] == [4, 5, 6]
