"""A puzzle's whole chain of reasoning, its grade, and the next step for a player who asks for a hint."""

from collections.abc import Sequence

from robotnight.games.runaway_robot.rules.actions import Hint
from robotnight.games.runaway_robot.rules.deal import Deal, Grade
from robotnight.games.runaway_robot.rules.puzzles.position import (
    Faces,
    Position,
    clue_about,
    is_single,
    numbers_of,
    position_of,
)
from robotnight.games.runaway_robot.rules.puzzles.questions import Layouts
from robotnight.games.runaway_robot.rules.puzzles.reasoner import reason_out, reasons_of
from robotnight.games.runaway_robot.rules.puzzles.worksheet import Worksheet
from robotnight.games.runaway_robot.rules.reasons import (
    Doubt,
    Grouped,
    LeftOver,
    Mistake,
    Narrowed,
    Note,
    Question,
    Reason,
    Supposed,
)
from robotnight.games.runaway_robot.rules.tiles import numbers_in, tile_set


def chain_of(deal: Deal, faces: Faces, played: Sequence[tuple[int, int]] = ()) -> list[Reason]:
    """Returns the steps from the start to the Runaway. They follow the player's questions, where those were right."""
    sheet, numbers = Worksheet(position_of(deal, faces)), numbers_of(deal)
    while question := _as_far_as_a_question(sheet, faces, played):
        sheet.hear(question.tile, clue_about(numbers[question.tile], question.helper, faces))
    return reasons_of(sheet)


def grade_of(chain: Sequence[Reason]) -> Grade:
    if questions := sum(isinstance(reason, Question) for reason in chain):
        return "one-question" if questions == 1 else "two-questions"
    if any(isinstance(reason, Grouped | Supposed) for reason in chain):
        return "hard"
    return "medium" if any(map(leans_on_the_unknown, chain)) else "easy"


def leans_on_the_unknown(reason: Reason) -> bool:
    """Returns whether a step can't name its tile yet, or uses a neighbour that hasn't been named."""
    if not isinstance(reason, Narrowed):
        return False
    return len(reason.notes[0].numbers) > 1 or any(it and not it.known for it in (reason.above, reason.below))


def next_step(position: Position, faces: Faces, asked: Hint, earlier: Sequence[Reason]) -> Reason:
    """Returns the first step that neither the player's notes nor an earlier hint holds. It uses no secret."""
    *possible, suspects = position.possible()
    marks = [tile_set(numbers) for numbers in asked.notes] + [0] * (len(possible) - len(asked.notes))
    crossed = tile_set(asked.crossed_out)
    for tile, numbers in enumerate(marks):
        if numbers and possible[tile] & ~numbers:
            return Mistake(tile, uses=[], notes=[])
    if crossed & suspects:
        return Mistake(None, uses=[], notes=[])
    marks = [numbers or position.missing for numbers in marks]
    for reason in earlier:
        crossed |= tile_set(reason.numbers) if isinstance(reason, Grouped) else 0
        for note in reason.notes:
            marks[note.tile] &= tile_set(note.numbers)

    sheet = Worksheet(position)
    sheet.suspects &= ~crossed
    for tile, numbers in enumerate(marks):
        if is_single(numbers):
            sheet.pencil(tile, numbers, 0)
        sheet.pencilled[tile] &= numbers
    _as_far_as_a_question(sheet, faces)

    def is_news(reason: Reason) -> bool:
        if isinstance(reason, Grouped):
            numbers = tile_set(reason.numbers)
            return bool(numbers & ~crossed) or any(marks[note.tile] & ~numbers for note in reason.notes)
        if isinstance(reason, Doubt):
            return not any(isinstance(it, Doubt) and it.suspects == reason.suspects for it in earlier)
        return True

    return next(filter(is_news, reasons_of(sheet)))


def _as_far_as_a_question(sheet: Worksheet, faces: Faces, played: Sequence[tuple[int, int]] = ()) -> Question | None:
    reason_out(sheet)
    if sheet.lines and isinstance(sheet.lines[-1].reason, LeftOver):
        return None
    layouts, needs = Layouts(sheet.position.rows(), faces), 0
    right = layouts.right_questions(sheet.position.hand)
    helper, tile = next((question for question in played if question in right), right[0])
    notes = [Note(each, numbers_in(sheet.free(each))) for each in sheet.open]
    for each in sheet.open:
        needs |= sheet.grounds(each)
    sheet.write(Doubt(layouts.suspects(layouts.all), uses=[*sheet.open], notes=notes), needs)
    question = Question(helper, tile, layouts.cases(helper, tile), uses=[], notes=[])
    sheet.write(question, 0)
    return question
