"""Files as people really save them give what a clean one does."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from robotnight.packs.templates import template
from tests.support.packs import (
    FACES,
    INHUMAN,
    SAMPLES,
    SNEAK,
    UNDERCOVER,
    content,
    delimited,
    pack,
    report,
    rows_of,
    sample,
    warnings,
    workbook,
)

quick = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

TEMPLATES = [(FACES, "faces"), (INHUMAN, "cards"), (SNEAK, "levels"), (UNDERCOVER, "cards"), (UNDERCOVER, "garden")]
CLEAN = {
    **{f"{game}/template-{kind}": template(game, "csv", kind).decode() for game, kind in TEMPLATES},
    **{f"{path.parent.name}/{path.stem}": path.read_text("utf-8") for path in sorted(SAMPLES.glob("*/*.csv"))},
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
TOO_LITTLE_TO_GUESS_BY = "inhuman-conditions/backgrounds"
"""It has three accents, from three languages. Under some titles its code page is guessed wrongly, with a warning."""
TITLES = ["Our own", "Année 3, 2026", "# Made on Friday", "2026-01-05", "Map", "Cards; second try"]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/*")), ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stored_pack_still_reads_as_it_did(path):
    expected = json.loads(path.with_suffix(".json").read_bytes())
    assert content(path.parent.name, path.read_bytes(), path.name) == expected


@pytest.mark.parametrize(("game", "kind"), TEMPLATES)
def test_a_template_is_the_same_in_every_file_type_and_gives_no_warning(game, kind):
    files = [template(game, file_type, kind) for file_type in ("csv", "tsv", "xlsx", "json")]
    assert [warnings(game, data) for data in files] == [[]] * 4
    assert all(content(game, data) == content(game, files[0]) for data in files)


@settings(quick, max_examples=150)
@given(st.sampled_from(sorted(CLEAN)), st.data())
def test_any_mixture_of_mess_reads_as_the_clean_file(name, data):
    def one_of(*choices):
        return data.draw(st.sampled_from(choices))

    game, rows = name.partition("/")[0], rows_of(CLEAN[name])
    delimiter = one_of(",", ";", "\t", "xlsx")
    if not name.endswith(("garden", "level")):
        spell = one_of(str, str.upper, str.title, " {} ".format, lambda text: text.replace(" ", "_"))
        rows[0] = [*map(spell, rows[0])]
        if one_of(False, True):
            rows = [[*row, "Zoë, 4B" if at else "Author"] for at, row in enumerate(rows)]
        if one_of(False, True):
            rows[1:] = [[cell.replace(", ", ",\n") for cell in row] for row in rows[1:]]
        order = data.draw(st.permutations(range(len(rows[0]))))
        rows = [[row[at] for at in order] for row in rows]
    decimals = one_of("", ".0", ",0", ".00")
    rows = [[cell + decimals if cell.isdigit() else cell for cell in row] for row in rows]
    if name.endswith("cards") and game == UNDERCOVER and one_of(False, True):
        rows = [[cell.replace("-", "−").replace("*", "×") for cell in row] for row in rows]
    left, right = one_of(0, 0, 1), one_of(0, 2)
    rows = [[""] * left + row + [""] * right for row in rows]
    blank = one_of([], [""] * len(rows[0]))
    rows.insert(data.draw(st.integers(0, len(rows))), blank)
    if title := one_of("", *TITLES):
        rows = [[title, *blank[1:]], blank, *rows]
    if delimiter == "xlsx":
        saved = workbook({"Sheet1": rows})
    else:
        saved = delimited(rows, delimiter, one_of("\n", "\r\n", "\r"))
        saved = saved.encode(one_of(*ENCODINGS[: -1 if "−" in saved or name == TOO_LITTLE_TO_GUESS_BY else None]))
    assert content(game, saved, one_of("a.csv", "hundred square.txt", "b.json")) == content(game, CLEAN[name])


@settings(quick, max_examples=200)
@given(st.sampled_from(sorted([*SAMPLES.glob("*/*.csv"), *SAMPLES.glob("*/*.json")])), st.data())
def test_a_damaged_file_gives_a_pack_or_problems(path, data):
    saved = path.read_bytes()
    scraps = st.sampled_from([b",", b'"', b"\n", b"\t", b"-", b"0", b"99999", b"null", b"[", b"\\ud800", b"\xff"])
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(saved)))
        saved = saved[:at] + data.draw(scraps | st.binary(max_size=3)) + saved[at + data.draw(st.integers(0, 6)) :]
    found = report(path.parent.name, saved)
    assert (found.pack is None) == bool(found.problems)
    assert all(remark.message.isprintable() for remark in (*found.problems, *found.warnings))


def texts(data, deck="penalties"):
    return [card["text"] for card in content(INHUMAN, data)[deck]]


def test_robot_cards_have_the_values_that_were_typed():
    found = content(UNDERCOVER, "Turn;WAIT (s);Formula\nLeft on 3.0 and 7;2,0;=2×n − 1.0\nnever;３;4\n")
    assert [(card["title"], card["move"], card["wait"]) for card in found["cards"]] == [
        ("Card 1", "2 * n - 1", 2),
        ("Card 2", "4", 3),
    ]


@pytest.mark.parametrize(
    "text",
    [
        ",7,4\n3,,9\n1,2,8\n0,5,6\n",
        "\t7\t4\n3\t\t9\n1\t2\t8\n0\t5\t6\n",
        "Le jardin\n. 7 4\n3 - 9\n1  2 8\n0 5 6",
        "3 little pigs\n. 7 4\n3 . 9\n1 2 8\n0 5 6",
        ";7,0;4,0\n3,0;;9,0\n1,0;2,0;8\n0,0;5E+00;6,0",
        "```csv\n,7,4\n3,,9\n1,2,8\n0,5,6\n```\n",
        "sep=;\n;7;4\n3;;9\n1;2;8\n0;5;6\n",
    ],
)
def test_a_hole_in_a_garden_stays_where_it_was(text):
    assert content(UNDERCOVER, text)["gardens"][0]["rows"] == [[None, 7, 4], [3, None, 9], [1, 2, 8], [0, 5, 6]]


def test_a_pasted_list_keeps_its_commas_and_quotation_marks():
    lines = ["Say sorry, then say it again.", '"Well" must start a sentence.', "Count; stop, twice.", "Nod, slowly."]
    assert texts("\n".join(["Penalties", *lines])) == lines


def test_lists_may_follow_each_other():
    text = "Penalties\nHum, softly.\nWink.\n\nBackgrounds\nNight porter, retired\n"
    assert (texts(text), texts(text, "backgrounds")) == (["Hum, softly.", "Wink."], ["Night porter, retired"])


@pytest.mark.parametrize("top", ["Penalties", "Penalties\nby Anna", "Penalties, by Anna", "Backgrounds"])
def test_a_title_that_names_a_deck_is_no_card(top):
    assert content(INHUMAN, f"{top}\nPenalty\nHum, softly.\n") == content(INHUMAN, "Penalty\nHum, softly.\n")


def test_words_may_be_listed_one_on_a_line():
    (card,) = content(INHUMAN, 'penalty,words\nName a pet.,"cat\nguinea pig"')["penalties"]
    assert card["checks"] == [{"type": "words", "any": ["cat", "guinea pig"]}]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1251"])
def test_a_file_may_start_in_another_alphabet(encoding):
    assert texts("Наши карточки\nPenalty\nСкажите спасибо.\n".encode(encoding)) == ["Скажите спасибо."]


def test_a_typed_level_keeps_a_row_of_walls_with_no_spaces():
    (level,) = content(SNEAK, "The yard\n####\nP> .. W\n. g R^1 .\n####")["levels"]
    assert level["deal"] == {
        "board": ["####", "....", '."..', "####"],
        "warhead": [3, 1],
        "players": [{"at": [0, 1], "facing": "east"}],
        "robots": [{"at": [2, 2], "facing": "north", "pattern": 1}],
    }


def test_a_column_with_its_proper_name_wins_over_one_with_another():
    text = "title,name,move,wait,turn\nDr,Otter,n,1,never"
    assert content(UNDERCOVER, text)["cards"][0]["title"] == "Otter"
    assert 'column A: The column "title" was left out' in warnings(UNDERCOVER, text)[0]


def test_a_workbook_gives_what_its_cells_show():
    cells = '<c t="s"><v>0</v></c><c t="e"><f>-n+9</f><v>#NAME?</v></c><c><f>0.1*30</f><v>3.0000000000000004</v></c>'
    header = "".join(f'<c t="inlineStr"><is><t>{name}</t></is></c>' for name in ("name", "move", "wait", "turn"))
    rows = f'<row r="2">{header}</row><row r="5">{cells}<c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>'
    data = workbook({"Feuille1": rows}, ["Sea_x000D_\notter", "never", "a note"])
    (card,) = content(UNDERCOVER, data)["cards"]
    assert (card["title"], card["move"], card["wait"]) == ("Sea otter", "-n + 9", 3)


def test_gardens_on_unnamed_sheets_are_numbered():
    rows = rows_of(sample(UNDERCOVER, "garden.csv"))
    found = pack(UNDERCOVER, workbook({"Sheet1": rows, "Pond": rows, "Sheet3": rows}), "school_yard.xlsx")
    assert [garden["title"] for garden in found.content["gardens"]] == ["School yard 1", "Pond", "School yard 2"]


def test_json_takes_plain_lists_and_keywords_in_any_case():
    assert texts('\n\n{"penalties": ["Hum.", {"text": "Wink.", "needs": "Body"}]}') == ["Hum.", "Wink."]
    shouted = sample(FACES, "faces.json").replace('"range"', '"RANGE"')
    assert content(FACES, shouted) == content(FACES, sample(FACES, "faces.csv"))
