"""Who sits where in the next match."""

from robotnight.server.protocol.frames import Blocker
from robotnight.server.room.model.events import Seat
from robotnight.server.room.model.state import Player, RoomState


def seat_counts(state: RoomState) -> range:
    return state.game.seats(state.chosen_options)


def wanting_seats(state: RoomState) -> list[Player]:
    return [
        player
        for player in state.players.values()
        if not player.watching and (state.game.turn_based or player.device in (None, player.id))
    ]


def next_seats(state: RoomState) -> tuple[Seat, ...]:
    """Bots give way to people. People left over join a team, or wait and have first claim on the next match."""
    most = max(state.config.deal_seats or seat_counts(state))
    wanting = wanting_seats(state)
    in_turns = state.overflow == "turns" or not state.game.turn_based
    # Rotation gives everyone a turn too.
    by_rest = in_turns and not state.game.room_policy(state.chosen_options).rotation
    by_claim = sorted(wanting, key=lambda p: (p.bot is not None, (p.last_match, p.played) if by_rest else ()))
    seated = {player.id for player in by_claim[:most]}
    teams = [[player] for player in wanting if player.id in seated]
    if not in_turns:
        for index, player in enumerate(player for player in by_claim[most:] if not player.bot):
            teams[index % most].append(player)
    return tuple(Seat(name_for(team), tuple(p.id for p in team)) for team in teams)


def name_for(team: list[Player]) -> str:
    return " & ".join(player.name for player in team)


def blocker(state: RoomState, seats: int) -> Blocker | None:
    if state.config.deal_seats and seats not in state.config.deal_seats:
        return Blocker("deal_seats", state.config.deal_seats[0])
    fewest = seat_counts(state)[0]
    return Blocker("too_few", fewest) if seats < fewest else None
