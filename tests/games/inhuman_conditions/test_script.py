"""The lines that `sharp` says as the Suspect agree with the cards, and with each other."""

import re

import pytest

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import GENERAL, entries
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.markup import filled, marks, slots_in, worded
from robotnight.games.inhuman_conditions.content.script import script, script_files
from scripts.line_faults import faults, key_faults, lines_of, wording_faults

CHARACTERS = [*script().characters.values(), script().patter.janitor, script().patter.stranger]
LINE = "I use [two pans|num:some pans|pan:two things][|fire:, until they melt], says {friend}."


@pytest.mark.parametrize("module", [module.id for module in built_in().modules])
def test_a_modules_lines_have_no_faults(module):
    assert faults(module) == []


def test_each_general_question_reaches_its_own_topic():
    assert list(key_faults(GENERAL)) == []
    assert len(script().general.topics) >= 80


def test_every_life_fills_every_slot_of_the_general_talk():
    used = {slot.lower() for line in lines_of([e for e in entries() if e.module == GENERAL]) for slot in slots_in(line)}
    for character in CHARACTERS:
        assert used == {*character.life, "name", "background"}, character.name


def test_every_kind_of_question_ends_in_a_shape_that_always_fits():
    for kind, shapes in script().shapes.items():
        assert shapes[-1].pattern == "", kind
        for shape in shapes:
            known = {*re.compile(shape.pattern).groupindex, "friend", "town", "yes", "no", "pick", "other", "noun"}
            known |= {"name", "age", "job"}
            assert {slot for line in shape.lines + shape.denials for slot in slots_in(line.lower())} <= known
            re.compile(shape.answered_by)
    assert len({line for shapes in script().shapes.values() for shape in shapes for line in shape.lines}) >= 150


def test_the_follow_ups_to_replies_by_form_are_sound():
    shapes = [shape for shapes in script().shapes.values() for shape in shapes]
    assert script().shape_questions.keys() - {line for each in shapes for line in each.lines + each.denials} == set()
    answers = [answer for table in script().shape_questions.values() for answer in table.values()]
    assert list(wording_faults(answers, set(), {"friend": "Bo", "town": "Hull"})) == []


def test_no_line_that_fits_any_question_mentions_a_card():
    patter = script().patter
    lines = [line for shapes in script().shapes.values() for shape in shapes for line in shape.lines + shape.denials]
    lines += [*patter.deflections, *patter.confirmations, *patter.reminders]
    lines += lines_of([entry for entry in entries() if entry.module == GENERAL])
    assert [line for line in lines if re.search(r"\bcards?\b", line)] == []
    assert [name for name, text in script_files().items() if b"stick to the cards" in text] == []


@pytest.mark.parametrize(
    ("tags", "text", "plain"),
    [
        ([], "I use two pans, says Bo.", {"num", "pan"}),
        (["num"], "I use some pans, says Bo.", {"pan"}),
        (["fire"], "I use two pans, until they melt, says Bo.", {"num", "pan"}),
    ],
)
def test_the_holder_of_a_card_says_its_words(tags, text, plain):
    wording = worded(filled(LINE, {"friend": "Bo"}), tags)
    assert (wording.text, wording.plain, wording.changed) == (text, plain, set(tags))


def test_a_line_is_known_by_its_marks_however_it_was_worded():
    for line in lines_of([entry for entry in entries() if entry.module == "kitchen"]):
        line = filled(line, CHARACTERS[0].life)
        for tags in ([], ["num"], ["pan"], ["fire"]):
            assert any(mark in worded(line, tags).text for mark in marks(line)), (line, tags)
