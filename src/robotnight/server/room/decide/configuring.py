"""Deciding what a room will play: the game, its options, a deal, and packs."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import UNSET

from robotnight.kernel.manifest import Manifest
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack, content_with, options_with, with_pack
from robotnight.kernel.parsing import parse, parse_options, shorten
from robotnight.kernel.registry import find_game
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors, Refusal, refusing
from robotnight.server.room.decide import lobby
from robotnight.server.room.decide.context import Context
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import RoomState


def configuration(
    game_id: str, options: dict[str, Any] | None, deal: dict[str, Any] | None, packs: Sequence[Pack] = ()
) -> events.Configured:
    with refusing(Errors.unknown_game):
        game = find_game(game_id)
    with refusing(Errors.bad_option):
        typed = parse_options(options, game.types.options)
        Match(game_id, game.seats(typed)[0], 0, typed, packs=packs)
    fits = () if deal is None else _seats_for_deal(game, typed, deal, packs)
    return events.Configured(game_id, msgspec.to_builtins(typed), deal, fits)


def _seats_for_deal(game: Manifest, options: Any, deal: dict[str, Any], packs: Sequence[Pack]) -> tuple[int, ...]:
    with refusing(Errors.bad_deal):
        known = game.fitting.seats_for_deal(options, content_with(game, packs), parse(deal, game.types.deal, "deal"))
        if known is not None:
            Match(game.id, (known or game.seats(options))[0], 0, options, deal, packs=packs)
            return tuple(known)
    fits, problems = [], []
    for players in game.seats(options):
        try:
            Match(game.id, players, 0, options, deal, packs=packs)
            fits.append(players)
        except ValueError as error:
            problems.append(str(error))
    if not fits:
        raise Errors.bad_deal(reason=" ".join(dict.fromkeys(problems)))
    return tuple(fits)


def afresh(
    game_id: str, options: dict[str, Any] | None, deal: dict[str, Any] | None, packs: Sequence[Pack]
) -> events.Configured:
    """Gives the choices of a room that is new to the game. Options that aren't given are those that suit its packs."""
    usual = options_with(find_game(game_id), packs, {}, packs) if packs else {}
    return configuration(game_id, usual | (options or {}), deal, packs)


def change_to(game_id: str) -> commands.Configure:
    """Gives the change of game that a lobby would send."""
    with refusing(Errors.unknown_game):
        return commands.Configure(game_id, first_options=dict(find_game(game_id).lobby_options))


def configure(context: Context, command: commands.Configure) -> list[Event]:
    lobby.check_between_matches(context.state)
    return [reconfigured(context.state, command)]


def reconfigured(state: RoomState, command: commands.Configure) -> events.Configured:
    old = state.config
    if command.game is not None and command.game != old.game:
        if command.game in state.set_aside and command.options is None and command.deal is UNSET:
            return state.set_aside[command.game]
        packs = state.cards_by_game[command.game].packs if command.game in state.cards_by_game else ()
        return afresh(command.game, command.first_options | (command.options or {}), command.deal or None, packs)
    try:
        deal = old.deal if command.deal is UNSET else command.deal
        return configuration(old.game, old.options | (command.options or {}), deal, state.cards().packs)
    except Refusal as refusal:
        if refusal.code == "bad_deal" and command.deal is UNSET:
            raise Errors.does_not_fit_deal() from None
        raise


def add_pack(state: RoomState, pack: Pack, checked_beside: Sequence[Pack]) -> list[Event]:
    if pack.game != state.config.game or state.cards().packs != checked_beside:
        raise Errors.room_changed()
    return [events.PackAdded(pack), _refitted(state, with_pack(state.cards().packs, pack), [pack])]


def remove_pack(context: Context, command: commands.RemovePack) -> list[Event]:
    state, name = context.state, command.name
    lobby.check_between_matches(state)
    left = [pack for pack in state.cards().packs if pack.name != name]
    if len(left) == len(state.cards().packs):
        raise Errors.unknown_pack(name=shorten(repr(name)))
    return [events.PackRemoved(state.config.game, name), _refitted(state, left, [])]


def _refitted(state: RoomState, packs: Sequence[Pack], added: Sequence[Pack]) -> events.Configured:
    """A fixed deal is kept if it still can be, unless it would hide the garden or level that has just come."""
    config = state.config
    options = options_with(state.game, packs, config.options, added)
    if options == msgspec.to_builtins(state.chosen_options):
        with suppress(Refusal):
            return configuration(config.game, options, config.deal, packs)
    return configuration(config.game, options, None, packs)
