"""Talking to `sharp` as the Suspect."""

import pickle
import re
from functools import cache

import pytest
from msgspec.structs import replace

from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.bots.scripted_mind import ScriptedMind
from robotnight.games.inhuman_conditions.bots.suspect.life import life_of
from robotnight.games.inhuman_conditions.bots.suspect.manner import Manner
from robotnight.games.inhuman_conditions.bots.suspect.speech import speak
from robotnight.games.inhuman_conditions.bots.suspect.sums import sum_in
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.rules.actions import Say
from robotnight.games.inhuman_conditions.rules.cards import Background
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.kernel.chance import Chance, seed_bytes
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, by, interview, new, up_to

PLAIN = Manner(human_dodges=0, human_talks_round=0, human_penalty=0, rambles=0, mentions_background=0)
CHIPS = "Has an animal ever stolen your food?"


@cache
def opened():
    return interview(talk="text")


def talk(*questions, background=None):
    """Nothing but the view is carried from one reply to the next, as after a restart."""
    match, said = opened().copy(), []
    for index, question in enumerate(questions):
        view = by(match, INVESTIGATOR, Say(question)).view(SUSPECT)
        if background:
            view = replace(view, people=[replace(person, background=background) for person in view.people])
        said.append(speak(view, Cue("answer", question), Chance(seed_bytes(index)), PLAIN))
        by(match, SUSPECT, Say(said[-1].utterance.text))
    return said


def answer(*questions, **more):
    return talk(*questions, **more)[-1].utterance.text


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("How do you cook an egg?", None),
        ("whats ur fave colour", "Green"),
        ("r u a robot lol", "not a robot"),
        ("whats your favuorite flim", "Paddington"),
        ("are you close with your mom", "Carol"),
        ("ok so do u have any tatoos", "No tattoos"),
        ("shut up tin can", "hurtful"),
        ("hiya", "Hello"),
        ("What is 17 times 6?", "102"),
    ],
)
def test_it_understands_a_question_as_people_type_it(question, words):
    (said,) = talk(question)
    assert words in said.utterance.text if words else said.source == "kitchen printed"


@pytest.mark.parametrize(
    "question", ["Have you ever thrown an egg at a bishop?", "What's your least favourite colour?", "Did they laugh?"]
)
def test_a_key_word_alone_does_not_get_the_answer_to_another_question(question):
    assert talk(CHIPS, question)[-1].source.startswith("shape")


@pytest.mark.parametrize(
    ("follow_up", "words"),
    [
        ("why?", "I was cold"),
        ("who was with you", "Dad was with me"),
        ("When was that?", "Octobers"),
        ("where was this", "Whitby"),
        ("how did that make you feel", "Robbed"),
        ("and then what", "bollard"),
        ("go on", "real paper"),
        ("What colour was the gull?", "White"),
        ("what was his name", "Clive"),
    ],
)
def test_it_follows_up_the_story_that_it_is_telling(follow_up, words):
    assert words in answer(CHIPS, follow_up)
    assert words in answer(CHIPS, "was it worth it?", follow_up)


def test_it_can_be_asked_about_something_from_an_earlier_story_or_from_its_background():
    assert "Clive" in answer(CHIPS, "What's your name?", "tell me about that gull")
    assert "black tricorn" in answer("What colour is your hat?", background=Background("town-crier", "Town crier"))


def test_its_life_stays_the_same_and_a_question_asked_twice_gets_the_same_facts():
    life = life_of(opened().view(SUSPECT))
    first, _, again = (each.utterance.text for each in talk("how old r u", "tea or coffee", "What's your age?"))
    assert first != again
    assert life["age"] in first
    assert life["age"] in again
    assert life["name"] in answer("What is your name?")


@pytest.mark.parametrize(
    ("question", "words"),
    [("whats it like being a pirate", "email ships"), ("how did u become a pirate", "family trade")],
)
def test_it_can_be_asked_about_its_trade_by_name(question, words):
    assert words in answer(question, background=Background("pirate", "Pirate who works from home"))


def test_a_background_from_a_pack_gets_a_life_that_names_it():
    assert "Yak barber" in answer("what do you do for a living", background=Background("yak", "Yak barber"))


def test_a_module_from_a_pack_gets_the_general_talk():
    view = opened().view(SUSPECT)
    view = replace(view, topics=[replace(view.topics[0], id="yaks")])
    assert speak(view, Cue("answer", "can you cook"), Chance(seed_bytes(0))).source.startswith("general")


@pytest.mark.parametrize(
    ("questions", "pattern"),
    [
        (["what did you make last night", "was it any good?"], "very good, yes"),
        (["who taught you to cook", "are they still alive?"], "^She is, "),
        (["where did you find the yak?"], "sofa|pocket|stairs"),
        (["would you hand in a yak", "why not just keep it"], "lie awake|tempting|regret it|my nerve"),
        (["when is your birthday", "who came"], "came|Only|usual few"),
        (["What is the most annoying thing about the dentist?"], "^(?!.*(?:Rhyl|thing about))"),
    ],
)
def test_a_reply_by_form_answers_the_question_that_was_asked(questions, pattern):
    assert re.search(pattern, answer(*questions))


def test_it_gives_no_details_of_what_it_has_denied():
    said = talk("have you ever poisoned a bishop", "where did you find it?", "how did that make you feel")
    assert [each.source for each in said[1:]] == ["never happened"] * 2


@pytest.mark.parametrize(
    "scene", ["Think back to a meal that went badly wrong.", "I'd like to hear about a time when you burnt dinner,"]
)
def test_it_tells_the_story_before_its_details(scene):
    (said,) = talk(f"{scene} who was there, and what did you do about it afterwards?")
    assert said.source.startswith(("kitchen", "general", "shape tell"))
    assert said.utterance.text.index("turkey") < said.utterance.text.index("Gran")


def test_it_answers_two_questions_in_a_line():
    said = answer("whats your favourite colour and do you like chips?")
    assert "Green" in said
    assert "gull" in said


@pytest.mark.parametrize(
    ("question", "any_of"),
    [
        ("bassoons or oboes?", ["bassoons", "oboes"]),
        ("have you ever milked your yak", ["milked my yak"]),
        ("What do you think of Belgium?", ["belgium"]),
        ("would you poison a bishop", ["never poison a bishop"]),
    ],
)
def test_with_no_topic_it_takes_up_the_question(question, any_of):
    assert any(words in answer(question).lower() for words in any_of)


@pytest.mark.parametrize(
    "thing",
    ["<script>alert(1)</script>", "{name} [a|num:b]", "my cards", "=cmd|x", "\u202egnp.exe", "z" * 300, "ü 漢字"],
)
def test_words_that_it_takes_up_stay_plain_words(thing):
    for question in (f"do you like {thing}", f"{thing} or {thing}s?", f"tell me about {thing}", thing):
        said = answer(question[:LINE_LENGTH])
        assert not set(said) & set("<>{}[]|=\u202e"), said
        assert "card" not in said
        assert len(said) < 200


@pytest.mark.parametrize("question", ["why?", "Are you a robot?", "do you like yaks", "asdf", CHIPS])
def test_it_never_repeats_a_line(question):
    said = [each.utterance.text for each in talk(CHIPS, *[question] * 45)]
    assert len(set(said)) == len(said)


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("whats 7x8", "56"),
        ("two plus two?", "4"),
        ("100 - 37", "63"),
        ("347 * 912", ""),
        ("1/0", ""),
        ("1 + 2 + 3", ""),
        (f"{'9' * 390} + 1", ""),
        ("do you work 9-5", None),
    ],
)
def test_it_does_the_sums_that_a_person_could(line, result):
    assert sum_in(line) == result


@pytest.mark.parametrize(
    ("scenario", "at", "occasion"),
    [
        ("interview", "interview", "answer"),
        ("calibration-night", "conversation", "answer"),
        ("great-debate", "speech", "retort"),
        ("two-roombas", "round", "answer"),
    ],
)
def test_it_answers_every_printed_question_in_every_scenario(scenario, at, occasion):
    match = up_to(new(scenario, talk="text", deal={"inducer": "patient"} if scenario == "interview" else None), at)
    view = next(view for seat in range(match.players) if (view := match.view(seat)).own)
    for module in built_in().modules:
        for question in (question for prompt in module.primary + module.secondary for question in prompt.questions):
            said = speak(view, Cue(occasion, question), Chance(seed_bytes(0)))
            assert said.source == f"{module.id} printed", question


def test_a_mind_stays_small_when_pickled():
    mind = ScriptedMind(seed_bytes(0))
    mind.words(opened().view(SUSPECT), Cue("answer", CHIPS))
    assert len(pickle.dumps(mind)) < 1000
