"""What a finished match leaves to the evening: wins, points, badges and the order of the seats."""

from msgspec.structs import replace

from robotnight.kernel.rules import Outcome
from robotnight.server.room.model.state import Play, Player, RoomState

POINTS_A_WIN, POINTS_A_GUESS = 2, 1


def after_match(state: RoomState, play: Play, outcome: Outcome) -> dict[str, Player]:
    policy, view = play.policy, play.match.view(None)
    if not policy.tally.counts(view, outcome.reason):
        return state.players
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
                last_match=state.match_number,
                badges=policy.tally.badges_after(view, outcome.reason, seats[0], player.badges),
            )
        elif each in play.predictions and each not in play.insiders:
            right = play.predictions[each] == policy.predictions.came_true(view)
            players[each] = replace(player, guessed=player.guessed + 1, points=player.points + POINTS_A_GUESS * right)
    for seat in play.seats[: policy.rotation(view)] if policy.rotation else ():
        if (first := seat.players[0]) in players:
            players[first] = players.pop(first)
    return players
