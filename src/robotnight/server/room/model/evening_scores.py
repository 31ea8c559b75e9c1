"""What finished matches add to the evening: points on one scale for every game, and feats for the awards."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from operator import add

from msgspec.structs import replace

from robotnight.server.room.model.evening import Score
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.points import POINTS_A_GUESS, POINTS_A_WIN, POINTS_FOR_THE_TOP_HALF
from robotnight.server.room.model.state import RoomState

ANY_GAME = ""

Rank = tuple[int, ...]
"""Less is better."""


def after_matches(state: RoomState, plays: Collection[Play]) -> RoomState:
    """Takes one match, or all the finished ones of a contest together."""
    evening = state.evening
    if not plays:
        return state
    evening = replace(evening, known_games=evening.known_games | {state.game.id})
    if any(play.number == evening.match for play in plays):
        scores = {player: score for player, score in evening.scores.items() if player in state.players}
        tables = [_ranks(state, play, in_contest=len(plays) > 1) for play in plays]
        top_half = _top_half([rank for ranks in tables for rank in ranks])
        for play, ranks in zip(plays, tables, strict=True):
            scores |= dict(_scores_after(state, play, ranks, top_half))
        evening = replace(evening, scores=scores, unfinished=False)
    return replace(state, evening=evening)


def _ranks(state: RoomState, play: Play, in_contest: bool) -> list[Rank]:
    """Ranks each seat: winners first, then by their table's figures in a contest, and then by the game's own score."""
    view, outcome, score = play.match.view(None), play.match.outcome, state.policy.tables.score
    winners, figures = outcome.winners if outcome else (), score(view).values() if score and in_contest else ()
    points = play.match.game.evening.points
    return [(seat not in winners, *figures, -points(view, seat)) for seat in range(len(play.seats))]


def _top_half(ranks: Collection[Rank]) -> set[Rank]:
    """Gives the ranks that beat someone, and that fewer than half beat. So when all are level, there are none."""
    return {rank for rank in {*ranks} if rank < max(ranks) and 2 * sum(other < rank for other in ranks) < len(ranks)}


def _scores_after(
    state: RoomState, play: Play, ranks: Sequence[Rank], top_half: set[Rank]
) -> Iterator[tuple[str, Score]]:
    view, outcome, game = play.match.view(None), play.match.outcome, play.match.game
    if outcome is None or not state.policy.tally.counts(view, outcome.reason):
        return
    came_true = state.policy.predictions.came_true(view) if play.predictions else ()
    for each, guess in play.predictions.items():
        if each in state.players and each not in play.insiders:
            score, right = state.evening.scores.get(each, Score()), guess in came_true
            score = _with_feats(score, ANY_GAME, {"guessed": 1, "guessed_right": right})
            yield each, replace(score, for_guessing=POINTS_A_GUESS) if right else score
    # Someone who had more than one seat scores for the best of them, as in the tally.
    for index, seat in sorted(enumerate(play.seats), key=lambda each: ranks[each[0]], reverse=True):
        won, at_the_end = index in outcome.winners, {each.id for each in state.people_at(seat)}
        ahead = ranks[index] in top_half
        points = POINTS_A_WIN * won + POINTS_FOR_THE_TOP_HALF * ahead
        earned_by = ("win",) * won + ("top_half",) * ahead
        for player in (state.players[each] for each in (*seat.players, seat.stand_in) if each in state.players):
            score = replace(state.evening.scores.get(player.id, Score()), for_playing=points, earned_by=earned_by)
            score = _with_feats(score, ANY_GAME, {"played": 1, "won": won})
            if player.id in at_the_end or (
                player.bot and not seat.stand_in
            ):  # Nobody is praised for a stand-in's play.
                score = _with_feats(score, game.id, game.evening.feats(view, outcome, index), game.evening.records)
                if game.evening.guessed_right(view, index):
                    score = replace(score, for_guessing=POINTS_A_GUESS)
            yield player.id, score


def _with_feats(score: Score, game: str, feats: Mapping[str, int], records: Collection[str] = ()) -> Score:
    earlier = score.feats.get(game, {})
    counts = earlier | {
        feat: (max if feat in records else add)(earlier.get(feat, 0), count) for feat, count in feats.items() if count
    }
    return replace(score, feats=score.feats | {game: counts})
