import pytest

from robotnight.packs.spreadsheet_text import as_text

FORMULAS = ["=1+1", "+A1", "-Ada", "@Ada", "\uff1d1+1"]
VALUES = ["007", "1e5", "3/4", "12:30", "5 pm", "50%", "$5", "(5)", "May 2", "2-Sept", "TRUE", "#N/A", "٣"]


@pytest.mark.parametrize("text", FORMULAS + VALUES)
def test_what_a_spreadsheet_would_work_out_gets_an_apostrophe(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "Ada", "Ada 2", "May", "Mark 2", "R2-D2", "O'Neil", "Anne-Marie", "🤖", "שרה 2"])
def test_other_text_is_left_alone(text):
    assert as_text(text) == text


def test_no_formula_begins_after_a_semicolon():
    assert as_text("Ada;=1+1; Bob") == "Ada;'=1+1; Bob"
