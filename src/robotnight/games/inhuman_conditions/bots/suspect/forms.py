"""The shapes in the script that a question has, and what they ask for."""

import re
from collections.abc import Iterator

from robotnight.games.inhuman_conditions.bots.suspect.question import Question
from robotnight.games.inhuman_conditions.content.script import Shape, script


def shapes_of(question: Question) -> Iterator[tuple[Shape, re.Match[str]]]:
    for shape in script().shapes[question.kind]:
        if found := _fit(shape, question):
            yield shape, found


def follow_up_shapes_of(question: Question) -> list[tuple[Shape, re.Match[str]]]:
    return [(shape, found) for shape in script().follow_ups if (found := _fit(shape, question))]


def _fit(shape: Shape, question: Question) -> re.Match[str] | None:
    possible = not shape.words or any(word in question.text for word in shape.words)
    possible = possible and (not shape.scene or bool(re.search(shape.scene, question.typed.lower())))
    found = re.match(shape.pattern, question.text) if possible else None
    return None if found and shape.unless and re.search(shape.unless, question.text) else found


def is_answered_by(question: Question, line: str) -> bool | None:
    """Tells whether a line has what is asked for, such as a colour, or None if the question asks for no such thing."""
    shape, _ = next(shapes_of(question))
    return bool(re.search(shape.answered_by, line)) if shape.answered_by else None


def is_specific(question: Question) -> bool:
    """Tells whether it is a follow-up that a shape answers better than a story's general details do."""
    return any(_fit(shape, question) for shape in script().shapes[question.kind] if shape.specific)


def is_only_a_follow_up(question: Question) -> bool:
    """Tells whether such a shape accounts for every word of it."""
    fits = (_fit(shape, question) for shape in script().shapes[question.kind] if shape.specific)
    return any(found and found.end() == len(question.text) for found in fits)
