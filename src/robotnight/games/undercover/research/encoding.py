"""The arena as arrays. A piece's row, and its place among the throws, questions and bets, is its id."""

import numpy as np

from robotnight.games.undercover.rules import actions
from robotnight.games.undercover.rules.arena.state import Piece
from robotnight.games.undercover.rules.arena.view import ArenaView, Me
from robotnight.games.undercover.rules.cards import MOST_SIDE
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.games.undercover.rules.options import TEAMS
from robotnight.games.undercover.rules.party.view import PartyView
from robotnight.games.undercover.rules.public import Board
from robotnight.games.undercover.rules.timing import BETWEEN_HEATS, FEINT, TICKS_A_SECOND
from robotnight.kernel.grid import FACINGS
from robotnight.research.encoding import Array, Encoding, one_hot

DIGITS = range(10)
MOVES_SHOWN = 3
_DOINGS = ("waiting", "playing", "returning", "leaving", "gone")
_ROLES = ("robot", "human", "assassin", "officer")
_MOST_BALLS = 4
_MANY = 20
"""Steps and seconds are shown as a share of this."""


class ArenaEncoding(Encoding[ArenaView]):
    def __init__(self, opening: ArenaView | GroundView | PartyView) -> None:
        if isinstance(opening, PartyView):
            raise ValueError("options.style: only the classic arena has an encoding, so it must be classic.")
        if isinstance(opening, GroundView):
            raise ValueError("options.place: an agent can't walk on real tiles, so it must be arena.")
        pieces, cards, garden = range(len(opening.pieces)), len(opening.board.cards), opening.board.garden
        self.lay_out(
            [
                None,
                actions.Follow(),
                actions.Stand(),
                *map(actions.Step, FACINGS),
                actions.Feint(),
                actions.Tap(),
                *(kind(piece) for kind in (actions.Throw, actions.Ask, actions.Bet) for piece in pieces),
            ],
            {
                "garden": (len(garden), len(garden[0])),
                "cards": (cards, len(DIGITS), 4),
                "clock": (4,),
                "pieces": (len(pieces), 23),
                "moves": (len(pieces), MOVES_SHOWN, 3 + cards),
                "marks": (len(pieces), 6),
                "me": (18 + cards,),
            },
        )
        self._shared: tuple[object, Array] = None, self.layout.blank()

    def observe(self, view: ArenaView) -> Array:
        # Most of the work is the same for every seat at a tick.
        public = view.tick, view.pieces, view.balls, view.log, view.starts, view.ends, view.heat, view.spree, view.board
        if self._shared[0] != public:
            self._shared = public, self._seen_by_all(view)
        flat = self._shared[1].copy()
        if view.you is not None and view.me is not None:
            parts, me, partner = self.layout.parts(flat), view.me, view.pieces[view.you].shaking
            touches = [touch.piece for touch in me.tapped], [touch.piece for touch in me.felt]
            for column, marked in enumerate(([view.you], [] if partner is None else [partner], me.mates, *touches)):
                parts["marks"][marked, column] = 1
            parts["marks"][list(me.bets), -1] = 1
            parts["me"][:] = _own(view, view.pieces[view.you], me)
        return np.clip(flat, 0, 1, out=flat)

    def text(self, view: ArenaView) -> str:
        tiles = [["" if number is None else "." for number in row] for row in view.board.garden]
        for piece in view.pieces:
            x, y = piece.at
            if piece.doing not in ("waiting", "gone") and 0 <= y < len(tiles) and 0 <= x < len(tiles[y]):
                tiles[y][x] = f"{piece.id}{'!' * (piece.role == 'officer')}"
        heading = f"Undercover, {view.board.options.mode}, at {view.tick / TICKS_A_SECOND:.1f} s."
        return "\n".join([heading, *("".join(f"{tile:>3}" for tile in row) for row in tiles)])

    def _seen_by_all(self, view: ArenaView) -> Array:
        flat, board = self.layout.blank(), view.board
        parts = self.layout.parts(flat)
        parts["garden"][:] = [[0 if n is None else (n % 10 + 1) / 10 for n in row] for row in board.garden]
        for table, card in zip(parts["cards"], board.cards, strict=True):
            for line in card.table:
                table[line.n % 10] = line.steps / _MANY, line.turn == "left", line.turn == "right", card.wait / _MANY
        parts["clock"][:] = (
            ((view.starts or 0) - view.tick) / BETWEEN_HEATS,
            (view.ends - view.tick) / board.options.time_limit,
            view.heat / board.cast.heats,
            view.spree,
        )
        aimed_at = {ball.piece for ball in view.balls}
        said_yes = {each.piece for each in view.log if each.kind == "yes"}
        parts["pieces"][:] = [[*_piece(view, each), each.id in aimed_at, each.id in said_yes] for each in view.pieces]
        for rows, piece in zip(parts["moves"], view.pieces, strict=True):
            for row, move in zip(rows, reversed(piece.moves), strict=False):
                row[:] = 1, move.steps / _MANY, move.waited / _MANY, *(card.letter in move.fits for card in board.cards)
        return flat


def _piece(view: ArenaView, piece: Piece) -> list[float]:
    return [
        *_place(piece.at[0], piece.at[1]),
        *one_hot(piece.facing, FACINGS),
        *one_hot(piece.doing, _DOINGS),
        *one_hot(piece.role, _ROLES),
        piece.balls / _MOST_BALLS,
        1 - (view.tick - piece.since) / (_MANY * TICKS_A_SECOND),
        piece.backwards,
        piece.shaking is not None,
        0 if piece.shaking is None else (piece.shaking + 1) / len(view.pieces),
        view.tick - piece.swung < FEINT,
    ]


def _own(view: ArenaView, piece: Piece, me: Me) -> list[float]:
    return [
        *one_hot(me.role, _ROLES),
        *one_hot(me.team, TEAMS),
        *_place(piece.at[0], piece.at[1]),
        *_place(*(me.path[-1] if me.path else piece.spot)),
        _underfoot(view.board, piece),
        len(me.path) / _MANY,
        me.heat == view.heat,
        me.following,
        me.steered,
        me.held,
        me.must_stray,
        (me.next_tap - view.tick) / (view.board.options.tap_wait or 1),
        *one_hot(me.card, range(len(view.board.cards))),
    ]


def _underfoot(board: Board, piece: Piece) -> float:
    x, y = piece.at
    number = board.garden[y][x] if 0 <= y < len(board.garden) and 0 <= x < len(board.garden[y]) else None
    return 0 if number is None else (number % 10 + 1) / 10


def _place(x: int, y: int) -> tuple[float, float]:
    return x / MOST_SIDE, y / MOST_SIDE
