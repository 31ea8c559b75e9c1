"""The pages to read: the rules, the leader's script, the register and the scores."""

from math import ceil

from robotnight.games.undercover.advice import most_people
from robotnight.games.undercover.kit import pieces
from robotnight.games.undercover.kit.lesson import Lesson
from robotnight.games.undercover.kit.wording import counted, role_name, words_for
from robotnight.games.undercover.options import TEAMS
from robotnight.printing.advice import how_to_print
from robotnight.printing.book import Book
from robotnight.printing.prose import Block, Tabled, Text

_ROUND_OF_A_RACE, _DEALING, _UNLIMITED_ROUND = 2, 3, 5
"""In minutes."""
_ON_A_REGISTER = 30


def _mode(lesson: Lesson) -> str:
    return "Race" if lesson.options.is_race else "Stealth in teams" if lesson.options.has_teams else "Stealth"


def _mix(lesson: Lesson) -> str:
    cast, w = lesson.setup.cast, words_for(lesson.options)
    people = [(cast.humans, "Human", None), (cast.assassins, w.assassin, w.assassins), (cast.officers, "Officer", None)]
    return ", ".join([counted(cast.robots, "Robot"), *(counted(*each) for each in people if each[0])])


def _robots_needed(lesson: Lesson) -> int:
    return ceil(lesson.setup.cast.robots * lesson.options.alive_percent / 100)


def rules(book: Book, lesson: Lesson) -> None:
    w = words_for(lesson.options)
    opening = (
        "A crowd walks on numbered tiles. Most are Robots, and obey a card. A few are people, who want to win without "
        f"being seen to try. This kit is for {len(lesson.cards)} players: {_mix(lesson)}."
    )
    reads = "the number on your tile" if lesson.painted.whole else "the last digit of your tile"
    left: list[Block] = [
        book.heading("Walking like a Robot"),
        Text(f"Keep your card secret. Find {reads} in its table, and take that many steps, one tile each.", 12),
        Text("If it says 0, stay put. Your next move is then exactly one step, whatever the table says.", 12),
    ]
    if lesson.options.is_race:
        left.append(Text("After every move, wait as long as your card says. Never step backwards.", 12))
    else:
        left += [
            Text("After every move, look up the tile that you are now on, and turn if it has a bent arrow.", 12),
            Text(
                "Never step off. At the edge, turn left on an odd tile or right on an even one until you can go on.", 12
            ),
        ]
    left += [Text("Everyone has a table, so that looking at your card gives nothing away.", 12)]
    right = _race(book, lesson) if lesson.options.is_race else _stealth(book, lesson)
    if lesson.options.school:
        left += [
            book.heading("Safety"),
            Text(f"Walk, and only forwards. To {w.throw} someone, stop and say their name.", 12),
        ]
    book.sheet("Rules", f"Undercover: {_mode(lesson)}", opening, [*left, *how_to_print(book, hides_faces=True)], right)


def _race(book: Book, lesson: Lesson) -> list[Block]:
    w, balls = words_for(lesson.options), lesson.setup.cast.balls
    return [
        book.heading("The race"),
        Text(f"Start on the first tile of a lane of your own. Everyone has {counted(balls, w.ball, w.balls)}.", 12),
        Text(f"follow their cards. They never {w.throw} anyone, but should look as if they might.", 12, lead="Robots"),
        Text(f"walk straight on as they like, or stand. They may {w.throw} anyone who seems Human.", 12, lead="Humans"),
        Text(f"If you are {w.hit}, {w.back_to_start}, and race again. You can't be {w.hit} on the way.", 12),
        book.heading("Winning"),
        Text("The first past the last tile wins, a Robot too. Those who finish together share the win.", 12),
    ]


def _stealth(book: Book, lesson: Lesson) -> list[Block]:
    options, w, cast = lesson.options, words_for(lesson.options), lesson.setup.cast
    wait = (
        f" They must then count {options.tap_seconds}, and take a step that their card wouldn't, before they tap again."
    )
    last = f"the last {w.ball} is used"
    endings = [f"no {w.assassin} is left", f"{options.spree_seconds} seconds after {last}" if options.spree else last]
    endings += (
        [f"{counted(options.minutes, 'minute')} have passed"] if options.minutes and not options.by_the_book else []
    )
    otherwise = f"the team with more {w.kills} wins" if options.has_teams else f"the {w.assassins} win"
    return [
        book.heading("Stealth"),
        Text(f"Shake hands with anyone who comes within {counted(options.reach, 'tile')} of you.", 11),
        Text(
            f"walk as they like. They {w.kill} a Robot by tapping its wrist in a handshake, and can't harm anyone else."
            + wait * bool(options.tap_wait),
            11,
            lead=w.assassins,
        ),
        Text(f"that is {w.dead} walks on as if nothing had happened.", 11, lead="A Robot"),
        Text(
            f'start on the edge, and all know them. They may ask anyone near: "{w.question}" A {w.dead} Robot says no, '
            f"and is out. Everyone else says yes. Each has {counted(cast.balls, w.ball, w.balls)}. Whoever is {w.hit} "
            "says their role, and is out.",
            11,
            lead="Officers",
        ),
        Text(f"When you are out, {w.leave}.", 11),
        book.heading("Winning"),
        Text(f"The round ends at the first of these: {'; '.join(endings)}.", 11),
        Text(
            f"The Officers win if at least {_robots_needed(lesson)} of the {cast.robots} Robots are {w.alive}. One "
            f"that was {w.hit} is not. Otherwise {otherwise}.",
            11,
        ),
    ]


def script(book: Book, lesson: Lesson) -> None:
    options, w, cast = lesson.options, words_for(lesson.options), lesson.setup.cast
    limited = options.minutes and not options.by_the_book
    playing = _ROUND_OF_A_RACE * cast.heats if options.is_race else options.minutes if limited else _UNLIMITED_ROUND
    steps = [
        ("Explain", 5),
        ("Practise", 5),
        *((f"Round {n + 1}", playing + _DEALING) for n in range(len(lesson.rounds))),
    ]
    steps.append(("Talk it over", 5))
    starts = [sum(minutes for _, minutes in steps[:at]) for at in range(len(steps) + 1)]
    timetable = [(starts[at], name, minutes) for at, (name, minutes) in enumerate(steps)]
    balls = cast.balls * (cast.pieces if options.is_race else cast.officers)
    needs = "a timer" if options.school else f"a timer, and {balls} balls of crumpled paper"
    left = [
        book.heading("Before the lesson"),
        Text(
            f"Lay out the garden from the map, cut out the cards, and write the names on the register. Bring {needs}."
        ),
        Text("If someone is away, leave out their card. If it isn't a Robot's, swap it with a Robot's first."),
        *_crowding(lesson),
        Tabled([("Minute", "What", "Takes"), *timetable], (1, 2, 1)),
        book.heading("Explain"),
        _say(
            "Most of you will be Robots, who do just what a card says. A few will be people, pretending to be Robots."
        ),
        Text("Hold up the practice page. Stand on a tile, find it in the table, and take the steps. Show a move of 0."),
        book.heading("The practice round"),
        Text("Everyone is a Robot, and follows the practice page. Spread out on the tiles, all facing one way."),
        _say("Read your tile. Find your steps. Go!"),
        Text(
            "Call three moves together, and let neighbours check each other. Then let them go on alone for a minute."
            + (
                " Anyone who crosses starts again."
                if options.is_race
                else f' Practise a handshake with a tap, and "{w.question}"'
            )
        ),
        Text("Then read out the right-hand side of the rules."),
    ]
    right = [
        book.heading("Each round"),
        Text(
            "Stack the cards by the register's column for this round, and hand them out face down, in that order.",
            lead="1.",
        ),
        Text("Give them half a minute to read. Answer questions in a whisper.", lead="2."),
        *(_racing(lesson) if options.is_race else _sneaking(lesson)),
        Text("Mark the score sheet, and collect the cards.", lead="6."),
        book.heading("Talk it over"),
        _say("What gave someone away? How could you check a walker, if you knew all the tables?"),
        _say("Each table comes from a rule, printed above it. Can you write a rule for a quicker Robot?"),
    ]
    opening = f"{_mode(lesson)} for {cast.pieces}, in about {starts[-1]} minutes, with no device. Say what is in bold."
    book.sheet("Leader's script", "Leader's script", opening, left, right)


def _say(words: str) -> Text:
    return Text(f"“{words}”", 10.5, "bold", pieces.HEDGE)


def _crowding(lesson: Lesson) -> list[Block]:
    cast, most = lesson.setup.cast, most_people(lesson.setup.garden)
    if cast.heats > 1:
        return [
            Text(f"There are too few lanes for all, so each round has {cast.heats} heats. The register gives them.")
        ]
    crowded = not lesson.options.is_race and cast.pieces > most
    return [
        Text(f"This garden suits {most} players at most. Expect a crush, or print for two groups.", font="bold")
    ] * crowded


def _racing(lesson: Lesson) -> list[Block]:
    heats = " Those who wait are judges." if lesson.setup.cast.heats > 1 else ""
    return [
        Text(
            f"Line up the racers, one to a lane.{heats} Start them, and stop when someone crosses the line.", lead="3."
        ),
        Text("Before the winner tells, take a show of hands:", lead="4."),
        _say("Hands up if you think that our winner is a Human. Now, Humans, put your hands up!"),
        Text("If a Robot won, have it walk its lane again, aloud, to show that it kept to its card.", lead="5."),
    ]


def _sneaking(lesson: Lesson) -> list[Block]:
    options, w = lesson.options, words_for(lesson.options)
    balls = "" if options.school else ", and give them their balls"
    teams = [
        _say(
            f"Team {team.capitalize()}, stand apart. {w.dead.capitalize()} Robots, hands up if one of them tapped you "
            "first."
        )
        for team in (TEAMS if options.has_teams else ())
    ]
    return [
        Text(
            f"Call the Officers to the edge{balls}. The rest take a start tile from their card, or the nearest free "
            "one.",
            lead="3.",
        ),
        Text(f"Start the timer. Keep count of the {w.balls} used, and of the {w.assassins} caught.", lead="4."),
        Text("At the end, score by a show of hands:", lead="5."),
        _say(f"Stand still! Robots who were never tapped and never {w.hit}, put your hands up."),
        Text(f"With {_robots_needed(lesson)} hands or more, the Officers win."),
        _say(f"{w.assassins}, show yourselves!"),
        *teams,
    ]


def practice(book: Book, lesson: Lesson) -> None:
    """One table, large enough to hold up. It is one of those in play, so it is worth learning."""
    with book.page("Practice", "Practice: everyone is a Robot", alone=True) as body:
        program, (large, rest) = lesson.setup.programs[0], body.split_top(78, gap=8)
        with book.pen.at((large.x, large.y), scale=2.2):
            pieces.draw_table(
                book.pen, large._replace(x=0, y=0, width=large.width / 2.2, height=large.height / 2.2), program, lesson
            )
        wait = f"Then count {program.card.wait} slowly." if lesson.options.is_race else "Then turn by your new tile."
        top, rest = rest.split_top(32, gap=4)
        others = lesson.setup.programs[1:]
        lines = [
            Text(f"Find your tile. Take the steps. {wait}", 17, "bold"),
            Text("After a 0, your next move is 1 step.", 17),
        ]
        book.pen.write(top, lines + [book.heading("The other tables in play, for sharp eyes")] * bool(others))
        for place, other in zip(rest.grid(2, 3, gap=6), others, strict=False):
            pieces.draw_table(book.pen, place.split_top(30)[0], other, lesson)


def register(book: Book, lesson: Lesson) -> None:
    w, setup = words_for(lesson.options), lesson.setup
    seats, heats = range(len(lesson.cards)), ["Heat"] * (setup.cast.heats > 1)
    fair = all(any(cards[seat].role != "robot" for cards in lesson.rounds) for seat in seats)
    opening = "Keep this from the players. It gives each one's card, and any special role."
    opening += " Everyone has such a role once." * fair
    header = ("", "Name", *heats, *(f"Round {number + 1}" for number in range(len(lesson.rounds))))

    def row(seat: int) -> tuple[object, ...]:
        held = [cards[seat] for cards in lesson.rounds]
        cells = [f"{card.number} {role_name(card.role, w)}" if card.role != "robot" else card.number for card in held]
        return seat + 1, "", *[setup.heat_of(seat) + 1] * len(heats), *cells

    shares = (0.5, 3, *[0.7] * len(heats), *[1.5] * len(lesson.rounds))
    for start in seats[::_ON_A_REGISTER]:
        table = Tabled([header, *map(row, seats[start : start + _ON_A_REGISTER])], shares, 10.5, padding=0.35)
        book.sheet("Register", "Register", opening, [table])


def scores(book: Book, lesson: Lesson) -> None:
    options, w, rounds = lesson.options, words_for(lesson.options), range(1, len(lesson.rounds) + 1)
    if options.is_race:
        header = ["Round", "Heat", "Winner", "Hands for Human", "Human or Robot?"]
        rows = [[number, heat + 1] for number in rounds for heat in range(lesson.setup.cast.heats)]
        opening = "The Humans take a round if they win at least half of its heats."
    else:
        teams = [f"{team.capitalize()} {w.kills}" for team in TEAMS if options.has_teams]
        header = [
            "Round",
            f"{w.balls.capitalize()} used",
            f"{w.assassins} caught",
            f"Robots {w.alive}",
            *teams,
            "Winners",
        ]
        rows = [[number] for number in rounds]
        opening = f"The Officers need {_robots_needed(lesson)} Robots {w.alive}."
    padded = [[*row, *[""] * (len(header) - len(row))] for row in rows]
    book.sheet("Scores", "Scores", opening, [Tabled([header, *padded], [1] * len(header), 11, padding=0.7)])
