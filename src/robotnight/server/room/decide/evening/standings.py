"""Where everyone stands in the evening."""

from typing import NamedTuple

from robotnight.server.room.model.evening import Score
from robotnight.server.room.model.state import Player, RoomState


class Placed(NamedTuple):
    player: Player
    score: Score
    place: int
    """From 1. Equal points share a place, and no place is skipped."""
    was: int
    """Their place before the latest round."""


def standings(state: RoomState) -> list[Placed]:
    """Gives those who have played or want to, best first. After the end it gives those who were there for it."""
    scores, awards = state.evening.scores, state.evening.awards
    people = [
        (each, scores.get(each.id, Score()))
        for each in state.players.values()
        if (each.id in scores or not (each.watching or each.bot) if awards is None else each.id in awards)
    ]
    people.sort(key=lambda each: (-each[1].points, -each[1].banked, each[0].arrival))
    now = sorted({score.points for _, score in people}, reverse=True)
    before = sorted({score.banked for _, score in people}, reverse=True)
    return [Placed(each, score, now.index(score.points) + 1, before.index(score.banked) + 1) for each, score in people]
