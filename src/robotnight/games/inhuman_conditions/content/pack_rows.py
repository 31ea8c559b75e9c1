"""Modules, Backgrounds and Penalties from a table: a row for each card, whose `kind` says what it is."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from robotnight.games.inhuman_conditions.content.printed_drives import is_third_drive
from robotnight.games.inhuman_conditions.rules.cards import LONGEST_TEXT, LONGEST_TITLE, MOST_TIMES
from robotnight.kernel.text import tidied
from robotnight.packs.format import Draft
from robotnight.packs.remarks import Place
from robotnight.packs.tables import Row

KINDS = ("pitch", "cover", "primary", "secondary", "patient", "violent", "human", "background", "penalty")
_NEEDED = {
    "cover": (1, "cover"),
    "primary": (3, "primary prompts"),
    "secondary": (3, "secondary prompts"),
    "patient": (3, "Patient Robots"),
    "violent": (6, "rows for Violent Robots, one for each drive but the Penalty"),
}
_RULE, _QUESTIONS = ("example", "counterexample", "words"), ("question 1", "question 2")
_COLUMNS_READ = {
    "cover": ("deeper",),
    "primary": _QUESTIONS,
    "secondary": _QUESTIONS,
    "patient": ("title", *_RULE, "story"),
    "violent": ("title", *_RULE, "times", "story"),
    "human": ("title",),
    "background": ("title",),
    "penalty": (*_RULE, "needs"),
}
_HUMANS = 6
_LONGEST_PHRASE, _MOST_PHRASES = 40, 200
_TALLIES = ["Tap whenever a question surprises you.", "Tap whenever the Investigator writes something down."]
_PLAIN_HUMAN = {
    "title": "Certified Organic",
    "text": "You were grown, not built. The paperwork is still catching up.",
    "tallies": _TALLIES,
}
_STORIES = {"patient": "Something in you has been switched off.", "violent": "Something in you has come loose."}


def read_cards(rows: Sequence[Row]) -> Iterator[Draft]:
    modules: dict[str, list[tuple[str, Row]]] = {}
    module = ""
    for row in rows:
        kind = row.choice("kind", KINDS)
        _check_spare_cells(row, kind)
        if kind == "background":
            yield from _background(row, "text" if row["text"] or not row["title"] else "title")
        elif kind == "penalty":
            yield from _penalty(row, "text")
        elif row["module"] or module or kind:
            # A module's name may be written once, or merged down over its rows.
            module = row.text("module", LONGEST_TITLE, module or None) if kind else row["module"] or module
            modules.setdefault(module.casefold(), []).append((kind, row))
    for name, cards in modules.items():
        if name:
            yield from _module(cards)


def _check_spare_cells(row: Row, kind: str) -> None:
    for name in ("title", *_QUESTIONS, *_RULE, "times", "needs", "story", "deeper"):
        if not kind or not row[name] or name in _COLUMNS_READ.get(kind, ()):
            continue
        if name in _QUESTIONS:  # They follow the text, so this may well be the rest of it.
            row.problem(name, f"A {kind} row has no questions. If its text has a comma, put it in quotation marks.")
        else:
            row.warnings.add(row.at(name), f'A {kind} row has no use for "{name}", so this was left out.')


def read_backgrounds(rows: Sequence[Row]) -> Iterator[Draft]:
    return (draft for row in rows for draft in _background(row, "background"))


def read_lists(rows: Sequence[Row]) -> Iterator[Draft]:
    """Reads a column of Penalties, and perhaps one of Backgrounds beside it."""
    for row in rows:
        if row["background"]:
            yield from _background(row, "background")
        if row["penalty"] or not row["background"]:
            yield from _penalty(row, "penalty")


def _background(row: Row, column: str) -> Iterator[Draft]:
    fields = {"text": row.text(column, LONGEST_TITLE)}
    if row.valid:
        yield Draft("backgrounds", fields, row.at(column))


def _penalty(row: Row, column: str) -> Iterator[Draft]:
    needs = row.choice("needs", ("voice", "body", "nothing"), "nothing")
    fields = _rule(row, column) | {"needs": None if needs == "nothing" else needs}
    if row.valid:
        yield Draft("penalties", fields, row.at(column), _places(row, ""))


def _rule(row: Row, column: str = "text") -> dict[str, Any]:
    listed = re.split("[,;]", row["words"])
    phrases = [*filter(None, map(tidied, listed if len(listed) > 1 else row.lines("words")))]
    if len(phrases) > _MOST_PHRASES or any(len(phrase) > _LONGEST_PHRASE for phrase in phrases):
        row.problem("words", f"List up to {_MOST_PHRASES} words or short phrases, with commas between them.")
    return {
        "text": row.text(column, LONGEST_TEXT),
        "example": row.text("example", LONGEST_TEXT, ""),
        "counterexample": row.text("counterexample", LONGEST_TEXT, ""),
        "checks": [{"type": "words", "any": phrases}] if phrases else [],
    }


def _places(row: Row, path: str) -> dict[str, Place]:
    return {f"{path}{name}": row.at(name) for name in ("text", "example", "counterexample", "times")}


def _module(cards: Sequence[tuple[str, Row]]) -> Iterator[Draft]:
    first, rows = cards[0][1], {kind: [row for each, row in cards if each == kind] for kind in KINDS}
    title, pairs = first["module"], _paired(rows["violent"])
    rows["violent"] = [row for pair in pairs for row in pair]
    if all(kind for kind, _ in cards):  # A row of no known kind may be the one that seems to be missing.
        for kind, (needed, what) in _NEEDED.items():
            if len(rows[kind]) != needed:
                row = rows[kind][-1] if rows[kind] else first
                row.problem("kind", f"{title} needs {needed} {what}, and has {len(rows[kind])}.")
    for kind, most in (("pitch", 1), ("human", _HUMANS)):
        for row in rows[kind][most:]:
            row.problem("kind", f"{title} can have {most} of these rows.")

    def prompt(row: Row) -> dict[str, Any]:
        questions = [row.text(name, LONGEST_TEXT) for name in _QUESTIONS]
        return {"directive": row.text("text", LONGEST_TEXT), "questions": questions}

    def robot(row: Row, kind: str, number: int) -> dict[str, Any]:
        name = row.text("title", LONGEST_TITLE, f"Model {kind[0].upper()}{number + 1}")
        return {"type": kind, "title": name, "text": row.text("story", LONGEST_TEXT, _STORIES[kind])}

    def drive(row: Row) -> dict[str, Any]:
        return _rule(row) | ({"times": row.number("times", range(1, MOST_TIMES + 1))} if row["times"] else {})

    humans = [
        _PLAIN_HUMAN | {"title": row.text("title", LONGEST_TITLE, "Human"), "text": row.text("text", LONGEST_TEXT)}
        for row in rows["human"]
    ] or [_PLAIN_HUMAN]
    fields = {
        "title": title,
        "pitch": "".join(row.text("text", LONGEST_TEXT) for row in rows["pitch"]) or "A module of your own.",
        "cover": "".join(row.text("text", LONGEST_TEXT) for row in rows["cover"]),
        "primary": [prompt(row) for row in rows["primary"]],
        "secondary": [prompt(row) for row in rows["secondary"]],
        "patient": [robot(row, "patient", at) | {"restriction": _rule(row)} for at, row in enumerate(rows["patient"])],
        "violent": [robot(pair[0], "violent", at) | {"drives": [*map(drive, pair)]} for at, pair in enumerate(pairs)],
        "human": [{"type": "human", **humans[at % len(humans)]} for at in range(_HUMANS)],
        "deeper": any(row.choice("deeper", ("yes", "no"), "no") == "yes" for row in rows["cover"]),
    }
    places: dict[str, Place] = {}
    for at, row in enumerate(rows["patient"]):
        places |= _places(row, f"patient[{at}].restriction.")
    for at, pair in enumerate(pairs):
        for which, row in enumerate(pair):
            places |= _places(row, f"violent[{at}].drives[{which}].")
    if all(row.valid for _, row in cards):
        yield Draft("modules", fields, first.at("module"), places)


def _paired(drives: Sequence[Row]) -> list[list[Row]]:
    """Two drives make one Violent Robot: those with one title, or else those that follow each other.

    A row for its third drive is left out, since the rules give it that one.
    """
    pairs: list[list[Row]] = []
    titled: dict[str, list[Row]] = {}
    for row in drives:
        if (title := row["title"].casefold()) in titled:
            titled[title].append(row)
        elif pairs and not title and len(pairs[-1]) < (3 if is_third_drive(row["text"]) else 2):
            pairs[-1].append(row)
        else:
            pairs.append([row])
            if title:
                titled[title] = pairs[-1]
    pairs = [[row for row in pair if len(pair) < 3 or not is_third_drive(row["text"])] for pair in pairs]
    pairs = [pair for pair in pairs if pair]
    for pair in pairs if sum(map(len, pairs)) == _NEEDED["violent"][0] else ():
        if len(pair) != 2:
            pair[-1].problem("title", f"A Violent Robot has 2 rows with one title, and this has {len(pair)}.")
    return pairs
