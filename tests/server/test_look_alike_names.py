"""A name is numbered when it could pass for another, and only then."""

import pytest

from robotnight.games.inhuman_conditions.rules.checks import Words, spots
from robotnight.kernel.text import one_line
from robotnight.server.room.decide.text import told_apart


@pytest.mark.parametrize(
    "names",
    [
        "สุดา สีดา",
        "रेनु रुनु",
        "ใหม่ ใหม",
        "José Jose",
        "Ọlá Ọ́lá",
        "حَسَن حُسْن",
        "Akın Akin",
        "Ian lan",
        "Amie Arnie",
        "אלו אלן",
        "Нина Nina",
        "Вера Vera",
        "Алёна Алена",
        "ハル パル",
    ],
)
def test_different_names_are_left_alone(names):
    one, other = names.split()
    assert (told_apart(one, [other]), told_apart(other, [one])) == (one, other)


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ada", "\N{CYRILLIC CAPITAL LETTER A}da"),
        ("ADA", "\N{CYRILLIC CAPITAL LETTER A}da"),
        ("Nick", "\N{GREEK CAPITAL LETTER NU}ick"),
        ("Ian", "\N{CYRILLIC CAPITAL LETTER BYELORUSSIAN-UKRAINIAN I}an"),
        ("Zoë", "Zo\N{CYRILLIC SMALL LETTER IO}"),
        ("Саша", "С\N{LATIN SMALL LETTER A}ша"),
        ("Аня", "\N{GREEK CAPITAL LETTER ALPHA}ня"),
        ("Вера", "ВЕРА"),
        ("Weiß", "WEISS"),
        ("Ada", "Ada\N{VARIATION SELECTOR-16}"),
        ("Ada", "A\N{COMBINING GRAPHEME JOINER}da"),
        ("Kim", "Ki\N{COMBINING DOT ABOVE}m"),
    ],
)
def test_a_name_that_passes_for_another_is_numbered(name, twin):
    assert (told_apart(twin, [name]), told_apart(name, [twin])) == (f"{twin} 2", f"{name} 2")


def test_a_room_tells_names_apart_by_how_they_look(site):
    twin = "\N{CYRILLIC CAPITAL LETTER A}da"
    first, *_ = site.party("สุดา", "สีดา", "Ada", "Ada", twin)
    assert first.names == ["สุดา", "สีดา", "Ada", "Ada 2", f"{twin} 3"]


@pytest.mark.parametrize("text", ["\u200b", "\u3164", "\u0301\u0301", "\ufe0f"])
def test_marks_and_blanks_alone_are_no_name(text):
    with pytest.raises(ValueError, match="can't be empty"):
        one_line(text, "A name", 20)


def test_the_words_that_a_card_looks_out_for_keep_their_vowel_signs_too():
    assert [spots([Words(["रेनु"])], line) for line in ("वह रेनु है।", "वह रुनु है।")] == [True, False]
