"""The examples in docs/playing/packs.md."""

import re
from pathlib import Path

import pytest

from tests.support.packs import FACES, SNEAK, UNDERCOVER, report

MANUAL = (Path(__file__).parents[2] / "docs" / "playing" / "packs.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "heading", "summary"),
    [(FACES, "helper", "2 Helpers"), (UNDERCOVER, "move", "2 Robot cards"), (SNEAK, "map", "1 level")],
)
def test_each_example_table_is_a_sound_pack(game, heading, summary):
    (table,) = (part for part in MANUAL.split("\n\n") if f"| **{heading}** |" in part)
    header, _, *rows = re.sub(r"\*\*|`", "", table).splitlines()
    found = report(game, "\n".join(row[1:-1] for row in (header, *rows)))
    assert (found.summary, found.problems) == (summary, [])
