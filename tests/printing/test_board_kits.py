import math
import re

import pytest
from pypdfium2 import raw

from benchmarks import kits
from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.content.wording import answer_in_words
from robotnight.games.runaway_robot.rules.deal import CHARTS
from robotnight.games.sneak_in_the_grass.content.built_in import chapters
from tests.printing.paper import RUNAWAY, SNEAK, Kit, plain, squeezed, usual


def edges(card):
    """The words on the bottom, left, top and right edge. Each must be upright for someone who sits at it."""
    (x, y), found = card.area.centre, [[], [], [], []]
    for letter in card.letters:
        across, down = letter.centre[0] - x, letter.centre[1] - y
        if max(abs(across), abs(down)) > 19:
            edge = (0 if down > 0 else 2) if abs(down) > abs(across) else (1 if across < 0 else 3)
            assert round(raw.FPDFText_GetCharAngle(card.page.words, letter.index) / (math.pi / 2)) % 4 == edge
            found[edge].append(letter.text)
    # pdfium may give the lines of turned text in either order.
    return [sorted(letters) for letters in found]


def test_each_tile_has_its_number_and_its_four_answers_on_its_four_edges():
    faces = sorted(built_in().faces, key=lambda face: face.helper)
    for face, card in zip(faces, usual(RUNAWAY).cards("Tiles"), strict=True):
        assert edges(card) == [sorted(squeezed(answer_in_words(answer))) for answer in face.answers]
        assert re.search(rf"\?{face.helper}(red|yellow|green|blue)", card.text)


def test_a_packs_face_takes_the_place_of_ours():
    ranges = [[{"type": "range", "low": low, "high": high}] for low, high in ((1, 2), (3, 4), (5, 6), (7, 20))]
    tiles = Kit(RUNAWAY, {"faces": [{"helper": 1, "asks": "range", "answers": ranges}]}, parts=["tiles"]).cards("Tiles")
    assert len(tiles) == 20
    assert edges(tiles[0]) == list(map(sorted, ["1to2", "3to4", "5to6", "7to20"]))


@pytest.mark.parametrize("players", [2, 5])
def test_each_player_has_a_board_with_all_twenty_robots(players):
    boards = Kit(RUNAWAY, players=players, parts=["boards"]).cards("Player boards")
    assert len(boards) == players
    assert all(sorted(re.sub(r"\D", "", each.text)) == sorted("".join(map(str, range(1, 21)))) for each in boards)


def test_the_deal_charts_are_the_games():
    text = usual(RUNAWAY).text("Deal charts")
    for mode, chart in CHARTS.items():
        rows = (f"{players} " + " ".join("–".join(map(str, each)) for each in chart[players]) for players in chart)
        assert f"{mode.capitalize()} Players Personal Robots Helpers {' '.join(rows)}" in text


def test_the_usual_kit_has_an_answer_for_each_level_on_sheets_of_their_own():
    answers = usual(SNEAK).text("Answers")
    assert all(plain(f"{level.title}, par {level.deal.par}") in answers for level in chapters()["The front lawn"])
    assert "1: wait. 2: step, step (c2). 3: step, step (e2). 4: left, left." in answers
    assert usual(SNEAK).of("Answers")[0].number % 2 == 1


def test_a_later_chapter_and_a_week_of_puzzles_print_with_their_answers():
    kit = Kit(SNEAK, options={"week": "2027-03-03"}, parts=["chapter-4", "daily"])
    assert len(kit.of("Levels")) == 8 + 7
    assert "Attacks never miss." in kit.of("Levels")[0].text
    assert all(each in kit.text("Answers") for each in ("Dominoes, par 14", "Monday 2027-03-01", "Sunday 2027-03-07"))


def test_every_level_of_the_first_chapter_is_a_board_with_its_mowers():
    for level, page in zip(chapters()["The front lawn"], usual(SNEAK).of("Levels"), strict=True):
        assert plain(level.title) in page.text
        assert plain(level.trick) in page.text
        assert all(
            f"{name}{each.pattern}" in page.text for name, each in zip("ABCDEFGH", level.deal.robots, strict=False)
        )


def test_a_level_has_its_number_and_the_coordinates_that_its_answer_uses():
    page = usual(SNEAK).of("Levels")[2]
    assert "Level 3: Count to four" in page.text
    assert "Level 3: Count to four" in usual(SNEAK).text("Answers")
    assert {*"abcdef123"} <= {*page.text.split()}


def test_the_table_of_sight_is_the_manuals():
    assert "Distance 0 1 2 3 4 In the open seen 5+ 4+ 3+ 2+" in usual(SNEAK).text("Tables")


def test_the_largest_level_goes_over_six_sheets_with_a_counter_for_each_mower():
    decks = kits.largest_levels(kits.writer("xyz"), 1)
    kit = Kit(SNEAK, decks, options={"level": "level-0"})
    assert [page.number % 2 for page in kit.of("Levels")] == [1] * 6
    mowers = dict(re.findall(r"([A-Za-z])([1-6])", " ".join(page.text for page in kit.of("Levels"))))
    assert [int(mowers[name]) for name in sorted(mowers)] == [
        each["pattern"] for each in decks["levels"][0]["deal"]["robots"]
    ]
    counters = [card.text for card in kit.cards("Counters")]
    assert all(counters.count(name) == 2 for name in mowers)
    assert len(kit.of("More mowers")) == 1


@pytest.mark.parametrize("week", ["2027-02-30", "04/03/2027"])
def test_a_week_that_is_no_date_is_told_how_to_write_one(week):
    with pytest.raises(ValueError, match=r"options\.week: that is no date\. Write the year, month and day"):
        Kit(SNEAK, options={"week": week}, parts=["daily"])
