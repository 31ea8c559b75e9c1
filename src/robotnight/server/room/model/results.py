"""Who played a finished match, and how they did. It is stored beside the replay, so add to it, but change nothing."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from robotnight.kernel.match import Match
from robotnight.kernel.room_policy import RoomPolicy
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.points import POINTS_A_GUESS, POINTS_A_WIN
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.model.table_names import table_name


class PlayerResult(Struct, frozen=True, omit_defaults=True):
    name: str
    part: Literal["played", "guessed", "left", "handed_over"]
    player: str | None = None
    real_name: str | None = None
    bot: bool | None = None
    won: bool | None = None
    guess: str | None = None
    guessed_right: bool | None = None
    points: int = 0


class MatchResults(Struct, frozen=True, omit_defaults=True):
    number: int
    """Its `match_number`. The matches that begin a round share one."""
    game: str
    ending: str
    players: list[PlayerResult]
    score: dict[str, int] = {}
    table: int | None = None
    table_name: str = ""
    in_contest: bool = False
    table_won: bool = False
    """In a contest, whether the table won. Its players don't say so if they have all left."""


def results_of(state: RoomState, play: Play) -> MatchResults:
    match, policy, this = play.match, state.policy, state.round
    ending, score = _ending_and_score(match, policy)
    players = [*_seated(state, play), *_guessers(state, play)]
    if this is None:
        return MatchResults(play.number, match.game.id, ending, players, score)
    in_contest = this.contest is not None and play.number == this.number
    name, won = table_name(play.table), in_contest and bool(match.outcome and match.outcome.winners)
    return MatchResults(play.number, match.game.id, ending, players, score, play.table, name, in_contest, won)


def results_by_name(number: int, match: Match, names: list[str]) -> MatchResults:
    """Gives what can be told of a match from its record and its seats' names alone."""
    policy = match.game.room_policy(match.options)
    ending, score = _ending_and_score(match, policy)
    winners, worth = match.outcome.winners if match.outcome else [], POINTS_A_WIN * _counts(match, policy)
    players = [
        PlayerResult(name, "played", won=seat in winners, points=worth * (seat in winners))
        for seat, name in enumerate(names)
    ]
    return MatchResults(number, match.game.id, ending, players, score)


def _seated(state: RoomState, play: Play) -> Iterator[PlayerResult]:
    """Someone who had more than one seat has won if any of them did, as in the tally.

    Someone whose seat another finished keeps the tally's points, but is credited with neither its win nor its guess.
    """
    winners = play.match.outcome.winners if play.match.outcome else []
    worth, listed = POINTS_A_WIN * _counts(play.match, state.policy), set()
    winning = {each for index in winners for each in (*play.seats[index].players, play.seats[index].stand_in)}
    finished = {each.id: index for index, seat in enumerate(play.seats) for each in state.people_at(seat)}
    view = play.match.view(None)
    for index, seat in enumerate(play.seats):
        if not seat.players:
            filler = PlayerResult(
                seat.name, "played", bot=True, won=index in winners, points=worth * (index in winners)
            )
            yield _with_guess(filler, state, view, index)
        elif state.players.keys().isdisjoint(seat.players):
            yield PlayerResult(seat.name, "left")
        for each in (*seat.players, seat.stand_in):
            if (player := state.players.get(each or "")) and each not in listed:
                listed.add(each)
                won, is_bot = each in winning, player.bot is not None
                row = PlayerResult(player.name, "played", player.id, player.real_name, is_bot, won, points=worth * won)
                if player.id in finished or (is_bot and not seat.stand_in):
                    yield _with_guess(row, state, view, finished.get(player.id, index))
                else:
                    yield replace(row, part="handed_over", bot=is_bot or not state.people_at(seat), won=None)


def _with_guess(result: PlayerResult, state: RoomState, view: object, seat: int) -> PlayerResult:
    predictions = state.policy.predictions
    if (guess := predictions.made_by_seat(view, seat)) is None:
        return result
    return replace(result, guess=guess, guessed_right=guess in predictions.came_true(view))


def _guessers(state: RoomState, play: Play) -> Iterator[PlayerResult]:
    came_true = state.policy.predictions.came_true(play.match.view(None)) if play.predictions else ()
    for each, guess in play.predictions.items():
        if (player := state.players.get(each)) and each not in play.insiders:
            right = guess in came_true
            points = POINTS_A_GUESS * right * _counts(play.match, state.policy)
            yield PlayerResult(player.name, "guessed", player.id, player.real_name, False, None, guess, right, points)


def _ending_and_score(match: Match, policy: RoomPolicy) -> tuple[str, dict[str, int]]:
    score = policy.tables.score
    return match.outcome.reason if match.outcome else "", score(match.view(None)) if score else {}


def _counts(match: Match, policy: RoomPolicy) -> bool:
    return match.outcome is not None and policy.tally.counts(match.view(None), match.outcome.reason)
