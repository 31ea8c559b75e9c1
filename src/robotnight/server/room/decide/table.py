"""Every command that a room takes: who may send it, and whether it is logged, a query, or fleeting."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors
from robotnight.server.protocol.frames import LessonFrame, ServerFrame, SkipRevealFrame
from robotnight.server.room.decide import (
    classroom,
    configuring,
    grouping,
    lobby,
    playing,
    reactions,
    returning,
    starting,
)
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.evening import changing
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import RoomState

Sender = Literal["anyone who joined", "that player or the host", "the newcomer or the host", "host", "own host"]
Receivers = Literal["every socket", "sockets with patches", "TVs"]


@dataclass(frozen=True)
class Logged:
    """The command gives events, which are stored before anything is acknowledged or shown."""

    sender: Sender
    decide: Callable[[Context, Any], list[Event]]


@dataclass(frozen=True)
class Query:
    """The command changes nothing. It gives a function, whose result goes to the sender alone."""

    sender: Sender
    prepare: Callable[[Context, Any], Callable[[], object]]
    in_a_worker: bool = False


@dataclass(frozen=True)
class Fleeting:
    """The command gives a frame for some sockets, and nothing is stored."""

    sender: Sender
    receivers: Receivers
    frame: Callable[[Context, Any], ServerFrame]


@dataclass(frozen=True)
class Deletion:
    """The command erases the log."""

    sender: Sender


@dataclass(frozen=True)
class Overview:
    """The command changes nothing. Its sender is told whom each table is waiting for."""

    sender: Sender


COMMANDS: dict[type, Logged | Query | Fleeting | Deletion | Overview] = {
    commands.Act: Logged("anyone who joined", playing.act),
    commands.Note: Logged("anyone who joined", playing.note),
    commands.Predict: Logged("anyone who joined", playing.predict),
    commands.Chat: Logged("anyone who joined", playing.chat),
    commands.Reclaim: Logged("anyone who joined", returning.reclaim),
    commands.AddGuest: Logged("anyone who joined", lobby.add_guest),
    commands.PlayAgain: Logged("anyone who joined", starting.play_again),
    commands.React: Fleeting("anyone who joined", "TVs", reactions.react),
    commands.AskPreview: Query("anyone who joined", playing.preview),
    commands.AskHint: Query("anyone who joined", playing.hint, in_a_worker=True),
    commands.AskQuery: Query("anyone who joined", playing.query, in_a_worker=True),
    commands.Rename: Logged("that player or the host", lobby.rename),
    commands.SetRobot: Logged("that player or the host", lobby.set_robot),
    commands.Watch: Logged("that player or the host", lobby.watch),
    commands.Remove: Logged("that player or the host", lobby.remove),
    commands.Separate: Logged("that player or the host", returning.separate),
    commands.TellApart: Logged("the newcomer or the host", returning.tell_apart),
    commands.Reunite: Logged("host", returning.reunite),
    commands.LetBack: Logged("host", returning.let_back),
    commands.AddBot: Logged("host", lobby.add_bot),
    commands.MovePlayer: Logged("host", lobby.move_player),
    commands.Lock: Logged("host", lobby.lock),
    commands.SetTable: Logged("host", grouping.set_table),
    commands.Regroup: Logged("host", grouping.regroup),
    commands.MoveToTable: Logged("host", grouping.move_to_table),
    commands.ShowTable: Logged("host", grouping.show_table),
    commands.AskWaiting: Overview("host"),
    commands.SetAddress: Logged("host", lobby.set_address),
    commands.Configure: Logged("host", classroom.configure),
    commands.RemovePack: Logged("host", configuring.remove_pack),
    commands.Start: Logged("host", starting.start),
    commands.PlanEvening: Logged("host", changing.plan),
    commands.SetRound: Logged("host", changing.set_round),
    commands.RemoveRound: Logged("host", changing.remove_round),
    commands.MoveRound: Logged("host", changing.move_round),
    commands.EndEvening: Logged("host", changing.end),
    commands.ToLobby: Logged("host", playing.stop),
    commands.Pause: Logged("host", playing.pause),
    commands.HandSeat: Logged("host", playing.hand_seat),
    commands.Skip: Logged("host", playing.skip),
    commands.Referee: Logged("host", playing.referee),
    commands.ShowLesson: Fleeting("host", "every socket", lambda _, command: LessonFrame(command.slide)),
    commands.SkipReveal: Fleeting("host", "sockets with patches", lambda *_: SkipRevealFrame()),
    commands.AllowReactions: Logged("host", reactions.allow),
    commands.SetClass: Logged("own host", classroom.set_class),
    commands.NoteName: Logged("own host", classroom.note_name),
    commands.MakeHost: Logged("own host", lobby.make_host),
    commands.DeleteRoom: Deletion("own host"),
}


def table_concerned(state: RoomState, command: commands.Command, device: str | None, shown: int | None) -> int | None:
    """Gives the table that a command is about, or None for the whole room. `shown` is the one that its sender sees."""
    if isinstance(command, commands.TableFrame) and command.table is not None and state.plays:
        if command.table >= len(state.plays):
            raise Errors.unknown_table(last=len(state.plays) - 1)
        return command.table
    if len(state.plays) <= 1:
        return 0 if state.plays else None
    if isinstance(command, commands.SeatFrame | commands.Chat):
        return state.table_of.get(device or "")
    about_the_shown = commands.Predict | commands.Skip | commands.HandSeat | commands.Referee
    return shown if isinstance(command, about_the_shown) else None


def check_allowed(context: Context, sender: Sender, command: Any) -> None:
    """Refuses a command from the wrong sender, or one that was meant for an earlier match."""
    who = context.sender.id
    if sender == "host" and who != context.host:
        raise Errors.not_host()
    if sender == "own host" and not context.state.is_owner(who):
        raise Errors.not_own_host()
    if sender in ("that player or the host", "the newcomer or the host"):
        subject = context.player(command.player if sender == "that player or the host" else command.newcomer)
        if who not in (context.host, subject.device):
            raise Errors.not_yours()
    if isinstance(command, commands.MatchFrame) and command.match is not None and _is_late(context, command):
        raise Errors.old_match()


def _is_late(context: Context, command: commands.MatchFrame) -> bool:
    """A frame about the sender's own match must name that. Any other may name any match of this round."""
    state, named = context.state, command.match or 0
    if isinstance(command, commands.SeatFrame | commands.PlayAgain) and (own := state.own_play(context.sender.id)):
        return named != own.number
    return not (state.round.number if state.round else state.match_number) <= named <= state.match_number
