"""The table as arrays. A spot is a Personal Robot, counted along the rows from seat 0's first."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from robotnight.games.runaway_robot.research.in_text import answer_to, move_text, table_text
from robotnight.games.runaway_robot.rules.actions import Declare, Flip, Guess, Place
from robotnight.games.runaway_robot.rules.state import Declared, Flipped, Placed
from robotnight.games.runaway_robot.rules.tiles import NUMBERS
from robotnight.games.runaway_robot.rules.view import View
from robotnight.research.encoding import Array, Encoding, one_hot

TILES = len(NUMBERS)
_PHASES = ("placing", "guessing", "over")
_MOVES = (Placed, Flipped, Declared)


class TableEncoding(Encoding[View]):
    cooperative = True

    def __init__(self, opening: View) -> None:
        if opening.puzzle:
            raise ValueError("options.puzzle: puzzles have no encoding. Play them through robotnight.Match.")
        spots = [(seat, slot) for seat, row in enumerate(opening.rows) for slot in range(len(row))]
        self._spots = {spot: place for place, spot in enumerate(spots)}
        players, most_moves = len(opening.rows), sum(opening.hand_sizes) + len(spots)
        self.longest_match = most_moves + players
        self.lay_out(
            [
                *(Place(helper, *spot) for helper in NUMBERS for spot in spots),
                *map(Guess, NUMBERS),
                *(Flip(*spot) for spot in spots),
                *(Declare(*spot, number) for spot in spots for number in NUMBERS if opening.mode == "casual"),
            ],
            {
                "seat": (players,),
                "turn": (players,),
                "phase": (len(_PHASES),),
                "hand": (TILES,),
                "seen": (TILES,),
                "guess": (TILES,),
                "face_up": (len(spots),),
                "numbers": (len(spots), TILES),
                "allowed": (len(spots), TILES),
                "placed_on": (TILES, len(spots)),
                "placed_by": (TILES, players),
                **({"hints": (len(spots) + 1, TILES)} if opening.hints else {}),
            },
            {"moves": (most_moves, len(_MOVES) + players + len(spots) + 2 * TILES)},
        )
        self._blank = bytearray(self.layout.size)
        self._blank[self.layout.starts["allowed"] : self.layout.starts["placed_on"]] = b"\1" * len(spots) * TILES

    def observe(self, view: View) -> Array:
        # This runs at every step, and setting a byte is several times quicker than setting an array's element.
        on, at, spots, players = self._blank.copy(), self.layout.starts, len(self._spots), len(view.rows)
        if view.seat is not None:
            on[at["seat"] + view.seat] = 1
        if view.turn is not None:
            on[at["turn"] + view.turn] = 1
        on[at["phase"] + _PHASES.index(view.phase)] = 1
        for start, numbers in (at["hand"] - 1, view.hand), (at["seen"] - 1, view.seen):
            for number in numbers:
                on[start + number] = 1
        if view.guess:
            on[at["guess"] + view.guess - 1] = 1
        spot = 0
        for row in view.rows:
            for slot in row:
                if slot.number:
                    on[at["numbers"] + spot * TILES + slot.number - 1] = 1
                    on[at["face_up"] + spot] = slot.face_up
                if slot.clues:
                    allowed = -1
                    for clue in slot.clues:
                        allowed &= _as_bytes(*clue.allows)
                        on[at["placed_on"] + (clue.helper - 1) * spots + spot] = 1
                    start = at["allowed"] + spot * TILES
                    on[start : start + TILES] = allowed.to_bytes(TILES, "little")
                spot += 1
        start = at["placed_by"] - players
        for move in view.log:
            if type(move) is Placed:
                on[start + move.helper * players + move.by] = 1
        if view.hints:
            for place, numbers in enumerate([*(slot for row in view.hints.rows for slot in row), view.hints.runaway]):
                for number in numbers:
                    on[at["hints"] + place * TILES + number - 1] = 1
        return np.frombuffer(on, np.uint8).astype(np.float32)

    def recall(self, view: View) -> Array:
        flat = self.recall_layout.blank()
        flat[: self.layout.size] = self.observe(view)
        for row, move in zip(self.recall_layout.parts(flat)["moves"], view.log, strict=False):
            tile = move.helper if isinstance(move, Placed) else move.number
            answer: Sequence[int] = answer_to(view, move) if isinstance(move, Placed) else ()
            row[:] = [
                *one_hot(type(move), _MOVES),
                *one_hot(move.by, range(len(view.rows))),
                *one_hot((move.seat, move.slot), self._spots),
                *one_hot(tile, NUMBERS),
                *(number in answer for number in NUMBERS),
            ]
        return flat

    def text(self, view: View) -> str:
        return table_text(view)

    def recall_text(self, view: View) -> str:
        return "\n".join([table_text(view), *(move_text(view, move) for move in view.log)])


@lru_cache(maxsize=1024)
def _as_bytes(*numbers: int) -> int:
    """Returns a byte for each tile."""
    return sum(1 << 8 * (number - 1) for number in numbers)
