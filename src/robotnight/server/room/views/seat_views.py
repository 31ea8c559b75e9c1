"""A table's seats as everyone sees them."""

from robotnight.kernel.room_policy import HIDDEN_BADGE
from robotnight.server.protocol.frames import SeatView
from robotnight.server.room.decide import seating
from robotnight.server.room.model.events import Seat
from robotnight.server.room.model.state import RoomState


def seat_view(state: RoomState, seat: Seat, here: frozenset[str], notes: dict[str, str] | None = None) -> SeatView:
    """`notes` are the seat's own, once its match is over."""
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
        badges=worn(state.badges_at(seat)),
        notes={key: notes[key] for key in state.policy.tally.shown_notes if key in notes} if notes else {},
    )


def worn(badges: frozenset[str]) -> list[str]:
    return sorted(badge for badge in badges if not badge.startswith(HIDDEN_BADGE))
