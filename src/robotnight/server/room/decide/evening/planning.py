"""The rounds that are still to come. They are worked out from who is here now, since people come and go."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

import msgspec
from msgspec.structs import replace

from robotnight.kernel.evening import Offer
from robotnight.kernel.manifest import Manifest
from robotnight.kernel.registry import installed
from robotnight.server import limits
from robotnight.server.room.model.events import PlannedRound
from robotnight.server.room.model.state import RoomState

Offers = dict[tuple[str, str | None], Offer]
"""By the ids of the game and of the offer."""


def suitable(state: RoomState) -> Offers:
    """Gives what suits those who are here. If there is nothing, it gives all that the room allows."""
    devices = Counter(each.device for each in state.players.values() if each.device and not each.watching)
    people, on_one_device = max(devices.total(), 1), max(devices.values(), default=1)
    allowed = [(game, offer) for game in installed().values() if _allows(state, game) for offer in _offers_of(game)]
    fitting = [(game, offer) for game, offer in allowed if _suits(game, offer, people, on_one_device)]
    in_turns = [(game, offer) for game, offer in allowed if game.turn_based]
    if on_one_device > 1 and len({game.id for game, _ in fitting}) == 1:
        # Taking turns at a table is better than a plan with only one game in it.
        fitting = [(game, offer) for game, offer in in_turns if _suits(game, offer, people, on_one_device=1)]
    return {
        (game.id, offer.id): replace(offer, proposed=False) if _leaves_one_out(game, offer, people) else offer
        for game, offer in fitting or in_turns or allowed
    }


def as_round(game: str, offer: Offer) -> PlannedRound:
    return PlannedRound(game, dict(offer.options), offer.minutes, offer.id)


def upcoming(state: RoomState) -> list[PlannedRound]:
    """Keeps what the host chose, if it can still be played, and proposes the rest afresh for the time that is left."""
    plan, begun = state.evening.plan, state.evening.begun
    if plan is None or not plan.rounds or not (offers := suitable(state)):
        return []
    rounds: list[PlannedRound] = []
    for each in takewhile(lambda each: each.chosen, plan.rounds):
        possible = (each.game, each.offer) in offers if each.offer else _allows(state, installed().get(each.game))
        rounds.append(each if possible else replace(_any_next(offers, [*begun, *rounds], each.minutes), chosen=True))
    if len(rounds) == len(plan.rounds):
        return rounds
    return _filled(offers, begun, rounds, plan.minutes)


def proposed(state: RoomState, begun: Sequence[PlannedRound], minutes: int) -> list[PlannedRound]:
    return _filled(offers, begun, [], minutes) if (offers := suitable(state)) else []


def with_lessons(state: RoomState, rounds: Sequence[PlannedRound]) -> list[PlannedRound]:
    """Marks the first round of each game that is new to the room, and of each way to play that has its own lesson."""
    begun, marked = state.evening.begun, []
    earlier_games = state.evening.known_games - {each.game for each in begun}
    known = {*((game, None) for game in earlier_games), *map(_lesson_for, begun)}
    for each in rounds:
        marked.append(replace(each, lesson=_lesson_for(each) not in known))
        known.add(_lesson_for(each))
    return marked


def _lesson_for(planned: PlannedRound) -> tuple[str, str | None]:
    offers = game.evening.offers if (game := installed().get(planned.game)) else ()
    return planned.game, next((each.id for each in offers if each.id == planned.offer and each.own_lesson), None)


def _filled(
    offers: Offers, begun: Sequence[PlannedRound], first: list[PlannedRound], minutes: int
) -> list[PlannedRound]:
    """Each round depends only on those before it and on the time left, so playing one doesn't change the others."""
    rounds = [*first]
    while len(begun) + len(rounds) < limits.ROUNDS_AN_EVENING:
        if (new := _next(offers, [*begun, *rounds], minutes - sum(each.minutes for each in rounds))) is None:
            break
        rounds.append(new)
    return rounds or [_any_next(offers, begun, minutes)]


def _next(offers: Offers, earlier: Sequence[PlannedRound], minutes: int) -> PlannedRound | None:
    """Takes a game that hasn't come up, or else the easiest of the rounds that have come up least."""
    keys = [(each.game, each.offer) for each in earlier]
    times, last = Counter(keys), keys[-1] if keys else ("", None)
    running = len([*takewhile(last.__eq__, reversed(keys))])
    games = {each.game for each in earlier}
    spare = minutes - _minutes_to_meet(offers, {game for game, _ in offers} - games)
    if (again := offers.get(last)) and running < again.in_a_row and again.minutes <= spare:
        return as_round(last[0], again)

    def order(key: tuple[str, str | None]) -> tuple[bool, bool, int, bool, int]:
        offer = offers[key]
        cut_short, turns_had = offer.minutes * offer.in_a_row > minutes, -(-times[key] // offer.in_a_row)
        return key[0] in games, cut_short, turns_had, key[0] == last[0], offer.difficulty

    usual = {key: offer for key, offer in offers.items() if offer.proposed}
    fitting = [key for key, offer in usual.items() if offer.minutes <= minutes and (key != last or len(usual) == 1)]
    return as_round((best := min(fitting, key=order))[0], offers[best]) if fitting else None


def _minutes_to_meet(offers: Offers, games: set[str]) -> int:
    """Gives the least time in which a plan could have a round of each."""
    return sum(
        min((offer.minutes for key, offer in offers.items() if key[0] == game and offer.proposed), default=0)
        for game in games
    )


def _any_next(offers: Offers, earlier: Sequence[PlannedRound], minutes: int) -> PlannedRound:
    """If nothing fits the time, it gives the shortest round."""
    (game, _), shortest = min(offers.items(), key=lambda each: each[1].minutes)
    return _next(offers, earlier, minutes) or as_round(game, shortest)


def _offers_of(game: Manifest) -> Sequence[Offer]:
    return game.evening.offers or [Offer("usual", {}, game.about.minutes)]


def _allows(state: RoomState, game: Manifest | None) -> bool:
    return game is not None and (game.for_children or not state.guards.childrens_games_only)


def _leaves_one_out(game: Manifest, offer: Offer, people: int) -> bool:
    options = msgspec.convert(offer.options, game.types.options)
    return game.room_policy(options).tables.mixing and game.seats(options)[-1] == 2 and people % 2 == 1 and people > 1


def _suits(game: Manifest, offer: Offer, people: int, on_one_device: int) -> bool:
    options = msgspec.convert(offer.options, game.types.options)
    seats, tables = game.seats(options), game.room_policy(options).tables
    enough = people >= max(offer.fewest_people, 1 if tables.bots_fill else seats[0])
    return enough and on_one_device <= (seats[-1] if game.turn_based else 1)
