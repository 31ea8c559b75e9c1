"""Sneak in the Grass on a table, with two decks and a die."""

from typing import TypeAlias

from robotnight.games.sneak_in_the_grass.kit import pieces
from robotnight.games.sneak_in_the_grass.kit.pieces import Counter
from robotnight.games.sneak_in_the_grass.kit.puzzles import board_parts, usual_levels
from robotnight.games.sneak_in_the_grass.rules import dealing
from robotnight.games.sneak_in_the_grass.rules.board import GRASS, MOVES_A_TURN, OPEN, WALL, Board
from robotnight.games.sneak_in_the_grass.rules.levels import Content
from robotnight.games.sneak_in_the_grass.rules.options import MOST_PLAYERS, MOST_ROBOTS, Options
from robotnight.games.sneak_in_the_grass.rules.sight import GRASS_BONUS, HIDING_BONUS, NEEDED_AT_DISTANCE
from robotnight.printing.advice import how_to_print
from robotnight.printing.book import Book
from robotnight.printing.kit import Job, Kit, Part
from robotnight.printing.prose import Table, Text

_Job: TypeAlias = Job[Options, Content]

_SUITS = {"S": "♠ spades", "H": "♥ hearts", "C": "♣ clubs", "D": "♦ diamonds"}


def _rules(book: Book, job: _Job) -> None:
    opening = (
        "Robot mowers patrol a lawn of playing cards. Bring the warhead back to where you started, or wreck every "
        f"mower. 1 to {MOST_PLAYERS} players win or lose together. You need two decks with their jokers, a die, and "
        "the counters."
    )
    limit = f", or when round {job.options.max_rounds} ends" if job.options.max_rounds else ""
    left = [
        book.heading("Setting up"),
        Text(
            f"Deal one deck face up, {dealing.WIDTH} wide and {dealing.HEIGHT} high. Draw from the other to place each "
            "piece on its matching card, drawing again until it fits. A joker matches either joker. If that deck "
            "runs out, deal again."
        ),
        Text("The warhead, on no wall.", lead="1."),
        Text(
            f"Each player, on no wall and at least {dealing.PLAYERS_FROM_WARHEAD} steps from it, along rows and "
            "columns. Put their flag there too: it is their origin.",
            lead="2.",
        ),
        Text(
            f"The mowers, {job.options.robots} of them, on open ground at least {dealing.ROBOTS_FROM_PLAYERS} steps "
            f"from every player. More is harder, up to {MOST_ROBOTS}.",
            lead="3.",
        ),
        Text("Shuffle again, and draw a facing for each piece. Roll a pattern for each mower, and note it.", lead="4."),
        Text("A level is laid out for you. If it has too few starts, share them out in order."),
        book.heading("A round"),
        Text(
            f"Each living player has {MOVES_A_TURN} moves, in turn, and then so has each mower, in order of letter. "
            "The tables give what each action costs, and unused moves are lost. Pieces step only forwards, and may "
            "share a card."
        ),
        Text(
            "On patrol a mower follows its pattern. The edge, a wall, grass and another working mower block it. It "
            "never climbs. A count of steps, or half an about-turn, carries over to the next round."
        ),
        book.heading("Being seen"),
        Text(
            "A mower sees its own card and straight ahead, up to the top of the first wall. Check after each action of "
            "yours, and each move of a mower. Roll to stay unseen, by the table. Within one turn, or one mower's go, "
            "the same two roll again only if the die needed has risen."
        ),
    ]
    right = [
        book.heading("The hunt"),
        Text(
            "A mower hunts whoever it spotted last. Put its cross-hair where it saw them. It takes the cheapest way "
            "there, through grass and past other mowers, or as near as it can get. Ties go to a step, then left, then "
            "right. When it is about to move and is there already, or its quarry is dead, the hunt ends: it leaves any "
            "grass, and starts its pattern afresh."
        ),
        Text(
            "It is deadly to everyone it has spotted in this hunt. They die when it enters their card, or is about to "
            "move while on it, or when they step onto its card from the one that it faces."
        ),
        book.heading("Attacking"),
        Text(
            f"Stand on open ground right behind a mower, facing its way, and roll. On {job.options.attack_roll} or "
            "more it is a wreck, which blocks nothing. Otherwise roll it a different pattern, and any hunt goes on. "
            "Either way your turn ends."
        ),
        book.heading("Winning"),
        Text(
            "Step onto the warhead to pick it up. A carrier who dies leaves it to a living player on that card, or "
            "drops it. After an action settle death, then the warhead, then victory, then sight."
        ),
        Text(
            "All of you win, the dead too, when the carrier is on their own origin or every mower is a wreck. You lose "
            f"when all are dead{limit}."
        ),
        *how_to_print(book, hides_faces=False),
    ]
    book.sheet("Rules", "Sneak in the Grass", opening, left, right)


def _tables(book: Book, job: _Job) -> None:
    sample = Board((OPEN * 2 + GRASS + WALL * 2,))
    costs = [
        ("A step or a quarter turn, on open ground or along walls", sample.step_cost((0, 0), (1, 0))),
        ("A step into, through or out of grass", sample.step_cost((1, 0), (2, 0))),
        ("A quarter turn in grass", sample.turn_cost((2, 0))),
        ("Climbing up or down a wall", sample.step_cost((2, 0), (3, 0))),
        ("Hiding, until your next turn", MOVES_A_TURN),
        ("An attack, which ends the turn", 1),
    ]
    covers = {
        "In the open": 0,
        "In or behind grass": GRASS_BONUS,
        "Hiding": HIDING_BONUS,
        "Hiding, with grass": GRASS_BONUS + HIDING_BONUS,
    }
    sight = [(name, *(_roll(needed - bonus) for needed in NEEDED_AT_DISTANCE)) for name, bonus in covers.items()]
    ground = [
        ("Any club", "Grass"),
        ("Any other jack, queen or king", "A wall"),
        ("The rest, and jokers", "Open ground"),
    ]
    facings: list[tuple[str, str]] = [(_SUITS[suit], facing) for suit, facing in dealing.FACING_OF_SUIT.items()]
    facings.append(("A joker", "draw again"))
    left = [
        book.heading("The board"),
        Table([("Card", "Is"), *ground], (3, 2), 10.5),
        book.heading("Facings"),
        Table([("Suit", "Faces"), *facings], (3, 2), 10.5),
        book.heading("What moves cost"),
        Table([("To do", "Moves"), *costs], (4, 1), 10.5),
        book.heading("The die that keeps you unseen"),
        Table([("Distance", *range(len(NEEDED_AT_DISTANCE))), *sight], (2.4, 1, 1, 1, 1, 1), 10.5),
        Text(f"From {len(NEEDED_AT_DISTANCE)} cards away you are safe. Grass is no help on top of a wall."),
    ]
    right = [
        book.heading("Patterns"),
        Table([("Die", "The mower goes"), *enumerate(pieces.PATTERNS, start=1)], (1, 7), 10.5),
        book.heading("Your mowers, in pencil"),
        _mower_notes(range(MOST_ROBOTS)),
    ]
    book.sheet("Tables", "The tables", "Keep this page beside the board. Agree which side is north.", left, right)
    if more := range(MOST_ROBOTS, _most_mowers(job)):
        book.sheet("More mowers", "More mowers", "For a crowded level. Small letters move last.", [_mower_notes(more)])


def _mower_notes(mowers: range) -> Table:
    rows = [(pieces.mower_letter(number + 1), "", "", "") for number in mowers]
    header = ("Mower", "Pattern", "Steps", "Has spotted")
    return Table([header, *rows], (1.1, 1.2, 1, 1.8), 10.5, padding=0.35, to_fill_in=True)


def _most_mowers(job: _Job) -> int:
    return max([MOST_ROBOTS, *(len(level.deal.robots) for level in usual_levels(job.options, job.content))])


def _roll(needed: int) -> str:
    return "seen" if needed > 6 else "safe" if needed <= 1 else f"{needed}+"


def _counters(book: Book, job: _Job) -> None:
    mowers = range(1, _most_mowers(job) + 1)
    seats = range(1, job.players + 1)
    counters = [*(Counter("player", n) for n in seats), *(Counter("origin", n) for n in seats), Counter("warhead")]
    counters += [*(Counter("mower", n) for n in mowers), *(Counter("hunt", n) for n in mowers)]
    counters += [Counter("hiding")] * job.players
    book.cards("Counters", pieces.COUNTER, counters, pieces.counter_face, pieces.counter_back)


def _parts(job: _Job) -> list[Part]:
    return [
        Part("rules", "Rules", _rules),
        Part("tables", "Tables", _tables),
        Part("counters", "Counters", _counters),
        *board_parts(job.options, job.content),
    ]


KIT = Kit(
    _parts,
    "A game by Tim Park. Printed by Robot Night, with its own tables and art",
    pieces.GREEN,
    range(1, MOST_PLAYERS + 1),
    MOST_PLAYERS,
    {"level": None},
)
