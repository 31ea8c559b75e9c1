"""Past a limit, a pack is refused, and soon."""

import io
import struct
import time
import tracemalloc
import zipfile

import pytest

from robotnight.packs import limits
from tests.support.packs import INHUMAN, SNEAK, UNDERCOVER, pack, problems, report, workbook

FULL = limits.FILE_BYTES - 100
CARDS = "name,move,wait,turn\n"
GARDEN = {"A": [[1, 2], [3, 4]]}
SHARED = '<c t="s"><v>0</v></c>'

PAST_A_LIMIT = {
    "size": (UNDERCOVER, lambda: "1" * (limits.FILE_BYTES + 1), "512 KB at most"),
    "rows": (UNDERCOVER, lambda: "1,2\n" * 2001, "row 2001: A pack can have 2000 rows"),
    "columns": (UNDERCOVER, lambda: "1," * (FULL // 2), "row 1: A pack can have 100 columns"),
    "one typed line": (UNDERCOVER, lambda: "1 " * (FULL // 2), "column BI: A garden can be 60 tiles each way"),
    "one word": (SNEAK, lambda: "w" * FULL, "This is no pack"),
    "line breaks": (UNDERCOVER, lambda: "\n" * FULL, "There is nothing in it"),
    "long garden": (UNDERCOVER, lambda: ("1," * 59 + "1\n") * 2000, "row 61, column A: A garden can be 60 tiles"),
    "wide level": (SNEAK, lambda: "level,map\nA," + "." * 21, "A level can be 20 tiles each way"),
    "cards": (INHUMAN, lambda: "penalty\n" + "".join(f"Say {n}.\n" for n in range(101)), "100 Penalties"),
    "drives": (
        INHUMAN,
        lambda: "kind,module,title,text\n" + "".join(f"violent,M,{n},a\n" for n in range(1999)),
        "needs 1 cover",
    ),
    "text": (INHUMAN, lambda: "penalty\n" + "a" * 401, "row 2, column A: The penalty can have 400 characters"),
    "formula": (UNDERCOVER, lambda: CARDS + "A," + "(" * FULL + ",1,never", "row 2, column B: "),
    "formula depth": (UNDERCOVER, lambda: CARDS + f"A,{'(' * 9}n{')' * 9},1,never", "nested more than 8 deep"),
    "JSON cards": (UNDERCOVER, lambda: '{"cards":[' + "0," * (FULL // 2) + "0]}", "100 Robot cards"),
    "JSON number": (UNDERCOVER, lambda: '{"gardens":[{"rows":[[' + "9" * FULL + "]]}]}", "rows[0][0]: Expected"),
    "JSON depth": (UNDERCOVER, lambda: '{"game":' + "[" * 30 + "]" * 30 + "}", "nested 20 deep"),
    "JSON abyss": (UNDERCOVER, lambda: "[" * FULL, "nested 20 deep"),
    "unzipped": (UNDERCOVER, lambda: workbook(GARDEN, parts={"x": bytes(limits.UNPACKED_BYTES)}), "unpack to 4 MB"),
    "bzip2": (UNDERCOVER, lambda: workbook(GARDEN, compression=zipfile.ZIP_BZIP2), "not an xlsx workbook"),
    "shared text": (UNDERCOVER, lambda: workbook({"A": f"<row>{SHARED * 90}</row>" * 90}, ["a" * 10**6]), "to 4 MB"),
    "cells": (UNDERCOVER, lambda: workbook({"A": "<row>" + "<c/>" * 500_000 + "</row>"}), "too many cells"),
    "styles": (UNDERCOVER, lambda: workbook(GARDEN, parts={"xl/styles.xml": "<xf/>" * 40_000}), "much formatting"),
    "sheets": (UNDERCOVER, lambda: workbook({f"S{n}": [] for n in range(51)}), "50 sheets at most"),
    "last cell": (
        UNDERCOVER,
        lambda: workbook({"A": '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'}),
        "row 1048576: A pack can have 100 columns",
    ),
    "entities": (
        UNDERCOVER,
        lambda: workbook(GARDEN, parts={"xl/sharedStrings.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
        "damaged",
    ),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_past_a_limit_it_is_refused_quickly(case):
    game, make, expected = PAST_A_LIMIT[case]
    data, start = make(), time.process_time()
    assert expected in "\n".join(problems(game, data))
    assert time.process_time() - start < 5


def test_a_zip_that_understates_its_size_is_not_unpacked():
    size = 30_000_000
    data = workbook(GARDEN, parts={"xl/worksheets/sheet1.xml": bytes(size)})
    lying = data.replace(struct.pack("<I", size), struct.pack("<I", 1000))
    report(UNDERCOVER, workbook(GARDEN))
    tracemalloc.start()
    said, (_, peak) = problems(UNDERCOVER, lying), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "damaged" in said[0]
    assert peak < limits.UNPACKED_BYTES


def test_sheets_that_share_their_cells_are_refused():
    sheets, listing = {"A": [[1, 2]], "B": [[1, 2]]}, "xl/workbook.xml"
    sharing = zipfile.ZipFile(io.BytesIO(workbook(sheets))).read(listing).replace(b"rId2", b"rId1")
    assert "damaged" in problems(UNDERCOVER, workbook(sheets, parts={listing: sharing}))[0]


def test_problems_past_a_hundred_are_counted():
    said = problems(UNDERCOVER, ("1,2,3,4,5,6,7x,8x,9x\n") * 50)
    assert (len(said), said[-1]) == (101, "And 50 more.")


def test_the_limits_hold_for_packs_together():
    def penalties(first):
        return "penalty\n" + "".join(f"Say {n}.\n" for n in range(first, first + 60))

    assert "that makes 120" in problems(INHUMAN, penalties(0), beside=[pack(INHUMAN, penalties(60), "a")])[0]
    eight = [pack(INHUMAN, f"penalty\nSay {n}.", str(n)) for n in range(limits.PACKS)]
    assert "8 packs at once" in problems(INHUMAN, "penalty\nHum.", beside=eight)[0]


def test_the_largest_garden_is_read():
    rows = [[(x * y + x) % 10 for x in range(60)] for y in range(60)]
    assert pack(UNDERCOVER, workbook({"A": rows})).content["gardens"][0]["rows"] == rows
