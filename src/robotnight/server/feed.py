"""A room's chat lines and notices. The room keeps them, and sends them as they are."""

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


class ChatLine(Struct, frozen=True):
    number: int
    player: str
    name: str
    text: str
    """Empty if it was typed off the record, and the server has since forgotten it."""
