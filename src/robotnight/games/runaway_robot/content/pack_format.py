"""Helper faces from a spreadsheet: a row for each Helper, with its four answers in words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.content.wording import answer_in_words, facts_in
from robotnight.games.runaway_robot.rules.faces import Content, Face, holds
from robotnight.games.runaway_robot.rules.tiles import NUMBERS
from robotnight.packs.format import Cells, Deck, Draft, Notes, PackFormat, TableKind
from robotnight.packs.remarks import quoted
from robotnight.packs.tables import Row, whole_number

ANSWERS = ("answer 1", "answer 2", "answer 3", "answer 4")
MOST_FACTS = 2
"""No more fit on the edge of a tile."""
_LONGEST_ANSWER = 100
_TELLS_LITTLE = 16


def _read_faces(rows: Sequence[Row]) -> Iterator[Draft]:
    for row in rows:
        helper, answers = row.number("helper", NUMBERS), []
        for name in ANSWERS:
            text = row.text(name, _LONGEST_ANSWER)
            if not text or len(text) > _LONGEST_ANSWER:
                continue
            number = whole_number(text)
            answers.append(facts := facts_in(text if number is None else str(number)) or [])
            if not facts:
                examples = '"red or green", "circle", "not divisible by 3" or "1 to 5" (1-5 may turn into a date)'
                row.problem(name, f"{quoted(text)} is no answer. Write one like {examples}.")
            elif any(value not in NUMBERS for fact in facts for value in fact.values() if type(value) is int):
                row.problem(name, f"{quoted(text)} has a number that is not from 1 to 20.")
        kinds = {fact["type"] for facts in answers for fact in facts}
        asks = kinds.pop() if len(kinds) == 1 and "divisible" not in kinds else "facts"
        if row.valid:
            places = {f"answers[{at}]": row.at(name) for at, name in enumerate(ANSWERS)}
            yield Draft("faces", {"helper": helper, "asks": asks, "answers": answers}, row.at("helper"), places)


class Faces(PackFormat):
    decks: ClassVar[Mapping[str, Deck]] = {"faces": Deck("Helper", "Helpers", most=8 * len(NUMBERS))}
    tables = (
        TableKind({"helper": ("tile", "number"), **dict.fromkeys(ANSWERS, ())}, ("helper", *ANSWERS), _read_faces),
    )

    def templates(self) -> Mapping[str, Cells]:
        rows: Cells = [(face.helper, *map(answer_in_words, face.answers)) for face in built_in().faces]
        return {"faces": [("helper", *ANSWERS), *rows]}

    def examine(self, card: Face, notes: Notes) -> Face:
        left = set(NUMBERS)
        for at, facts in enumerate(card.answers):
            about = f"answers[{at}]"
            lists = (getattr(fact, name) for fact in facts for name in ("colours", "shapes") if hasattr(fact, name))
            if not 1 <= len(facts) <= MOST_FACTS or any(len(set(each)) < len(each) or not each for each in lists):
                notes.problem(about, f"An answer has 1 or {MOST_FACTS} facts, and names a colour or a shape once.")
                return card
            tiles, said = {n for n in NUMBERS if all(holds(fact, n) for fact in facts)}, quoted(answer_in_words(facts))
            if not tiles:
                notes.problem(about, f"No tile is {said}.")
            elif twice := tiles - left:
                notes.problem(about, f"{said} and an earlier answer are both true of {_listed(twice)}.")
            elif len(tiles) >= _TELLS_LITTLE:
                notes.warn(about, f"{said} is true of {len(tiles)} tiles, so Helper {card.helper} will tell little.")
            left -= tiles
        if left:
            notes.problem("", f"None of Helper {card.helper}'s answers is true of {_listed(left)}.")
        return card

    def examine_together(self, content: Content, notes: Notes) -> None:
        if missing := set(NUMBERS) - {face.helper for face in content.faces}:
            notes.problem(
                "", f"To replace ours it needs all 20 Helpers, and it lacks {_listed(missing)}. Add it instead."
            )


def _listed(tiles: set[int]) -> str:
    return ", ".join(map(str, sorted(tiles)))


FORMAT = Faces()
