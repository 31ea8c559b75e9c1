"""A Human in a race: walks by its card without hesitating, throws at a rival about to win, and runs at the end."""

from collections.abc import Sequence

from robotnight.games.undercover.bots.strides import strides
from robotnight.games.undercover.bots.watcher import Attention, Watcher
from robotnight.games.undercover.rules.actions import Action, Follow, Go, Throw
from robotnight.games.undercover.rules.arena.state import Piece
from robotnight.games.undercover.rules.arena.view import ArenaView, Me
from robotnight.games.undercover.rules.public import TrackView
from robotnight.games.undercover.rules.timing import BALL, STEP, TICKS_A_SECOND
from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import ahead

_OUT_OF_RANGE = BALL // STEP
"""A runner with fewer tiles than this to go is over the line before a ball lands."""
_WORTH_A_BALL = 6
"""A known Human struck this near the line can't come back to win."""
_ABOUT_TO_WIN = 4
"""This near the line, the piece that it is looking at may be worth a spare ball, Human or not."""
_HOPELESS = 7
"""So far behind that piece, it has nothing to lose by throwing without proof."""
_SHORT_TRACK = 12
"""A sprint this short is over before there is any proof, so any lead will do."""
_ROBOT_PACE = 0.4
"""A Robot's pace is this share of a runner's."""
_BEHIND_LEADER = 3
"""The bot catches up to this far behind the leader, who draws the eyes."""
_SLACK = 8
"""The bot lets itself fall this far behind the leader."""
_EARLY = 3
"""The bot can cut a wait short by this many ticks, and nobody can tell."""


class Racer:
    def __init__(self, view: ArenaView, attention: Attention, chance: Chance) -> None:
        assert view.board.track is not None
        self._track, self._chance = view.board.track, chance
        self._watcher = Watcher(attention, chance)
        self._strides = strides(view)
        self._axis = 1 if self._track.facing == "south" else 0
        self._lines = [_finish_line(self._track, self._axis, piece) for piece in view.pieces]
        longest = max(line.steps for card in view.board.cards for line in card.table)
        self._dash = max(_OUT_OF_RANGE + 1, longest - chance.below(4))
        """The bot runs from this near the line: about as far as some card might take a Robot in one move."""

    def choose(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        lines, axis = self._lines, self._axis
        field = {each.id: lines[each.id] - each.at[axis] for each in view.pieces if each.doing == "playing"}
        left = field.pop(own.id, 2 * self._track.length)
        front = min(field.values(), default=self._track.length)
        self._watcher.watch(view, lambda piece: 1 / (2 + field[piece.id] - front) ** 2)
        self._watcher.convinced.update(each.by for each in view.log if each.kind == "throw" and each.by is not None)
        if own.balls and front <= _WORTH_A_BALL and (throw := self.throw(view, field, left, legal)):
            return throw
        if own.doing == "playing" and not me.steered and (tiles := min(self.run(view, own, me, left, front), left)):
            return Go(ahead(own.spot, self._track.facing, tiles))
        return None if me.following else Follow()

    def run(self, view: ArenaView, own: Piece, me: Me, left: int, front: int) -> int:
        """Returns how many tiles to go now, of the `left` that it has to go. The leading rival has `front`."""
        now_or_never = front <= _ROBOT_PACE * left + _ABOUT_TO_WIN
        if left <= self._dash or now_or_never or _rivals_are_unarmed(view, own):
            return left
        if me.path:
            return 0
        if left - front > _SLACK:
            return left - front - _BEHIND_LEADER
        rested = view.tick + 1 - own.since - STEP >= view.board.cards[me.card].wait * TICKS_A_SECOND - _EARLY
        walked_last = own.moves and own.moves[-1].steps and own.step_ticks == STEP
        return self._strides[own.spot] if rested and walked_last else 0

    def throw(self, view: ArenaView, field: dict[int, int], left: int, legal: Sequence[Action]) -> Throw | None:
        """`field` has the tiles that each rival has to go."""
        spare_ball = view.you is not None and view.pieces[view.you].balls > 1
        lead = 1 if self._track.length <= _SHORT_TRACK else _HOPELESS
        for to_go, piece in sorted((to_go, piece) for piece, to_go in field.items() if to_go <= _WORTH_A_BALL):
            moving = view.tick < view.pieces[piece].since + STEP
            if to_go > left or (moving and to_go < _OUT_OF_RANGE):
                continue
            about_to_win = moving and to_go <= min(_ABOUT_TO_WIN, left - lead)
            on_a_hunch = spare_ball and about_to_win and piece == self._watcher.subject
            if (on_a_hunch or piece in self._watcher.convinced) and Throw(piece) in legal:
                return Throw(piece)
        return None


def _rivals_are_unarmed(view: ArenaView, own: Piece) -> bool:
    cast = view.board.cast
    spent = [piece for piece in view.pieces if not piece.balls and piece.doing != "gone" and piece.id != own.id]
    return (len(spent) + 1) * cast.heats >= cast.humans


def _finish_line(track: TrackView, axis: int, piece: Piece) -> int:
    """Returns the row or column just past the end of the piece's lane."""
    behind = (lane for lane in track.lanes if lane[1 - axis] == piece.at[1 - axis] and lane[axis] <= piece.at[axis])
    return max(lane[axis] for lane in behind) + track.length
