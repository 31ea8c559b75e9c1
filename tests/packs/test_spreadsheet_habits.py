"""What spreadsheets do to cells and files by themselves."""

import io
import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest

from tests.support.packs import INHUMAN, SAMPLES, UNDERCOVER, content, problems, warnings


def saved(rows, number_format=None, iso_dates=False):
    book, file = openpyxl.Workbook(iso_dates=iso_dates), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if number_format:
        book.active["A2"].number_format = number_format
    book.save(file)
    return file.getvalue()


def rewritten(data, changes):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for before, after in changes.items():
                part = part.replace(before.encode(), after.encode())
            new.writestr(name, part)
    return file.getvalue()


def strict(data):
    """With the namespaces of ISO 29500 Strict, and the attributes that Excel writes with them."""
    names = {
        f"http://schemas.openxmlformats.org/{each}/2006/": f"http://purl.oclc.org/ooxml/{each}/"
        for each in ("spreadsheetml", "officeDocument", "drawingml")
    }
    marks = {"<workbook ": '<workbook conformance="strict" ', "<workbookPr ": '<workbookPr dateCompatibility="0" '}
    return rewritten(data, names | marks)


def backgrounds(data):
    return [card["text"] for card in content(INHUMAN, data)["backgrounds"]]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (date(2026, 5, 4), "2026-05-04"),
        (datetime(2026, 5, 4, 9, 30), "2026-05-04 09:30:00"),
        (time(3, 16), "03:16:00"),
        (timedelta(hours=50), "2 days, 2:00:00"),
    ],
)
def test_a_card_that_became_a_date_is_warned_of(value, text):
    data = saved([["Background"], [value]])
    (warning,) = warnings(INHUMAN, data)
    assert backgrounds(data) == [text]
    assert f'row 2, column A: "{text}" looks like a date' in warning


@pytest.mark.parametrize("text", ["04-May", "May-26", "5/4/2026", "04.05.2026", "04/05/26", "2026-05-04 00:00:00"])
def test_so_is_one_that_was_then_saved_as_csv(text):
    assert "looks like a date" in warnings(INHUMAN, f"Background\n{text}")[0]


def test_a_date_in_a_title_or_a_sentence_and_a_sum_that_is_no_date_give_no_warning():
    assert warnings(INHUMAN, saved([[date(2026, 5, 4)], ["Background"], ["Born on 5/4/2026"]])) == []
    assert warnings(UNDERCOVER, "move,wait,turn\n9-2-4,2,left on 7") == []


def test_a_percentage_reads_as_it_is_shown():
    assert backgrounds(saved([["Background"], [1.1]], "0%")) == ["110%"]


def test_strict_open_xml_reads_as_any_workbook():
    data = (SAMPLES / INHUMAN / "module.xlsx").read_bytes()
    assert content(INHUMAN, strict(data)) == content(INHUMAN, data)
    assert backgrounds(strict(saved([["Background"], [date(2026, 5, 4)]], iso_dates=True))) == ["2026-05-04"]


def test_a_workbook_with_only_hidden_sheets_says_so():
    data = rewritten(saved([["Background"], ["Poet"]]), {'state="visible"': 'state="hidden"'})
    assert "no visible sheet" in problems(INHUMAN, data)[0]
