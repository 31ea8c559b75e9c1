"""What a language model's line counts as. Unlike a person, it isn't simply believed."""

from collections.abc import Container

from robotnight.games.inhuman_conditions.bots.briefing import pad_label
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.games.inhuman_conditions.rules.view import View


def taps_for(view: View, line: str, claims: Container[str]) -> tuple[int, ...]:
    """Returns the pads to tap. Checks count against the model, and its claims for it only where there is no check."""
    own = view.own
    if own is None or not own.in_force:
        return ()
    taps: list[int] = []
    for index, pad in enumerate(own.pads):
        source = view.penalty if pad.kind == "penalty" else pad.rule
        if source is None or pad.count == pad.goal or (pad.kind == "penalty" and not (own.debt or pad.goal)):
            continue
        claimed, spotted = pad_label(index, pad) in claims, spots(source.checks, line)
        if spotted or (claimed and (pad.kind == "violation" or not source.checks)):
            taps.insert(0 if pad.kind == "penalty" else len(taps), index)
    return tuple(taps)
