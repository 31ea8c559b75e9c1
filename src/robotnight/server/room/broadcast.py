"""Telling each socket what it may know, and only when that has changed.

A frame that carried nothing new would still betray that someone had acted in secret. So each frame is compared with
the last one that its socket got for that seat, before the clock is put on it.
"""

from functools import cache
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from robotnight.server.frames import ChatFrame, PlayerView, RoomView, SeatView, StateFrame
from robotnight.server.room import seating
from robotnight.server.room.events import Seat
from robotnight.server.room.presence import Presence
from robotnight.server.room.state import Player, RoomState


def broadcast(code: str, state: RoomState, presence: Presence, now: int, held: bool, model: str | None) -> None:
    if not presence.connections:
        return
    play = state.play
    seats = play.seats if play else seating.next_seats(state)
    room = _room_view(code, state, seats, presence, held, model)
    # Off the record, the notes shown at the end are for those who agreed to play.
    from_outside = replace(room, seats=[replace(s, notes={}) for s in room.seats]) if room.off_the_record else room
    content = play.match.content if play else state.game.content()
    to_act, outcome = (play.match.to_act(), play.match.outcome) if play else ([], None)

    @cache
    def seen_from(seat: int | None) -> tuple[Any, list[Any], dict[str, str]]:
        if play is None:
            return None, [], {}
        return play.match.view(seat), list(play.match.legal(seat)), {} if seat is None else play.notes.get(seat, {})

    for connection in presence.connections:
        own = state.seats_of(connection.device, seats) if connection.device else []
        last, connection.last_states = connection.last_states, {}
        prediction = play.predictions.get(connection.device or "") if play else None
        viewers: list[int | None] = [*own] or [None]
        for seat in viewers:
            view, legal, notes = seen_from(seat)
            shown = room if own else from_outside
            frame = StateFrame(shown, connection.device, seat, own, view, legal, to_act, outcome, notes, prediction)
            connection.last_states[seat] = frame
            if frame != last.get(seat):
                reference = UNSET if connection.last_content is content else state.game.reference(content)
                connection.last_content = content
                connection.send(replace(frame, now=now, reference=reference))
        if state.chat and state.chat[-1].number > connection.last_line:
            connection.send(ChatFrame([line for line in state.chat if line.number > connection.last_line]))
            connection.last_line = state.chat[-1].number


def _room_view(
    code: str, state: RoomState, seats: tuple[Seat, ...], presence: Presence, held: bool, model: str | None
) -> RoomView:
    here, play, house = presence.devices(), state.play, state.game.house
    upcoming = None if state.live else seating.next_seats(state) if play else seats
    return RoomView(
        code=code,
        game=state.config.game,
        options=state.config.options,
        phase="lobby" if play is None else "over" if play.over else "playing",
        host=presence.host(state),
        players=[_player_view(state, player, here) for player in state.players.values()],
        seats=[_seat_view(state, index, seat, here) for index, seat in enumerate(seats)],
        most_seats=seating.seat_counts(state)[-1],
        blocker=None if upcoming is None else seating.blocker(state, len(upcoming)),
        overflow=state.overflow,
        turn_seconds=state.turn_seconds,
        turn_ends=state.turn_ends(),
        paused=bool(state.live and state.live.paused),
        held=held,
        match_number=state.match_number,
        preset=play.preset if play else None,
        fixed_deal=play.fixed_deal if play else state.config.deal is not None,
        replay=play.replay_id if play and play.over else None,
        address=state.address,
        notices=list(state.notices),
        language_model=model if any(state.bot_at(seat) in state.game.model_bots for seat in seats) else None,
        off_the_record=state.off_the_record,
        chat_closed=house.chat_closed(state.options) if state.live else None,
        predictions=list(house.predictions(state.live.match.view(None))) if state.live and _has_watchers(state) else [],
    )


def _has_watchers(state: RoomState) -> bool:
    return state.play is not None and not state.play.insiders.issuperset(state.players)


def _player_view(state: RoomState, player: Player, here: set[str]) -> PlayerView:
    return PlayerView(
        id=player.id,
        name=player.name,
        bot=player.bot,
        device=player.device,
        connected=player.device is None or player.device in here,
        watching=player.watching,
        played=player.played,
        won=player.won,
        guessed=player.guessed,
        points=player.points,
        badges=sorted(player.badges),
        prediction=state.play.predictions.get(player.id) if state.play and state.play.over else None,
    )


def _seat_view(state: RoomState, index: int, seat: Seat, here: set[str]) -> SeatView:
    notes = state.play.notes.get(index, {}) if state.play and state.play.over else {}
    people = state.people_at(seat)
    handed = bool(seat.stand_in or seat.stand_in_bot)
    owners = [player for player in seat.players if player in state.players]
    name = seating.name_for([state.players[owner] for owner in owners]) or seat.name
    return SeatView(
        name=f"{name} ({people[0].name})" if seat.stand_in and people else name,
        players=[person.id for person in people] or ([] if handed else owners),
        owners=owners,
        bot=state.bot_at(seat),
        handed=handed,
        connected=not people or any(person.device in here for person in people),
        badges=sorted(state.badges_at(seat)),
        notes={key: notes[key] for key in state.game.house.shown_notes if key in notes},
    )
