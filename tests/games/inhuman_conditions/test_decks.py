"""The Backgrounds, Penalties and occasions, and the bots' lines that belong to no module."""

from importlib.resources import files

import msgspec
import pytest

from robotnight.games.inhuman_conditions.content.script import Character, Patter
from robotnight.games.inhuman_conditions.rules.cards import Content, check_ids
from robotnight.games.inhuman_conditions.rules.checks import Marks, Words, spots


def read(path, shape):
    return msgspec.json.decode(files("robotnight.games.inhuman_conditions").joinpath(path).read_bytes(), type=shape)


PEOPLE = read("content/cards/backgrounds.json", Content)
PENALTIES = read("content/cards/penalties.json", Content)
OCCASIONS = read("content/cards/occasions.json", Content)
CHARACTERS = read("content/lines/characters.json", dict[str, Character])
PERFORMANCES = read("content/lines/penalties.json", dict[str, list[str]])
PATTER = read("content/lines/patter.json", Patter)

TYPED = [card for card in PENALTIES.penalties if card.needs is None]
DEBATE = {"stump_speeches": 10, "challenges": 14, "retorts": 18, "closing_remarks": 10}
PATTER_SIZES = {
    "deflections": 24,
    "small_talk": 14,
    "nudges": 8,
    "calibration_requests": 6,
    "parting_jokes": 14,
    **DEBATE,
}
MAY_ASK = {"challenges", "nudges", "calibration_requests"}
LISTS = {name: getattr(PATTER, name) for name in PATTER_SIZES} | {
    f"{who} {part}": getattr(character, part)
    for who, character in {**CHARACTERS, "janitor": PATTER.janitor}.items()
    for part in ("introductions", "asides")
}
TOPICS = {
    "numbers": "one ones two three four five six seven eight nine ten eleven twelve fourteen eighteen nineteen twenty "
    "thirty forty ninety hundred* thousand* million* billion* dozen* once twice half first second third",
    "colours": "red orange yellow green blue purple pink brown black white grey silver gold*",
    "times": "morning* afternoon* evening* night* tonight noon midnight dawn dusk today o'clock",
    "feelings": "feel* felt happy glad sad angry afraid scared love* hate* worr* nervous proud surprise*",
    "food": "tea coffee milk cake* biscuit* sandwich* crisps yoghurt lettuce marrow* breakfast lunch dinner",
    "vehicles": "car cars bus train van lorry bike boat* ship ships longship plane rocket* trolley",
}
OFTEN_FORBIDDEN = [Marks("0123456789"), *(Words(words.split()) for words in TOPICS.values())]
ORDINARY_ANSWERS = [
    "I fry an onion, add 5 mm of stock and sieve out the crumbs. My boss says it’s full of goodness.",
    "I forgot my umbrella on the bus, and I remember the driver waving it at me.",
    "I lost my keys, but thanks to a neighbour they turned up in the end.",
    "The captain said that the ferry was late, so I promised the children an ice cream.",
    "My gran kept her secret recipe in a tin, and that’s where I found my passport.",
    "We sat between Hull and Leeds for an hour, and nobody could answer a simple question.",
]


def by_id(card):
    return card.id


def tripped(line):
    return {card.id for card in TYPED if spots(card.checks, line)}


def distinct(lines, count):
    return len(lines) == len(set(lines)) == count


def test_there_are_thirty_short_backgrounds_and_a_sealed_file():
    check_ids(PEOPLE)
    texts = [card.text for card in PEOPLE.backgrounds]
    assert distinct(texts, 30)
    assert [text for text in texts if len(text) > 40 or len(text.split()) > 5] == []
    assert [text for text in texts if text.split()[0] in {"A", "An", "The"}] == []
    assert PEOPLE.sealed_file.id == "sealed-file"


def test_twenty_of_the_twenty_eight_penalties_can_be_typed():
    check_ids(PENALTIES)
    assert distinct([card.text for card in PENALTIES.penalties], 28)
    assert len(TYPED) == 20
    assert sum(bool(card.checks) for card in TYPED) >= 18
    assert not any(card.checks for card in PENALTIES.penalties if card.needs)
    assert "apologise" in map(by_id, TYPED)
    assert PENALTIES.perma_penalty.id == "perma-penalty"


@pytest.mark.parametrize("card", [*PENALTIES.penalties, PENALTIES.perma_penalty], ids=by_id)
def test_a_penalty_fits_its_card_and_agrees_with_its_examples(card):
    assert 25 <= len(card.text) <= (70 if card is PENALTIES.perma_penalty else 60)
    assert max(len(card.example), len(card.counterexample)) <= 90
    assert spots(card.checks, card.example) == bool(card.checks)
    assert not spots(card.checks, card.counterexample)


@pytest.mark.parametrize(
    ("penalty", "lines"),
    {
        "apologise": ["sorry chair", "Oh! Sorry, little lamp.", "I apologise to this poor table", "pardon me, door"],
        "bookends": ["eggs, i like EGGS!!", "No, I said no."],
        "a-b-c": ["apples, bananas, cherries", "Get A Big Car"],
        "jingle": ["easy peasy", "my flip-flops", "all very chilly-willy", "a zigzag", "the heebie-jeebies"],
        "palindrome": ["I took the racecar", "Hannah did it", "about NOON."],
        "bit-of-french": ["and voila", "merci beaucoup", "Très bien"],
        "olden-speech": ["'tis but a scratch", "I thank thee", "Forsooth!"],
    }.items(),
)
def test_a_penalty_is_spotted_as_people_type_it(penalty, lines):
    assert [line for line in lines if penalty not in tripped(line)] == []


def test_an_apology_counts_to_any_object_but_not_to_a_person():
    to_objects = ["Forgive me, dear teapot.", "I’m so sorry, xylophone, I slipped", "Oh, sorry, you poor old colander!"]
    to_others = [
        "Sorry, Dave.",
        "Sorry, dear.",
        "Sorry, old chap.",
        "Sorry, what?",
        "Sorry, long day.",
        "Sorry. Nerves.",
    ]
    assert [line for line in to_objects + to_others if "apologise" in tripped(line)] == to_objects


@pytest.mark.parametrize("answer", ORDINARY_ANSWERS)
def test_an_ordinary_answer_is_no_penalty(answer):
    assert not tripped(answer)


def test_there_are_sixteen_platforms_and_twelve_handshakes():
    assert distinct([platform.office for platform in OCCASIONS.platforms], 16)
    assert all(platform.value[0].isupper() for platform in OCCASIONS.platforms)
    assert distinct(OCCASIONS.handshakes, 12)
    assert max(map(len, OCCASIONS.handshakes)) <= 70


def test_every_background_has_a_character_with_its_own_name():
    assert set(CHARACTERS) == {*map(by_id, PEOPLE.backgrounds), "sealed-file"}
    assert distinct([character.name for character in CHARACTERS.values()], 31)


@pytest.mark.parametrize("who", [*CHARACTERS, "janitor"])
def test_a_character_has_its_lines(who):
    character = PATTER.janitor if who == "janitor" else CHARACTERS[who]
    assert 0 < len(character.name) <= 24
    assert not tripped(character.name)
    assert distinct(character.introductions, 3)
    assert distinct(character.asides, 14 if who == "janitor" else 6)
    assert [line for line in character.introductions if len(line) > 130] == []
    assert [line for line in character.asides if not 25 <= len(line) <= 75] == []


def test_bots_can_perform_exactly_the_typed_penalties():
    assert set(PERFORMANCES) == set(map(by_id, TYPED))


@pytest.mark.parametrize("card", TYPED, ids=by_id)
def test_a_performance_carries_an_answer_and_trips_only_its_own_check(card):
    assert distinct(PERFORMANCES[card.id], 6)
    for way in PERFORMANCES[card.id]:
        assert way.count("{}") == 1, way
        assert tripped(way.format("I stayed in.")) == ({card.id} if card.checks else set()), way


@pytest.mark.parametrize(("name", "count"), PATTER_SIZES.items())
def test_the_patter_has_its_lines(name, count):
    assert distinct(LISTS[name], count)
    assert [line for line in LISTS[name] if len(line) > 160] == []
    with_blanks = sum("{" in line for line in LISTS[name])
    assert with_blanks > count / 2 if name in DEBATE else with_blanks == 0


@pytest.mark.parametrize("name", LISTS)
def test_no_line_performs_a_penalty_by_accident(name):
    allowed = {"ask-a-question"} if name in MAY_ASK else set()
    lines = {line.format(office=each.office, value=each.value) for line in LISTS[name] for each in OCCASIONS.platforms}
    assert {line: found for line in lines if (found := tripped(line) - allowed)} == {}


def test_half_of_each_list_avoids_what_robots_are_often_forbidden():
    lists = LISTS | PERFORMANCES
    risky = {name: [line for line in lines if spots(OFTEN_FORBIDDEN, line)] for name, lines in lists.items()}
    assert {name: lines for name, lines in risky.items() if len(lines) > len(lists[name]) / 2} == {}
