"""A phone in a party of Undercover, for the arenas benchmark."""

import random
from typing import Any

import msgspec

from robotnight.kernel.grid import ahead
from tests.support.patches import patched

_CHOOSES_WITHIN = 2.3


class Phone:
    def __init__(self) -> None:
        self._state: Any = {}
        self._seen: object = None

    @property
    def match(self) -> int:
        return int(self._state["room"]["match_number"])

    @property
    def is_over(self) -> bool:
        return bool(self._state["outcome"])

    def read(self, data: bytes | str) -> Any:
        frame = msgspec.json.decode(data)
        if frame["type"] in ("state", "tick"):
            self._state = patched(self._state, frame["patch"]) if frame["type"] == "tick" else frame
        return frame

    def news(self) -> list[float] | None:
        """If the last frame was the first to show a beat or a phase, gives the game time at which that was due."""
        if not (view := self._state.get("view")) or (self.match, view["began"]) == self._seen:
            return None
        self._seen = self.match, view["began"]
        return [] if view["phase"] == "briefing" else [view["began"] / 1000]

    def next_beat(self) -> float | None:
        view = self._state.get("view")
        return view["falls"] / 1000 if view and view["phase"] in ("playing", "scores") else None

    def choices(self, dice: random.Random) -> list[tuple[float, Any]]:
        """Gives what it will send on this beat, each after how many seconds. Half the time it chooses twice."""
        view, legal = self._state["view"], self._state["legal"]
        if view["phase"] == "briefing":
            return [(dice.uniform(0, _CHOOSES_WITHIN), {"type": "ready"})] if legal else []
        usual = [each for each in legal if each["type"] in ("walk", "shine", "question")]
        if not usual:
            return []
        chosen = [dice.choice(usual) for _ in range(dice.randint(1, 2))]
        if (tile := view["me"]["tile"]) and dice.random() < 0.8:
            to = ahead(view["pieces"][view["you"]]["at"], tile["facing"], tile["steps"])
            chosen[-1] = {"type": "walk", "beat": view["beat"], "to": to}
        if (aims := [each for each in legal if each["type"] == "aim"]) and dice.random() < 0.05:
            chosen.append(dice.choice(aims))
        return list(zip(sorted(dice.uniform(0, _CHOOSES_WITHIN) for _ in chosen), chosen, strict=True))
