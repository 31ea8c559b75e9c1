"""The frames that the server sends."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from robotnight.kernel.room_policy import Progress
from robotnight.kernel.rules import Outcome
from robotnight.research.balance import Balance
from robotnight.server.feed import Award, ChatLine, Notice, Safeguards
from robotnight.server.protocol.commands import Overflow, Reaction


class PlayerView(Struct, frozen=True):
    id: str
    name: str
    bot: str | None
    device: str | None
    """The player whose device this one plays on: their own id, unless they are a guest. Null for a bot."""
    connected: bool
    watching: bool
    played: int
    won: int
    guessed: int
    points: int
    badges: list[str]
    prediction: str | None
    """For the match that has just ended."""
    sat_out: Literal["chose", "host", "away"] | None
    might_be: list[str]
    """Those who are away, and under whose name this player joined. The host is asked whether it is one of them."""
    joined_as: str | None
    """The name of the newcomer who was taken for this player, while the host can undo that."""
    shielded: bool
    """It is the room's own host or their guest, while a stand-in has the host's powers and so can't remove them."""
    robot: str | None
    """How they look, if they have said."""


class RemovedView(Struct, frozen=True):
    id: str
    name: str


class SeatView(Struct, frozen=True):
    name: str
    players: list[str]
    """Who plays it now."""
    owners: list[str]
    """Who it was dealt to, of those still in the room."""
    bot: str | None
    handed: bool
    """Whether a stand-in has it."""
    connected: bool
    badges: list[str]
    notes: dict[str, str]
    """Those that the game shows once it is over."""


class Blocker(Struct, frozen=True):
    """Why the game can't start."""

    code: Literal["too_few", "deal_seats"]
    seats: int


class PackView(Struct, frozen=True):
    name: str
    summary: str
    replace: bool


class TableResult(Struct, frozen=True):
    winners: list[str]
    """The names of the seats that won."""
    reason: str
    """The outcome's."""
    score: dict[str, int]
    """In a game that can be a contest, what tables are ranked by. Less is better."""
    place: int | None
    """From 1, among tables that played the same deal."""


class TableView(Struct, frozen=True):
    name: str
    colour: str
    players: list[str]
    """In seating order."""
    bots: int
    """How many bots make up its number, beside the players."""
    phase: Literal["lobby", "playing", "over"]
    paused: bool
    progress: Progress | None
    """It is null for a device that is playing, and once the table has finished."""
    result: TableResult | None
    """Of the table's match in a contest, or else of the one that has just ended. It is null while `deal_hidden`."""


class Grouping(Struct, frozen=True):
    """How the room is split into tables, or could be."""

    sizes: list[int]
    """The number of people at each table of the next round. It is empty while a match is in progress."""
    left_over: int
    """How many of those who want a seat would watch that round."""
    chosen: bool
    """Whether the host has chosen the room's `overflow`."""
    table_size: int
    """The host's wish, or else the game's best size."""
    fewest: int
    most: int
    can_be_contest: bool
    same_deal: bool
    deal_hidden: bool
    """Tables have the same deal, and not all have finished it. Nobody can follow a table meanwhile."""
    next_round: Literal["same", "swap", "mix"]
    """What `start` will do: keep the tables, keep them and change chairs, or make new ones."""
    round: int
    """It changes with each round. A table's chat lasts for one."""
    on_tv: int | None
    """The table that the host has the TV follow."""


class ClassView(Struct, frozen=True):
    safeguards: Safeguards
    real_names: dict[str, str]
    """By player. It is empty but for the host's own device."""


class Waiting(Struct, frozen=True):
    """A `waiting` frame is answered with one of these for each table that is playing, longest wait first."""

    table: int
    seats: list[SeatView]
    to_act: list[int]
    seconds: int


class RoundView(Struct, frozen=True):
    game: str
    options: dict[str, Any]
    """Those that the round sets. The others stay as the room last chose them for that game."""
    minutes: int
    offer: str | None
    """Which of the game's offers it is. It is null where the host set the options."""
    lesson: bool
    """Whether it is the room's first of that game."""


class StandingView(Struct, frozen=True):
    player: str
    name: str
    points: int
    gained: int
    """How many of those points are from the latest round."""
    place: int
    """From 1. Equal points share a place."""
    was: int
    """The place before the latest round."""
    award: Award | None
    """It is given when the evening is ended."""
    gained_for: tuple[Literal["win", "top_half", "right_guess"], ...]
    """What the points from the latest round were for."""


class EveningView(Struct, frozen=True):
    rounds: list[RoundView]
    round: int
    """The round that is being played, or else the next, from 0. After the last it is their number."""
    standings: list[StandingView]
    """Best first."""
    over: bool
    """No round is left."""
    playing: bool
    """Whether `round` is being played."""
    ended: bool
    """The host has ended the evening, so the plan can't be changed."""
    podium: bool
    """The screens are showing the finale."""
    offers: list[RoundView]
    """The rounds that suit those who are here."""


class RoomView(Struct, frozen=True):
    code: str
    game: str
    options: dict[str, Any]
    packs: list[PackView]
    """Those for this game."""
    balance: Balance | None
    """In the lobby, how bots fare with these options."""
    phase: Literal["lobby", "playing", "over"]
    host: str | None
    players: list[PlayerView]
    seats: list[SeatView]
    """In the lobby, as they would be if the game started now."""
    most_seats: int
    blocker: Blocker | None
    bots_fill: bool
    """Bots are of use in the next game. If not, the lobby offers none."""
    overflow: Overflow
    turn_seconds: int
    turn_ends: int | None
    paused: bool
    held: bool
    """The clock stands after a restart, until the players are back."""
    stalled: bool
    """The server can't save just now, so the clock stands."""
    locked: bool
    match_number: int
    preset: str | None
    date: str | None
    """The day whose puzzle this is."""
    fixed_deal: bool
    replay: str | None
    address: str | None
    notices: list[Notice]
    language_model: str | None
    """The name of the model that a seated bot sends the game's talk to."""
    off_the_record: bool
    chat_closed: str | None
    predictions: list[str]
    """What those without a seat may guess now."""
    stand_in: bool
    """Whether `host` only stands in for the room's own host, and so can't delete the room or hand it over."""
    removed: list[RemovedView]
    """Those whom the host has removed, and not let back."""
    tables: list[TableView]
    """In the lobby, as they would be if the round started now. It is empty unless the room is split."""
    grouping: Grouping | None
    """It is null unless the room is split, or has more people than the game seats well."""
    classroom: ClassView | None
    """It is null until the host has used `set_class` or `note_name`."""
    tv: bool
    """Whether a TV is connected."""
    reactions_allowed: bool
    """The host's switch."""
    may_react: Literal["everyone", "watchers", "nobody"]
    evening: EveningView | None
    """It is null until the host plans or ends an evening, and again once a game is started after it."""


class StateFrame(Struct, frozen=True, tag="state"):
    room: RoomView
    you: str | None
    seat: int | None
    seats: list[int]
    """Every seat that this token holds. Each gets its own frame."""
    view: Any
    legal: list[Any]
    to_act: list[int]
    outcome: Outcome | None
    notes: dict[str, str]
    prediction: str | None
    table: int | None
    """This device's own, in a room that is split."""
    following: int | None
    """The table that this frame shows to a spectator, if it isn't their own."""
    now: int | UnsetType = UNSET
    reference: Any | UnsetType = UNSET
    """The game's public cards, when they differ from those that this socket was last sent."""


class TickFrame(Struct, frozen=True, tag="tick"):
    now: int
    patch: Any
    """Turns the last state into the present one."""


class PatchFrame(Struct, frozen=True, tag="patch"):
    seat: int | None
    now: int
    patch: Any
    """Turns the last state for that seat into the present one."""


class Ack(Struct, frozen=True, tag="ack"):
    id: str


class ErrorFrame(Struct, frozen=True, tag="error"):
    id: str | None
    code: str
    message: str
    key: str
    """The name of the message's sentence, for a client that has words of its own."""
    params: dict[str, Any]
    """What is filled into that sentence."""


class ChatFrame(Struct, frozen=True, tag="chat"):
    lines: list[ChatLine]


class PreviewFrame(Struct, frozen=True, tag="preview"):
    id: str | None
    preview: Any


class LessonFrame(Struct, frozen=True, tag="lesson"):
    slide: int | None


class SkipRevealFrame(Struct, frozen=True, tag="skip_reveal"):
    pass


class ReactionFrame(Struct, frozen=True, tag="reaction"):
    player: str
    reaction: Reaction


class Pong(Struct, frozen=True, tag="pong"):
    now: int


_FleetingFrame = LessonFrame | SkipRevealFrame | ReactionFrame
ServerFrame = StateFrame | TickFrame | PatchFrame | Ack | ErrorFrame | ChatFrame | PreviewFrame | Pong | _FleetingFrame
