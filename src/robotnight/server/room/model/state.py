"""All that a room's log says, as one immutable value."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from robotnight.kernel.manifest import Manifest
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack, content_with
from robotnight.kernel.registry import find_game
from robotnight.kernel.room_policy import RoomPolicy
from robotnight.server.feed import ChatLine, Notice
from robotnight.server.room.model.events import Configured, Overflow, Seat

STAND_IN_BOT = "sharp"

SatOut = Literal["chose", "host", "away"]
"""Why someone watches: they chose to, the host sat them out, or it lasts only while they are away."""
Standing = Literal["inside", "removed", "replaced", "unknown"]
"""What a token is to a room. It is `replaced` once a newcomer has been taken for its player."""


class Player(Struct, frozen=True):
    """A person with a device, a guest on someone's device, or a bot."""

    id: str
    name: str
    device: str | None
    bot: str | None
    token_hash: str | None
    sat_out: SatOut | None = None
    played: int = 0
    won: int = 0
    last_match: int = 0
    guessed: int = 0
    points: int = 0
    badges: frozenset[str] = frozenset()
    namesakes: tuple[str, ...] = ()
    """Those whom this player may be on a new device, for all that anyone has said or seen."""
    reunion: "Reunion | None" = None
    was: str | None = None
    """The player that this one's device had been, until a newcomer was taken for them."""

    @property
    def watching(self) -> bool:
        return self.sat_out is not None


class Reunion(Struct, frozen=True):
    """What it takes to undo a newcomer's being taken for a player."""

    token_hash: str
    """The player's, before."""
    newcomers: tuple[Player, ...]
    """The newcomer, and then their guests."""
    newcomer_was_host: bool


class Occupants(Struct, frozen=True):
    """Who plays which seat now. Every move needs it, so it is worked out afresh only after other events."""

    seats_of: dict[str, list[int]] = {}
    """By device."""
    bots: dict[int, str] = {}


class Play(Struct, frozen=True):
    """The match on the table. It is never changed in place: a move is made on a copy."""

    match: Match
    replay_id: str
    seats: tuple[Seat, ...]
    preset: str | None
    fixed_deal: bool
    policy: RoomPolicy
    notes: dict[int, dict[str, str]] = {}
    predictions: dict[str, str] = {}
    insiders: frozenset[str] = frozenset()
    """Everyone who has held a seat, and so may not predict."""
    paused: bool = False
    over: bool = False
    turn_started: int = 0
    skipped: frozenset[int] = frozenset()
    """Seats for which a bot plays the rest of this turn."""
    occupants: Occupants = Occupants()


class Cards(Struct, frozen=True):
    packs: tuple[Pack, ...]
    content: Any
    """The game's cards with them."""


def cards_with(game_id: str, packs: tuple[Pack, ...]) -> Cards:
    return Cards(packs, content_with(find_game(game_id), packs))


class RoomState(Struct, frozen=True):
    config: Configured
    players: dict[str, Player] = {}
    """In seating order."""
    host: str | None = None
    host_token_hash: str | None = None
    """That of the host's own device, while a stand-in has let another in as the host."""
    barred: tuple[Player, ...] = ()
    overflow: Overflow = "turns"
    turn_seconds: int = 0
    address: str | None = None
    locked: bool = False
    locked_by_stand_in: bool = False
    play: Play | None = None
    match_number: int = 0
    revision: int = 0
    """Counts the events other than moves and notes. It is sent to nobody."""
    chat: tuple[ChatLine, ...] = ()
    notices: tuple[Notice, ...] = ()
    lines: int = 0
    cards_by_game: dict[str, Cards] = {}
    """By game, so that a pack is still there when the room comes back to it."""
    set_aside: dict[str, Configured] = {}
    """By game, what the room had chosen when it changed to another."""

    def cards(self, game_id: str | None = None) -> Cards:
        game_id = game_id or self.config.game
        return self.cards_by_game.get(game_id) or cards_with(game_id, ())

    @property
    def game(self) -> Manifest:
        return self.play.match.game if self.play else find_game(self.config.game)

    @property
    def options(self) -> Any:
        """Gives the options of the match on the table, or else of the next."""
        return self.play.match.options if self.play else self.chosen_options

    @property
    def chosen_options(self) -> Any:
        return msgspec.convert(self.config.options, self.game.types.options)

    @property
    def policy(self) -> RoomPolicy:
        return self.play.policy if self.play else self.game.room_policy(self.options)

    @property
    def off_the_record(self) -> bool:
        return self.policy.privacy.off_the_record

    @property
    def live(self) -> Play | None:
        return self.play if self.play and not self.play.over else None

    @property
    def ticks(self) -> bool:
        return self.play is not None and not self.play.over and self.play.match.tick_ms is not None

    def holder_of(self, token_hash: str) -> str | None:
        return next((player.id for player in self.players.values() if player.token_hash == token_hash), None)

    def standing_of(self, token_hash: str) -> Standing:
        if token_hash == self.host_token_hash or self.holder_of(token_hash):
            return "inside"
        if any(player.token_hash == token_hash for player in self.barred):
            return "removed"
        return "replaced" if self.former_holder_of(token_hash) else "unknown"

    def former_holder_of(self, token_hash: str) -> str | None:
        return next((it.id for it in self.players.values() if it.reunion and it.reunion.token_hash == token_hash), None)

    def is_owner(self, player_id: str | None) -> bool:
        """Says whether the player is the room's own host, on a device that no stand-in let in."""
        return player_id == self.host and self.host_token_hash is None

    def is_shielded(self, player: Player, by: str | None) -> bool:
        """Says whether the player is the host or their guest, and `by` can be no more than a stand-in."""
        return self.host is not None and player.device == self.host and not self.is_owner(by)

    def people_on(self, device: str) -> set[str]:
        return {player.id for player in self.players.values() if player.device == device}

    def people_at(self, seat: Seat) -> list[Player]:
        """Gives the people who play a seat now."""
        ids = () if seat.stand_in_bot else (seat.stand_in,) if seat.stand_in else seat.players
        return [player for each in ids if (player := self.players.get(each)) and not player.bot]

    def bot_at(self, seat: Seat) -> str | None:
        """Gives the bot that plays a seat now, if any. One takes over any seat whose people have all left."""
        if self.people_at(seat):
            return None
        owner = self.players.get(seat.players[0])
        bot = seat.stand_in_bot or (owner.bot if owner else None)
        may_consult = bot in self.game.model_bots and not self.off_the_record
        return bot if bot in self.game.bots or may_consult else STAND_IN_BOT

    def badges_at(self, seat: Seat) -> frozenset[str]:
        return frozenset(badge for each in seat.players if each in self.players for badge in self.players[each].badges)

    def occupants_of(self, seats: tuple[Seat, ...]) -> Occupants:
        occupants = Occupants()
        for index, seat in enumerate(seats):
            for device in (devices := {person.device for person in self.people_at(seat) if person.device}):
                occupants.seats_of.setdefault(device, []).append(index)
            if not devices and (bot := self.bot_at(seat)):
                occupants.bots[index] = bot
        return occupants

    def timed_seats(self) -> list[int]:
        """Gives the seats that the turn timer is running for."""
        play = self.live
        if not play or not self.turn_seconds or not self.game.turn_based:
            return []
        return [seat for seat in play.match.to_act() if seat not in play.skipped and self.people_at(play.seats[seat])]

    def turn_ends(self) -> int | None:
        if not (self.turn_seconds and self.play and self.timed_seats()):
            return None
        return self.play.turn_started + self.turn_seconds * 1000

    def next_deadline(self) -> int | None:
        if (play := self.live) is None:
            return None
        ends, due = self.turn_ends(), play.match.deadline()
        return due if ends is None else ends if due is None else min(ends, due)
