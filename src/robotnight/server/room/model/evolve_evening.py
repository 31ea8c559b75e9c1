"""What planning, starting and stopping do to a room's evening."""

from msgspec.structs import replace

from robotnight.server import limits
from robotnight.server.room.model import events
from robotnight.server.room.model.evening import Evening, Score
from robotnight.server.room.model.events import PlannedRound
from robotnight.server.room.model.state import RoomState


def apply_to_evening(state: RoomState, event: events.EveningEvent) -> RoomState:
    evening = state.evening
    match event:
        case events.EveningPlanned(plan):
            evening = replace(_fresh(evening) if evening.plan is None or evening.ended else evening, plan=plan)
        case events.EveningRoundBegun(begun, plan):
            evening = replace(_with_round(evening, begun, state.match_number + 1), plan=plan)
        case events.EveningEnded(awards):
            plan = events.Plan((), 0)
            evening = replace(evening, plan=plan, match=None, unfinished=False, awards=awards, podium=bool(awards))
    return replace(state, evening=evening)


def after_start(state: RoomState) -> Evening:
    """Gives the evening once matches have begun. Beside a plan that has rounds left, they are only for fun."""
    evening = state.evening
    if evening.match == state.match_number or evening.ahead:
        return evening
    unplanned = events.planned_round(state.config, state.game.about.minutes)
    return _with_round(_fresh(evening) if evening.ended else evening, unplanned, state.match_number)


def after_stop(evening: Evening) -> Evening:
    """Gives the evening once the room is back in its lobby."""
    if not evening.unfinished:
        return replace(evening, podium=False)
    *earlier, stopped = evening.begun
    plan = evening.plan and events.Plan(
        (replace(stopped, chosen=True), *evening.plan.rounds), evening.plan.minutes + stopped.minutes
    )
    return replace(evening, plan=plan, begun=tuple(earlier), match=None, unfinished=False)


def _fresh(evening: Evening) -> Evening:
    return Evening(known_games=evening.known_games)


def _with_round(evening: Evening, begun: PlannedRound, match: int) -> Evening:
    scores = {player: Score(score.points, feats=score.feats) for player, score in evening.scores.items()}
    rounds = (*evening.begun, begun)[-limits.ROUNDS_AN_EVENING :]
    return replace(evening, begun=rounds, match=match, unfinished=True, scores=scores)
