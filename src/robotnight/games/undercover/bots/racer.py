"""A Human in a race: keeps in touch with the front, saves its ball for a rival near the line, and runs at the end."""

from collections.abc import Sequence

from robotnight.games.undercover.actions import Action, Follow, Go, Step, Throw
from robotnight.games.undercover.arena.state import Piece
from robotnight.games.undercover.arena.view import ArenaView, Me
from robotnight.games.undercover.bots.watcher import Attention, Watcher
from robotnight.games.undercover.garden import ahead, distance
from robotnight.games.undercover.public import TrackView
from robotnight.kernel.chance import Chance

_WORTH_A_BALL = 0.6
"""The share of the track after which a rival loses enough by walking back."""


class Racer:
    def __init__(self, attention: Attention, chance: Chance) -> None:
        self._attention, self._chance = attention, chance
        self._watcher = Watcher(attention, chance)
        self._dash = 3 + chance.below(4)
        """How many tiles from the line it dares to run."""
        self._slack = 2 + chance.below(5)
        """How far behind the leader it lets itself fall."""
        self._next_thought = self._next_cheat = 0

    def choose(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        track = view.board.track
        assert track is not None
        self._watcher.watch(view, lambda piece: (2 + _progress(track, piece)) ** 3)
        if view.tick < self._next_thought:
            return None
        self._next_thought = view.tick + self._attention.reaction
        rivals = [piece for piece in view.pieces if piece.doing in ("playing", "returning") and piece is not own]
        throwers = [piece for piece in rivals if piece.balls < view.board.balls]
        self._watcher.convinced.update(piece.id for piece in throwers)
        if throw := self._throw(track, own, rivals, legal):
            return throw
        if own.doing != "playing" or me.steered:
            return None if me.following or own.doing != "playing" else Follow()

        come = _progress(track, own)
        left = track.length - come
        leader = max((_progress(track, piece) for piece in rivals if piece.doing == "playing"), default=0)
        humans = -(-view.board.cast.humans // view.board.cast.heats)
        unarmed = sum(not piece.balls for piece in throwers) >= humans - 1
        last_chance = track.length - leader <= self._dash and left <= 3 * self._dash
        if left and (unarmed or left <= self._dash or last_chance):
            return Go(ahead(own.spot, track.facing, left))
        if left and leader - come > self._slack and view.tick >= self._next_cheat and me.path:
            self._next_cheat = view.tick + 60 + self._chance.below(90)
            return Step(track.facing)
        return None if me.following else Follow()

    def _throw(self, track: TrackView, own: Piece, rivals: list[Piece], legal: Sequence[Action]) -> Action | None:
        known = [piece for piece in rivals if piece.id in self._watcher.convinced and Throw(piece.id) in legal]
        if not known:
            return None
        first = max(known, key=lambda piece: _progress(track, piece))
        come = _progress(track, first)
        worth_it = _WORTH_A_BALL * track.length <= come < track.length - 1 and come >= _progress(track, own) - 2
        return Throw(first.id) if worth_it else None


def _progress(track: TrackView, piece: Piece) -> int:
    across = 0 if track.facing == "south" else 1
    starts = (
        lane for lane in track.lanes if lane[across] == piece.at[across] and lane[1 - across] <= piece.at[1 - across]
    )
    return min(distance(lane, piece.at) for lane in starts)
