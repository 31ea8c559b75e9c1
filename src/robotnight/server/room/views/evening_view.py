"""The evening as everyone sees it."""

from robotnight.kernel.registry import installed
from robotnight.server.feed import Award
from robotnight.server.protocol.frames import EveningView, RoundView, StandingView
from robotnight.server.room.decide.evening import planning
from robotnight.server.room.decide.evening.standings import Placed, standings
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
        standings=[_standing_view(each, awards.get(each.player.id)) for each in standings(state)],
        over=not ahead and not playing,
        playing=playing,
        ended=evening.ended,
        podium=evening.podium,
        offers=[_round_view(state, planning.as_round(game, offer)) for (game, _), offer in offers.items()],
    )


def _standing_view(placed: Placed, award: Award | None) -> StandingView:
    player, score, place, was = placed
    return StandingView(
        player.id,
        player.name,
        score.points,
        gained=score.points - score.banked,
        gained_for=(*score.earned_by, "right_guess") if score.for_guessing else score.earned_by,
        place=place,
        was=was,
        award=award,
    )


def _round_view(state: RoomState, planned: PlannedRound) -> RoundView:
    game = installed().get(planned.game)
    guarded = game.school_options if game and state.guards.school_wording else {}
    return RoundView(planned.game, {**planned.options, **guarded}, planned.minutes, planned.offer, planned.lesson)
