import io
import json
import sys

import pytest

from tests.support.packs import SAMPLES

GARDEN = SAMPLES / "undercover" / "garden.csv"


@pytest.mark.parametrize("file", ["mine.csv", "mine.tsv", "mine.XLSX", "mine.json"])
def test_a_template_passes_the_check(robotnight, file):
    assert robotnight("pack", "template", "inhuman-conditions", "--out", file).status == 0
    assert robotnight("pack", "check", "inhuman-conditions", file) == (
        0,
        f"{file}: 1 module, 3 Backgrounds, 4 Penalties.\n  Animal Husbandry (id animal-husbandry)\n",
        "",
    )


def test_a_template_does_not_write_over_someones_cards(robotnight, refusal, tmp_path):
    (tmp_path / "mine.csv").write_text("my own")
    assert "--force" in refusal("pack", "template", "undercover", "--out", "mine.csv")
    assert (tmp_path / "mine.csv").read_text() == "my own"
    assert robotnight("pack", "template", "undercover", "--out", "mine.csv", "--kind", "garden", "--force").status == 0
    assert robotnight("pack", "check", "undercover", "mine.csv").out.startswith("mine.csv: 1 garden.")


def test_a_template_of_one_sheet_tells_of_the_other(robotnight):
    assert "--kind it can also write: garden" in robotnight("pack", "template", "undercover", "--out", "a.csv").out
    assert "--kind" not in robotnight("pack", "template", "undercover", "--out", "a.xlsx").out


def test_mistaken_commands_are_refused(refusal):
    assert ".xlsx" in refusal("pack", "template", "undercover", "--out", "mine.doc")
    assert "cards, garden" in refusal("pack", "template", "undercover", "--out", "a.csv", "--kind", "pond")
    assert "Can't read" in refusal("pack", "check", "undercover", "missing.csv")
    assert "undercover" in refusal("pack", "check", "chess", GARDEN)
    assert "Two packs" in refusal("simulate", "undercover", "--players", 2, "--pack", GARDEN, "--pack", GARDEN)


def test_json_has_what_was_read(robotnight):
    status, out, _ = robotnight("pack", "check", "undercover", GARDEN, "--json")
    content = json.loads(GARDEN.with_suffix(".json").read_bytes())
    assert (status, json.loads(out)) == (0, {"ok": True, "content": content, "problems": [], "warnings": []})


def test_a_bad_pack_exits_with_2_and_a_line_for_each_problem(robotnight, tmp_path):
    (tmp_path / "garden.csv").write_text("1,2,3\n4,7a,5\n6,7,8.5\n")
    status, out, err = robotnight("pack", "check", "undercover", "garden.csv")
    assert (status, out, len(err.splitlines())) == (2, "", 2)
    assert 'garden.csv, row 2, column B: "7a" is not a whole number.' in err
    status, out, _ = robotnight("pack", "check", "undercover", "garden.csv", "--json")
    found = json.loads(out)
    assert (status, found["ok"], found["content"]) == (2, False, None)
    assert [(each["row"], each["column"]) for each in found["problems"]] == [(2, "B"), (3, "C")]


def test_pasted_text_comes_on_standard_input_and_a_warning_is_no_failure(robotnight, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"name\tmove\twait\tturn\nRock\t0\t1\tnever\n")))
    status, out, err = robotnight("pack", "check", "undercover", "-")
    assert (status, out) == (0, "pasted text: 1 Robot card.\n  Rock (id rock)\n")
    assert err.startswith("warning: pasted text, row 2, column B: Rock never moves")


def test_a_simulation_plays_the_level_in_the_pack(robotnight, tmp_path):
    (tmp_path / "gift.txt").write_text("P> W # .\n. . # R^6\n")
    words = "simulate", "sneak-in-the-grass", "--players", 1, "--games", 3, "--jobs", 1, "--json"
    status, out, _ = robotnight(*words, "--pack", "gift.txt")
    summary = json.loads(out)
    assert (status, summary["win_rate"]) == (0, [1.0])
    assert summary["steps"] <= 3 * 5
