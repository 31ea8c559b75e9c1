"""What finished matches add to the evening: points on one scale for every game, and feats for the awards."""

from collections.abc import Collection, Iterator, Mapping
from operator import add

from msgspec.structs import replace

from robotnight.server.room.model.evening import Score
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.points import POINTS_A_GUESS, POINTS_A_WIN, POINTS_A_WIN_AGAINST_OTHERS
from robotnight.server.room.model.state import RoomState

ANY_GAME = ""


def after_matches(state: RoomState, plays: Collection[Play]) -> RoomState:
    """Takes one match, or all the finished ones of a contest together."""
    evening = state.evening
    if not plays:
        return state
    evening = replace(evening, known_games=evening.known_games | {state.game.id})
    if any(play.number == evening.match for play in plays):
        scores = {player: score for player, score in evening.scores.items() if player in state.players}
        for play, beat_others in zip(plays, _beat_others(state, plays), strict=True):
            scores |= dict(_scores_after(state, play, POINTS_A_WIN_AGAINST_OTHERS if beat_others else POINTS_A_WIN))
        evening = replace(evening, scores=scores, unfinished=False)
    return replace(state, evening=evening)


def _beat_others(state: RoomState, plays: Collection[Play]) -> list[bool]:
    """Says, for each match, whether its winners beat anyone: a loser at their table, or a table that did worse."""
    score = state.policy.tables.score
    winners = [len(play.match.outcome.winners) if play.match.outcome else 0 for play in plays]
    figures = [score(play.match.view(None)).values() if score and len(plays) > 1 else () for play in plays]
    tables = [(len(it.seats), won, (not won, *own)) for it, won, own in zip(plays, winners, figures, strict=True)]
    worst = max(rank for _, _, rank in tables)
    return [won < size or rank < worst for size, won, rank in tables]


def _scores_after(state: RoomState, play: Play, for_a_win: int) -> Iterator[tuple[str, Score]]:
    view, outcome, game = play.match.view(None), play.match.outcome, play.match.game
    if outcome is None or not state.policy.tally.counts(view, outcome.reason):
        return
    came_true = state.policy.predictions.came_true(view) if play.predictions else ()
    for each, guess in play.predictions.items():
        if each in state.players and each not in play.insiders:
            score, right = state.evening.scores.get(each, Score()), guess in came_true
            score = _with_feats(score, ANY_GAME, {"guessed": 1, "guessed_right": right})
            yield each, replace(score, for_guessing=POINTS_A_GUESS) if right else score
    # Someone who had more than one seat has won if any of them did, as in the tally.
    for index, seat in sorted(enumerate(play.seats), key=lambda each: each[0] in outcome.winners):
        won, at_the_end = index in outcome.winners, {each.id for each in state.people_at(seat)}
        for player in (state.players[each] for each in (*seat.players, seat.stand_in) if each in state.players):
            score = replace(state.evening.scores.get(player.id, Score()), for_winning=for_a_win * won)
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
