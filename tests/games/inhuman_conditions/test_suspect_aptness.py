"""`sharp` would rather be vague than answer a question that was not asked."""

import re

import pytest

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.script import script
from tests.games.inhuman_conditions.test_suspect import CHIPS, answer, talk
from tests.games.inhuman_conditions.test_suspect_follow_ups import after


@pytest.mark.parametrize(
    ("question", "pattern"),
    [
        ("What did you get up to on Sunday?", "Not a lot|Very little"),
        ("What have you forgotten from school?", "forgotten|Names and dates"),
        ("Who's better at chess, you or me?", "^You|Probably you"),
        ("Where in your body do you feel sadness?", "chest|throat"),
        ("Name a moon of Saturn.", "can’t think|blank"),
    ],
)
def test_it_names_no_thing_of_the_wrong_kind(question, pattern):
    assert re.search(pattern, answer(question))


@pytest.mark.parametrize(
    ("question", "pattern"),
    [
        ("What's the nastiest thing you've eaten?", "Liver|Tripe"),
        ("Name one food you hate", "Liver|Tripe"),
        ("How many eggs go in an omelette?", "Two or three eggs"),
        ("What do you eat soup with?", "soup with"),
    ],
)
def test_a_topic_does_not_answer_the_opposite_or_another_question_word(question, pattern):
    assert re.search(pattern, answer(question))


@pytest.mark.parametrize(
    ("said", "follow_up", "pattern"),
    [
        ("I gave Mum an album.", "what was the occasion?", "birthday|No occasion"),
        ("Biscuits of the twentieth century.", "why biscuits?", "(for|with) biscuits"),
        ("I get on with nearly all of them.", "which one don't you get on with?", "name names"),
        ("There is my sister.", "are you two close?", "Fairly close"),
        ("I fell over.", "how bad was it?", "(Fairly|Pretty) bad"),
    ],
)
def test_a_follow_up_gets_a_whole_sentence_on_the_same_subject(said, follow_up, pattern):
    assert re.search(pattern, after(said, follow_up).utterance.text)


@pytest.mark.parametrize(
    ("said", "follow_up", "word"),
    [
        ("I had a pie.", "Was it tasty?", "yes"),
        ("I had a burnt pie.", "Was it tasty?", "no"),
        ("I have a shed.", "do you hate it?", "no"),
        ("I have an awful shed.", "do you hate it?", "yes"),
    ],
)
def test_it_commits_to_an_opinion_that_agrees_with_its_story(said, follow_up, word):
    assert re.search(rf"(?i)\b{word}\b", after(said, follow_up).utterance.text)


def test_only_a_repeated_question_is_called_one():
    complaints = script().patter.reminders + script().patter.confirmations
    first, second = talk("Are you married?", "Do you live alone?")
    assert "Do you live alone?" in first.source
    assert not any(line in second.utterance.text for line in complaints)
    assert any(line in answer(CHIPS, CHIPS) for line in complaints)


@pytest.mark.parametrize("question", ["Any last words before I decide?", "Last question. Any final words?"])
def test_it_has_last_words(question):
    assert "Any last words?" in talk(question)[0].source


def test_suspects_deny_being_robots_in_their_own_ways():
    denials = {answer("Are you a robot?", background=background) for background in built_in().backgrounds[:12]}
    assert len(denials) >= 4
    assert all("not a robot" in denial for denial in denials)
