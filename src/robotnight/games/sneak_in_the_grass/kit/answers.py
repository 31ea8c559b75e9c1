"""The solver's line for a level, as a small board with the way drawn on it, and the moves round by round."""

from collections.abc import Sequence
from itertools import groupby

from robotnight.games.sneak_in_the_grass.bots.solver.chases import chased_line
from robotnight.games.sneak_in_the_grass.bots.solver.lines import PlayedTurn, sure_line
from robotnight.games.sneak_in_the_grass.kit import pieces
from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.levels import Level
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.printing.book import Book
from robotnight.printing.box import Box
from robotnight.printing.pen import Pen
from robotnight.printing.prose import SOFT_INK, Text

_ON_A_PAGE = 4
_KEY = (
    "Each answer wins in par, and gives no mower a roll to spot you. The numbers are rounds. Left and right face "
    "that way on the spot, and the tile in brackets is where you end up."
)
_CHASED = "No way is sure here. This is the quickest if every roll to stay unseen fails."


def draw_answers(book: Book, levels: Sequence[Level]) -> None:
    for first in range(0, len(levels), _ON_A_PAGE):
        # An answer must not be on the back of a board.
        with book.page("Answers", "Answers", alone=not first) as body:
            top, body = body.split_top(11, gap=1)
            book.pen.write(top, [Text(_KEY, 10, colour=SOFT_INK)])
            for box, level in zip(body.rows(_ON_A_PAGE, gap=5), levels[first:], strict=False):
                _answer(book.pen, box, level)


def _answer(pen: Pen, box: Box, level: Level) -> None:
    lawn = Lawn.dealt(level.deal, Options())
    line = (sure := sure_line(lawn)) or chased_line(lawn, level.deal.par or 0)
    picture, words = box.split_left(0.4 * box.width, gap=5)
    _board(pen, picture, level, line)
    title = f"{pieces.numbered_title(level)}, par {level.deal.par} rounds"
    blocks = [Text(title, 12, "bold"), *([] if sure else [Text(_CHASED, 10)])]
    for seat in range(len(lawn.players)):
        lead = f"Player {seat + 1}:" if len(lawn.players) > 1 else ""
        blocks.append(Text(_in_words([turn for turn in line if turn.before.turn == seat]), 10, lead=lead))
    pen.write(words, blocks)


def _board(pen: Pen, box: Box, level: Level, line: list[PlayedTurn]) -> None:
    width, height = len(level.deal.board[0]), len(level.deal.board)
    area = Box(box.x + 4, box.y + 4, box.width - 4, box.height - 4).squares(width, height)
    spots = [(x, y) for y in range(height) for x in range(width)]
    boxes = dict(zip(spots, area.grid(width, height), strict=True))
    pieces.draw_tiles(pen, level, boxes, lettered=False)
    pieces.draw_coordinates(pen, boxes)
    for turn in line:
        seat, start = turn.before.turn, turn.before.players[turn.before.turn].at
        for end in (move.at for move in turn.after.happened if isinstance(move, events.PlayerMoved)):
            if end != start:
                # An arrow keeps to its right, so that the way out and the way back don't cover each other.
                across, down = 1.1 * (start[1] - end[1]), 1.1 * (end[0] - start[0])
                points = [(boxes[at].centre[0] + across, boxes[at].centre[1] + down) for at in (start, end)]
                pen.arrow(points, pieces.SEATS[seat], 0.45, 1.4)
            start = end


def _in_words(turns: list[PlayedTurn]) -> str:
    """Rounds that go alike, such as a long wait, are told once."""
    told = []
    for words, alike in groupby(turns, key=_turn_in_words):
        first, *more = (turn.before.round for turn in alike)
        told.append(f"{first}{f' to {more[-1]}' if more else ''}: {words}.")
    return " ".join(told)


def _turn_in_words(turn: PlayedTurn) -> str:
    moves = [
        "attack" if isinstance(event, events.Attacked) else event.how.replace("_", " ")
        for event in turn.after.happened
        if isinstance(event, events.PlayerMoved | events.Attacked)
    ]
    x, y = at = turn.after.players[turn.before.turn].at
    place = "" if at == turn.before.players[turn.before.turn].at else f" ({pieces.column_letters(x)}{y + 1})"
    return ", ".join(moves[:1] if moves[1:] == ["wait"] else moves) + place
