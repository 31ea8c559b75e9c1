"""The Runaway Robot on paper."""

from typing import TypeAlias

from robotnight.games.runaway_robot.content.reference import reference
from robotnight.games.runaway_robot.content.wording import answer_in_words
from robotnight.games.runaway_robot.kit import pieces
from robotnight.games.runaway_robot.kit.puzzle_pages import draw_puzzles
from robotnight.games.runaway_robot.rules.deal import CHARTS, Options
from robotnight.games.runaway_robot.rules.faces import Content
from robotnight.printing.advice import how_to_print
from robotnight.printing.book import Book
from robotnight.printing.kit import Job, Kit, Part
from robotnight.printing.prose import Block, Table, Text

_Job: TypeAlias = Job[Options, Content]


def _rules(book: Book, job: _Job) -> None:
    opening = (
        "One of twenty robots has run away. Question the rest, and work out together which it was. "
        "For 2 to 5 players, in about 10 minutes. You need the 20 tiles, and a board and a pencil each."
    )
    arrows = " The arrows on their backs point that way." if book.two_sided else ""
    left = [
        book.heading("Setting up"),
        Text("Shuffle the tiles. Put one aside, face down and unseen. That is the Runaway.", 11, lead="1."),
        Text("Choose who starts. Deal each player Personal Robots and Helpers, by the deal charts.", 11, lead="2."),
        Text(
            "Look at your Personal Robots, and lay them face down in a row, in order of number, with the smallest on "
            f"your left.{arrows} Keep your Helpers in your hand.",
            11,
            lead="3.",
        ),
        book.heading("A turn"),
        Text(
            "Lay one of your Helpers face up in front of any face-down robot, your own too. It asks a question, and "
            "has an answer on each edge. The robot's owner turns it until the true answer points away from that "
            "robot, to the middle of the table.",
            11,
        ),
        Text(
            "A robot can be asked more than once. A Helper's own number is a clue too: it can't be the Runaway. "
            "Play goes on to the left.",
            11,
        ),
        book.heading("Flipping a robot"),
        Text(
            "When what lies open on the table leaves a face-down robot only one possible number, anyone may turn it "
            "over. Hands and your own row don't count towards that. It takes no turn, but check with the others first.",
            11,
        ),
        book.heading("Talking"),
        Text("Discuss anything that all can see. Give no hint of your own tiles, and hide your board.", 11),
    ]
    right = [
        book.heading("The end"),
        Text(
            "When the last Helper has been played, everyone secretly circles one robot on their board. Show them "
            "together, and turn over the Runaway. With two right guesses or more, you all win.",
            11,
        ),
        Text("If every robot is face up before then, lay the remaining Helpers face up, and guess.", 11),
        book.heading("Four ways to play"),
        Text("The gentlest deal. Start here.", 11, lead="Simple."),
        Text("In all, one Helper fewer than Simple, and one Personal Robot more.", 11, lead="Standard."),
        Text("Standard, but every guess must be right. Two players get a harder deal.", 11, lead="Expert."),
        Text(
            "Simple, but until the last Helper is played you may say the number of another player's robot, and turn "
            "it over. If you are wrong, everyone loses at once.",
            11,
            lead="Casual.",
        ),
        book.heading("Tips"),
        Text("The order of a row tells a lot: a clue about one robot narrows down its neighbours.", 11),
        Text("Asking your own robot tells you nothing new, but may be just what the others need.", 11),
        *how_to_print(book, hides_faces=True, size=11),
    ]
    book.sheet("Rules", "The Runaway Robot", opening, left, right)


def _charts(book: Book, job: _Job) -> None:
    charts: list[Block] = []
    for mode, chart in CHARTS.items():
        rows = [(players, *("\N{EN DASH}".join(map(str, counts)) for counts in chart[players])) for players in chart]
        charts += [
            book.heading(mode.capitalize()),
            Table([("Players", "Personal Robots", "Helpers"), *rows], (2, 4, 3), 10.5),
        ]
    asked = [
        (tile.number, "; ".join(answer_in_words(each.facts) for each in tile.answers))
        for tile in reference(job.content).tiles
    ]
    helpers = [book.heading("What each Helper can answer"), Table([("Tile", "Answers"), *asked], (1, 9), 9)]
    opening = "The first figure is for the player who starts, and the rest go round to the left."
    book.sheet("Deal charts", "Deal charts", opening, charts, helpers)


def _tiles(book: Book, job: _Job) -> None:
    book.cards("Tiles", pieces.TILE, reference(job.content).tiles, pieces.tile_face, pieces.tile_back)


def _boards(book: Book, job: _Job) -> None:
    book.cards("Player boards", pieces.BOARD, [reference(job.content).tiles] * job.players, pieces.player_board)


_PARTS = (
    Part("rules", "Rules", _rules),
    Part("charts", "Deal charts", _charts),
    Part("tiles", "Tiles", _tiles),
    Part("boards", "Player boards", _boards),
    Part("puzzles", "Puzzles, with answers", draw_puzzles, usual=False),
)
KIT = Kit(lambda job: _PARTS, "Printed by Robot Night, with its own words and art", pieces.VIOLET, range(2, 6), 5)
