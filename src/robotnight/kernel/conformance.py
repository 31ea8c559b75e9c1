"""What every game must hold to, checked over one match of random play."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.match import Match

MAX_STEPS = 20_000
_ACTIONS_TRIED = 40
_MS_SKIPPED = 8000


class Nonconforming(AssertionError):
    pass


class _Everything(NamedTuple):
    """This is all that some viewers can learn of a match. Working it out is most of the cost of a check."""

    record: bytes
    seen: dict[int | None, bytes]


def check_match(game: str, players: int, options: Mapping[str, Any], seed: int, sample: int | None = None) -> Match:
    """Plays at random to the end, raising Nonconforming at the first broken promise.

    Checking every seat costs the square of their number. With `sample`, only so many, drawn at each step, are checked.
    """
    match = Match(game, players, seed, options)
    chance = Chance(seed_bytes(seed), "conformance")
    _check_same_deal(match, options)
    seen: list[Any] = []
    for _ in range(MAX_STEPS):
        seats = range(players) if sample is None else chance.shuffled(range(players))[:sample]
        before = _everything(match, (None, *seats))
        _check_no_leak(match, before, chance)
        if match.outcome is not None:
            _require(not match.to_act(), "a finished match waits for a seat")
            _require(not any(match.legal(seat) for seat in range(players)), "a finished match lists actions")
            _check_replay(match)
            return match
        moves = [(seat, action) for seat in range(players) for action in match.legal(seat)]
        _require(set(match.to_act()) <= {seat for seat, _ in moves}, "it waits for a seat that can do nothing")
        tried = moves if len(moves) <= _ACTIONS_TRIED else [chance.choice(moves) for _ in range(_ACTIONS_TRIED)]
        _check_accepted(match, before, tried)
        seen += [action for _, action in tried[:3] + tried[-3:]]
        _check_refusals(match, before, seen, chance)
        _check_time_adds_up(match, before.seen, chance)
        _move_on(match, moves, chance)
    raise Nonconforming(f"random play did not end in {MAX_STEPS} steps")


def seen_by(match: Match, seat: int | None) -> bytes:
    """Returns all that the kernel ever tells a seat."""
    return msgspec.json.encode([match.view(seat), list(match.legal(seat)), match.to_act(), match.turn(), match.outcome])


def _move_on(match: Match, moves: list[tuple[int, Any]], chance: Chance) -> None:
    due = match.deadline()
    if due is not None and (not moves or chance.below(4) == 0):
        # Checking at every tick of a match that has them would take minutes.
        skipped = match.tick_ms * chance.below(_MS_SKIPPED // match.tick_ms) if match.tick_ms else 0
        match.advance(due - match.now + skipped)
        return
    _require(bool(moves), "nobody can act and no deadline is coming")
    # Drawing the kind first keeps a kind with hundreds of forms from ending every match early.
    kind = chance.choice(list(dict.fromkeys(type(action) for _, action in moves)))
    match.act(*chance.choice([move for move in moves if type(move[1]) is kind]))


def _everything(match: Match, viewers: Iterable[int | None]) -> _Everything:
    return _Everything(match.record(), {seat: seen_by(match, seat) for seat in viewers})


def _check_same_deal(match: Match, options: Mapping[str, Any]) -> None:
    again = Match(match.game.id, match.players, None, options, match.deal())
    _require(again.deal() == match.deal(), "a match's own deal sets up a different one")


def _check_no_leak(match: Match, before: _Everything, chance: Chance) -> None:
    viewers = list(before.seen)
    _require(match.views(viewers) == [*map(match.view, viewers)], "views made together differ from those made alone")
    for seat, seen in before.seen.items():
        twin = match.redrawn(seat, chance)
        _require(seen_by(twin, seat) == seen, f"viewer {seat} can tell a redrawn match from its own")


def _check_accepted(match: Match, before: _Everything, moves: list[tuple[int, Any]]) -> None:
    for seat, action in moves:
        refusal = _refusal(match.copy(), seat, msgspec.json.encode(action))
        _require(refusal is None, f"seat {seat} is offered {action} and refused it: {refusal}")
    _require(_everything(match, before.seen) == before, "acting on a copy changed the original")


def _check_refusals(match: Match, before: _Everything, seen: list[Any], chance: Chance) -> None:
    """Tries actions that were legal for some seat at some time. One copy takes all the refusals, one after another."""
    refusing, refused = match, []
    for seat in (each for each in before.seen if each is not None):
        twin = match.redrawn(seat, chance)
        for action in [{"type": "no such action"}, *(chance.choice(seen) for _ in range(3) if seen)]:
            trial = refusing.copy()
            refusal = _refusal(trial, seat, action)
            _require(refusal == _refusal(twin.copy(), seat, action), f"refusing {action} tells seat {seat} a secret")
            if refusal is not None:
                refusing = trial
                refused.append(action)
            elif match.game.turn_based:
                _require(action in match.legal(seat), f"seat {seat} may do {action}, but it is not listed")
    if _everything(refusing, before.seen) != before:
        raise Nonconforming(f"refusing one of these changed the match: {refused}")


def _check_time_adds_up(match: Match, viewers: Iterable[int | None], chance: Chance) -> None:
    first, second = chance.below(2000), chance.below(2000)
    if (due := match.deadline()) is None or due > match.now + first + second:
        return  # Time reaches a game only at its deadlines.
    split, whole = match.copy(), match.copy()
    split.advance(first)
    split.advance(second)
    whole.advance(first + second)
    _require(_everything(split, viewers) == _everything(whole, viewers), "two steps of time differ from their sum")


def _check_replay(match: Match) -> None:
    try:
        replayed = Match.replay(match.record())
    except ValueError as error:
        raise Nonconforming(f"the replay differs: {error}") from error
    viewers = (None, *range(match.players))
    _require(_everything(replayed, viewers) == _everything(match, viewers), "the replay differs")


def _refusal(match: Match, seat: int, action: object) -> tuple[object, ...] | None:
    try:
        match.act(seat, action)
    except IllegalAction as error:
        return str(error), error.key, error.params
    return None


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Nonconforming(otherwise)
