"""The rules sheet, for one mode and one size of group."""

from robotnight.games.undercover.kit.lesson import Lesson
from robotnight.games.undercover.kit.wording import mode_name, words_for
from robotnight.kernel.plurals import counted
from robotnight.printing.advice import how_to_print
from robotnight.printing.book import Book
from robotnight.printing.prose import Block, Text

_SIZE = 11


def _line(text: str, lead: str = "") -> Text:
    return Text(text, _SIZE, lead=lead)


def _mix(lesson: Lesson) -> str:
    cast, w = lesson.setup.cast, words_for(lesson.options)
    people = [(cast.humans, "Human", None), (cast.assassins, w.assassin, w.assassins), (cast.officers, "Officer", None)]
    return ", ".join([counted(cast.robots, "Robot"), *(counted(*each) for each in people if each[0])])


def rules(book: Book, lesson: Lesson) -> None:
    options, w = lesson.options, words_for(lesson.options)
    opening = (
        "A crowd walks on numbered tiles. Most are Robots, and obey a card. A few are people, who try to win while "
        f"they pass for Robots. This kit is for {len(lesson.cards)} players: {_mix(lesson)}."
    )
    reads = "the number on your tile" if lesson.painted.whole else "the last digit of your tile"
    look_up = f"Find {reads} in its table" if lesson.has_tables else f"Put {reads} into its rule"
    left: list[Block] = [
        book.heading("Walking like a Robot"),
        _line(f"Keep your card secret. {look_up}, and take that many steps forwards, one tile each."),
        _line("If it says 0, stay put. Your next move is then exactly one step, whatever the card says."),
    ]
    if options.is_race:
        left.append(_line("After every move, a move of 0 too, wait as long as your card says. Keep to your lane."))
    else:
        turn = "make a quarter turn if it has a bent arrow" if lesson.has_tables else "turn if the card says so"
        left += [
            _line(f"After every move, a move of 0 too, look up the tile that you are now on, and {turn}. Then go on."),
            _line(
                "Never step off. At the edge, turn left on an odd tile or right on an even one until you can walk on, "
                "and finish your steps."
            ),
            _line("If someone is in your way, let them pass, or share the tile."),
        ]
    left.append(_line("Every card has a Robot's orders, so looking at yours gives nothing away."))
    safety = f"Walk, and only forwards. To {w.throw} someone, stop and say their name. That uses up a {w.ball}."
    if not options.school:
        safety = "Walk, and look where you are going. Throw gently, and never at a face. A miss uses up a ball."
    left += [book.heading("Safety"), _line(safety), *how_to_print(book, hides_faces=True, size=_SIZE)]
    right = _race(book, lesson) if options.is_race else _stealth(book, lesson)
    book.sheet("Rules", f"Undercover: {mode_name(options)}", opening, left, right)


def _race(book: Book, lesson: Lesson) -> list[Block]:
    w, cast = words_for(lesson.options), lesson.setup.cast
    heats = f"A round has {cast.heats} heats. The Humans take it if they win at least half of them."
    return [
        book.heading("The race"),
        _line(f"Start on the first tile of a lane of your own. Everyone has {counted(cast.balls, w.ball, w.balls)}."),
        _line(f"follow their cards. They never {w.throw} anyone, but should look as if they might.", "Robots"),
        _line(f"walk straight on as they like, or stand. They may {w.throw} anyone who seems Human.", "Humans"),
        _line(
            f"If you are {w.hit}, don't tell your role: {w.back_to_start}, and race again. On the way you can't be "
            f"{w.hit}, but a Human may still {w.throw} someone."
        ),
        book.heading("Winning"),
        _line("The first past the last tile wins, a Robot too. Those who finish together share the win."),
        *[_line(heats)] * (cast.heats > 1),
    ]


def endings(lesson: Lesson) -> str:
    options, w = lesson.options, words_for(lesson.options)
    last = f"the last {w.ball} is used"
    ways = [f"when no {w.assassin} is left"]
    ways.append(f"{counted(options.spree_seconds, 'second')} after {last}" if options.spree else f"when {last}")
    ways += [f"after {counted(lesson.minutes, 'minute')}"] * bool(lesson.minutes)
    return f"{', '.join(ways[:-1])}, or {ways[-1]}, whichever comes first"


def _stealth(book: Book, lesson: Lesson) -> list[Block]:
    options, w, cast = lesson.options, words_for(lesson.options), lesson.setup.cast
    wait = f" Before the next tap they must count to {options.tap_seconds}, and take a step that their card wouldn't."
    teams = f"the team of {w.assassins} with more {w.kills} wins, and a tie is shared"
    return [
        book.heading("Stealth"),
        _line(
            f"Shake hands with anyone who comes within {counted(options.reach, 'tile')} of you, counting along rows "
            "and columns. Then leave that person alone for ten seconds."
        ),
        _line(
            f"walk as they like, and try to pass for Robots. They {w.kill} a Robot by tapping its wrist with a finger "
            "during a handshake. A tap does nothing to anyone else." + wait * bool(options.tap_wait),
            w.assassins,
        ),
        _line(f"that is {w.dead} walks on as if nothing had happened, and remembers who tapped it first.", "A Robot"),
        _line(
            f'are known to all, and walk as they like. They may ask anyone within reach: "{w.question}" A {w.dead} '
            f"Robot says {w.unwell}, and is out. Everyone else says {w.well}.",
            "Officers",
        ),
        _line(
            f"Each Officer has {counted(cast.balls, w.ball, w.balls)}, and may {w.throw} anyone but an Officer. "
            f"Whoever is {w.hit} says their role, and is out."
        ),
        _line(f"When you are out, {w.leave}."),
        book.heading("Winning"),
        _line(f"The round ends {endings(lesson)}."),
        _line(
            f"The Officers win if at least {lesson.robots_needed} of the {cast.robots} Robots were never tapped and "
            f"never {w.hit}. Otherwise {teams if options.has_teams else f'the {w.assassins} win'}."
        ),
    ]
