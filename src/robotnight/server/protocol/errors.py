"""Every refusal of the server's own. A game's illegal actions are in that game's catalogue."""

from collections.abc import Iterator
from contextlib import contextmanager

from robotnight.kernel.errors import Catalogue, Params, Sentence

_STATUS = {
    "unknown_room": 404,
    "unknown_replay": 404,
    "room_deleted": 404,
    "password_needed": 401,
    "wrong_password": 401,
    "not_host": 403,
    "not_at_this_computer": 403,
    "removed": 403,
    "room_locked": 403,
    "wrong_origin": 403,
    "no_cloudflared": 409,
    "room_worn_out": 409,
    "room_full": 409,
    "room_changed": 409,
    "game_in_progress": 409,
    "socket_closed": 410,
    "too_large": 413,
    "too_fast": 429,
    "too_many_guesses": 429,
    "too_many_sockets": 429,
    "room_damaged": 500,
    "server_error": 500,
    "busy": 503,
    "client_missing": 503,
    "no_code_left": 503,
    "room_reloading": 503,
    "server_full": 503,
    "storage_failed": 503,
    "too_slow": 503,
}


class Refusal(Exception):
    """Something was not done. `code` is its kind, `message` tells a person why, and `key` and `params` name that."""

    def __init__(self, code: str, message: str, key: str, params: Params) -> None:
        super().__init__(message)
        self.code, self.message, self.key, self.params = code, message, key, params

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Refusal, (self.code, self.message, self.key, self.params)

    @property
    def status(self) -> int:
        return _STATUS.get(self.code, 400)


class Refused(Sentence):
    """A reason for a refusal. Call it with its parameters, and raise what it gives."""

    def __init__(self, code: str, english: str) -> None:
        super().__init__(english)
        self.code = code

    def __call__(self, **params: str | int | list[str] | list[int]) -> Refusal:
        return Refusal(self.code, self.filled_in(params), self.key, params)


class Errors(Catalogue):
    """A sentence that is only a `reason` passes on what a game or a reader has said of a bad value."""

    # There is no such thing.
    room_deleted = Refused("room_deleted", "The host has deleted this room.")
    socket_closed = Refused("socket_closed", "This connection has closed. Open another.")
    unknown_bot = Refused("unknown_bot", "{reason}")
    unknown_round = Refused("unknown_round", "Only a round that is still to come can be changed.")
    unknown_game = Refused("unknown_game", "{reason}")
    unknown_pack = Refused("unknown_pack", "This game has no pack {name} in this room.")
    not_removed = Refused("unknown_player", "That player has not been removed.")
    owner_has_left = Refused("unknown_player", "That seat's player has left the room.")
    unknown_player = Refused("unknown_player", "That player is not in this room.")
    unknown_preset = Refused("unknown_preset", "The presets are: {presets}.")
    unknown_replay = Refused(
        "unknown_replay", "There is no such replay. Its room has been deleted, or the link is wrong."
    )
    not_a_code = Refused("unknown_room", "There is no such room. A code is {length} letters, with no vowels.")
    unknown_room = Refused("unknown_room", "There is no room {code}. Check the code on the host's screen.")
    unknown_seat = Refused("unknown_seat", "The seats are 0 to {last}.")
    unknown_table = Refused("unknown_table", "The tables are 0 to {last}.")
    not_at_a_table = Refused("unknown_player", "{name} has no place at that table.")
    unknown_token = Refused("unknown_token", "This room doesn't know you any more. Join it again.")

    # A value is wrong.
    bad_address = Refused("bad_address", "{reason}")
    bad_chat = Refused("bad_chat", "{reason}")
    bad_date = Refused(
        "bad_date", "{date} is not a date from {first} to {last}. Write the year, month and day, as in 2027-03-01."
    )
    date_without_daily = Refused("bad_date", "A date goes only with the preset daily.")
    bad_deal = Refused("bad_deal", "{reason}")
    does_not_fit_deal = Refused("bad_deal", "That doesn't fit the chosen deal. Shuffle instead, then change it.")
    bad_frame = Refused("bad_frame", "{reason}")
    player_and_bot = Refused("bad_frame", "Hand a seat to a player or to a bot, not to both.")
    second_hello = Refused("bad_frame", "This connection has said hello already.")
    bad_name = Refused("bad_name", "{reason}")
    bad_option = Refused("bad_option", "{reason}")
    bad_pack = Refused("bad_pack", "{reason}")
    no_contest = Refused("bad_option", "{game} can't be played as a contest on one deal. Each table gets its own.")
    not_on_offer = Refused("bad_option", "No such round of {game} suits everyone who is here.")
    not_for_children = Refused("bad_option", "This room is set up for children. Allow all games to play {game}.")
    pick_a_name = Refused("bad_name", "In this room you pick a name from those offered. Someone may have that one.")
    several_deals = Refused("bad_deal", "Only a room with one table can play its last deal again.")
    guessed_elsewhere = Refused("bad_prediction", "You have a guess at {table}. Guess again when that game is over.")
    insider_guess = Refused("bad_prediction", "Only someone who has had no seat in this game can guess.")
    nothing_to_guess = Refused("bad_prediction", "There is nothing to guess now.")
    unknown_guess = Refused("bad_prediction", "Guess {choices}.")
    bad_request = Refused("bad_request", "{reason}")
    no_batch_number = Refused("bad_request", "The address must end in ?batch= and a whole number from 1.")
    wrong_batch = Refused("bad_request", "The next batch is number {expected}.")
    cut_off = Refused("bad_request", "The request was cut off.")
    upload_too_slow = Refused("bad_request", "The request did not all come in {seconds} seconds.")
    hello_first = Refused("hello_first", 'The first frame must be {{"type": "hello"}}.')
    no_hello = Refused("hello_first", "No hello came in {seconds} seconds.")
    server_only = Refused("illegal_action", "Only the server plays that, for someone who has dropped out.")
    referee_only = Refused("illegal_action", 'Only the host plays that, with "referee".')
    not_the_hosts = Refused("illegal_action", 'That action is a seat\'s own. Send it with "act".')

    # A count or a limit has been reached.
    busy = Refused("busy", "The server is busy with other people's {what}. Try again in a moment.")
    deal_seats = Refused("deal_seats", "This deal needs {needed} players, and has {seats}. Add a bot or a friend.")
    not_alone = Refused("not_alone", "A preset is for one person and bots.")
    room_full = Refused("room_full", "This room is full: it holds {most} players.")
    room_worn_out = Refused("room_worn_out", "This room has stored its {megabytes} MB. Open a new one.")
    seats_full = Refused("seats_full", "{game} has {seats} seats, and they are full.")
    one_table_size = Refused("table_size", "A table of {game} seats exactly {seats}, so it can't have {size}.")
    table_full = Refused("table_size", "A table of {game} seats at most {most}. Swap two people, or open a new table.")
    table_size = Refused("table_size", "A table of {game} seats {fewest} to {most}, so it can't have {size}.")
    too_many_connections = Refused("server_full", "This server is full, with {most} connections. Try again later.")
    too_many_rooms = Refused("server_full", "This server is full, with {rooms} rooms. Try again later.")
    too_many_background_jobs = Refused(
        "too_fast", "Too many files, kits and replays were asked for from your network. Wait a minute."
    )
    too_many_chat_lines = Refused("too_fast", "You can send {most} chat lines a second. Slow down.")
    too_many_frames = Refused("too_fast", "A connection can send {most} frames a second. Slow down.")
    too_many_hints = Refused("too_fast", "You can ask for {most} hint a second. Slow down.")
    too_many_reactions = Refused("too_fast", "You can send {most} reaction a second. Slow down.")
    too_many_new_rooms = Refused("too_fast", "Too many rooms were opened from your network. Wait a minute.")
    too_few = Refused("too_few", "{game} needs {needed} players, and has {seats}. Add a bot or a friend.")
    table_too_small = Refused(
        "too_few", "{table} needs {needed} players, and has {seats}. Move people there, or shuffle the tables."
    )
    too_large = Refused("too_large", "A {what} can be at most {kilobytes} KB.")
    too_many_wrong_codes = Refused(
        "too_many_guesses", "Too many wrong room codes came from your network. Wait a minute."
    )
    too_many_wrong_passwords = Refused(
        "too_many_guesses", "Too many wrong passwords came from your network. Wait a minute."
    )
    too_many_rounds = Refused("too_many_rounds", "A plan can have {most} rounds.")
    too_many_notes = Refused("too_many_notes", "A seat can keep {most} notes.")
    too_many_sockets_a_network = Refused("too_many_sockets", "One network can have {most} connections to this server.")
    too_many_tabs = Refused("too_many_sockets", "One player can have {most} pages open at once.")
    too_many_watchers = Refused("too_many_sockets", "Those who watch a room can have {most} pages open at once.")
    too_slow = Refused("too_slow", "The server gave up after working on that for {seconds} seconds.")

    # The sender may not do that.
    no_seat = Refused("no_seat", "You have no seat in this game.")
    no_table = Refused("no_seat", "You are not at a table in this round.")
    at_another_table = Refused("not_your_seat", "{name} is at another table. Hand the seat to a bot or a watcher.")
    nothing_to_reclaim = Refused("no_seat", "Nobody is minding a seat that you could take back.")
    not_a_device = Refused("not_a_device", "That takes a person with a device of their own.")
    not_a_person = Refused("not_a_person", 'To hand a seat to a bot, give its kind as "bot".')
    not_at_this_computer = Refused(
        "not_at_this_computer", "Only a browser on the computer that runs Robot Night can do that, at localhost."
    )
    no_tunnel_behind_a_proxy = Refused(
        "not_at_this_computer", "This server was started with --public-url or --trusted-proxy, so it starts no tunnel."
    )
    not_host = Refused("not_host", "Only the host can do that.")
    not_own_host = Refused("not_host", "Only the room's own host can do that, on their own device.")
    not_yours = Refused("not_host", "Only the host can do that for someone else.")
    no_shared_devices = Refused("not_turn_based", "In {game} everyone needs a device of their own.")
    no_turns = Refused("not_turn_based", "{game} has no turns. Hand the seat to a bot instead.")
    one_seat_each = Refused("not_turn_based", "In {game} a device can hold only one seat.")
    not_your_seat = Refused("not_your_seat", "That is not your seat.")
    password_needed = Refused("password_needed", "This server asks for a password to open a room.")
    barred = Refused("removed", "The host has removed you from this room, and can let you back in.")
    removed = Refused("removed", "You are no longer in this room.")
    room_locked = Refused("room_locked", "This room is locked. Ask the host to unlock it.")
    spectator = Refused("spectator", "You are watching. Join the room to take part.")
    which_seat = Refused("which_seat", 'You hold seats {seats}, so say which with "seat".')
    which_table = Refused("which_table", 'Several tables are playing, so say which with "table".')
    wrong_origin = Refused(
        "wrong_origin",
        "That came from a page on another site. If this server is behind a proxy, "
        "pass the Host header on, or give its address as --public-url.",
    )
    wrong_password = Refused("wrong_password", "That is not this server's password.")

    # It can't be done now.
    chat_closed = Refused("chat_closed", "{reason}")
    chat_off = Refused("chat_closed", "The host has turned the chat off.")
    reactions_off = Refused("reactions_closed", "The host has turned reactions off.")
    reaction_is_a_hint = Refused("reactions_closed", "A reaction could be a hint just now. Wait for the game to end.")
    table_chat_only = Refused("chat_closed", "Until every table has finished this deal, you can chat only with yours.")
    deal_hidden = Refused("deal_hidden", "All tables have the same deal. Wait until the last has finished it.")
    still_playing = Refused("game_in_progress", "Your own table is still playing.")
    no_cloudflared = Refused("no_cloudflared", "Cloudflare's program cloudflared is not on this computer.")
    no_evening = Refused("no_evening", "Finish a game first, so that there is someone to put on the podium.")
    no_plan = Refused("no_evening", "There is no plan to change. Make one first.")
    no_round = Refused("no_game", "No round at tables is being played.")
    not_split = Refused("not_split", "The room is not split into tables.")
    game_in_progress = Refused("game_in_progress", "A game is in progress. Finish it, or stop it first.")
    newcomer_is_playing = Refused("game_in_progress", "The newcomer has a seat in this game. Wait until it ends.")
    no_game = Refused("no_game", "No game is in progress.")
    not_started = Refused("no_game", "The game has not started.")
    nothing_to_deal_again = Refused("no_game", "There is no finished game to deal again.")
    not_away = Refused("not_away", "That player is still here on their old device.")
    not_reunited = Refused("not_reunited", "That player has not been let in on a new device.")
    not_their_turn = Refused("not_waiting", "The game is not waiting for that seat.")
    not_your_turn = Refused("not_waiting", "The game is not waiting for you.")
    old_match = Refused("old_match", "That was meant for an earlier game.")
    paused = Refused("paused", "The host has paused the game.")
    room_changed = Refused("room_changed", "The room changed while the pack was being read. Load it again.")

    # It is the server's fault, and nothing has changed.
    client_missing = Refused("client_missing", "The web client has not been built. Install Robot Night again.")
    no_code_left = Refused("no_code_left", "This server has no room code left.")
    room_damaged = Refused("room_damaged", "{reason}")
    unreadable_log = Refused(
        "room_damaged", "This room's saved game can't be read by this server. It has been left as it is."
    )
    room_reloading = Refused("room_reloading", "The room is being loaded again. Try once more.")
    command_failed = Refused("server_error", "Something went wrong on the server. Nothing has changed.")
    hint_failed = Refused("server_error", "The server could not work out a hint.")
    request_failed = Refused("server_error", "Something went wrong on the server.")
    cannot_write = Refused("storage_failed", "The server can't write to its database.")
    database_down = Refused("storage_failed", "The server can't use its database just now. Try again.")
    not_saved = Refused("storage_failed", "The server could not save that, so it has not happened. Try again.")


@contextmanager
def refusing(sentence: Refused) -> Iterator[None]:
    """Turns a ValueError about a bad value into a refusal, with its text as the `reason`."""
    try:
        yield
    except ValueError as error:
        raise sentence(reason=str(error)) from None
