"""Deciding commands about a class: its safeguards, and the children's real names."""

from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from robotnight.kernel.manifest import Manifest
from robotnight.kernel.registry import find_game, installed
from robotnight.server.feed import Safeguards
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors
from robotnight.server.room.decide import configuring, friendly_names
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.text import clean_name
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry, Event
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.state import RoomState

_FOR_CHILDREN = ("chat_off", "picked_names", "school_wording", "childrens_games_only")


def set_class(context: Context, command: commands.SetClass) -> list[Event]:
    """During a match, what bears on the choice of game waits until the next is started."""
    state, old = context.state, context.state.guards
    parts = {} if command.children is None else dict.fromkeys(_FOR_CHILDREN, command.children)
    parts |= {part: given for part in asdict(old) if (given := getattr(command, part)) is not None}
    new = replace(old, **parts)
    decided: list[Event] = [events.ClassSet(new)]
    if new.picked_names and not old.picked_names:
        decided += _friendly_names_for_all(state)
    if state.live:
        return decided
    if old.school_wording and not new.school_wording and state.game.school_options:
        usual = msgspec.to_builtins(state.game.types.options())
        decided.append(_with_options(state, {name: usual[name] for name in state.game.school_options}))
    return [*decided, *fitted(evolve(state, Entry(decided)))]


def note_name(context: Context, command: commands.NoteName) -> list[Event]:
    noted = events.NameNoted(context.player(command.player).id, clean_name(command.name) if command.name else None)
    return [noted] if context.state.safeguards else [events.ClassSet(Safeguards()), noted]


def configure(context: Context, command: commands.Configure) -> list[Event]:
    """Does as `configuring.configure`. Taking a game's school options off turns that safeguard off."""
    state, guards = context.state, context.state.guards
    decided = configuring.configure(context, command)
    after = evolve(state, Entry(decided))
    check_suits(after)
    if (
        guards.school_wording
        and not _has_school_options(after)
        and after.game.school_options.keys() & {*(command.options or ())}
    ):
        if not state.is_owner(context.sender.id):
            raise Errors.not_own_host()
        return [*decided, events.ClassSet(replace(guards, school_wording=False))]
    return [*decided, *fitted(after)]


def fitted(state: RoomState) -> list[Event]:
    """Gives the events that bring the choice of game and options in line with the safeguards."""
    decided: list[Event] = []
    if not _suits(state, state.game) and (others := [game for game in installed().values() if game.for_children]):
        decided.append(configuring.reconfigured(state, configuring.change_to(others[0].id)))
        state = evolve(state, Entry(decided))
    if state.guards.school_wording and not _has_school_options(state):
        decided.append(_with_options(state, dict(state.game.school_options)))
    return decided


def with_school_wording(state: RoomState) -> RoomState:
    """Gives the room as one table's next match sees it. The room's own options can't change while others play."""
    if not state.guards.school_wording:
        return state
    return replace(state, config=replace(state.config, options={**state.config.options, **state.game.school_options}))


def check_suits(state: RoomState) -> None:
    if not _suits(state, game := find_game(state.config.game)):
        raise Errors.not_for_children(game=game.title)


def _suits(state: RoomState, game: Manifest) -> bool:
    return game.for_children or not state.guards.childrens_games_only


def _has_school_options(state: RoomState) -> bool:
    return all(state.config.options.get(name) == value for name, value in state.game.school_options.items())


def _with_options(state: RoomState, options: dict[str, Any]) -> events.Configured:
    return configuring.reconfigured(state, commands.Configure(options=options))


def _friendly_names_for_all(state: RoomState) -> list[Event]:
    """What each child had typed is kept as their real name."""
    people = [each for each in state.players.values() if each.device and each.id != state.host]
    typed = [each for each in people if not friendly_names.is_friendly(each.name)]
    names = friendly_names.suggestions([each.name for each in state.players.values()], len(typed))
    noted = [events.NameNoted(each.id, each.name) for each in typed if each.real_name is None]
    return [*noted, *(events.Renamed(each.id, name) for each, name in zip(typed, names, strict=True))]
