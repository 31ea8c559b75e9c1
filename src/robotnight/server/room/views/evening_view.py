"""The evening as everyone sees it."""

from robotnight.kernel.registry import installed
from robotnight.server.protocol.frames import EveningView, RoundView, StandingView
from robotnight.server.room.decide.evening import planning
from robotnight.server.room.decide.evening.standings import standings
from robotnight.server.room.model.events import PlannedRound
from robotnight.server.room.model.state import RoomState


def evening_view(state: RoomState) -> EveningView | None:
    evening = state.evening
    if evening.plan is None:
        return None
    ahead = planning.with_lessons(state, planning.upcoming(state))
    playing = any(play.number == evening.match for play in state.live)
    offers = {} if evening.ended else planning.suitable(state)
    awards = evening.awards or {}
    return EveningView(
        rounds=[_round_view(state, each) for each in (*evening.begun, *ahead)],
        round=len(evening.begun) - playing,
        standings=[
            StandingView(it.id, it.name, score.points, score.points - score.banked, place, was, awards.get(it.id))
            for it, score, place, was in standings(state)
        ],
        over=not ahead and not playing,
        playing=playing,
        ended=evening.ended,
        podium=evening.podium,
        offers=[_round_view(state, planning.as_round(game, offer)) for (game, _), offer in offers.items()],
    )


def _round_view(state: RoomState, planned: PlannedRound) -> RoundView:
    game = installed().get(planned.game)
    guarded = game.school_options if game and state.guards.school_wording else {}
    return RoundView(planned.game, {**planned.options, **guarded}, planned.minutes, planned.offer, planned.lesson)
