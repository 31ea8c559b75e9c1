"""What a finished match leaves to the evening: wins, points, badges and the order of the seats."""

from msgspec.structs import replace

from robotnight.server.room.model.evening_scores import after_matches
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.points import POINTS_A_GUESS, POINTS_A_WIN
from robotnight.server.room.model.state import RoomState


def after_match(state: RoomState, play: Play) -> RoomState:
    """A match in a contest is counted with the last, since the tally would tell the others how it went."""
    if (this := state.round) and state.groups and state.policy.tables.mixing and play.number == this.number:
        state = replace(state, groups=replace(state.groups, rounds=this.earlier_rounds + 1))
    if this is None or this.contest is None or play.table in this.contest:
        return after_matches(_counted(state, play), [play])
    state = replace(state, round=replace(this, contest=this.contest | {play.table: play}))
    return state if state.deal_hidden else after_contest(state)


def after_contest(state: RoomState) -> RoomState:
    finished = [*(state.round.contest or {}).values()] if state.round else []
    for play in finished:
        state = _counted(state, play)
    return after_matches(state, finished)


def _counted(state: RoomState, play: Play) -> RoomState:
    policy, view, outcome = state.policy, play.match.view(None), play.match.outcome
    if outcome is None or not policy.tally.counts(view, outcome.reason):
        return state
    players = dict(state.players)
    for each, player in state.players.items():
        seats = [index for index, seat in enumerate(play.seats) if each in (*seat.players, seat.stand_in)]
        if seats:
            won = any(seat in outcome.winners for seat in seats)
            players[each] = replace(
                player,
                played=player.played + 1,
                won=player.won + won,
                points=player.points + POINTS_A_WIN * won,
                last_match=max(player.last_match, play.number),
                badges=policy.tally.badges_after(view, outcome.reason, seats[0], player.badges),
            )
        elif each in play.predictions and each not in play.insiders:
            right = play.predictions[each] in policy.predictions.came_true(view)
            players[each] = replace(player, guessed=player.guessed + 1, points=player.points + POINTS_A_GUESS * right)
    for seat in play.seats[: policy.rotation(view)] if policy.rotation else ():
        if seat.players and (first := seat.players[0]) in players:
            players[first] = players.pop(first)
    return replace(state, players=players)
