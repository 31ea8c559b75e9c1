"""All that a room's log says, as one immutable value."""

from collections.abc import Collection
from typing import Any, Literal

import msgspec
from msgspec import Struct

from robotnight.kernel.manifest import Manifest
from robotnight.kernel.pack import Pack, content_with
from robotnight.kernel.registry import find_game
from robotnight.kernel.room_policy import RoomPolicy
from robotnight.server.feed import ChatLine, Notice, Safeguards
from robotnight.server.room.model.evening import Evening
from robotnight.server.room.model.events import Configured, Groups, Overflow, Seat
from robotnight.server.room.model.play import Occupants, Play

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
    arrival: int = 0
    """It is higher for whoever joined later."""
    real_name: str | None = None
    robot: str | None = None
    met: dict[str, int] = {}
    """In a game that mixes people, how often this player has been put with each other one."""
    left_out: int = 0
    """The number of the last match that they watched for want of a seat, or that was played as they came."""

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


class Round(Struct, frozen=True):
    """What the tables of a room that is split have in common."""

    number: int
    """The `match_number` of the matches that began it."""
    earlier_rounds: int
    """How many these groups had played before it."""
    contest: dict[int, Play] | None = None
    """If all tables have the same deal, their matches that have ended. These wait here for the last."""
    on_tv: int | None = None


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
    overflow_chosen: bool = False
    table_size: int | None = None
    same_deal: bool = False
    groups: Groups | None = None
    safeguards: Safeguards | None = None
    real_names_from: int = 0
    """The results of matches with a lower number hold real names that were for a host who has left."""
    evening: Evening = Evening()
    reactions_allowed: bool = True
    turn_seconds: int = 0
    address: str | None = None
    locked: bool = False
    locked_by_stand_in: bool = False
    plays: tuple[Play, ...] = ()
    """By table. There is none in the lobby, and one in a room that isn't split."""
    round: Round | None = None
    policy_in_play: RoomPolicy | None = None
    table_of: dict[str, int] = {}
    """By device. Like a play's occupants, it is worked out from the rest."""
    match_number: int = 0
    revision: int = 0
    """Counts the changes that more than one table may be shown. It is sent to nobody."""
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
        return self.plays[0].match.game if self.plays else find_game(self.config.game)

    @property
    def chosen_options(self) -> Any:
        return msgspec.convert(self.config.options, self.game.types.options)

    @property
    def policy(self) -> RoomPolicy:
        return self.policy_in_play or self.game.room_policy(self.chosen_options)

    @property
    def off_the_record(self) -> bool:
        return self.policy.privacy.off_the_record

    @property
    def live(self) -> list[Play]:
        """Gives the matches that are in progress."""
        return [play for play in self.plays if not play.over]

    @property
    def guards(self) -> Safeguards:
        return self.safeguards or Safeguards()

    @property
    def is_split(self) -> bool:
        return self.round is not None if self.plays else self.overflow == "tables"

    @property
    def deal_hidden(self) -> bool:
        """Says whether tables have the same deal, which some of them are still playing."""
        return self.round is not None and self.round.contest is not None and len(self.round.contest) < len(self.plays)

    def own_play(self, device: str | None) -> Play | None:
        """Gives the match of the device's table. Where there is only one table, it is everyone's."""
        table = 0 if len(self.plays) == 1 else self.table_of.get(device or "")
        return None if table is None else self.plays[table]

    def tables_of_devices(self) -> dict[str, int]:
        insiders = ((self.players.get(each), play.table) for play in self.plays for each in play.insiders)
        return {player.device: table for player, table in insiders if player and player.device}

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

    def with_their_devices(self, players: Collection[str]) -> frozenset[str]:
        devices = (self.players[each].device for each in players if each in self.players)
        return frozenset((*players, *filter(None, devices)))

    def people_at(self, seat: Seat) -> list[Player]:
        """Gives the people who play a seat now."""
        ids = () if seat.stand_in_bot else (seat.stand_in,) if seat.stand_in else seat.players
        return [player for each in ids if (player := self.players.get(each)) and not player.bot]

    def bot_at(self, seat: Seat) -> str | None:
        """Gives the bot that plays a seat now, if any. One takes over any seat whose people have all left."""
        if self.people_at(seat):
            return None
        owner = self.players.get(seat.players[0]) if seat.players else None
        bot = seat.stand_in_bot or (owner.bot if owner else seat.bot)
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
