"""What is wrong with a pack, or unwise, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from robotnight.kernel.parsing import shorten
from robotnight.packs import limits

_LONGEST_QUOTE = 40


class Place(NamedTuple):
    """Rows and columns count from 1, as a spreadsheet's do. `path` leads into JSON."""

    file: str
    sheet: str | None = None
    row: int | None = None
    column: int | None = None
    path: str | None = None

    def __str__(self) -> str:
        sheet, row = self.sheet and f"sheet {self.sheet}", self.row and f"row {self.row}"
        column = self.column and f"column {column_letters(self.column)}"
        return ", ".join(part for part in (self.file, sheet, row, column, self.path) if part)


class Remark(Struct, frozen=True):
    message: str
    """The message begins with the place."""
    sheet: str | None = None
    row: int | None = None
    column: str | None = None


class BadPack(ValueError):
    """A pack can't be used. The message has a line for each problem."""

    def __init__(self, problems: Sequence[Remark]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems)


class Remarks:
    def __init__(self) -> None:
        self._said: dict[tuple[Place, str], None] = {}

    def __len__(self) -> int:
        return len(self._said)

    def add(self, place: Place, text: str) -> None:
        self._said[place, text] = None

    def listed(self) -> list[Remark]:
        """Returns the remarks from the top of each sheet down."""
        sheets = list(dict.fromkeys(place.sheet for place, _ in self._said))
        said = sorted(self._said, key=lambda each: (sheets.index(each[0].sheet), each[0].row or 0, each[0].column or 0))
        more = [Remark(f"And {len(said) - limits.REMARKS} more.")] if len(said) > limits.REMARKS else []
        return [remark(place, text) for place, text in said[: limits.REMARKS]] + more


def remark(place: Place, text: str) -> Remark:
    column = column_letters(place.column) if place.column else None
    return Remark(f"{shorten(str(place))}: {shorten(text)}", place.sheet, place.row, column)


def unreadable(place: Place, text: str) -> BadPack:
    """Returns the error to raise for a problem that leaves nothing more to be read."""
    return BadPack([remark(place, text)])


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}…"'


def column_letters(number: int) -> str:
    higher, last = divmod(number - 1, 26)
    return (column_letters(higher) if higher else "") + chr(ord("A") + last)
