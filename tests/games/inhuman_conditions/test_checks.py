import msgspec
import pytest

from robotnight.games.inhuman_conditions.rules.checks import (
    Bookends,
    Check,
    Initials,
    Jingle,
    Length,
    Marks,
    Opens,
    Pair,
    Palindrome,
    Run,
    Words,
    spots,
    words_of,
)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", ()),
        ("?! …", ()),
        ("Tea, then BED.", ("tea", "then", "bed")),
        ("I don’t, you don't", ("i", "don't", "you", "don't")),
        ("‘quoted’ and 'quoted'", ("quoted", "and", "quoted")),
        ("a well-worn snake_case", ("a", "well", "worn", "snake", "case")),
        ("Café\nno. 9", ("café", "no", "9")),
    ],
)
def test_a_line_is_split_into_lower_case_words(line, words):
    assert words_of(line) == words


@pytest.mark.parametrize(
    ("phrase", "line", "found"),
    [
        pytest.param("sorry", "SORRY!", True, id="capitals in the line"),
        pytest.param("Sorry", "so sorry", True, id="capitals in the phrase"),
        pytest.param("don't", "I don’t", True, id="curly line"),
        pytest.param("don’t", "I don't", True, id="curly phrase"),
        pytest.param("um", "my umbrella", False, id="start of a word"),
        pytest.param("um", "my drum", False, id="end of a word"),
        pytest.param("um", "a drum—um—a tuba", True, id="between dashes"),
        pytest.param("can", "I can’t", False, id="start of a contraction"),
        pytest.param("cat", "the cat’s dinner", True, id="possessive"),
        pytest.param("cat", "two cats", False, id="plural"),
        pytest.param("cook*", "I cook", True, id="star with no ending"),
        pytest.param("cook*", "Cooking!", True, id="star with an ending"),
        pytest.param("cook*", "overcooked", False, id="star is no beginning"),
        pytest.param("good question*", "good questions", True, id="star after a phrase"),
        pytest.param("oh dear", "Oh,   dear.", True, id="phrase across punctuation"),
        pytest.param("oh dear", "oh my dear", False, id="phrase interrupted"),
        pytest.param("oh dear", "dear oh", False, id="phrase reversed"),
        pytest.param("well-worn", "well worn", True, id="hyphen"),
    ],
)
def test_words_finds_whole_words_and_phrases(phrase, line, found):
    assert spots([Words([phrase])], line) is found


@pytest.mark.parametrize("kind", [Words, Opens])
@pytest.mark.parametrize(
    ("phrase", "as_regex"),
    [("a.c", "abc"), ("cat|dog", "dog"), ("[ab]", "a"), ("go+", "gooo"), (r"\d", "7"), ("(tea", "x"), ("a*b", "aab")],
)
def test_regex_characters_in_a_phrase_stay_text(kind, phrase, as_regex):
    assert spots([kind([phrase])], phrase)
    assert not spots([kind([phrase])], as_regex)


@pytest.mark.parametrize("kind", [Words, Opens])
@pytest.mark.parametrize("phrase", ["*", ".*", "?", " "])
def test_a_phrase_without_a_word_finds_nothing(kind, phrase):
    assert not any(spots([kind([phrase])], line) for line in ("", "anything", phrase))
    assert spots([kind([phrase, "tea"])], "tea")


def test_words_adds_up_its_phrases():
    twice = [Words(["tea", "cake"], times=2)]
    assert not spots(twice, "Tea for two.")
    assert spots(twice, "Tea, tea!")
    assert spots(twice, "Cake and tea.")


def test_a_short_phrase_does_not_hide_a_longer_word():
    assert spots([Words(["er", "erm"])], "erm")


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("Well, no.", True),
        ("“…WELL”", True),
        ("I’m sure", True),
        ("Very well.", False),
        ("Wellies", False),
        ("", False),
    ],
)
def test_opens_looks_only_at_the_start(line, found):
    assert spots([Opens(["well", "i'm sure"])], line) is found


def test_marks_counts_any_of_its_characters():
    assert spots([Marks("?")], "Me?")
    assert not spots([Marks("?")], "Me.")
    assert spots([Marks("?!", times=2)], "Me?!")
    assert not spots([Marks("?!", times=2)], "Me!")
    assert not spots([Marks("0-9")], "5")


@pytest.mark.parametrize(
    ("line", "found"),
    [("", False), ("Don’t!", False), ("Do not.", True), ("Do - not - go", True), ("Do not go there", False)],
)
def test_length_includes_both_its_ends(line, found):
    assert spots([Length(fewest=2, most=3)], line) is found


@pytest.mark.parametrize(
    ("check", "line", "found"),
    [
        (Run(2), "Very, VERY good", True),
        (Run(2), "very good, very good", False),
        (Run(3), "no no yes no", False),
        (Run(2), "big bad", False),
        (Run(2, initials=True), "a Big, bad wolf", True),
        (Run(3, initials=True), "big bad old bear", False),
        (Run(1), "", False),
    ],
)
def test_run_needs_its_words_in_a_row(check, line, found):
    assert spots([check], line) is found


@pytest.mark.parametrize(
    ("check", "found", "missed"),
    [
        (
            Pair(["sorry", "sorry old"], ["chair"]),
            ["Sorry, chair!", "sorry old chair"],
            ["chair, sorry", "sorry my chair"],
        ),
        (Pair(["rule"], ["1*"], gap=1), ["Rule 12", "a rule, rule no. 1"], ["rule of the 12", "ruler 1", "rule"]),
        (Initials("ABC"), ["I’m a big, Cold fish"], ["a very big cat", "cats bite ankles", "abc"]),
        (Bookends(), ["Tea, always TEA!"], ["Tea.", "Tea, tea.", "Tea, always teas"]),
        (Palindrome(4), ["At Noon.", "a kayak"], ["Dad did", "in 2002", "noons"]),
        (Jingle(), ["Argy-bargy", "flip-flops", "tick-tock"], ["argy bargy", "well-worn", "bye-bye", "top-hat"]),
    ],
)
def test_wordplay_and_pairs(check, found, missed):
    assert [line for line in (*found, *missed, "") if spots([check], line)] == found
    assert msgspec.json.decode(msgspec.json.encode(check), type=Check) == check


def test_any_one_check_is_enough():
    checks = [Words(["tea"]), Marks("?")]
    assert spots(checks, "Tea.")
    assert spots(checks, "Coffee?")
    assert not spots(checks, "Coffee.")
    assert not spots([], "Tea?")


@pytest.mark.parametrize("check", [Words(["a"], 2), Opens(["a"]), Marks("?"), Length(most=3), Run(2, initials=True)])
def test_a_check_survives_json(check):
    assert msgspec.json.decode(msgspec.json.encode(check), type=Check) == check


@pytest.mark.parametrize(
    "check",
    [
        {"type": "regex", "any": ["a"]},
        {"type": "words", "any": []},
        {"type": "words", "any": [""]},
        {"type": "words", "any": ["a"], "times": 0},
        {"type": "opens", "any": ["a"], "times": 2},
        {"type": "marks", "any": ""},
        {"type": "run"},
    ],
)
def test_a_malformed_check_is_refused(check):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(check, Check)
