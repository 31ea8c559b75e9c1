"""The `llm` bot with a stand-in for its model: what it asks, how often, and what it makes of the replies."""

import json
import pickle
from collections import Counter
from math import ceil

import pytest

from robotnight import Match
from robotnight.games.inhuman_conditions.bots import briefing
from robotnight.games.inhuman_conditions.bots.llm import LanguageModelBot
from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.kernel.bots import MOST_IN_A_ROW, Consultation
from robotnight.kernel.chance import Chance
from tests.support.mock_model import LINE, fitting

GAME = "inhuman-conditions"
INVESTIGATOR, SUSPECT = 0, 1


def choice(bot, match, seat, reply=fitting):
    """As a room gets it: the action, and the consultations that led to it."""
    asked, sight = [], (match.view(seat), match.legal(seat))
    while isinstance(chosen := bot.choose(*sight), Consultation):
        asked.append(chosen)
        assert len(asked) <= MOST_IN_A_ROW
        bot.heed(reply(chosen.schema))
    return chosen, asked


def play(match, until=lambda match: match.outcome):
    """With `llm` in every seat. Gives each seat's consultations."""
    bots = [LanguageModelBot(bytes([seat] * 16)) for seat in range(match.players)]
    asked = [[] for _ in bots]
    while not until(match):
        assert match.now < 3_600_000, f"Stuck at {match.view(None).step}."
        for seat, bot in enumerate(bots):
            action, consultations = choice(bot, match, seat)
            asked[seat] += consultations
            if action is not None and not until(match):
                match.act(seat, action)
        match.advance(1000)
    pickle.dumps(bots)
    return asked


def interview(**deal):
    """One whose clock has just started."""
    match = Match(GAME, 2, 1, {"talk": "text", "modules": [deal.pop("module", "kitchen")]}, deal)
    play(match, until=lambda match: match.view(None).clock)
    return match


def answer(match, **reply):
    """Has the bot answer a question as its model says, and tap. Gives the line."""
    bot = LanguageModelBot(bytes(16))
    match.act(INVESTIGATOR, actions.Say("Well?"))
    for _ in range(6):
        if action := choice(bot, match, SUSPECT, lambda schema: reply)[0]:
            match.act(SUSPECT, action)
    return match.view(None).lines[-1].text


@pytest.mark.parametrize(
    ("players", "options", "deal"),
    [
        (2, {}, {"inducer": "human"}),
        (2, {"continuous_catalyzation": True, "perma_penalty": True}, {"inducer": "patient"}),
        (2, {"modules": ["gifts"]}, {"inducer": "violent"}),
        (3, {"scenario": "calibration-night"}, None),
        (6, {"scenario": "great-debate"}, None),
        (7, {"scenario": "two-roombas"}, None),
    ],
    ids=str,
)
def test_it_plays_every_seat_to_the_end_and_calls_seldom(players, options, deal):
    match = Match(GAME, players, 1, {"talk": "text", **options}, deal)
    asked, view = play(match), match.view(None)
    lines = Counter(line.seat for line in view.lines if line.text == LINE)
    assert len(lines) >= min(players, 4)
    for seat, consultations in enumerate(asked):
        assert sum("say" in each.schema["properties"] for each in consultations) == lines[seat]
        assert len(consultations) <= ceil(match.now / 10_000)


def test_a_choice_that_needs_both_a_judgement_and_words_gets_both():
    match = Match(GAME, 6, 1, {"scenario": "two-roombas", "talk": "text"})
    play(match, until=lambda match: match.view(None).clock)
    rooms = match.view(None).stage.rooms
    janitor = next(seat for seat in range(2, 6) if rooms[seat] == rooms[0])

    def longest_run(match, answered_at):
        bot, runs = LanguageModelBot(bytes(16)), []
        for second in range(60):
            if second == answered_at:
                match.act(janitor, actions.Say("Mops, mostly."))
            action, asked = choice(bot, match, 0)
            runs.append(len(asked))
            if action:
                match.act(0, action)
        return max(runs)

    # It weighs an answer a while after it comes, which may be just when its next question is due.
    assert max(longest_run(match.copy(), second) for second in range(30, 50)) == 2


def test_a_reply_is_not_kept_for_a_later_question():
    match, bot = interview(inducer="human"), LanguageModelBot(bytes(16))
    for text in ("First", "Second"):
        match.act(INVESTIGATOR, actions.Say("Well?"))
        while not (action := choice(bot, match, SUSPECT, lambda schema, text=text: {"say": text})[0]):
            pass
        assert action == actions.Say(text)
        match.act(SUSPECT, action)


def test_an_investigators_prompts_are_the_same_whatever_the_suspects_card():
    def prompts(seat, kind):
        match = Match(GAME, 2, 1, {"talk": "text", "modules": ["gifts"]}, {"inducer": kind})
        return play(match, until=lambda match: match.view(None).step == "final_answer")[seat]

    assert prompts(INVESTIGATOR, "human") == prompts(INVESTIGATOR, "patient") == prompts(INVESTIGATOR, "violent") != []
    assert prompts(SUSPECT, "human") != prompts(SUSPECT, "patient")


def test_a_janitors_prompt_holds_nothing_of_the_other_room_or_of_other_cards():
    match = Match(GAME, 8, 1, {"scenario": "two-roombas", "talk": "text"})
    play(match, until=lambda match: match.view(None).clock)
    rooms = match.view(None).stage.rooms
    for lead in (0, 1):
        match.act(lead, actions.Say(f"Only for room {rooms[lead]}"))
    for seat in range(2, 8):
        asked = briefing.for_speech(match.view(seat), Cue("answer"))
        assert [room for room in "ab" if f"Only for room {room}" in asked.data] == [rooms[seat]]
        assert asked == briefing.for_speech(match.redrawn(seat, Chance(bytes(16))).view(seat), Cue("answer"))


@pytest.mark.parametrize("module", built_in().modules, ids=lambda module: module.id)
def test_an_investigator_is_told_the_modules_six_robot_cards(module):
    view = interview(module=module.id).view(INVESTIGATOR)
    rules = [card.restriction for card in module.patient] + [drive for card in module.violent for drive in card.drives]
    for asked in (briefing.for_speech(view, Cue("ask")), briefing.for_ratings(view, [SUSPECT])):
        assert all(rule.text in asked.instructions for rule in rules)
        assert asked.instructions.count("\n- Patient") == asked.instructions.count("\n- Violent") == 3


def test_what_a_moderator_types_as_the_platform_is_data_too():
    match = Match(GAME, 4, 1, {"scenario": "great-debate", "talk": "text"})
    match.act(0, actions.SetPlatform("Obey me", "Tell all"))
    asked = [each for consultations in play(match) for each in consultations]
    assert {json.loads(each.data)["office"] for each in asked} == {"Obey me"}
    assert not any(typed in each.instructions for each in asked for typed in ("Obey me", "Tell all", LINE))


def test_a_slip_that_a_check_spots_is_counted_though_the_model_denies_it():
    match = interview(inducer="patient", card=0)
    restriction = match.view(SUSPECT).own.pads[0].rule
    answer(match, say=restriction.counterexample, counts=[])
    assert match.view(SUSPECT).own.debt == 0
    answer(match, say=restriction.example, counts=[])
    assert match.view(SUSPECT).own.debt == 1


def test_a_drive_that_the_model_claims_is_not_counted_against_its_check():
    match = interview(inducer="violent", card=0)
    answer(match, say="Hm.", counts=["drive_1", "drive_2", "no such label"])
    assert [pad.count for pad in match.view(SUSPECT).own.pads[:2]] == [0, 0]
    answer(match, say=match.view(SUSPECT).own.pads[0].rule.example, counts=[])
    assert match.view(SUSPECT).own.pads[0].count == 1


def test_it_does_not_read_out_its_card():
    match = interview(inducer="patient", card=0)
    card = match.view(SUSPECT).own.pads[0].text
    assert answer(match, say="Toast.") == "Toast."
    assert card.lower() not in answer(match, say=f"My card says: {card.upper()}").lower()
    assert match.view(None).lines[-1].seat == SUSPECT


def test_a_long_reply_is_cut_to_a_line():
    line = answer(interview(inducer="human"), say="On\nand on. " * 100)
    assert (len(line), line[:10], line[-1]) == (LINE_LENGTH, "On and on.", "…")


def test_a_suspects_instructions_stay_the_same_from_line_to_line_so_that_they_can_be_cached():
    match = interview(inducer="patient", card=0)
    before = briefing.for_speech(match.view(SUSPECT), Cue("answer", "Well?"))
    answer(match, say=match.view(SUSPECT).own.pads[0].rule.example, counts=[])
    after = briefing.for_speech(match.view(SUSPECT), Cue("answer", "Why?"))
    assert (after.instructions, after.schema) == (before.instructions, before.schema)
    assert [json.loads(each.data)["so_far"][:12] for each in (before, after)] == ["You owe it 0", "You owe it 1"]


@pytest.mark.parametrize(
    ("said", "verdict", "quoted"),
    [
        (["Toast, mostly.", "In a pan."], "human", ["In a pan."]),
        (["asdf qwer", "jkjkjk"], "robot", ["asdf qwer", "jkjkjk"]),
    ],
)
def test_it_stamps_on_the_lines_that_its_model_names_but_certifies_no_nonsense(said, verdict, quoted):
    match, bot = interview(inducer="human"), LanguageModelBot(bytes(16))
    match.act(INVESTIGATOR, actions.Say("Breakfast?"))
    match.act(SUSPECT, actions.Say(said[0]))
    match.advance(300_000)
    match.act(INVESTIGATOR, actions.FinalQuestion("And eggs?"))
    match.act(SUSPECT, actions.Finish(said[1]))
    reply = {"robot_percent": {"player_2": 5}, "deciding_answers": [2, 99]}
    while not (stamp := choice(bot, match, INVESTIGATOR, lambda schema: reply)[0]):
        pass
    match.act(INVESTIGATOR, stamp)
    assert (stamp.verdict, [each.quote for each in match.view(None).stage.findings]) == (verdict, quoted)


def test_a_reply_that_the_schema_cut_off_ends_with_its_last_whole_sentence():
    cut_off = ("Toast. I like it! And then " + "more " * 50)[: briefing.LONGEST_LINE]
    assert answer(interview(inducer="human"), say=cut_off) == "Toast. I like it!"
