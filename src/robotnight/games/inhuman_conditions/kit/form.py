"""The Investigator's form, which is also the checklist for an interview."""

from robotnight.games.inhuman_conditions.kit.cards import SLATE
from robotnight.printing.box import Box
from robotnight.printing.pen import Pen
from robotnight.printing.prose import INK, LINE, PAPER, SOFT_INK, Text

FORM = (188.0, 126.0)


def _section(pen: Pen, box: Box, title: str, lines: list[str]) -> Box:
    """A line that ends in a colon is to be written on."""
    pen.rect(box, line=INK, weight=0.25)
    top, body = box.inset(2, 1).split_top(5)
    pen.label(top, title.upper(), 8.5, "typed", SLATE, "left")
    for row, line in zip(body.rows(len(lines)) if lines else (), lines, strict=True):
        pen.label(row, line, 9.5, "regular", align="left")
        if line.endswith(":"):
            pen.line([(row.x + 21, row.bottom - 1), (row.right, row.bottom - 1)], LINE, 0.2)
    return body


def form(pen: Pen, box: Box, _: object) -> None:
    band, body = box.inset(4).split_top(9, gap=2)
    pen.rect(band, SLATE)
    title, number = band.inset(3, 0).columns((3, 1))
    pen.label(title, "RECORD OF INTERVIEW", 14, "typed", PAPER, "left")
    pen.label(number, "FORM VK-82S", 9, "typed", PAPER, "right")
    left, right = body.columns(2, gap=2)
    penalty, inducer, suspect, catalyzation = left.rows((22, 24, 34, 24), gap=2)
    _section(pen, penalty, "1. Penalty", ["Penalty:", "Performed to your satisfaction  ☐ ☐ ☐"])
    _section(pen, inducer, "2. Inducer", ["Module:", "Maze answered rightly at first  ☐ Yes  ☐ No"])
    _section(pen, suspect, "3. Suspect", ["Name:", "Background:", "☐ Cover sheet read aloud   ☐ Five minutes started"])
    minutes = "Letters  ___ → ___ → ___ → ___ → ___ → ___"
    _section(pen, catalyzation, "Continuous Catalyzation, if in play", [minutes, "Strikes  ☐ ☐"])
    notes, verdict, review = right.rows((48, 42, 16), gap=2)
    ruled = _section(pen, notes, "4. Notes, or an apology to the family", []).rows(6)
    pen.lines([((row.x, row.bottom - 1), (row.right, row.bottom - 1)) for row in ruled], LINE, 0.2)
    place, advice = (inside := _section(pen, verdict, "5. Verdict", [])).split_left(inside.width - 22, gap=2)
    pen.rect(place.inset(0, 1), line=LINE, radius=2)
    pen.label(place, "STAMP HERE", 9, "typed", LINE)
    pen.write(advice, [Text("ROBOT at any time. HUMAN only after the Final Question.", 8, colour=SOFT_INK)], "middle")
    _section(pen, review, "6. The Investigator was", ["☐ Correct    ☐ Incorrect    ☐ Dead"])
