"""One play of one game: the state, the game time, and the inputs that led there."""

from collections.abc import Iterator, Sequence
from typing import Any, Self, TypeAlias

import msgspec

from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.copying import shallow_copy
from robotnight.kernel.errors import IllegalAction, MatchErrors
from robotnight.kernel.manifest import Manifest
from robotnight.kernel.pack import Pack, content_with
from robotnight.kernel.parsing import parse, parse_options
from robotnight.kernel.record import FORMAT_VERSION, Input, Record, read_record
from robotnight.kernel.registry import find_game
from robotnight.kernel.rules import Outcome, Step

# Newest first, and shared between copies, so that copying a match costs the same at any length.
_History: TypeAlias = "tuple[Input, _History] | None"


class Match:
    """A game in progress. Bad options or a bad deal raise ValueError, naming the field."""

    def __init__(
        self,
        game: str,
        players: int,
        seed: int | None = None,
        options: object = None,
        deal: object = None,
        *,
        packs: Sequence[Pack] = (),
    ) -> None:
        manifest = find_game(game)
        content = content_with(manifest, packs)
        self._set_up(manifest, players, seed_bytes(seed), options, content, deal)
        self.content = manifest.fitting.cards_on_record(self.options, content)

    def _set_up(
        self, game: Manifest, players: int, seed: bytes, options: object, content: object, deal: object
    ) -> None:
        self.game = game
        self.options = parse_options(options, game.types.options)
        seats = game.seats(self.options)
        if not _is_whole(players) or players not in seats:
            allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
            advice = "" if list(seats) == game.every_seat_count() else " Other options seat other numbers."
            raise ValueError(f"players: {game.title} is for {allowed} players, not {players!r}.{advice}")
        self.players = players
        self.rules = game.rules_for(self.options)
        self.tick_ms = self.rules.tick_ms(self.options)
        self.content = content
        self._seed = seed
        self._deal = None if deal is None else parse(deal, game.types.deal, "deal")
        self._state = self.rules.set_up(players, self.options, content, self._deal, seed)
        self._history: _History = None
        self._now = 0
        self.advance(0)

    @property
    def now(self) -> int:
        """Returns milliseconds of game time since the start."""
        return self._now

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self._state)

    def to_act(self) -> list[int]:
        """Returns the seats that the game waits for. Others may have legal actions too."""
        return self.rules.to_act(self._state)

    def view(self, seat: int | None) -> Any:
        """Returns what a seat may know, or for None a spectator."""
        return self.rules.view(self._state, None if seat is None else self._seat(seat))

    def legal(self, seat: int | None) -> Sequence[Any]:
        return [] if seat is None else self.rules.legal(self._state, self._seat(seat))

    def act(self, seat: int, action: object) -> None:
        """Applies a typed action or its JSON form, or raises IllegalAction and changes nothing."""
        self._seat(seat, acting=True)
        self.act_parsed(seat, self.parse_action(action))

    def act_parsed(self, seat: int, typed: Any) -> None:
        """Does as `act` does, for a seat that exists and an action from `parse_action`. It is not public."""
        if self.rules.outcome(self._state) is not None:
            raise MatchErrors.game_over()
        self._state = self.rules.apply(self._state, seat, typed, self._now)
        self._history = (Input(self._now, seat, typed), self._history)
        if self.rules.deadline(self._state) is not None:
            self.advance(0)  # What is due at once happens at once, as it will in the replay.

    def deadline(self) -> int | None:
        """Returns the game time of the next timed event, to compare with `now`."""
        return None if self.outcome else self.rules.deadline(self._state)

    def advance(self, milliseconds: int) -> None:
        """Lets game time pass. It stops when the match ends."""
        if not _is_whole(milliseconds) or milliseconds < 0:
            raise ValueError(f"milliseconds: {milliseconds!r} is not a whole number of 0 or more.")
        until = self._now + milliseconds
        while (due := self.deadline()) is not None and due <= until:
            self._state = self.rules.pass_deadline(self._state)
            self._now = max(self._now, due)
        if self.outcome is None:
            self._now = until

    def copy(self) -> Self:
        """Returns a match that goes its own way from here."""
        return shallow_copy(self)

    def __deepcopy__(self, memo: object) -> Self:
        """States never change, so a copy may share them."""
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """The game goes by its id, and the history as a flat list, since pickle would recurse for each input."""
        attributes = vars(self) | {"_history": None, "game": None}
        return _unpickled, (type(self), self.game.id, self.game.rules_version, attributes, self._inputs())

    def record(self) -> bytes:
        """Returns the whole match as JSON, secrets included."""
        return msgspec.json.encode(self.to_record())

    @classmethod
    def replay(cls, record: bytes | str) -> Self:
        """Returns the match that a record holds, or raises ValueError."""
        return cls.from_record(read_record(record))

    # The rest serves the package itself, and is no part of the public interface.

    def parse_action(self, action: object) -> Any:
        try:
            return parse(action, self.game.types.action, "action")
        except ValueError as error:
            raise MatchErrors.malformed_action(reason=str(error)) from None

    def views(self, seats: Sequence[int | None]) -> list[Any]:
        return self.rules.views(self._state, seats)

    def turn(self) -> int:
        return self.rules.turn(self._state)

    def deal(self) -> Any:
        """Returns the JSON form of the deal that sets up this match again."""
        return msgspec.to_builtins(self.rules.deal_of(self._state))

    def redrawn(self, seat: int | None, chance: Chance) -> Self:
        """Returns a match that the seat can't tell from this one. It plays on, but its record is not its own."""
        twin = self.copy()
        twin._state = self.rules.redraw(self._state, seat, chance)
        return twin

    def after_rolling(self, seat: int, action: object, dice: tuple[int, ...]) -> Self | None:
        """Returns the match after an action with these dice, or None if it rolls more. Its record is not its own."""
        twin = self.copy()
        twin._state = self.rules.loaded(self._state, dice)
        twin.act(seat, action)
        return twin if self.rules.rolls(twin._state) <= self.rules.rolls(self._state) + len(dice) else None

    def to_record(self) -> Record:
        return Record(
            format_version=FORMAT_VERSION,
            game=self.game.id,
            rules_version=self.game.rules_version,
            players=self.players,
            options=msgspec.to_builtins(self.options),
            content=self.content,
            deal=self._deal,
            seed=self._seed.hex(),
            inputs=self._inputs(),
            now=self._now,
        )

    @classmethod
    def from_record(cls, record: Record) -> Self:
        match = cls.at_start(record)
        for _ in match.play(record):
            pass
        return match

    @classmethod
    def at_start(cls, record: Record) -> Self:
        game = find_game(record.game).at_version(record.rules_version)
        content = game.content()  # One copy of the built-in cards serves every match.
        if record.content is not content and (own := parse(record.content, game.types.content, "content")) != content:
            content = own
        match = cls.__new__(cls)
        match._set_up(game, record.players, bytes.fromhex(record.seed), record.options, content, record.deal)
        return match

    def play(self, record: Record) -> Iterator[Step[Any, Any]]:
        """Applies a record's inputs to a match at its start, pausing after each."""
        for index, given in enumerate(record.inputs):
            self._advance_to(given.at, f"inputs[{index}].at")
            before = self._state
            try:
                action = self.parse_action(given.action)
                self.act(given.seat, action)
            except IllegalAction as error:
                raise ValueError(f"record.inputs[{index}]: {error}") from None
            yield Step(before, given.seat, action, self._state)
        self._advance_to(record.now, "now")

    def play_by_ticks(self, record: Record) -> Iterator[None]:
        """Does what `play` does, but pauses after each tick."""
        waiting = record.inputs[::-1]
        while (due := self.deadline()) is not None and due <= record.now:
            while waiting and waiting[-1].at < due:
                given = waiting.pop()
                self.advance(given.at - self._now)
                self.act(given.seat, given.action)
            self.advance(due - self._now)
            yield

    def _inputs(self) -> list[Input]:
        inputs, history = [], self._history
        while history:
            latest, history = history
            inputs.append(latest)
        return inputs[::-1]

    def _advance_to(self, moment: int, field: str) -> None:
        if moment < self._now:
            raise ValueError(f"record.{field}: time runs backwards, from {self._now} to {moment}.")
        self.advance(moment - self._now)

    def _seat(self, seat: int, acting: bool = False) -> int:
        if not (type(seat) is int or _is_whole(seat)) or not 0 <= seat < self.players:
            refusal = MatchErrors.no_such_seat(seat=repr(seat), last=self.players - 1)
            raise refusal if acting else ValueError(str(refusal))
        return seat


def opening_record(game: Manifest, players: int, options: object, content: object, deal: object) -> Record:
    """Returns the record of a new match, with a fresh seed. Only playing it shows whether it can be set up."""
    return Record(
        format_version=FORMAT_VERSION,
        game=game.id,
        rules_version=game.rules_version,
        players=players,
        options=msgspec.to_builtins(options),
        content=game.fitting.cards_on_record(options, content),
        deal=None if deal is None else parse(deal, game.types.deal, "deal"),
        seed=seed_bytes(None).hex(),
        inputs=[],
        now=0,
    )


def _unpickled(kind: type[Match], game: str, version: int, attributes: dict[str, Any], inputs: list[Input]) -> Match:
    match = kind.__new__(kind)
    vars(match).update(attributes, game=find_game(game).at_version(version))
    for each in inputs:
        match._history = (each, match._history)
    return match


def _is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)
