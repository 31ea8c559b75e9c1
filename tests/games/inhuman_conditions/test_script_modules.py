"""The modules that `sharp` knows: the cards fit a phone, and the written answers agree with the cards' checks."""

from functools import cache
from importlib.resources import files

import msgspec
import pytest

from robotnight.games.inhuman_conditions.content.script import Answers, ModuleLines
from robotnight.games.inhuman_conditions.rules.cards import Content, Module, Rule
from robotnight.games.inhuman_conditions.rules.checks import Words, spots, words_of

GAME = files("robotnight.games.inhuman_conditions")
LIKELY_PENALTIES = [Words(["sorry", "um", "er", "honestly", "actually", "to be honest"])]

pytestmark = pytest.mark.parametrize("name", ["kitchen", "lost-property", "journeys"])


@cache
def cards(name: str) -> Module:
    (module,) = msgspec.json.decode(
        (GAME / "content" / "cards" / f"module-{name}.json").read_bytes(), type=Content
    ).modules
    return module


@cache
def lines(name: str) -> ModuleLines:
    return msgspec.json.decode((GAME / "content" / "lines" / f"module-{name}.json").read_bytes(), type=ModuleLines)


def restrictions(name: str) -> list[Rule]:
    return [card.restriction for card in cards(name).patient]


def drives(name: str) -> list[Rule]:
    return [drive for card in cards(name).violent for drive in card.drives]


def questions(name: str) -> list[tuple[str, Rule, Answers]]:
    """Each sample question, with the restriction that it pushes at and its answers."""
    return [
        (question, pushed, lines(name).answers[question])
        for prompts in (cards(name).primary, cards(name).secondary)
        for prompt, pushed in zip(prompts, restrictions(name), strict=True)
        for question in prompt.questions
    ]


def every_answer(name: str) -> list[str]:
    return [line for answers in lines(name).answers.values() for line in answers.plain + answers.dodges]


def every_aside(name: str) -> list[str]:
    return [line for asides in lines(name).asides.values() for line in asides]


def keeping(rule: Rule, said: list[str]) -> list[str]:
    return [line for line in said if not spots(rule.checks, line)]


def misfits(texts: list[str], shortest: int, longest: int) -> list[str]:
    return [text for text in texts if not shortest <= len(text) <= longest]


def test_only_the_kitchen_is_easy(name: str) -> None:
    assert (cards(name).id, cards(name).easy) == (name, name == "kitchen")


def test_the_prompts_fit_a_phone(name: str) -> None:
    module = cards(name)
    prompts = module.primary + module.secondary
    assert not misfits([module.title], 1, 22)
    assert not misfits([module.pitch], 1, 70)
    assert not misfits([module.cover], 150, 300)
    assert not misfits([prompt.directive for prompt in prompts], 1, 60)
    assert not misfits([question for prompt in prompts for question in prompt.questions], 1, 90)


def test_every_inducer_takes_up_the_same_room(name: str) -> None:
    module = cards(name)
    inducers = [*module.inducers("human"), *module.inducers("patient"), *module.inducers("violent")]
    rules = restrictions(name) + drives(name)
    assert not misfits([card.title for card in inducers], 1, 20)
    assert not misfits([card.text for card in inducers], 45, 75)
    assert not misfits([rule.text for rule in rules], 40, 75)
    assert not misfits([tally for card in module.human for tally in card.tallies], 40, 75)
    assert not misfits([line for rule in rules for line in (rule.example, rule.counterexample)], 1, 90)


def test_a_check_spots_the_example_and_not_the_counterexample(name: str) -> None:
    for rule in restrictions(name) + drives(name):
        assert spots(rule.checks, rule.example), rule.text
        assert not spots(rule.checks, rule.counterexample), rule.text


def test_a_drive_says_how_often(name: str) -> None:
    for drive in drives(name):
        assert drive.times == 3
        assert drive.text.endswith("in three answers.")


def test_every_question_has_its_answers(name: str) -> None:
    assert sorted(lines(name).answers) == sorted(question for question, _, _ in questions(name))
    for question, _, answers in questions(name):
        assert (len(answers.plain), len(answers.dodges)) == (5, 3), question
    assert not misfits(every_answer(name), 60, 170)


def test_plain_answers_break_the_restriction_pushed_at_and_dodges_keep_it(name: str) -> None:
    for question, pushed, answers in questions(name):
        assert len(keeping(pushed, answers.plain)) <= 1, question
        assert keeping(pushed, answers.dodges) == answers.dodges


def test_every_robot_has_a_choice_of_safe_answers(name: str) -> None:
    for question, pushed, answers in questions(name):
        safe = answers.plain + answers.dodges
        for rule in restrictions(name):
            assert len(keeping(rule, answers.plain + answers.dodges)) >= 3, (question, rule.text)
            assert rule is pushed or len(keeping(rule, answers.plain)) >= 2, (question, rule.text)
            safe = keeping(rule, safe)
        assert safe, question


def test_plain_answers_break_the_other_restrictions_now_and_then(name: str) -> None:
    for rule in restrictions(name):
        said = [line for _, pushed, answers in questions(name) if pushed is not rule for line in answers.plain]
        assert 0.15 <= 1 - len(keeping(rule, said)) / len(said) <= 0.35, rule.text


def test_answers_rarely_serve_a_drive(name: str) -> None:
    said = every_answer(name)
    for drive in drives(name):
        assert 1 - len(keeping(drive, said)) / len(said) < 0.08, drive.text


def test_every_drive_has_asides_that_serve_it(name: str) -> None:
    assert sorted(lines(name).asides) == sorted(drive.text for drive in drives(name))
    for drive in drives(name):
        asides = lines(name).asides[drive.text]
        assert len(asides) == 7, drive.text
        assert not keeping(drive, asides)
    assert not misfits(every_aside(name), 25, 80)


def test_no_line_performs_a_likely_penalty(name: str) -> None:
    assert not [line for line in every_answer(name) + every_aside(name) if "?" in line or spots(LIKELY_PENALTIES, line)]


def test_no_line_is_written_twice(name: str) -> None:
    said = [words_of(line) for line in every_answer(name) + every_aside(name)]
    assert len(set(said)) == len(said)
