"""The built-in modules keep to the lengths at which a Human's and a Robot's card look alike on a 360 px phone."""

from collections import Counter

import pytest

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.rules.checks import spots, words_of

MODULES = built_in().modules
COUNTS = {"once": 1, "twice": 2, "two": 2, "2": 2, "three": 3, "3": 3, "four": 4, "4": 4, "five": 5, "5": 5}

each_module = pytest.mark.parametrize("module", MODULES, ids=lambda module: module.id)


def prompts(module):
    return [*module.primary, *module.secondary]


def inducers(module):
    return [*module.human, *module.patient, *module.violent]


def restrictions(module):
    return [card.restriction for card in module.patient]


def drives(module):
    return [drive for card in module.violent for drive in card.drives]


def rules(module):
    return [*restrictions(module), *drives(module)]


def texts(module):
    yield from (module.title, module.pitch, module.cover)
    for prompt in prompts(module):
        yield from (prompt.directive, *prompt.questions)
    for card in inducers(module):
        yield from (card.title, card.text)
    for card in module.human:
        yield from card.tallies
    for rule in rules(module):
        yield from (rule.text, rule.example, rule.counterexample)


def misfits(lines, *, shortest=1, longest):
    return [line for line in lines if not shortest <= len(line) <= longest]


def test_there_are_thirteen_modules_of_which_one_is_easy_and_two_are_deeper():
    assert len({module.id for module in MODULES}) == len(MODULES) == 13
    assert [module.id for module in MODULES if module.deeper] == ["attachments", "second-thoughts"]
    assert sum(module.easy for module in MODULES) == 1


@each_module
def test_the_cover_and_prompts_fit(module):
    assert not misfits([module.title], longest=22)
    assert not misfits([module.pitch], longest=70)
    assert not misfits([module.cover], shortest=150, longest=300)
    assert not misfits([prompt.directive for prompt in prompts(module)], longest=60)
    assert not misfits([question for prompt in prompts(module) for question in prompt.questions], longest=90)


@each_module
def test_every_kind_of_inducer_fills_the_same_space(module):
    assert not misfits([card.title for card in inducers(module)], longest=20)
    assert not misfits([card.text for card in inducers(module)], shortest=45, longest=75)
    assert not misfits([rule.text for rule in rules(module)], shortest=40, longest=75)
    assert not misfits([tally for card in module.human for tally in card.tallies], shortest=40, longest=75)


@each_module
def test_examples_fit(module):
    assert not misfits([line for rule in rules(module) for line in (rule.example, rule.counterexample)], longest=90)


@each_module
def test_flavour_does_not_give_a_robot_away(module):
    for card in inducers(module):
        assert not {"robot", "patient", "violent"} & set(words_of(card.text)), card.text


@each_module
def test_restrictions_forbid(module):
    for rule in restrictions(module):
        assert rule.text.startswith("You may not ")
        assert rule.times == 1, rule.text


@each_module
def test_a_drive_is_counted_as_often_as_it_says(module):
    for drive in drives(module):
        said = {COUNTS[word] for word in words_of(drive.text) if word in COUNTS}
        assert drive.times in (said or {1}), drive.text


@each_module
def test_most_drives_ask_for_three(module):
    assert 2 * sum(drive.times == 3 for drive in drives(module)) >= len(drives(module))


@each_module
def test_drives_differ_in_how_they_are_put_and_in_how_often_they_ask(module):
    assert len({words_of(drive.text)[0] for drive in drives(module)}) >= 3
    assert len({drive.times for drive in drives(module)}) > 1
    assert sum(drive.text.startswith("Mention") for drive in drives(module)) <= 1


@each_module
def test_at_least_half_of_the_rules_have_checks(module):
    assert 2 * sum(bool(rule.checks) for rule in rules(module)) >= len(rules(module))


@each_module
def test_checks_spot_the_example_and_not_the_counterexample(module):
    for rule in rules(module):
        if rule.checks:
            assert spots(rule.checks, rule.example), rule.text
            assert not spots(rule.checks, rule.counterexample), rule.text


def test_no_text_appears_twice():
    seen = Counter(words_of(text) for module in MODULES for text in texts(module))
    assert not [" ".join(words) for words, count in seen.items() if count > 1]
