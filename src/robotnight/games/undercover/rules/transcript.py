"""An action in one line, for a transcript of the match."""

import msgspec

from robotnight.games.undercover.rules.party import transcript as party_transcript
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.state import Party
from robotnight.games.undercover.rules.table import Table
from robotnight.games.undercover.rules.timing import TICKS_A_SECOND
from robotnight.kernel.rules import Step


def describe(step: Step[Table | Party, AnyAction]) -> str:
    if isinstance(step.after, Party):
        return party_transcript.describe(step.after, step.seat, step.action)
    fields = msgspec.to_builtins(step.action)
    told = [
        fields.pop("type"),
        *(f"{name} {msgspec.json.encode(value).decode()}" for name, value in fields.items()),
    ]
    return f"at {step.after.tick / TICKS_A_SECOND:.1f} s: {' '.join(told)}"
