"""Paragraphs and tables, which shrink until they fit."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple
from xml.sax.saxutils import escape

from msgspec import Struct
from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Paragraph, Table

from robotnight.printing.box import Box
from robotnight.printing.typeface import Font, printable

INK, SOFT_INK, LINE, PAPER = "#1b1a2b", "#55546a", "#9c9bab", "#ffffff"

Align = Literal["left", "centre", "right"]

_ALIGNMENTS: dict[Align, Literal[0, 1, 2]] = {"left": TA_LEFT, "centre": TA_CENTER, "right": TA_RIGHT}
_LEADING = 1.22
_ENDLESS = 1e6


class Block(Struct, frozen=True):
    """Something that is set in a column."""


class Text(Block, frozen=True):
    text: str
    size: float = 10
    font: Font = "regular"
    colour: str = INK
    align: Align = "left"
    lead: str = ""
    """Words in bold before it."""
    gap: float = 0.45
    """Above it, in its own size."""


class Tabled(Block, frozen=True):
    """The first row is its header."""

    rows: Sequence[Sequence[object]]
    shares: Sequence[float]
    size: float = 9.5
    align: Align = "left"
    gap: float = 0.6
    padding: float = 0.2


class Column(NamedTuple):
    """Set at one scale."""

    flowables: list[tuple[Flowable, float]]
    """Each with how far down it ends, in points."""
    height: float


def fitted(
    columns: Sequence[tuple[Box, Sequence[Block]]], lacking: dict[str, str], scale: float
) -> tuple[list[Column], float]:
    """The columns at the largest scale, up to this one, at which all of them fit, and that scale."""
    while True:
        laid = [_column(blocks, box.width * mm, scale, lacking) for box, blocks in columns]
        excess = max(column.height / (box.height * mm) for column, (box, _) in zip(laid, columns, strict=True))
        if excess <= 1:
            return laid, scale
        scale *= min(0.96, excess**-0.5)  # Height goes roughly with the square of the size.


def _column(blocks: Sequence[Block], width: float, scale: float, lacking: dict[str, str]) -> Column:
    flowables: list[tuple[Flowable, float]] = []
    height = 0.0
    for block in blocks:
        assert isinstance(block, Text | Tabled)
        made = _paragraph(block, scale, lacking) if isinstance(block, Text) else _table(block, width, scale, lacking)
        height += made.wrap(width, _ENDLESS)[1] + (block.gap * block.size * scale if flowables else 0)
        flowables.append((made, height))
    return Column(flowables, height)


def _paragraph(block: Text, scale: float, lacking: dict[str, str]) -> Flowable:
    # A paragraph won't break at a no-break space, so a line of them would run off the card.
    text, font = printable(" ".join(block.text.split()), block.font, lacking)
    lead = f'<font name="bold">{escape(printable(block.lead, "bold", lacking)[0])}</font> ' if block.lead else ""
    size = block.size * scale
    style = ParagraphStyle(
        "",
        fontName=font,
        fontSize=size,
        leading=size * _LEADING,
        textColor=HexColor(block.colour),
        alignment=_ALIGNMENTS[block.align],
    )
    style.spaceShrinkage = 0
    return Paragraph(lead + escape(text), style)


def _table(block: Tabled, width: float, scale: float, lacking: dict[str, str]) -> Flowable:
    def cell(value: object, font: Font) -> Flowable:
        return _paragraph(Text(str(value), block.size, font, align=block.align), scale, lacking)

    rows = [[cell(value, "regular" if at else "bold") for value in row] for at, row in enumerate(block.rows)]
    whole, padding = ((0, 0), (-1, -1)), block.padding * block.size * scale
    style: list[Any] = [
        ("FONT", *whole, "regular"),
        ("VALIGN", *whole, "MIDDLE"),
        ("LINEBELOW", (0, 1), (-1, -1), 0.3, LINE),
        ("LINEBELOW", (0, 0), (-1, 0), 0.8, INK),
        *((f"{side}PADDING", *whole, padding) for side in ("TOP", "BOTTOM", "LEFT", "RIGHT")),
    ]
    return Table(rows, [width * share / sum(block.shares) for share in block.shares], style=style)
