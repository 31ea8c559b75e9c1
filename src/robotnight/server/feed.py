"""A room's chat lines, notices, safeguards and awards. The room keeps them, and sends them as they are."""

from typing import Literal

from msgspec import Struct

NoticeKind = Literal[
    "joined", "left", "removed", "host", "handed", "handed_to_bot", "handed_back",
    "reunited", "paused", "resumed", "skipped", "stopped", "model_seated", "model_failed", "locked", "unlocked",
    "separated",
]  # fmt: skip


class Notice(Struct, frozen=True):
    number: int
    """Counts chat lines and notices together, and nothing secret."""
    kind: NoticeKind
    name: str
    other: str = ""
    table: int | None = None
    """In a room that is split, the one table that it concerns."""


class ChatLine(Struct, frozen=True):
    number: int
    player: str
    name: str
    text: str
    """Empty if it was typed off the record, and the server has since forgotten it."""
    table: int | None = None
    """If it went to one table, its `number` counts only that table's lines in this round."""


class Safeguards(Struct, frozen=True):
    """How a room is set up for a class."""

    chat_off: bool = False
    picked_names: bool = False
    """People pick a name from those that the server suggests. Only the host can type one."""
    school_wording: bool = False
    """A game that has options for children is given them when it is chosen."""
    childrens_games_only: bool = False
    code_hidden: bool = False
    """The TV doesn't show the room's code."""


class Award(Struct, frozen=True):
    game: str | None
    """It is null for a feat that any game allows."""
    feat: str
    count: int
    earlier: int
    """How many others were given an award for this feat first. Each gets another title."""
