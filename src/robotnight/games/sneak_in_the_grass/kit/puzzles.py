"""The parts of the kit that hold boards: the levels, the campaign's later chapters, and a week of puzzles."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from robotnight.games.sneak_in_the_grass.content.built_in import built_in, chapters
from robotnight.games.sneak_in_the_grass.content.daily import puzzle_of
from robotnight.games.sneak_in_the_grass.content.fitting import cards_on_record
from robotnight.games.sneak_in_the_grass.kit import pieces
from robotnight.games.sneak_in_the_grass.kit.answers import draw_answers
from robotnight.games.sneak_in_the_grass.rules.levels import Content, Level, find_level
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.kernel.manifest import FIRST_DAY, LAST_DAY
from robotnight.printing.book import Book
from robotnight.printing.kit import Part

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_TASK = "Find the way home on which no mower gets a roll to spot you."


def usual_levels(options: Options, content: Content) -> list[Level]:
    """Returns the level that was chosen, or else the first chapter and the levels from packs."""
    return [find_level(content, options.level)] if options.level else cards_on_record(options, content).levels


def board_parts(options: Options, content: Content) -> list[Part]:
    levels = usual_levels(options, content)
    parts = [Part("levels", levels[0].title if len(levels) == 1 else "Levels", partial(_boards, levels))]
    if ours := [level for level in levels if level in built_in().levels]:
        parts.append(Part("answers", "Answers", lambda book, job: draw_answers(book, ours)))
    for number, (title, chapter) in [*enumerate(chapters().items(), start=1)][1:]:
        about = f"Chapter {number}, {title}, with answers"
        parts.append(Part(f"chapter-{number}", about, partial(_with_answers, chapter), usual=False))
    if options.week:
        parts.append(Part("daily", "Puzzles of the day, with answers", partial(_with_answers, _week_of(options.week))))
    return parts


def _week_of(day: date) -> list[Level]:
    if not FIRST_DAY <= day <= LAST_DAY:
        raise ValueError(f"options.week: there are puzzles from {FIRST_DAY} to {LAST_DAY}, and {day} is outside that.")
    days = {name: day + timedelta(place - day.weekday()) for place, name in enumerate(_WEEKDAYS)}
    return [Level(id="daily", title=f"{name} {each}", trick=_TASK, deal=puzzle_of(each)) for name, each in days.items()]


def _boards(levels: Sequence[Level], book: Book, job: object) -> None:
    for level in levels:
        pieces.level_board(book, level)


def _with_answers(levels: Sequence[Level], book: Book, job: object) -> None:
    _boards(levels, book, job)
    draw_answers(book, levels)
