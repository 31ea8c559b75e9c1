"""What a game asks of the room that it is played in.

Every function here sees only options, or a spectator's view, so that no answer can give a secret away.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec import Struct

HIDDEN_BADGE = "unworn:"
"""A badge whose name begins with this is remembered, and sent to nobody."""

Badges = frozenset[str]


class SeatHolder(Struct, frozen=True):
    """The bot or the people who are about to play a seat."""

    bot: str | None
    badges: Badges


class Tally(Struct, frozen=True):
    """What a finished match leaves to the evening. Each function takes the last view and the outcome's reason."""

    counts: Callable[[Any, str], bool] = lambda view, reason: True
    badges_after: Callable[[Any, str, int, Badges], Badges] = lambda view, reason, seat, badges: badges
    shown_notes: tuple[str, ...] = ()
    """Everyone sees the seats' notes with these keys once the match is over."""


class Predictions(Struct, frozen=True):
    """What people without a seat may guess."""

    choices: Callable[[Any], Sequence[str]] = lambda view: ()
    came_true: Callable[[Any], Collection[str]] = lambda view: ()
    """This returns the choices that were right, given the last view."""
    made_by_seat: Callable[[Any, int], str | None] = lambda view, seat: None
    """In a game whose players make the same guess themselves, this returns a seat's, given the last view."""


class Progress(Struct, frozen=True):
    """How far a table has got. It must say nothing of the deal, since other tables may be playing the same."""

    stage: str
    """A word of the game's own, for which its client has a sentence."""
    done: int = 0
    total: int | None = None


class Tables(Struct, frozen=True):
    """How the game is played when a room splits into several tables."""

    best_size: int | None = None
    """Without it, tables are as large as the game allows."""
    mixing: bool = False
    """Once everyone has had each chair, people get new tables. One who is left over watches, in place of a bot."""
    bots_fill: bool = True
    """Bots make up a table that is short. Otherwise the round can't start until it has enough people."""
    always_filled: bool = False
    """Bots make up the number in a room that isn't split, too."""
    progress: Callable[[Any], Progress] = lambda view: Progress("playing")
    score: Callable[[Any], dict[str, int]] | None = None
    """If given, tables can play the same deal as a contest. Winners come first, then the lowest figures in order."""
    filler: str | None = None
    """This bot makes up the number, in place of `sharp`."""


class Privacy(Struct, frozen=True):
    """What people may tell each other, and what becomes of the text that they type."""

    chat_closed: str | None = None
    """This reason, if given, keeps those with a seat out of the room's chat during a match."""
    off_the_record: bool = False
    """Off the record, text is kept from the disk and from language models."""
    blanked: Callable[[Any], Any] = lambda action: action
    """This returns an action as it is stored then. It must have the same effect, but for its text."""
    reactions_are_hints: bool = False
    """If so, those with a seat can't send the TV a reaction during a match."""


class Interruptions(Struct, frozen=True):
    """How the match hears of people coming and going, and of what can't wait for a pause to end."""

    on_arrival: Callable[[bool], Any] = lambda takes_seat: None
    """This returns an action that tells of a new person, or None. It is played for their seat, or else for seat 0."""
    on_absence: Any = None
    """This action is played for a seat whose people have all dropped out. No client may send it."""
    is_urgent: Callable[[Any], bool] = lambda action: False
    """An urgent action is taken even while the match is paused."""
    is_the_hosts: Callable[[Any], bool] = lambda action: False
    """Only the host may send such an action, with or without a seat, and even in a pause. It is played for seat 0."""


class RoomPolicy(Struct, frozen=True):
    """What a game asks for under one set of options. A part that is left out asks nothing."""

    options_for: Callable[[Any, Any, Sequence[SeatHolder]], Any] = lambda options, content, holders: options
    """This fits the options of the next match to its cards, and to those who will play it."""
    rotation: Callable[[Any], int] | None = None
    """If given, everyone moves up after each match, by as many seats as this returns for the last view."""
    tally: Tally = Tally()
    predictions: Predictions = Predictions()
    privacy: Privacy = Privacy()
    interruptions: Interruptions = Interruptions()
    tables: Tables = Tables()
