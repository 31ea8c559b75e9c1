from collections import defaultdict
from itertools import pairwise

import pytest

import robotnight
from benchmarks.interviews import rightly_stamped
from robotnight.games.inhuman_conditions.bots.listening import known_answers
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.actions import FinalQuestion, Kill, Say, Tap
from robotnight.games.inhuman_conditions.rules.talk import LINES_A_SEAT
from robotnight.lab.playout import play_out
from tests.games.inhuman_conditions.scenes import (
    GAME,
    INVESTIGATOR,
    KINDS,
    SMALLEST,
    SUSPECT,
    bots,
    by,
    interview,
    move_on,
    new,
    positions,
    stage,
    step,
    up_to,
)
from tests.support.matches import played

SCRIPTED = list(script().modules)
COUNTS = {
    "interview": [2],
    "calibration-night": range(3, 7),
    "great-debate": [4, 5, 9, 30],
    "two-roombas": range(6, 21),
}


def ask(match, bot, seat):
    action = bot.choose(match.view(seat), match.legal(seat))
    if action is not None:
        match.act(seat, action)
    return action


def reply(match, bot, question):
    """What the bot says to it, and then taps, in the next few seconds."""
    by(match, INVESTIGATOR, Say(question))
    done = [action for _ in range(6) if (action := ask(match, bot, SUSPECT))]
    return done[0].text, [action.pad for action in done[1:] if isinstance(action, Tap)]


def scripted(module, kind, card=0, seed=0):
    deal = {"inducer": kind, "card": card}
    return up_to(new(seed=seed, deal=deal, talk="text", modules=[module], quick_start=True), "interview")


def questions(match):
    return [question for card in match.view(INVESTIGATOR).prompts for question in card.prompt.questions]


@pytest.mark.parametrize(("scenario", "players"), [(name, count) for name in COUNTS for count in COUNTS[name]])
def test_random_finishes_at_every_player_count(scenario, players):
    match = new(scenario, players, players, talk=["voice", "text"][players % 2], skip_ahead=True)
    play_out(match, bots(match, "random"))
    assert match.view(None).reveal is not None


@pytest.mark.parametrize(
    ("scenario", "players"), [*SMALLEST.items(), ("calibration-night", 6), ("great-debate", 30), ("two-roombas", 19)]
)
def test_sharp_finishes_small_and_large_tables_with_a_word_from_every_card_holder(scenario, players):
    match = new(scenario, players, talk="text", modules=SCRIPTED)
    play_out(match, bots(match, "sharp"))
    view = match.view(None)
    holders = {seat for seat, person in enumerate(view.people) if person.modules}
    assert holders <= {line.seat for line in view.lines if line.at is not None}
    assert view.reveal is not None
    assert match.outcome.reason != "no_agreement"


@pytest.mark.parametrize(
    "options", [{}, {"talk": "text"}, {"talk": "text", "sealed_files": True, "continuous_catalyzation": True}], ids=str
)
@pytest.mark.parametrize(("scenario", "players"), [*SMALLEST.items(), ("two-roombas", 7)])
def test_sharp_takes_over_every_seat_in_the_middle_of_any_step(scenario, players, options):
    moments = defaultdict(list)
    for match in positions(new(scenario, players, **options), seed=5):
        moments[step(match)].append(match.copy())
    del moments["over"]
    for name, matches in moments.items():
        match = matches[len(matches) // 2]
        if clock := match.view(None).clock:
            match.advance(max(0, clock.ends - match.now - 30_000))
        sharps, started = bots(match, "sharp"), match.now
        while step(match) == name:
            assert match.now - started < 90_000, f"It is stuck at {name}."
            for seat, sharp in enumerate(sharps):
                ask(match, sharp, seat)
            match.advance(1000)


@pytest.mark.parametrize(("scenario", "players"), [("interview", 2), ("calibration-night", 3), ("great-debate", 5)])
def test_sharp_makes_no_illegal_move_among_players_who_do_anything(scenario, players):
    for seed in range(8):
        match = new(scenario, players, seed, talk="text", sealed_files=seed % 2 == 1, skip_ahead=True)
        sharps, others = bots(match, "sharp", seed), bots(match, "random", seed)
        play_out(match, [(sharps if (seat + seed // 2) % 2 else others)[seat] for seat in range(players)])
        assert match.outcome.reason != "stopped"


@pytest.mark.parametrize("seat", [INVESTIGATOR, SUSPECT])
def test_sharp_finishes_for_a_seat_that_has_used_up_its_lines(seat):
    match = by(interview(at="penalty", talk="text"), seat, *[Say("Well.")] * LINES_A_SEAT)
    play_out(match, bots(match, "sharp"))
    assert stage(match).stamp is not None


def test_sharp_moderates_candidates_who_never_say_a_word():
    match = up_to(new("great-debate", talk="text", modules=["kitchen"]), "speech")
    (moderator, *_) = bots(match, "sharp")
    while step(match) != "spinal_tap":
        for _ in range(3):
            if step(match) == "spotlight":
                ask(match, moderator, 0)
        move_on(match)
    asked = [line.text for line in match.view(0).lines]
    primary = [question for card in match.view(0).prompts if card.primary for question in card.prompt.questions]
    assert len(asked) == 3
    assert set(asked) <= set(primary)


def test_sharp_taps_the_candidate_who_has_malfunctioned():
    match = up_to(new("great-debate", deal={"inducer": "violent"}), "spinal_tap")
    (moderator, *_) = bots(match, "sharp")
    while step(match) == "spinal_tap":
        ask(match, moderator, 0)
    assert played(match, match.legal(match.to_act()[0])[0]).outcome.reason == "robot_tapped"


def test_sharp_kills_a_slow_investigator_as_soon_as_it_may():
    match, sharp = scripted("kitchen", "violent"), robotnight.bot(GAME, "sharp", 0)
    for question in questions(match):
        match.advance(20_000)
        reply(match, sharp, question)
        if match.view(SUSPECT).own.obsession_ends:
            break
    match.advance(10_000)
    assert ask(match, sharp, SUSPECT) == Kill()


def test_as_investigator_sharp_beats_a_careless_one_who_stamps_by_a_coin():
    human, patient, violent = (rightly_stamped(kind, games=20) for kind in KINDS)
    assert round(human.sharp / 2 + patient.sharp / 4 + violent.sharp / 4, 6) >= 0.65
    assert all(found.sharp > found.careless for found in (human, patient, violent))


@pytest.mark.parametrize("seed", range(6))
def test_rookie_never_sees_a_violent_robot_coming(seed):
    match = new(seed=seed, deal={"inducer": "violent"}, talk="text", modules=["kitchen"])
    play_out(match, [robotnight.bot(GAME, name, seed) for name in ("rookie", "sharp")])
    assert match.outcome.reason == "killed"


def test_a_full_room_of_janitors_does_not_give_one_answer_twice_to_a_question():
    match = new("two-roombas", 20, talk="text", modules=list(script().modules))
    play_out(match, bots(match, "sharp"))
    lines = [line for line in match.view(None).lines if line.channel == "a"][:30]
    told = [
        answer for line in lines for each in known_answers().values() for answer in each.plain if answer in line.text
    ]
    assert len(told) == len(set(told)) > 5


def final_answer(kind, seed):
    """Returns the seconds from each line of a bot's final answer to its next line or its end, and the match."""
    match = interview(kind, "final_question", seed, talk="text")
    by(match, INVESTIGATOR, FinalQuestion("What did you have for breakfast?"))
    bot, times = bots(match, "sharp", seed)[SUSPECT], []
    while step(match) == "final_answer":
        match.advance(1000)
        if not isinstance(ask(match, bot, SUSPECT), Tap | None):
            times.append(match.now // 1000)
    return [later - earlier for earlier, later in pairwise(times)], match


def test_a_violent_robot_that_counts_to_ten_is_never_silent_for_longer_than_a_human():
    violent = [final_answer("violent", seed) for seed in range(6)]
    assert any(match.outcome and match.outcome.reason == "killed" for _, match in violent)
    assert {max(pauses) for pauses, _ in violent} == {4}
    assert {max(final_answer(kind, seed)[0]) for kind in ("human", "patient") for seed in range(6)} == {4}


def test_a_human_usually_finishes_after_one_line_but_may_run_on():
    lines = [len(final_answer("human", seed)[0]) for seed in range(30)]
    assert lines.count(1) > len(lines) / 2
    assert max(lines) > 1
