"""Deciding a game that starts in one tap: a game's preset, or its puzzle of the day."""

from contextlib import suppress
from datetime import date

from robotnight.kernel.manifest import DAILY, FIRST_DAY, LAST_DAY, Preset
from robotnight.kernel.parsing import shorten
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors
from robotnight.server.room.decide import configuring, lobby, seating
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry, Event
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.state import RoomState


def day_of(command: commands.Start, today: date) -> date | None:
    """Returns the day whose puzzle is asked for, or None if it is another kind of start."""
    if command.preset != DAILY:
        if command.date is not None:
            raise Errors.date_without_daily()
        return None
    if command.date is None:
        return today
    with suppress(ValueError):
        # Python also reads week dates, and dates with no hyphens.
        if (day := date.fromisoformat(command.date)).isoformat() == command.date and FIRST_DAY <= day <= LAST_DAY:
            return day
    raise Errors.bad_date(date=shorten(repr(command.date)), first=FIRST_DAY.year, last=LAST_DAY.year)


def set_up(state: RoomState, name: str, day: date | None) -> list[Event]:
    """Gives the events that leave the one person with the preset's options, bots and seat."""
    game = state.game
    if name not in game.preset_names:
        raise Errors.unknown_preset(presets=game.preset_names or ["none"])
    people = [player.id for player in seating.wanting_seats(state) if not player.bot]
    if len(people) != 1:
        raise Errors.not_alone()
    preset: Preset = game.daily(day) if game.daily and day else game.presets[name]
    decided: list[Event] = [configuring.configuration(state.config.game, preset.options, preset.deal)]
    decided += [events.Removed(player.id) for player in state.players.values() if player.bot]
    others = len(evolve(state, Entry(decided)).players) - 1
    for bot in preset.bots:
        decided.append(lobby.new_bot(evolve(state, Entry(decided)), bot))
    return [*decided, events.Moved(people[0], others + preset.seat)] if preset.seat else decided
