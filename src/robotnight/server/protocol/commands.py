"""The frames that a client sends."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from robotnight.server import limits

Id = Annotated[str, Meta(min_length=1, max_length=limits.ID_LENGTH)]
Overflow = Literal["turns", "teams", "tables"]
TableNumber = Annotated[int, Meta(ge=0, le=limits.PLAYERS_IN_A_ROOM)]
RoundNumber = Annotated[int, Meta(ge=0, le=limits.ROUNDS_AN_EVENING)]
Robot = Annotated[str, Meta(pattern="^[0-9a-z]{4}$", max_length=4)]
"""How a player looks: a digit or a letter each for colour, head, face and hat. Only the client knows the drawings."""
Reaction = Literal["clap", "laugh", "love", "gasp", "think", "sad"]


class Frame(Struct, frozen=True, kw_only=True):
    id: Id | None = None
    """A frame with an id is answered by an `ack` or an `error`, and is applied at most once."""


class Hello(Frame, frozen=True, tag="hello"):
    token: str | None = None
    ticks: bool = False
    """Asks for `tick` frames, rather than whole states, during a match that ticks."""
    patches: bool = False
    """Asks for `patch` frames, rather than whole states, at any time. In a crowded room they come in bursts."""
    tv: bool = False
    """It is the room's shared screen, and so is sent reactions."""


class Ping(Frame, frozen=True, tag="ping"):
    pass


class MatchFrame(Frame, frozen=True, kw_only=True):
    match: int | None = None
    """The room's `match_number` when it was sent, so that a frame delayed past a rematch is refused."""


class TableFrame(MatchFrame, frozen=True, kw_only=True):
    table: TableNumber | None = None
    """Without it, the frame is about the table that the sender is shown."""


class SeatFrame(MatchFrame, frozen=True, kw_only=True):
    seat: int | None = None


class Act(SeatFrame, frozen=True, tag="act"):
    action: Any


class AskPreview(SeatFrame, frozen=True, tag="preview"):
    action: Any


class AskHint(SeatFrame, frozen=True, tag="hint"):
    pass


class AskQuery(SeatFrame, frozen=True, tag="query"):
    query: Any


class Note(SeatFrame, frozen=True, tag="note"):
    key: Id
    value: Annotated[str, Meta(max_length=limits.NOTE_LENGTH)] | None


class Predict(TableFrame, frozen=True, tag="predict"):
    """A private guess at how the match will turn out, from someone without a seat."""

    choice: Id


class Chat(Frame, frozen=True, tag="chat"):
    text: str
    to: Literal["room", "table"] | None = None
    """Without it, a line goes to the room, unless the sender's table is playing a deal that others still play."""


class AddGuest(Frame, frozen=True, tag="add_guest"):
    """Another person on the sender's device."""

    name: str


class Rename(Frame, frozen=True, tag="rename"):
    player: str
    name: str


class SetRobot(Frame, frozen=True, tag="set_robot"):
    player: str
    robot: Robot


class Watch(Frame, frozen=True, tag="watch"):
    player: str
    watching: bool
    until_back: bool = False
    """They want a seat again as soon as their device next connects."""


class Remove(Frame, frozen=True, tag="remove"):
    player: str


class AddBot(Frame, frozen=True, tag="add_bot"):
    bot: str = "sharp"


class Configure(Frame, frozen=True, tag="configure"):
    game: str | None = None
    options: dict[str, Any] | None = None
    deal: dict[str, Any] | UnsetType | None = UNSET
    first_options: dict[str, Any] = {}
    """In a change of game, `options` go over these. Alone, they give way to what the room last chose for that game."""


class RemovePack(Frame, frozen=True, tag="remove_pack"):
    name: str


class SetTable(Frame, frozen=True, tag="set_table"):
    overflow: Overflow | None = None
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None
    table_size: int | UnsetType | None = UNSET
    """A wish. With null, the game picks its best size."""
    same_deal: bool | None = None


class Regroup(Frame, frozen=True, tag="regroup"):
    """Makes new tables for the next round."""


class MoveToTable(Frame, frozen=True, tag="move_to_table"):
    """For the next round, the player goes there with all who share their device. One past the last is a new table."""

    player: str
    table: TableNumber
    swap: str | None = None
    """Someone at that table, who takes the player's old place."""


class Follow(Frame, frozen=True, tag="follow"):
    """This socket is shown that table as a spectator. With null it is shown its own again, or else none."""

    table: TableNumber | None


class ShowTable(Frame, frozen=True, tag="show_table"):
    """The TV follows that table, or with null shows them all."""

    table: TableNumber | None


class AskWaiting(Frame, frozen=True, tag="waiting"):
    """Asks whom each table is waiting for, and for how long."""


class SetClass(Frame, frozen=True, tag="set_class"):
    """`children` sets the four parts after it. Any that is given too has the last word."""

    children: bool | None = None
    chat_off: bool | None = None
    picked_names: bool | None = None
    school_wording: bool | None = None
    childrens_games_only: bool | None = None
    code_hidden: bool | None = None


class NoteName(Frame, frozen=True, tag="note_name"):
    """A player's real name, which only the host's own device and the results show. Null forgets it."""

    player: str
    name: str | None


class SetAddress(Frame, frozen=True, tag="set_address"):
    url: str | None


class MovePlayer(Frame, frozen=True, tag="move"):
    player: str
    to: Annotated[int, Meta(ge=0, le=limits.PLAYERS_IN_A_ROOM)]


class MakeHost(Frame, frozen=True, tag="make_host"):
    player: str


class Reunite(Frame, frozen=True, tag="reunite"):
    """The newcomer is really `player`, on a new device."""

    player: str
    newcomer: str


class TellApart(Frame, frozen=True, tag="tell_apart"):
    """The newcomer is not `player`, though they gave the same name."""

    player: str
    newcomer: str


class Separate(Frame, frozen=True, tag="separate"):
    """Undoes the player's last `reunite`."""

    player: str


class LetBack(Frame, frozen=True, tag="let_back"):
    """One of the room's `removed` may join again."""

    player: str


class Lock(Frame, frozen=True, tag="lock"):
    """Nobody new can join a locked room."""

    locked: bool = True


class DeleteRoom(Frame, frozen=True, tag="delete_room"):
    """With all that was said and played in it, and its replays."""


class Start(MatchFrame, frozen=True, tag="start"):
    same_deal: bool = False
    preset: str | None = None
    regroup: bool = False
    """People get new tables first."""
    interrupt: bool = False
    """Any match that is still in progress is stopped first."""
    date: str | None = None
    """With the preset `daily`, this is the player's own date, as in 2027-03-01. It defaults to today in UTC."""


class PlayAgain(MatchFrame, frozen=True, tag="play_again"):
    """The sender's table has finished, and plays another match without waiting for the next round."""


class ToLobby(MatchFrame, frozen=True, tag="lobby"):
    pass


class Pause(TableFrame, frozen=True, tag="pause"):
    """Without a `table`, it is for every table."""

    paused: bool = True


class HandSeat(TableFrame, frozen=True, tag="hand_seat"):
    """To a player, to a bot, or with neither, back to its owner."""

    seat: int
    player: str | None = None
    bot: str | None = None


class Reclaim(MatchFrame, frozen=True, tag="reclaim"):
    """The sender takes back their seats that were handed on."""


class Skip(TableFrame, frozen=True, tag="skip"):
    seat: int


class Referee(TableFrame, frozen=True, tag="referee"):
    """An action that a game leaves to the host, who needs no seat for it."""

    action: Any


class ShowLesson(Frame, frozen=True, tag="lesson"):
    slide: Annotated[int, Meta(ge=0, le=100)] | None


class SkipReveal(Frame, frozen=True, tag="skip_reveal"):
    """Every screen that is playing an ending goes to the result."""


class React(Frame, frozen=True, tag="react"):
    reaction: Reaction


class AllowReactions(Frame, frozen=True, tag="allow_reactions"):
    allowed: bool


class PlanEvening(Frame, frozen=True, tag="plan_evening"):
    """Plans rounds for so many minutes from now. During an evening, they take the place of those still to come."""

    minutes: Annotated[int, Meta(ge=limits.SHORTEST_EVENING, le=limits.LONGEST_EVENING)]


class SetRound(Frame, frozen=True, tag="set_round"):
    """Puts one of the evening's `offers` in the place of a round that is still to come. One past the last is added."""

    round: RoundNumber
    game: Id
    offer: Id | None = None
    """Without it, the game's first is taken."""


class RemoveRound(Frame, frozen=True, tag="remove_round"):
    round: RoundNumber


class MoveRound(Frame, frozen=True, tag="move_round"):
    round: RoundNumber
    to: RoundNumber


class EndEvening(Frame, frozen=True, tag="end_evening"):
    """Stops any match, gives the awards, and has every screen show the finale."""


Command = (
    Act | Note | Predict | Chat | Reclaim | AddGuest | AskPreview | AskHint | AskQuery | Rename | Watch | Remove
    | Separate | TellApart | Reunite | LetBack | AddBot | MovePlayer | Lock | SetTable | SetAddress | Configure
    | RemovePack | Start | ToLobby | Pause | HandSeat | Skip | ShowLesson | MakeHost | DeleteRoom
    | Regroup | MoveToTable | ShowTable | AskWaiting | PlayAgain | SetClass | NoteName | Referee
    | SetRobot | SkipReveal | React | AllowReactions
    | PlanEvening | SetRound | RemoveRound | MoveRound | EndEvening
)  # fmt: skip
"""A frame that is for the room. The other three are about the socket."""
ClientFrame = Hello | Ping | Follow | Command
