import itertools

import pytest
from msgspec.structs import replace

from robotnight import IllegalAction
from robotnight.kernel.conformance import Nonconforming, check_match
from tests.kernel.toys import Bells, Cards, Say, Secrets, install


@pytest.mark.parametrize("game", [Secrets(), Bells()], ids=lambda game: game.id)
@pytest.mark.parametrize("seed", range(5))
def test_a_sound_game_passes(monkeypatch, game, seed):
    assert check_match(install(monkeypatch, game), 2, {}, seed).outcome is not None


class ShowsEveryCard(Secrets):
    def view(self, state, seat):
        return state.cards


class ShowsSpectatorsACard(Secrets):
    def view(self, state, seat):
        return super().view(state, seat or 0)


class OrdersActionsByASecret(Secrets):
    def legal(self, state, seat):
        return super().legal(state, seat)[:: 1 if state.cards[1 - seat] % 2 else -1]


class WaitsByASecret(Secrets):
    def to_act(self, state):
        return super().to_act(state) if state.cards[0] % 2 else []


class NumbersTurnsByASecret(Secrets):
    def turn(self, state):
        return state.cards[0]


class RefusesWithASecret(Secrets):
    def apply(self, state, seat, action, now):
        if seat not in self.to_act(state):
            raise IllegalAction(f"Wait for the holder of {state.cards[1 - seat]}.")
        return super().apply(state, seat, action, now)


class RefusesWithASecretKey(Secrets):
    def apply(self, state, seat, action, now):
        if seat not in self.to_act(state):
            raise IllegalAction("Wait.", f"wait_for_{state.cards[1 - seat]}")
        return super().apply(state, seat, action, now)


class RefusesWithASecretParameter(Secrets):
    def apply(self, state, seat, action, now):
        if seat not in self.to_act(state):
            raise IllegalAction("Wait.", "wait", {"card": state.cards[1 - seat]})
        return super().apply(state, seat, action, now)


class RefusesWhatItLists(Secrets):
    def legal(self, state, seat):
        return [*listed, Say(3)] if (listed := super().legal(state, seat)) else []


class AcceptsWhatItDoesNotList(Secrets):
    def apply(self, state, seat, action, now):
        return replace(state, said=(*state.said, action.number))


class ChangesTheStateThatItIsGiven(Secrets):
    def set_up(self, *given):
        return replace(super().set_up(*given), said=[])

    def apply(self, state, seat, action, now):
        state.said.append(action.number)
        return state


class ChangesTheStateAsItRefuses(Secrets):
    def set_up(self, *given):
        return replace(super().set_up(*given), said=[])

    def apply(self, state, seat, action, now):
        if seat not in self.to_act(state):
            state.said.append(0)
            raise IllegalAction("Not now.")
        return replace(state, said=[*state.said, action.number])


class WaitsForASeatWithNothingToDo(Secrets):
    def to_act(self, state):
        return [0, 1]


class WaitsAfterTheEnd(Secrets):
    def to_act(self, state):
        return super().to_act(state) or [0]


class ListsActionsAfterTheEnd(Secrets):
    def legal(self, state, seat):
        return [Say(0)] if self.outcome(state) else super().legal(state, seat)


class GetsStuck(Secrets):
    def outcome(self, state):
        return None


class NeverEnds(Secrets):
    def apply(self, state, seat, action, now):
        super().apply(state, seat, action, now)
        return state


class MisreportsItsDeal(Secrets):
    def deal_of(self, state):
        return Cards((state.cards[0] + 1, state.cards[1]))


class DealsWithoutTheSeed(Secrets):
    cards = itertools.count()

    def set_up(self, players, options, content, deal, seed):
        return super().set_up(players, options, content, deal or Cards((next(self.cards), 0)), seed)


class KeepsAClockOfItsOwn(Bells):
    ticks = itertools.count()

    def pass_deadline(self, state):
        return replace(super().pass_deadline(state), due=state.due + 1000 + next(self.ticks))


@pytest.mark.parametrize(
    ("broken", "complaint"),
    [
        (ShowsEveryCard, "can tell a redrawn match"),
        (ShowsSpectatorsACard, "viewer None can tell"),
        (OrdersActionsByASecret, "can tell a redrawn match"),
        (WaitsByASecret, "can tell a redrawn match"),
        (NumbersTurnsByASecret, "can tell a redrawn match"),
        (RefusesWithASecret, "tells seat . a secret"),
        (RefusesWithASecretKey, "tells seat . a secret"),
        (RefusesWithASecretParameter, "tells seat . a secret"),
        (RefusesWhatItLists, "is offered .* and refused it"),
        (AcceptsWhatItDoesNotList, "it is not listed"),
        (ChangesTheStateThatItIsGiven, "refused it|changed the original"),
        (ChangesTheStateAsItRefuses, "changed the match|a secret"),
        (WaitsForASeatWithNothingToDo, "a seat that can do nothing"),
        (WaitsAfterTheEnd, "a finished match waits"),
        (ListsActionsAfterTheEnd, "a finished match lists"),
        (GetsStuck, "nobody can act"),
        (NeverEnds, "did not end"),
        (MisreportsItsDeal, "own deal"),
        (DealsWithoutTheSeed, "the replay differs"),
        (KeepsAClockOfItsOwn, "two steps of time|the replay differs"),
    ],
)
@pytest.mark.parametrize("sample", [None, 1])
def test_a_broken_game_is_caught(monkeypatch, broken, complaint, sample):
    monkeypatch.setattr("robotnight.kernel.conformance.MAX_STEPS", 50)
    with pytest.raises(Nonconforming, match=complaint):
        check_match(install(monkeypatch, broken()), 2, {}, seed=1, sample=sample)
