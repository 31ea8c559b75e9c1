"""What one socket was last sent, and so what it must be sent next.

A frame that carried nothing new would still betray that someone had acted in secret. So each frame is compared with
the last one that the socket got for that seat, before the time is put on it.
"""

from typing import NamedTuple

from msgspec.structs import replace

from robotnight.server.protocol.frames import ChatFrame, PatchFrame, ServerFrame, StateFrame, TickFrame
from robotnight.server.protocol.patches import Patcher
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.encoder import Encoder


class Moment(NamedTuple):
    """What all the sockets of one broadcast share."""

    state: RoomState
    now: int
    ticking: bool
    content: object
    """The cards in use."""
    encoder: Encoder
    patcher: Patcher


class Differ:
    def __init__(self, ticks: bool = False, patches: bool = False) -> None:
        self.ticks, self.patches = ticks, patches
        self.last: dict[int | None, StateFrame] = {}
        """By seat. Only a frame's hashes are kept, unless a patch may be made from it."""
        self._content: object = None
        self._ticking_match: int | None = None
        self._last_line = 0

    def news(self, frames: list[StateFrame], moment: Moment) -> list[ServerFrame]:
        """Gives the frames that bring the socket up to date, and takes them as sent."""
        state, now = moment.state, moment.now
        ticking_match = state.match_number if self.ticks and moment.ticking else None
        last, self.last = self.last, {}
        # A tick frame names no seat, so it is no good to a socket that has several.
        as_tick = ticking_match is not None and ticking_match == self._ticking_match and len(frames) == len(last) == 1
        self._ticking_match = ticking_match
        news: list[ServerFrame] = []
        for frame in frames:
            if self.patches or ticking_match is not None:
                whole, kept = replace(frame, now=now), frame
            else:
                whole, kept = moment.encoder.encoded(frame, now)
            before, self.last[frame.seat] = last.get(frame.seat), kept
            if self._content is not moment.content:  # Cards never change in place, and are too many to compare.
                self._content = moment.content
                news.append(replace(whole, reference=state.game.aids.reference(moment.content)))
            elif kept == before:
                continue
            elif before and as_tick:
                news.append(TickFrame(now, moment.patcher.between(before, frame)))
            elif before and self.patches and _stage(before) == _stage(frame):
                news.append(PatchFrame(frame.seat, now, moment.patcher.between(before, frame)))
            else:
                news.append(whole)
        if state.chat and state.chat[-1].number > self._last_line:
            news.append(ChatFrame([line for line in state.chat if line.number > self._last_line]))
            self._last_line = state.chat[-1].number
        return news


def _stage(frame: StateFrame) -> tuple[int, str]:
    return frame.room.match_number, frame.room.phase
