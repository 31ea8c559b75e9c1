"""Typed lines, and who hears them."""

from robotnight.games.inhuman_conditions.rules.actions import Channel
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.table import AnyTable, Line, LineKind, Spoken, TableT
from robotnight.kernel.text import is_blank, tidied

LINE_LENGTH = 400
NAME_LENGTH = 40
LINES_A_SEAT = 300


def typed(table: AnyTable, text: str | None, what: str = "A line", longest: int = LINE_LENGTH) -> str | None:
    if text is None:
        if not table.options.sealed_files:
            raise Errors.text_left_out(what=what)
        return None
    if any("\ud800" <= letter <= "\udfff" for letter in text):  # The action is stored as it came, in UTF-8.
        raise Errors.text_broken(what=what)
    if len(text := tidied(text)) > longest:
        raise Errors.text_too_long(what=what, longest=longest, length=len(text))
    if is_blank(text):
        raise Errors.text_empty(what=what)
    return text


def say(
    table: TableT,
    seat: int,
    text: str | None,
    kind: LineKind = "said",
    channel: Channel = "table",
    audience: frozenset[int] | None = None,
) -> TableT:
    if not table.typed:
        raise Errors.spoken_game()
    return note(table, seat, kind, typed(table, text), channel, audience)


def say_or_speak(table: TableT, seat: int, text: str | None, kind: LineKind = "said") -> TableT:
    """Records what is typed in a typed game, and merely reported in a spoken one."""
    return say(table, seat, text, kind) if table.typed or text != "" else table


def note(
    table: TableT,
    seat: int,
    kind: LineKind,
    text: str | None = "",
    channel: Channel = "table",
    audience: frozenset[int] | None = None,
) -> TableT:
    line = Line(seat, kind, text, table.step, channel, None if table.began is None else table.now - table.began)
    lines_by = table.lines_by | {seat: table.lines_by.get(seat, 0) + 1}
    return table.but(lines=(*table.lines, Spoken(line, audience)), lines_by=lines_by)


def has_breath(table: AnyTable, seat: int) -> bool:
    return table.lines_by.get(seat, 0) < LINES_A_SEAT


def spoke_since(table: AnyTable, seat: int, count: int) -> bool:
    """Tells whether the seat has said anything after the first so many lines."""
    return any(each.line.seat == seat and each.line.kind == "said" for each in table.lines[count:])


def heard_by(table: AnyTable, seat: int | None) -> list[Line]:
    """At the end every room's talk is opened. What is typed under Sealed Files never reaches a spectator."""
    if seat is None and table.options.sealed_files:
        return []
    opened = table.outcome is not None and not table.options.sealed_files
    return [each.line for each in table.lines if opened or each.audience is None or seat in each.audience]
