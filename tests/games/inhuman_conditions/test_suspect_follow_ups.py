"""Asking `sharp` about what it has just said."""

import re

import pytest

from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.bots.suspect.clauses import clause_slots
from robotnight.games.inhuman_conditions.bots.suspect.life import life_of
from robotnight.games.inhuman_conditions.bots.suspect.question import read
from robotnight.games.inhuman_conditions.bots.suspect.speech import speak
from robotnight.games.inhuman_conditions.content.markup import slots_in
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.actions import Say
from robotnight.kernel.chance import Chance, seed_bytes
from scripts.suspect_lines import begun
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, by
from tests.games.inhuman_conditions.test_suspect import CHIPS, PLAIN, answer, opened


def after(said, follow_up):
    match = opened().copy()
    by(match, INVESTIGATOR, Say("Anything to declare?"))
    by(match, SUSPECT, Say(said))
    view = by(match, INVESTIGATOR, Say(follow_up)).view(SUSPECT)
    return speak(view, Cue("answer", follow_up), Chance(seed_bytes(0)), PLAIN)


@pytest.mark.parametrize(
    ("said", "follow_up", "pattern"),
    [
        ("I slept well until four.", "what woke you up?", "noise|pipes"),
        ("Norwich, born and bred.", "do you still live there?", "I still live there"),
        ("Sausages and mash.", "did you cook it yourself?", "cook(ed)? it myself"),
        ("I waited all night for a ferry.", "where was the ferry going?", "The ferry was going"),
        ("I rang Mum.", "what did you and your mum talk about?", "We talked about"),
        ("It is the mattress.", "how much did it cost?", "[Mm]ore than"),
        ("Aunt Enid gave me a yak.", "who gave it to you?", "Aunt Enid"),
        ("I went to Hull.", "was the weather good", "[Tt]he weather was"),
        ("Old murder mysteries.", "which one is your favourite?", "first"),
        ("I have a bad knee.", "what happened to your knee?", "[Mm]y knee"),
    ],
)
def test_a_follow_up_stays_on_the_last_answer(said, follow_up, pattern):
    assert re.search(pattern, after(said, follow_up).utterance.text)


def test_a_short_question_can_still_change_the_subject():
    assert "Green" in after("I slept well until four.", "whats your favourite colour").utterance.text


@pytest.mark.parametrize(
    ("said", "follow_up", "pattern"),
    [
        ("I bear no grudge against Maureen, of 14 Elm Road.", "who's Maureen?", "Maureen (is a neighbour|lives near)"),
        ("I blame my Uncle Zeb.", "who is zeb", "[Mm]y uncle"),
        ("I had a girlfriend, Kate, in my own time.", "Who is Kate?", "girlfriend"),
        ("Quentin was there.", "who was quentin", "Quentin"),
        ("{friend} would know.", "who is {friend}?", "friend"),
    ],
)
def test_it_knows_whoever_it_has_named(said, follow_up, pattern):
    life = life_of(opened().view(SUSPECT))
    assert re.search(pattern, after(said.format(**life), follow_up.format(**life)).utterance.text)


@pytest.mark.parametrize(
    ("question", "clause"),
    [
        ("did your cousin notice", "my cousin noticed"),
        ("did they believe you", "they believed me"),
        ("where did Raj go", "Raj went"),
        ("were you late", "I was late"),
        ("did the man at the back frobnicate", None),
        ("did you know what they were doing", None),
    ],
)
def test_only_a_clause_that_was_parsed_is_said_back(question, clause):
    assert clause_slots(read(question), ["Raj"]).get("clause") == clause


@pytest.mark.parametrize(
    ("question", "garble"),
    [
        ("Has anyone ever told you that you yodel or hum in your bath?", "that I yodel"),
        ("do you stay til the end of a gala or sneak out early", "^Of a"),
        ("Which yak did your mum or dad shave?", "did my mum"),
        ("ever break a yak and hide it?", "(have|ve|never) break"),
    ],
)
def test_it_says_back_no_fragment(question, garble):
    assert not re.search(garble, answer(question))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Please state your name and occupation for the record.", "{job}"),
        ("I have to give a toast on Saturday, any tips?", "three minutes"),
        ("you find a wallet on the pavement with 200 in it and no ID. what do you do", "hand it in"),
    ],
)
def test_it_follows_an_instruction_gives_advice_and_supposes(line, words):
    assert words.format(**life_of(opened().view(SUSPECT))) in answer(line)


def test_every_slot_of_a_follow_up_can_be_filled():
    for shape in script().follow_ups:
        known = {*re.compile(shape.pattern).groupindex, "friend", "town", "clause", "denial", "deed", "doer"}
        assert {slot for line in shape.lines + shape.denials for slot in slots_in(line.lower())} <= known


PLUNGER = "The last thing I bought was a sink plunger, for three pounds. I carried it home like a sceptre."
SECRET = "I’ve never read the book I tell everybody is my favourite. That’s all I’m hiding."


@pytest.mark.parametrize(
    ("said", "follow_up", "words"),
    [
        (SECRET, "Which book?", "Middlemarch"),
        (SECRET, "what book is it", "Middlemarch"),
        ("I’m thirty-eight, though my knees are older.", "whats wrong with ur knees", "celery"),
        ("Cash is a wonderful present. It’s always my size.", "What would you spend it on?", "milk and stamps"),
    ],
)
def test_a_foreseen_follow_up_gets_the_answer_that_was_written_for_it(said, follow_up, words):
    speech = after(said, follow_up)
    assert words in speech.utterance.text
    assert speech.source.endswith("foreseen")


@pytest.mark.parametrize(
    "question", ["What colour was the plunger?", "Do you have any pets?", "Where did you grow up?"]
)
def test_another_question_gets_no_foreseen_answer(question):
    assert not after(PLUNGER, question).source.endswith("foreseen")


@pytest.mark.parametrize("pressing", ["Come on, there must be something", "name one", "Like what?"])
def test_pressed_after_a_vague_answer_it_tells_a_memory(pressing):
    assert "memory" in after("Nothing stands out.", pressing).source


@pytest.mark.parametrize(
    ("follow_up", "pattern"),
    [
        ("even on a long flight?", "on a long flight"),
        ("Never? Not even once?", "[Nn]ot even once"),
        ("Hull, really?", "really|right|correctly"),
    ],
)
def test_it_stands_by_what_is_repeated_to_it_in_disbelief(follow_up, pattern):
    assert re.search(pattern, after("I went to Hull.", follow_up).utterance.text)


def test_it_takes_back_an_aside_when_it_is_asked_about_it():
    aside = script().modules["kitchen"].drives["fire"].ways[0].replace("{}", "I stayed in.")
    match = begun("kitchen")
    by(match, INVESTIGATOR, Say("Anything to declare?"))
    by(match, SUSPECT, Say(aside))
    view = by(match, INVESTIGATOR, Say("what tea cosy?")).view(SUSPECT)
    assert speak(view, Cue("answer", "what tea cosy?"), Chance(seed_bytes(0)), PLAIN).source == "retraction"


def test_a_question_about_one_thing_is_not_answered_about_another():
    said = answer(CHIPS, "What colour was the bollard?")
    assert "White" in answer(CHIPS, "What colour was the gull?")
    assert "White" not in said


def test_a_reply_by_form_has_foreseen_follow_ups_but_only_on_its_own_words():
    assert (
        "swan"
        in after(
            "I said there was a swan on the drive. I’ve never had a drive.", "Did they believe you?"
        ).utterance.text
    )
    vague = "Last winter, at the bus station. I handled it badly, and then thought about it for a month."
    assert after(vague, "what happened?").source.endswith("foreseen")
    assert not after(vague, "What did you win at a bus station?").source.endswith("foreseen")
