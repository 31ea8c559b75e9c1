import re
from collections import Counter
from typing import get_args

import pytest

from benchmarks import kits
from robotnight.games.undercover.content.advice import advice
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.kit.lesson import lesson_for
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.options import Mode, Options
from robotnight.games.undercover.rules.program import Program
from robotnight.games.undercover.rules.role_counts import race_counts, stealth_counts
from robotnight.printing.kit import Job
from tests.printing.paper import UNDERCOVER, Kit, squeezed

MODES = get_args(Mode)
SQUARE = Garden(next(each.rows for each in built_in().gardens if each.id == "hundred-square"))


def role_of(card):
    return re.match("Robot|Human|Officer|Assassin|Spy", card.text)[0]


@pytest.mark.parametrize(
    ("mode", "players", "school"),
    [*((mode, *group) for mode in MODES for group in ((10, False), (13, True), (28, False))), ("race", 60, True)],
)
def test_the_cards_are_numbered_and_have_the_digital_games_mix(mode, players, school):
    cards = Kit(
        UNDERCOVER, players=players, options={"mode": mode, "school": school}, parts=["cards"], two_sided=False
    ).cards("Cards")
    options = Options(mode, "ground", school=school)
    cast = race_counts(players, options, 10) if options.is_race else stealth_counts(players, options)
    mix = {"Robot": cast.robots, "Human": cast.humans, "Officer": cast.officers}
    assert Counter(map(role_of, cards)) == Counter(mix | {"Spy" if school else "Assassin": cast.assassins})
    assert [int(re.search(r"Card(\d+)", card.text)[1]) for card in cards] == list(range(1, players + 1))
    for team in ("teamFoxglove", "teamHemlock"):
        assert sum(team in card.text for card in cards) == cast.assassins // 2 * options.has_teams


def rows_of(card):
    """What stands under each of the table's ten digits."""
    digits = [each for each in card.letters if each.text.isdigit()]
    rows = ([other for other in digits if abs(other.centre[1] - each.centre[1]) < 0.5] for each in digits)
    header = next(row for row in rows if "".join(each.text for each in row) == "0123456789")

    def under(digit, nearest, furthest):
        x, y = digit.centre
        near = (each for each in card.letters if abs(each.centre[0] - x) < 3.4)
        return "".join(each.text for each in near if nearest < each.centre[1] - y < furthest)

    return lambda nearest, furthest: [under(digit, nearest, furthest) for digit in header]


@pytest.mark.parametrize("level", ["easy", "tricky"])
@pytest.mark.parametrize("mode", ["race", "stealth-coop"])
def test_each_table_is_what_the_digital_card_does(mode, level):
    kit = Kit(UNDERCOVER, players=10, options={"mode": mode, "card_level": level, "cards": 6}, parts=["cards"])
    for card in kit.cards("Cards"):
        held = max(
            (each for each in built_in().cards if f"{squeezed(each.title)}:steps=" in card.text),
            key=lambda each: len(each.title),
        )
        program, row = Program(held, SQUARE), rows_of(card)
        assert row(4, 16 if mode == "race" else 11) == [str(program.steps[n]) for n in range(10)]
        if mode == "race":
            assert f"countslowlyto{held.wait}." in card.text if held.wait else "gostraighton" in card.text
        else:
            assert row(12, 19.5) == [{"left": "L", "right": "R"}.get(program.turns[n], "") for n in range(10)]


@pytest.mark.parametrize("mode", MODES)
def test_at_school_everyone_has_a_role_within_four_rounds_for_any_class(mode):
    for players in range(10, 61):
        lesson = lesson_for(Job(players, Options(mode, "ground", school=True, cards=1), built_in()))
        assert len(lesson.rounds) == 4
        assert all(sorted(card.number for card in cards) == list(range(1, players + 1)) for cards in lesson.rounds)
        assert all(any(card.role != "robot" for card in held) for held in zip(*lesson.rounds, strict=True))


@pytest.mark.parametrize("players", [11, 31])
def test_the_printed_register_gives_everyone_a_role_and_agrees_with_the_cards(players):
    kit = Kit(
        UNDERCOVER, players=players, options={"mode": "stealth-coop", "school": True}, parts=["register", "cards"]
    )
    roles = [role_of(card) for card in kit.cards("Cards")]
    lines = [line for page in kit.of("Register") for line in page.words.get_text_range().splitlines()]
    rows = [re.findall(r"(\d+) ?([A-Za-z]*)", line)[1:] for line in lines if re.match(r"\d+ \d", line)]
    assert len(rows) == players
    for row in rows:
        assert [role or "Robot" for _, role in row] == [roles[int(number) - 1] for number, _ in row]
        assert any(role for _, role in row)
    assert all(len({number for number, _ in column}) == players for column in zip(*rows, strict=True))


@pytest.mark.parametrize("mode", MODES)
def test_a_school_kit_has_no_word_of_violence(mode):
    text = Kit(UNDERCOVER, players=12, options={"mode": mode, "school": True, "know_team": True}).text()
    assert re.findall(r"(?i)kill|dead|alive|assassin|thr[oe]w|ball|backward|\bhit\b", text) == []
    assert "pointed out" in text


@pytest.mark.parametrize(
    ("school", "question", "tapped", "others"),
    [(True, "Are you frozen?", "frozen Robot says yes", "no"), (False, "Are you alive?", "dead Robot says no", "yes")],
)
def test_the_answer_fits_the_question(school, question, tapped, others):
    kit = Kit(UNDERCOVER, players=10, options={"mode": "stealth-coop", "school": school}, parts=["rules", "cards"])
    assert f'"{question}" A {tapped}, and is out. Everyone else says {others}.' in kit.text("Rules")
    assert f'Always answer {others} to "{question}"' in kit.text("Cards")
    assert f'walk on, and answer {tapped.split()[-1]} to "{question}"' in kit.text("Cards")


@pytest.mark.parametrize("chosen", [{}, {"reach": 3}, {"tap_seconds": 22}, {"place": "arena"}])
def test_a_choice_beats_the_advice_and_what_was_printed_is_reported(chosen):
    advised = advice(SQUARE, 28)
    assert (advised.reach, advised.tap_seconds) == (1, 38)
    wanted = {"reach": 1, "tap_seconds": 38} | chosen | {"place": "ground", "garden": "hundred-square"}
    kit = Kit(UNDERCOVER, options={"mode": "stealth-coop", **chosen}, parts=["rules"])
    assert kit.printed.options.items() >= wanted.items()
    assert f"within {wanted['reach']} tile" in kit.text()
    assert f"count to {wanted['tap_seconds']}," in kit.text()


@pytest.mark.parametrize(("options", "spares"), [({}, 2), ({"cards": 4}, 4)])
def test_a_packs_cards_that_the_lesson_has_no_room_for_are_spares(options, spares):
    decks = kits.longest_robot_cards(kits.writer("abc"), 8)
    kit = Kit(UNDERCOVER, decks, players=10, options=options, parts=["cards", "spares"])
    assert len(kit.cards("Spare cards")) == spares
    assert all(card["title"] in kit.text() for card in decks["cards"])


def test_the_largest_garden_is_mapped_over_six_sheets():
    decks = kits.square_garden(kits.writer("abc"), 60, range(1000, 10000))
    kit = Kit(UNDERCOVER, decks, parts=["map"])
    assert len(kit.of("Map")) == 6
    assert sorted(map(int, re.findall(r"\d{4}", kit.text()))) == sorted(
        n for row in decks["gardens"][0]["rows"] for n in row
    )
    assert kit.printed.warnings == []
    with pytest.raises(ValueError, match="3600 is more than 1000"):
        Kit(UNDERCOVER, decks, parts=["tiles"])


def test_number_tiles_are_one_a_page():
    pages = Kit(UNDERCOVER, parts=["tiles"], two_sided=False, ink_saving=True).pages
    assert [int(re.search(r"top\. (\d+)", page.text)[1]) for page in pages] == list(range(1, 101))


@pytest.mark.parametrize("school", [False, True])
def test_the_script_hears_the_judges_that_the_rules_appoint(school):
    kit = Kit(UNDERCOVER, options={"mode": "stealth-coop", "school": school}, parts=["rules", "script"])
    before_the_reveal = kit.text("Leader's script").partition("show yourselves")[0]
    assert ("judge" in kit.text("Rules")) == ("Judges, name" in before_the_reveal) == school
