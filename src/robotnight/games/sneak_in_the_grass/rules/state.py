"""A match: the lawn, the dice, and the moves that may yet be taken back."""

from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from robotnight.games.sneak_in_the_grass.rules import events, turns
from robotnight.games.sneak_in_the_grass.rules.actions import Action, Undo
from robotnight.games.sneak_in_the_grass.rules.dealing import shuffled_deal
from robotnight.games.sneak_in_the_grass.rules.dice import RealDice
from robotnight.games.sneak_in_the_grass.rules.errors import Errors
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.levels import Content, find_level
from robotnight.games.sneak_in_the_grass.rules.options import Deal, Options, check_deal
from robotnight.games.sneak_in_the_grass.rules.stars import hunts_begun
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.rules import Outcome

LOG_KEPT = 120


@dataclass(frozen=True, eq=False)
class State:
    deal: Deal
    """The deal is kept without its dice."""
    lawn: Lawn
    seed: bytes
    loaded: tuple[int, ...]
    seats: int
    """There are fewer seats than players only on a board with `all_starts`."""
    rolls: int = 0
    hunts: int = 0
    log: tuple[events.Event, ...] = ()
    logged: int = 0
    undone: "State | None" = field(default=None, repr=False)
    """This is what the last move came from, if no die has been rolled since."""

    def __reduce__(self) -> tuple[object, ...]:
        """The moves that may be taken back go as a flat list, since pickle would recurse once for each."""
        return _linked, ([vars(each) | {"undone": None} for each in _oldest_first(self)],)


def _oldest_first(state: State) -> list[State]:
    states = [state]
    while earlier := states[-1].undone:
        states.append(earlier)
    return states[::-1]


def _linked(states: list[dict[str, Any]]) -> State | None:
    state = None
    for fields in states:
        state = replace(State(**fields), undone=state)
    return state


def set_up(players: int, options: Options, content: Content, deal: Deal | None, seed: bytes) -> State:
    level = find_level(content, options.level) if options.level else None
    if deal is not None:
        check_deal(deal, "deal")
        if len(deal.players) != _players_on(deal, players):
            raise ValueError(f"deal.players: it places {len(deal.players)}, and the game has {players}.")
    elif level is not None:
        check_deal(level.deal, f"content.levels, {level.id}: deal")
        starts = (level.deal.players * players)[: _players_on(level.deal, players)]  # Those with no place share one.
        deal = msgspec.structs.replace(level.deal, players=starts)
    else:
        deal = shuffled_deal(players, options.robots, Chance(seed, "deal"))
    return State(msgspec.structs.replace(deal, dice=()), Lawn.dealt(deal, options), seed, deal.dice, players)


def _players_on(deal: Deal, seats: int) -> int:
    return max(seats, len(deal.players)) if deal.all_starts else seats


def player_of(state: State, seat: int) -> int:
    """Returns the player that a seat moves. Of several, it is the one whose turn it is."""
    return state.lawn.turn if state.lawn.turn % state.seats == seat else seat


def outcome(state: State) -> Outcome | None:
    ended = state.lawn.outcome
    return ended and msgspec.structs.replace(ended, winners=ended.winners[: state.seats])


def to_act(state: State) -> list[int]:
    return [] if state.lawn.outcome else [state.lawn.turn % state.seats]


def legal(state: State, seat: int) -> list[Action]:
    moves: list[Action] = [*turns.open_moves(state.lawn)] if player_of(state, seat) == state.lawn.turn else []
    return moves if _why_no_undo(state, seat) else [*moves, Undo()]


def apply(state: State, seat: int, action: Action, now: int) -> State:
    if isinstance(action, Undo):
        if reason := _why_no_undo(state, seat):
            raise reason
        assert state.undone is not None
        log = (*state.log, events.TookBack(state.undone.lawn.turn))
        return replace(state.undone, log=log[-LOG_KEPT:], logged=state.logged + 1)
    if player_of(state, seat) != state.lawn.turn:
        raise Errors.not_your_turn() if state.lawn.players[seat].alive else Errors.dead()
    if reason := turns.why_not(state.lawn, action):
        raise reason
    lawn, dice = state.lawn.copy(), RealDice(state.seed, state.loaded, state.rolls)
    turns.play(lawn, action, dice)
    return replace(
        state,
        lawn=lawn,
        rolls=dice.rolled,
        hunts=state.hunts + hunts_begun(state.lawn.robots, lawn.happened),
        log=(*state.log, *lawn.happened)[-LOG_KEPT:],
        logged=state.logged + len(lawn.happened),
        undone=state if lawn.options.take_back and dice.rolled == state.rolls else None,
    )


def loaded(state: State, dice: tuple[int, ...]) -> State:
    return replace(state, loaded=(1,) * state.rolls + dice)  # The places of the dice already rolled are never read.


def redraw(state: State, seat: int | None, chance: Chance) -> State:
    seed = seed_bytes(chance.seed())
    each: State | None = None
    for step in _oldest_first(state):
        each = replace(step, seed=seed, loaded=(), undone=each)
    assert each is not None
    return each


def _why_no_undo(state: State, seat: int) -> IllegalAction | None:
    if not state.lawn.options.take_back:
        return Errors.no_take_backs()
    if state.lawn.outcome:
        return Errors.game_over()
    if state.undone is None:
        return Errors.die_rolled() if state.rolls else Errors.no_move_yet()
    return None if state.undone.lawn.turn % state.seats == seat else Errors.not_your_move()
