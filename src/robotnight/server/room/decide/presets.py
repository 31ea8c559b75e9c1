"""Deciding a game that starts in one tap: a game's preset, or its puzzle of the day."""

from collections.abc import Sequence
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
    decided += _bots_for(evolve(state, Entry(decided)), preset.bots)
    others = sum(not player.bot for player in state.players.values()) - 1
    return [*decided, events.Moved(people[0], others + preset.seat)] if preset.seat else decided


def _bots_for(state: RoomState, wanted: Sequence[str]) -> list[Event]:
    """Puts these bots last, in order. One that has played stays if it is of a kind that is wanted, with its tally."""
    bots = [player for player in state.players.values() if player.bot]
    spare = [player for player in bots if player.played and not player.watching]
    decided: list[Event] = [events.Removed(player.id) for player in bots if player not in spare]
    for kind in wanted:
        if kept := next((player for player in spare if player.bot == kind), None):
            spare.remove(kept)
            decided.append(events.Moved(kept.id, len(evolve(state, Entry(decided)).players) - 1))
        else:
            decided.append(lobby.new_bot(evolve(state, Entry(decided)), kind))
    # These leave last, or a newcomer would take the name of one, and seem to have lost its score.
    return [*decided, *(events.Removed(player.id) for player in spare)]
