"""An action in one line, for a transcript of the match."""

import msgspec

from robotnight.games.inhuman_conditions.rules import private_taps
from robotnight.games.inhuman_conditions.rules.actions import Action, Tap
from robotnight.games.inhuman_conditions.rules.table import AnyTable
from robotnight.kernel.parsing import shorten
from robotnight.kernel.rules import Step


def describe(step: Step[AnyTable, Action]) -> str:
    if isinstance(step.action, Tap):
        pad = private_taps.pads_of(step.before, step.seat)[step.action.pad]
        return shorten(f"taps in private: {pad.kind} {pad.text}".strip())
    fields = msgspec.to_builtins(step.action)
    kind = fields.pop("type").replace("_", " ")
    given = {name: value for name, value in fields.items() if value not in ("", None)}
    told = [f"{name} {shorten(msgspec.json.encode(value).decode())}" for name, value in given.items()]
    return f"{kind}: {', '.join(told)}" if told else kind
