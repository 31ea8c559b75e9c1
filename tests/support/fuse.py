"""A toy game with a clock and no turns: tap in secret, and whoever has tapped most when the fuse burns out wins."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from robotnight.kernel.game import Game
from robotnight.kernel.rules import Outcome

HOUR = 3_600_000


class Nothing(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Tap(Struct, frozen=True, tag="tap"):
    """Nobody else sees it."""


class Cut(Struct, frozen=True, tag="cut"):
    """Everybody sees it. It leaves this much of the fuse."""

    milliseconds: int


class State(Struct, frozen=True):
    taps: tuple[int, ...]
    ends: int = HOUR
    burnt: bool = False


class View(Struct, frozen=True):
    ends: int
    taps: int | None


class Tapper:
    """Has nothing to do when first asked, which it must remember. Then it taps twice."""

    def __init__(self, seed):
        self.asked = False

    def choose(self, view, legal):
        ready, self.asked = self.asked, True
        return Tap() if ready and view.taps < 2 else None


class Cutter(Tapper):
    def choose(self, view, legal):
        return Cut(0)


class Faulty(Tapper):
    def choose(self, view, legal):
        raise RuntimeError


class Fuse(Game):
    id = "fuse"
    title = "Fuse"
    pitch = "Tap."
    minutes = 60
    rules_version = 1
    turn_based = False

    options_type = deal_type = content_type = Nothing
    action_type = Tap | Cut
    bots: ClassVar = {"sharp": Tapper, "random": Tapper}

    def seats(self, options):
        return range(2, 4)

    def content(self):
        return _CONTENT

    def set_up(self, players, options, content, deal, seed):
        return State((0,) * players)

    def deal_of(self, state):
        return Nothing()

    def to_act(self, state):
        return []

    def legal(self, state, seat):
        return [] if state.burnt else [Tap(), Cut(1000)]

    def apply(self, state, seat, action, now):
        if isinstance(action, Cut):
            return replace(state, ends=now + action.milliseconds)
        return replace(state, taps=tuple(taps + (each == seat) for each, taps in enumerate(state.taps)))

    def view(self, state, seat):
        return View(state.ends, None if seat is None else state.taps[seat])

    def outcome(self, state):
        winners = [seat for seat, taps in enumerate(state.taps) if taps == max(state.taps)]
        return Outcome(winners, None, "burnt") if state.burnt else None

    def redraw(self, state, seat, chance):
        return replace(state, taps=tuple(n if each == seat else chance.below(9) for each, n in enumerate(state.taps)))

    def deadline(self, state):
        return state.ends

    def pass_deadline(self, state):
        return replace(state, burnt=True)


_CONTENT = Nothing()
