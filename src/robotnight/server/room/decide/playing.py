"""Deciding commands about the match on the table."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.parsing import parse, shorten
from robotnight.kernel.registry import check_bot
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.room.decide import lobby
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.text import clean_chat
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.steps import advanced, after_action
from robotnight.server.room.model.table_names import table_name


def act(context: Context, command: commands.Act) -> list[Event]:
    """The action is tried on a copy of the match, which raises IllegalAction if the game refuses it."""
    play, seat = _own_seat(context, command)
    action, interruptions = play.match.parse_action(command.action), context.state.policy.interruptions
    if action == interruptions.on_absence:
        raise Errors.server_only()
    if interruptions.is_the_hosts(action):
        raise Errors.referee_only()
    if play.paused and not interruptions.is_urgent(action):
        raise Errors.paused()
    after_action(advanced(play.match, context.at[play.table]), seat, action)
    return [events.Acted(seat, action, table=play.table)]


def referee(context: Context, command: commands.Referee) -> list[Event]:
    play = context.live_play()
    action = play.match.parse_action(command.action)
    if not context.state.policy.interruptions.is_the_hosts(action):
        raise Errors.not_the_hosts()
    after_action(advanced(play.match, context.at[play.table]), 0, action)
    return [events.Acted(0, action, table=play.table)]


def legal_among(play: Play, at: int, actions: Iterable[events.Acted]) -> list[Event]:
    """Gives those of the server's own actions, such as its bots', that the match would take one after another."""
    trial = advanced(play.match, at)
    taken: list[Event] = []
    for each in actions:
        with suppress(IllegalAction):
            trial = after_action(trial, each.seat, action := trial.parse_action(each.action))
            taken.append(events.Acted(each.seat, action, table=play.table))
    return taken


def preview(context: Context, command: commands.AskPreview) -> Callable[[], object]:
    play, seat = _own_seat(context, command)
    action = play.match.parse_action(command.action)
    after_action(play.match, seat, action)
    return partial(context.state.game.aids.preview, play.match.view(seat), action)


def hint(context: Context, command: commands.AskHint) -> Callable[[], object]:
    play, seat = _own_seat(context, command)
    if seat not in play.match.to_act():
        raise Errors.not_your_turn()
    return partial(context.state.game.aids.hint, play.match.view(seat))


def query(context: Context, command: commands.AskQuery) -> Callable[[], object]:
    play, seat = _own_seat(context, command)
    game = context.state.game
    with refusing(Errors.bad_frame):
        if game.types.query is None:
            raise ValueError("query: this game answers none.")
        asked = parse(command.query, game.types.query, "query")
    return partial(game.aids.answer, play.match.view(seat), asked)


def note(context: Context, command: commands.Note) -> list[Event]:
    play, seat = _own_seat(context, command)
    notes, most = play.notes.get(seat, {}), context.limits.notes_a_seat
    if command.value is not None and command.key not in notes and len(notes) >= most:
        raise Errors.too_many_notes(most=most)
    return [events.Noted(seat, command.key, command.value, table=play.table)]


def predict(context: Context, command: commands.Predict) -> list[Event]:
    play = context.live_play()
    if context.state.deal_hidden:
        raise Errors.deal_hidden()
    if context.sender.id in play.insiders:
        raise Errors.insider_guess()
    if (own := context.state.own_play(context.sender.id)) and own is not play and not own.over:
        raise Errors.still_playing()
    if other := next((it for it in context.state.live if it is not play and context.sender.id in it.predictions), None):
        raise Errors.guessed_elsewhere(table=table_name(other.table))  # Or a watcher could outscore every player.
    choices = context.state.policy.predictions.choices(play.match.view(None))
    if command.choice not in choices:
        raise Errors.unknown_guess(choices=shorten(" or ".join(choices))) if choices else Errors.nothing_to_guess()
    return [events.Predicted(context.sender.id, command.choice, table=play.table)]


def chat(context: Context, command: commands.Chat) -> list[Event]:
    state, sender = context.state, context.sender.id
    own, table = state.own_play(sender), state.table_of.get(sender) if state.round else None
    if state.guards.chat_off:
        raise Errors.chat_off()
    if own and not own.over and sender in own.occupants.seats_of and (reason := state.policy.privacy.chat_closed):
        raise Errors.chat_closed(reason=reason)
    knows_the_deal = table is not None and state.deal_hidden
    if command.to == "room" and knows_the_deal:
        raise Errors.table_chat_only()
    if command.to != "table" and not knows_the_deal:
        return [events.Said(sender, clean_chat(command.text))]
    if table is None:
        raise Errors.no_table()
    return [events.SaidAtTable(sender, clean_chat(command.text), table=table)]


def stop(context: Context, command: commands.ToLobby) -> list[Event]:
    return [events.Stopped()]


def pause(context: Context, command: commands.Pause) -> list[Event]:
    plays = context.state.live if context.table is None and context.state.live else [context.live_play()]
    return [events.Paused(command.paused, table=play.table) for play in plays]


def skip(context: Context, command: commands.Skip) -> list[Event]:
    if not context.state.game.turn_based:
        raise Errors.no_turns(game=context.state.game.title)
    if command.seat not in (play := context.live_play()).match.to_act():
        raise Errors.not_their_turn()
    return [events.Skipped(command.seat, table=play.table)]


def hand_seat(context: Context, command: commands.HandSeat) -> list[Event]:
    state, play, seat = context.state, context.live_play(), command.seat
    if not 0 <= seat < len(play.seats):
        raise Errors.unknown_seat(last=len(play.seats) - 1)
    owners = [state.players[owner] for owner in play.seats[seat].players if owner in state.players]
    until_back = any(context.is_absent_hosts(owner.id) for owner in owners)
    if command.bot is not None:
        if command.player is not None:
            raise Errors.player_and_bot()
        with refusing(Errors.unknown_bot):
            check_bot(state.game, command.bot)
        return [events.Handed(seat, bot=command.bot, until_back=until_back, table=play.table)]
    if command.player is not None:
        if (device := context.player(command.player).device) is None:
            raise Errors.not_a_person()
        if device in play.occupants.seats_of and not state.game.turn_based:
            raise Errors.one_seat_each(game=state.game.title)
        if state.table_of.get(device, play.table) != play.table:
            raise Errors.at_another_table(name=state.players[command.player].name)
        handed = events.Handed(seat, command.player, until_back=until_back, table=play.table)
        return [handed, *lobby.arrival(state, play.table, seat)]
    if not owners and not play.seats[seat].bot:
        raise Errors.owner_has_left()
    return [events.Handed(seat, table=play.table)]


def _own_seat(context: Context, command: commands.SeatFrame) -> tuple[Play, int]:
    if not context.state.plays:
        raise Errors.not_started()
    play = context.state.own_play(context.sender.id)
    if play is None or not (seats := play.occupants.seats_of.get(context.sender.id)):
        raise Errors.no_seat()
    if command.seat is None and len(seats) > 1:
        raise Errors.which_seat(seats=seats)
    if command.seat not in (None, *seats):
        raise Errors.not_your_seat()
    return play, seats[0] if command.seat is None else command.seat
