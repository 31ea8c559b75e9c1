"""A whole game as one class, as version 0.1 documented it. Such games still run. A new one has a `Manifest`."""

import sys
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from robotnight.kernel.bots import Bot
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.house import HouseRules
from robotnight.kernel.manifest import About, Aids, Fitting, LabSettings, Manifest, Preset, Types
from robotnight.kernel.rules import ActionT, Outcome, Rules, StateT, Step, ViewT

__all__ = ["Bot", "Game", "IllegalAction", "Outcome", "Preset", "Step", "types_for_client"]


def types_for_client(
    action: object,
    options: object,
    view: object,
    reference: object = None,
    preview: object = None,
    review: object = None,
) -> dict[str, Any]:
    """Returns a game's `client_types`. The action and the options are taken from its other attributes."""
    return {"view": view, "reference": reference, "preview": preview, "review": review}


class Game(Rules[StateT, ActionT, ViewT]):
    """`Manifest` explains each attribute and method that isn't a part of `Rules`."""

    id: ClassVar[str]
    title: ClassVar[str]
    pitch: ClassVar[str]
    minutes: ClassVar[int]
    rules_version: ClassVar[int]
    options_type: ClassVar[type[Struct]]
    deal_type: ClassVar[type[Struct]]
    content_type: ClassVar[type[Struct]]
    action_type: ClassVar[Any]
    client_types: ClassVar[Mapping[str, Any]] = {}
    bots: ClassVar[Mapping[str, Any]] = {}
    house: ClassVar[HouseRules] = HouseRules()
    lab_options: ClassVar[Mapping[str, Any]] = {}
    balance_by: ClassVar[Sequence[str]] = ()
    balance_ignores: ClassVar[Sequence[str]] = ()

    @abstractmethod
    def seats(self, options: Any) -> range: ...

    @abstractmethod
    def content(self) -> Any: ...

    def with_rules(self, version: int) -> "Game[Any, Any, Any] | None":
        return None

    def manifest(self) -> Manifest:
        inputs = {name: getattr(self, f"{name}_type") for name in ("options", "deal", "content", "action")}
        package = sys.modules[type(self).__module__].__package__
        return Manifest(
            about=About(self.id, self.title, self.pitch, self.minutes),
            types=Types(**{"view": Any, **self.client_types, **inputs}),
            rules=self,
            earlier_version=lambda version: earlier.manifest() if (earlier := self.with_rules(version)) else None,
            room_policy=self.house.room_policy,
            aids=Aids(**self._given(*Aids.__struct_fields__)),
            fitting=Fitting(
                getattr(self, "fit_options", Fitting().options), **self._given("cards_in_play", "seats_for_deal")
            ),
            lab=LabSettings(self.lab_options, package, self.balance_by, self.balance_ignores),
            **self._given("rules_version", "seats", "modes", "content", "turn_based"),
            **self._given("bots", "model_bots", "bot_pace_ms", "presets"),
        )

    def _given(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names if hasattr(self, name)}
