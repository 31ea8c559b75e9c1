"""What one socket was last sent, and so what it must be sent next.

A frame that carried nothing new would still betray that someone had acted in secret. So each frame is compared with
the last one that the socket got for that seat, before the time is put on it.
"""

from typing import NamedTuple

from msgspec.structs import replace

from robotnight.server.feed import ChatLine
from robotnight.server.protocol.frames import ChatFrame, PatchFrame, ServerFrame, StateFrame, TickFrame
from robotnight.server.protocol.patches import Patcher
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.encoder import Encoder


class Moment(NamedTuple):
    """What all the sockets of one audience share in a broadcast."""

    state: RoomState
    play: Play | None
    now: int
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
        self._ticking_match: str | None = None
        self._last_line = 0
        self._last_table_line: ChatLine | None = None

    def news(self, frames: list[StateFrame], moment: Moment) -> list[ServerFrame]:
        """Gives the frames that bring the socket up to date, and takes them as sent."""
        state, play, now = moment.state, moment.play, moment.now
        ticking_match = play.replay_id if self.ticks and play and play.ticks else None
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
        if state.round and (table := frames[0].table) is not None:
            news += self._table_chat(state.plays[table].chat)
        return news

    def _table_chat(self, lines: tuple[ChatLine, ...]) -> list[ChatFrame]:
        """The last line that was sent is known by its identity, since each round numbers its lines from 1."""
        if not lines or lines[-1] is (last := self._last_table_line):
            return []
        self._last_table_line = lines[-1]
        sent = next((line.number for line in lines if line is last), 0)
        return [ChatFrame([line for line in lines if line.number > sent])]


def _stage(frame: StateFrame) -> object:
    return frame.room.match_number, frame.room.phase, frame.following
