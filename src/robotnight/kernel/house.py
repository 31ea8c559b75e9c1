"""The room policy of a game that subclasses `Game`. A new game uses `room_policy`, which explains each hook."""

from typing import Any

from robotnight.kernel.room_policy import (
    HIDDEN_BADGE,
    Interruptions,
    Predictions,
    Privacy,
    RoomPolicy,
    SeatHolder,
    Tally,
)

UNWORN, Sitter = HIDDEN_BADGE, SeatHolder


class HouseRules:
    shown_notes: tuple[str, ...] = ()
    options_for = staticmethod(RoomPolicy().options_for)
    is_tallied, badges_after = staticmethod(Tally().counts), staticmethod(Tally().badges_after)
    predictions = staticmethod(Predictions().choices)
    blanked, is_urgent = staticmethod(Privacy().blanked), staticmethod(Interruptions().is_urgent)

    def came_true(self, view: Any) -> str | None:
        return None

    def rotates(self, options: Any) -> bool:
        return False

    def places_moved(self, view: Any) -> int:
        return 1

    def chat_closed(self, options: Any) -> str | None:
        return None

    def off_the_record(self, options: Any) -> bool:
        return False

    def on_arrival(self, options: Any, takes_seat: bool) -> Any:
        return None

    def on_absence(self, options: Any) -> Any:
        return None

    def room_policy(self, options: Any) -> RoomPolicy:
        return RoomPolicy(
            self.options_for,
            self.places_moved if self.rotates(options) else None,
            Tally(self.is_tallied, self.badges_after, self.shown_notes),
            Predictions(self.predictions, lambda view: () if (right := self.came_true(view)) is None else (right,)),
            Privacy(self.chat_closed(options), self.off_the_record(options), self.blanked),
            Interruptions(
                lambda takes_seat: self.on_arrival(options, takes_seat), self.on_absence(options), self.is_urgent
            ),
        )
