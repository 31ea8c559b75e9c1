"""The leader's script."""

from robotnight.games.undercover.content.advice import most_people
from robotnight.games.undercover.kit.lesson import Lesson
from robotnight.games.undercover.kit.pieces import HEDGE
from robotnight.games.undercover.kit.rules import endings
from robotnight.games.undercover.kit.wording import mode_name, words_for
from robotnight.games.undercover.rules.options import TEAMS
from robotnight.kernel.plurals import counted
from robotnight.printing.book import Book
from robotnight.printing.prose import Block, Table, Text

_HEAT, _DEALING, _UNLIMITED_ROUND, _TALK = 2, 3, 5, 5
"""These are in minutes."""


def _say(words: str) -> Text:
    return Text(f'"{words}"', 10, "bold", HEDGE)


def script(book: Book, lesson: Lesson) -> None:
    options, w, cast = lesson.options, words_for(lesson.options), lesson.setup.cast
    playing = _HEAT * cast.heats if options.is_race else lesson.minutes or _UNLIMITED_ROUND
    rounds = [(f"Round {number + 1}", playing + _DEALING) for number in range(len(lesson.rounds))]
    steps = [("Explain", _TALK), ("Practise", _TALK), *rounds, ("Talk it over", _TALK)]
    starts = [sum(minutes for _, minutes in steps[:at]) for at in range(len(steps) + 1)]
    timetable = [(f"{starts[at]} to {starts[at + 1]}", name) for at, (name, _) in enumerate(steps)]
    balls = cast.balls * (cast.pieces if options.is_race else cast.officers)
    needs = "a pen and a timer" if options.school else f"a pen, a timer, and {balls} balls of crumpled paper"
    away = "If someone is away, leave out a Robot's card, and give any special role of theirs to that Robot's player."
    if not options.is_race:
        away += f" The Officers then need {options.alive_percent}% of the Robots who play, rounded up."
    facing = "all facing the finish" if options.is_race else "facing any way"
    extra = "Anyone who crosses starts again." if options.is_race else f'Try a handshake, a tap, and "{w.question}"'
    left = [
        book.heading("Before the lesson"),
        Text(f"Lay out the garden from the map, cut out the cards, and put the names on the register. Bring {needs}."),
        Text(away),
        *_crowding(lesson),
        Table([("Minutes", "What"), *timetable], (1, 2)),
        book.heading("Explain"),
        _say(
            "Most of you will be Robots, who do just what a card says. A few will be people, pretending to be Robots."
        ),
        Text(
            "Hold up the practice page. Stand on a tile, find your steps, and take them. Show a move of 0"
            + (", and the wait." if options.is_race else ", a turn, and what to do at the edge.")
        ),
        book.heading("The practice round"),
        Text(f"Everyone is a Robot, and follows the top of the practice page. Spread out on the tiles, {facing}."),
        _say("Read your tile. Find your steps. Go!"),
        Text(f"Call three moves, and let neighbours check each other. Let them go on alone for a minute. {extra}"),
        Text("Read out Safety and the right-hand side of the rules. Leave the practice page where all can see it."),
    ]
    right = [
        book.heading("Each round"),
        Text("Give each player the card that the register lists for this round, face down.", lead="1."),
        Text("Give them half a minute to read. Answer questions in a whisper.", lead="2."),
        *(_race_script(lesson) if options.is_race else _stealth_script(lesson)),
        Text("Mark the score sheet. At the end of the round, collect the cards.", lead="6."),
        book.heading("Talk it over"),
        _say("What gave someone away? How could you check a walker, if you knew all the cards?"),
        _say("Each card has a rule, which turns your tile into steps. Can you write a rule for a quicker Robot?"),
    ]
    opening = f"{mode_name(options)} for {cast.pieces}, in about {starts[-1]} minutes. Say what is in bold quotes."
    book.sheet("Leader's script", "Leader's script", opening, left, right)


def _crowding(lesson: Lesson) -> list[Block]:
    cast, most = lesson.setup.cast, most_people(lesson.setup.garden)
    if cast.heats > 1:
        return [Text(f"The lanes are too few for all, so each round has {cast.heats} heats. The register gives them.")]
    if not lesson.options.is_race and cast.pieces > most:
        crush = f"This garden suits {counted(most, 'player')} at most. Use a larger one, or print for smaller groups."
        return [Text(crush, lead="Too crowded.")]
    return []


def _race_script(lesson: Lesson) -> list[Block]:
    options, cast = lesson.options, lesson.setup.cast
    balls = "" if options.school else f", with {counted(cast.balls, 'ball')} each"
    heats = " Do steps 3 to 6 for each heat. Those who wait keep their cards secret, and watch for Humans."
    return [
        Text(f"Line up the racers, one to a lane{balls}.{heats * (cast.heats > 1)}", lead="3."),
        _say("Ready, steady, go!"),
        Text("Stop when someone crosses the line. Before the winner tells, take a show of hands:", lead="4."),
        _say("Hands up if you think that our winner is a Human."),
        _say("Now, Humans who have just raced, show yourselves!"),
        Text("If a Robot won, have it walk its lane again, aloud, to show that it kept to its card.", lead="5."),
    ]


def _stealth_script(lesson: Lesson) -> list[Block]:
    options, w, cast = lesson.options, words_for(lesson.options), lesson.setup.cast
    teams = [team.capitalize() for team in TEAMS if options.has_teams]
    meetings = [_say(f"All close your eyes. Team {team}, look, find each other, and close them.") for team in teams]
    balls = "" if options.school else f", and give them {cast.balls} balls each"
    counts = [
        _say(f"Team {team}, stand apart. Robots, hands up if your first tap came from this team.") for team in teams
    ]
    return [
        *(meetings if options.know_team else ()),
        Text(
            f"Call the Officers to the edge{balls}. The rest take a start tile from their card, or the nearest free "
            "one, and face as its arrow points.",
            lead="3.",
        ),
        Text(
            f"Start the timer. On the score sheet, tick each {w.ball} used and each {w.assassin} caught. Stop "
            f"{endings(lesson)}.",
            lead="4.",
        ),
        Text("Score by a show of hands, with those who are out too:", lead="5."),
        _say(f"Stand still! Robots who were never tapped and never {w.hit}, put your hands up."),
        Text(f"With {counted(lesson.robots_needed, 'hand')} or more, the Officers win."),
        *[_say("Judges, name your three suspects.")] * options.school,
        _say(f"{w.assassins}, show yourselves!"),
        *counts,
        *[Text("If the Officers lost, the team with more hands wins.")] * options.has_teams,
    ]
