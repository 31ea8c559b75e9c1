"""The practice page, the register and the score sheet."""

from robotnight.games.undercover.kit import pieces
from robotnight.games.undercover.kit.lesson import Lesson
from robotnight.games.undercover.kit.wording import role_name, words_for
from robotnight.games.undercover.rules.options import TEAMS
from robotnight.kernel.plurals import counted
from robotnight.printing.book import Book
from robotnight.printing.box import Box
from robotnight.printing.prose import Table, Text

_ON_A_REGISTER, _ON_A_SCORE_SHEET = 30, 24
_ENLARGED = 2.2


def practice(book: Book, lesson: Lesson) -> None:
    """Prints the most varied of the tables in play, which is worth learning, large enough to hold up."""
    pen, racing = book.pen, lesson.options.is_race
    program, *others = sorted(lesson.setup.programs, key=lambda each: -len(set(each.steps.values())))
    with book.page("Practice", "Practice: everyone is a Robot", alone=True) as body:
        large, rest = body.split_top(78, gap=8)
        with pen.at((large.x, large.y), scale=_ENLARGED):
            pieces.draw_table(pen, Box(0, 0, large.width / _ENLARGED, large.height / _ENLARGED), program, lesson)
        then = pieces.waiting(program) if racing else "turn by your new tile"
        top, rest = rest.split_top(30, gap=2)
        lines = [
            Text(f"Read your tile. Take the steps. Then {then}.", 17, "bold"),
            Text("On 0 steps, stay put. Your next move is then 1 step.", 17),
        ]
        pen.write(top, lines + [book.heading("The other cards in play, for sharp eyes")] * bool(others))
        for place, other in zip(rest.grid(2, 3, gap=5), others, strict=False):
            wait, table = place.split_bottom(4.5)
            pieces.draw_table(pen, table, other, lesson)
            if racing:
                pen.label(wait, f"Then {pieces.waiting(other)}.", 9, "regular", align="left")


def register(book: Book, lesson: Lesson) -> None:
    w, setup = words_for(lesson.options), lesson.setup
    seats, heats = range(len(lesson.cards)), ["Heat"] * (setup.cast.heats > 1)
    fair = all(any(cards[seat].role != "robot" for cards in lesson.rounds) for seat in seats)
    opening = "Keep this from the players. It gives the number of each one's card, and any special role."
    opening += " Everyone has such a role at least once." * fair
    header = ("", "Name", *heats, *(f"Round {number + 1}" for number in range(len(lesson.rounds))))

    def row(seat: int) -> tuple[object, ...]:
        held = [cards[seat] for cards in lesson.rounds]
        cells = [f"{card.number} {role_name(card.role, w)}" if card.role != "robot" else card.number for card in held]
        return seat + 1, "", *[setup.heat_of(seat) + 1] * len(heats), *cells

    shares = (0.55, 3, *[0.7] * len(heats), *[1.5] * len(lesson.rounds))
    for start in seats[::_ON_A_REGISTER]:
        table = Table(
            [header, *map(row, seats[start : start + _ON_A_REGISTER])], shares, 10.5, padding=0.35, to_fill_in=True
        )
        book.sheet("Register", "Register", opening, [table])


def scores(book: Book, lesson: Lesson) -> None:
    options, w, rounds = lesson.options, words_for(lesson.options), range(1, len(lesson.rounds) + 1)
    cast = lesson.setup.cast
    rows: list[list[object]]
    if options.is_race:
        columns = {"Round": 0.8, "Heat": 0.7, "Winner": 2.5, "Hands for Human": 1.8, "The winner was": 2.2}
        rows = [[number, heat + 1, "", "", "☐ Human ☐ Robot"] for number in rounds for heat in range(cast.heats)]
        opening = "The Humans take a round if they win at least half of its heats."
    else:
        teams = {f"{team.capitalize()} {w.kills}": 1.1 for team in TEAMS if options.has_teams}
        columns = {"Round": 0.9, f"{w.balls.capitalize()} used": 1.6, f"{w.assassins} caught": 1.3}
        columns |= {f"Robots {w.alive}": 1.2, **teams, "Winners": 1.5}
        ticks = ["☐ " * cast.balls * cast.officers, "☐ " * cast.assassins]
        rows = [[number, *ticks, *[""] * (len(columns) - 3)] for number in rounds]
        opening = f"The Officers need {counted(lesson.robots_needed, 'Robot')} {w.alive}."
    for start in range(0, len(rows), _ON_A_SCORE_SHEET):
        page: list[list[object]] = [list(columns), *rows[start : start + _ON_A_SCORE_SHEET]]
        padding = 0.5 if options.is_race else 1.2
        book.sheet(
            "Scores", "Scores", opening, [Table(page, [*columns.values()], 11, padding=padding, to_fill_in=True)]
        )
