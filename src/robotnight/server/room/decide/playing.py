"""Deciding commands about the match on the table. Each gives events, or a Refusal."""

from robotnight.kernel.registry import check_bot
from robotnight.server import limits
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Refusal, refusing
from robotnight.server.room.decide import lobby, returning, starting
from robotnight.server.room.decide.text import clean_chat
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import Play, Player, RoomState


def act(state: RoomState, sender: Player, command: commands.Act) -> events.Acted:
    _check_match(state, command)
    play, seat = _own_seat(state, sender, command)
    typed, interruptions = play.match.parse_action(command.action), state.policy.interruptions
    if typed == interruptions.on_absence:
        raise Refusal("illegal_action", "Only the server plays that, for someone who has dropped out.")
    if play.paused and not interruptions.is_urgent(typed):
        raise Refusal("paused", "The host has paused the game.")
    return events.Acted(seat, typed)


def decide(state: RoomState, sender: Player, here: frozenset[str], command: commands.PlayCommand) -> list[Event]:
    _check_match(state, command)
    match command:
        case commands.Predict(choice):
            return [_predict(state, sender, choice)]
        case commands.Note(key, value):
            play, seat = _own_seat(state, sender, command)
            notes = play.notes.get(seat, {})
            if value is not None and key not in notes and len(notes) >= limits.NOTES_A_SEAT:
                raise Refusal("too_many_notes", f"A seat can keep {limits.NOTES_A_SEAT} notes.")
            return [events.Noted(seat, key, value)]
        case commands.Start():
            return starting.decide(state, here, command)
        case commands.ToLobby():
            return [events.Stopped()]
        case commands.Pause(paused):
            _live(state)
            return [events.Paused(paused)]
        case commands.HandSeat():
            handed = _hand_seat(state, sender, command)
            return [handed, *(lobby.arrival(state, command.seat) if command.player else ())]
        case commands.Reclaim():
            _live(state)
            if not (seats := returning.seats_back(state, sender.id)):
                raise Refusal("no_seat", "Nobody is minding a seat that you could take back.")
            return seats
        case commands.Skip(seat):
            if not state.game.turn_based:
                raise Refusal("not_turn_based", f"{state.game.title} has no turns. Hand the seat to a bot instead.")
            if seat not in _live(state).match.to_act():
                raise Refusal("not_waiting", "The game is not waiting for that seat.")
            return [events.Skipped(seat)]


def preview(state: RoomState, sender: Player, command: commands.AskPreview) -> object:
    _check_match(state, command)
    play, seat = _own_seat(state, sender, command)
    action = play.match.parse_action(command.action)
    play.match.copy().act(seat, action)
    return state.game.aids.preview(play.match.view(seat), action)


def view_to_hint_from(state: RoomState, sender: Player, command: commands.AskHint) -> object:
    _check_match(state, command)
    play, seat = _own_seat(state, sender, command)
    if seat not in play.match.to_act():
        raise Refusal("not_waiting", "The game is not waiting for you.")
    return play.match.view(seat)


def chat(state: RoomState, sender: Player, text: str) -> events.Said:
    play = state.live
    if play and sender.id in play.occupants.seats_of and (reason := state.policy.privacy.chat_closed):
        raise Refusal("chat_closed", reason)
    return events.Said(sender.id, clean_chat(text))


def _predict(state: RoomState, sender: Player, choice: str) -> events.Predicted:
    play = _live(state)
    if sender.id in play.insiders:
        raise Refusal("bad_prediction", "Only someone who has had no seat in this game can guess.")
    choices = state.policy.predictions.choices(play.match.view(None))
    if choice not in choices:
        raise Refusal(
            "bad_prediction", f"Guess {' or '.join(choices)}." if choices else "There is nothing to guess now."
        )
    return events.Predicted(sender.id, choice)


def _check_match(state: RoomState, command: commands.MatchFrame) -> None:
    if command.match not in (None, state.match_number):
        raise Refusal("old_match", "That was meant for an earlier game.")


def _live(state: RoomState) -> Play:
    if state.live is None:
        raise Refusal("no_game", "No game is in progress.")
    return state.live


def _own_seat(state: RoomState, sender: Player, command: commands.SeatFrame) -> tuple[Play, int]:
    play = state.play
    if play is None:
        raise Refusal("no_game", "The game has not started.")
    seats = play.occupants.seats_of.get(sender.id)
    if not seats:
        raise Refusal("no_seat", "You have no seat in this game.")
    if command.seat is None and len(seats) > 1:
        raise Refusal("which_seat", f'You hold seats {seats}, so say which with "seat".')
    if command.seat not in (None, *seats):
        raise Refusal("not_your_seat", "That is not your seat.")
    return play, seats[0] if command.seat is None else command.seat


def _hand_seat(state: RoomState, sender: Player, command: commands.HandSeat) -> events.Handed:
    play = _live(state)
    if not 0 <= command.seat < len(play.seats):
        raise Refusal("unknown_seat", f"The seats are 0 to {len(play.seats) - 1}.")
    owners = [state.players[owner] for owner in play.seats[command.seat].players if owner in state.players]
    if command.bot is not None:
        if command.player is not None:
            raise Refusal("bad_frame", "Hand a seat to a player or to a bot, not to both.")
        with refusing("unknown_bot"):
            check_bot(state.game, command.bot)
    elif command.player is not None:
        player = state.player(command.player)
        if player.bot:
            raise Refusal("not_a_person", 'To hand a seat to a bot, give its kind as "bot".')
        _check_one_seat_each(state, play.occupants.seats_of.get(player.device or "", []))
    elif not owners:
        raise Refusal("unknown_player", "That seat's player has left the room.")
    else:
        held = [seat for owner in owners for seat in play.occupants.seats_of.get(owner.device or "", [])]
        _check_one_seat_each(state, [seat for seat in held if seat != command.seat])
        return events.Handed(command.seat)
    until_back = any(lobby.lasts_until_back(state, sender, owner.id) for owner in owners)
    return events.Handed(command.seat, command.player, command.bot, until_back)


def _check_one_seat_each(state: RoomState, held: list[int]) -> None:
    if held and not state.game.turn_based:
        raise Refusal("not_turn_based", f"In {state.game.title} a device can hold only one seat.")
