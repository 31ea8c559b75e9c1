"""Two tiny games for testing the kernel: one with secrets, and one with a clock."""

from msgspec import Struct
from msgspec.structs import replace

from robotnight.kernel import registry
from robotnight.kernel.chance import Chance
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.game import Game
from robotnight.kernel.rules import Outcome


def install(monkeypatch, game):
    monkeypatch.setitem(registry.installed(), game.id, game.manifest())
    return game.id


class Nothing(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Toy(Game):
    title = pitch = "Toy"
    minutes = rules_version = 1
    options_type = deal_type = content_type = Nothing

    def seats(self, options):
        return range(2, 3)

    def content(self):
        return Nothing()


class Say(Struct, frozen=True, tag="say"):
    number: int


class Cards(Struct, frozen=True):
    cards: tuple[int, int]


class Table(Struct, frozen=True):
    cards: tuple[int, int]
    said: tuple[int, ...] = ()


class Secrets(Toy):
    """Each seat holds a secret card from 0 to 9. They take turns to say 0, 1 or 2, twelve times."""

    id = "secrets"
    deal_type = Cards
    action_type = Say

    def set_up(self, players, options, content, deal, seed):
        chance = Chance(seed, "deal")
        return Table(deal.cards if deal else (chance.below(10), chance.below(10)))

    def deal_of(self, state):
        return Cards(state.cards)

    def to_act(self, state):
        return [len(state.said) % 2] if len(state.said) < 12 else []

    def legal(self, state, seat):
        return [Say(0), Say(1), Say(2)] if seat in Secrets.to_act(self, state) else []

    def apply(self, state, seat, action, now):
        if action not in Secrets.legal(self, state, seat):
            raise IllegalAction("Not now.")
        return replace(state, said=(*state.said, action.number))

    def view(self, state, seat):
        return {"card": None if seat is None else state.cards[seat], "said": state.said}

    def outcome(self, state):
        return Outcome([sum(state.said) % 2], None, "said") if len(state.said) == 12 else None

    def redraw(self, state, seat, chance):
        cards = tuple(card if holder == seat else chance.below(10) for holder, card in enumerate(state.cards))
        return replace(state, cards=cards)


class Tap(Struct, frozen=True, tag="tap"):
    pass


class Ring(Struct, frozen=True, tag="ring"):
    pass


class Belfry(Struct, frozen=True):
    due: int = 1000
    rung: int = 0
    taps: tuple[tuple[int, int, int], ...] = ()
    """Who, when, and after how many bells."""


class Bells(Toy):
    """A bell rings a second after the last, or at once when someone rings it. The third ends the game."""

    id = "bells"
    turn_based = False
    action_type = Tap | Ring

    def set_up(self, players, options, content, deal, seed):
        return Belfry()

    def deal_of(self, state):
        return Nothing()

    def to_act(self, state):
        return []

    def legal(self, state, seat):
        return [Tap(), Ring()] if state.rung < 3 else []

    def apply(self, state, seat, action, now):
        if action == Ring():
            return replace(state, due=now)
        return replace(state, taps=(*state.taps, (seat, now, state.rung)))

    def deadline(self, state):
        return state.due

    def pass_deadline(self, state):
        return replace(state, due=state.due + 1000, rung=state.rung + 1)

    def view(self, state, seat):
        return state

    def outcome(self, state):
        return Outcome([seat for seat, *_ in state.taps[-1:]], None, "rung") if state.rung == 3 else None

    def redraw(self, state, seat, chance):
        return state
