"""An evening of Sneak in the Grass: moves can be taken back, watchers call the ending, and tables race on one board."""

from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.rules.view import View
from robotnight.kernel.room_policy import Predictions, Progress, RoomPolicy, Tables, Tally

ROUNDS_TO_CALL = 3
ROUNDS_AHEAD = range(2, 8)
"""A latecomer names the last round, from among those this far off."""


def _calls(view: View) -> list[str]:
    """Whether the team gets home is called early. Whoever misses that has a harder question, which stays open."""
    if view.over:
        return []
    limit = view.options.max_rounds
    undecided = view.carrier is None and all(player.alive for player in view.players)
    if undecided and view.round <= ROUNDS_TO_CALL and view.round != limit:
        return ["home", "lost"]
    later = (view.round + ahead for ahead in ROUNDS_AHEAD)
    return [f"round-{each}" for each in later if limit is None or each < limit]


def _came_true(view: View) -> list[str]:
    return ["home" if _has_won(view) else "lost", f"round-{view.round}"] if view.over else []


def _has_won(view: View) -> bool:
    is_home = view.carrier is not None and view.warhead == view.players[view.carrier].origin
    return is_home or not any(robot.active for robot in view.robots)


def _progress(view: View) -> Progress:
    return Progress("sneaking", view.round - 1, view.options.max_rounds)


def _score(view: View) -> dict[str, int]:
    """Rounds count only for a win, or the team that died soonest would be the best of the rest."""
    lost = {"players lost": sum(not player.alive for player in view.players)}
    return {"rounds to win": view.round, **lost} if _has_won(view) else lost


ROOM_POLICY = RoomPolicy(
    options_for=lambda options, content, holders: replace(options, take_back=True),
    tally=Tally(shown_notes=("hinted",)),
    predictions=Predictions(choices=_calls, came_true=_came_true),
    tables=Tables(best_size=4, progress=_progress, score=_score),
)
