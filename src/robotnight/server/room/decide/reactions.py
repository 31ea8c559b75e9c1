"""Reactions, which go to the TV and are not stored."""

from typing import Literal

from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors
from robotnight.server.protocol.frames import ReactionFrame
from robotnight.server.room.decide.context import Context
from robotnight.server.room.model.events import Event, ReactionsAllowed
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import RoomState


def who_may_react(state: RoomState, play: Play | None) -> Literal["everyone", "watchers", "nobody"]:
    """Says who may, of those who are shown a match. In a contest, a table that has finished could signal the deal."""
    if not state.reactions_allowed or state.deal_hidden:
        return "nobody"
    return "watchers" if play and not play.over and state.policy.privacy.reactions_are_hints else "everyone"


def react(context: Context, command: commands.React) -> ReactionFrame:
    state, sender = context.state, context.sender.id
    if not state.reactions_allowed:
        raise Errors.reactions_off()
    who = who_may_react(state, own := state.own_play(sender))
    if who == "nobody" or (who == "watchers" and own and sender in own.occupants.seats_of):
        raise Errors.reaction_is_a_hint()
    return ReactionFrame(sender, command.reaction)


def allow(context: Context, command: commands.AllowReactions) -> list[Event]:
    return [ReactionsAllowed(command.allowed)]
