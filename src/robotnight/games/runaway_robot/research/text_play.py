"""The game in text. Only moves pass between the players, since free talk would let them read out their rows."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from robotnight.games.runaway_robot.research.in_text import move_text, table_text
from robotnight.games.runaway_robot.rules.actions import Action, Declare, Flip, Guess, Place
from robotnight.games.runaway_robot.rules.errors import Errors
from robotnight.games.runaway_robot.rules.view import View
from robotnight.kernel.match import Match
from robotnight.research.text_play import Command, News, TextPlay

_COMMANDS = {
    "place": (Place, "[place HELPER PLAYER SLOT]"),
    "flip": (Flip, "[flip PLAYER SLOT]"),
    "declare": (Declare, "[declare PLAYER SLOT NUMBER]"),
    "guess": (Guess, "[guess NUMBER]"),
}
_RULES = """\
You are Player {seat} in The Runaway Robot, a co-operative game of deduction for {players} players.
There are 20 tiles, numbered 1 to 20. One, the Runaway, is put aside unseen. Each of the others is in a player's row \
or in a player's hand. You see only your own. Every row is in order, with its smallest number in slot 0.
A tile in a hand is a Helper. On your turn, place one on any face-down tile in a row, your own too. Everyone then sees \
the Helper's number, and which of its four answers holds the tile that it was placed on.
When every Helper has been placed, each player guesses the Runaway in secret. You all win if at least {needed} guesses \
are right, and otherwise you all lose.
Answer with one command in square brackets. Only the last one in your message counts, and nobody sees the rest.
[place HELPER PLAYER SLOT] places a Helper: [place 7 1 0] puts Helper 7 on Player 1's slot 0.
[guess NUMBER] is your guess, once the Helpers are gone.
[flip PLAYER SLOT] turns up a tile that the public clues leave only one number. It is still your turn afterwards."""
_DECLARING = """
[declare PLAYER SLOT NUMBER] names another player's tile. If you are right it is turned up, and it is still your turn. \
If you are wrong, you all lose."""


class TypedTable(TextPlay[View]):
    fixed_options: ClassVar[Mapping[str, Any]] = {"puzzle": None}

    def prompt(self, view: View) -> str:
        rules = _RULES.format(seat=view.seat, players=len(view.rows), needed=view.needed)
        return rules + _DECLARING * (view.mode == "casual")

    def board(self, view: View, legal: Sequence[Action], now: int) -> str:
        kinds = set(map(type, legal)) - {Flip}
        offered = [form for kind, form in _COMMANDS.values() if kind in kinds]
        offered += [f"[flip {action.seat} {action.slot}]" for action in legal if isinstance(action, Flip)]
        return f"{table_text(view)}\nYou may: {', '.join(offered)}"

    def news(self, before: View, after: View) -> list[News]:
        told = [News(move_text(after, move)) for move in after.log[len(before.log) :]]
        return [*told, News(table_text(after))] if after.reveal else told

    def play(self, match: Match, seat: int, commands: Sequence[Command]) -> None:
        word, rest = commands[-1]
        if word not in _COMMANDS:
            raise Errors.unknown_command(commands=[form for _, form in _COMMANDS.values()])
        kind, form = _COMMANDS[word]
        numbers = rest.replace(",", " ").split()
        if len(numbers) != form.count(" ") or not all(re.fullmatch("[0-9]{1,4}", each) for each in numbers):
            raise Errors.bad_command(form=form)
        match.act(seat, kind(*map(int, numbers)))
