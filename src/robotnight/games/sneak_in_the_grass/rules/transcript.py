"""An action in one line, for a transcript of the match."""

import msgspec

from robotnight.games.sneak_in_the_grass.rules.actions import Action, Undo
from robotnight.games.sneak_in_the_grass.rules.events import Attacked, Died, Looked
from robotnight.games.sneak_in_the_grass.rules.state import State
from robotnight.kernel.rules import Step


def describe(step: Step[State, Action]) -> str:
    told = [" ".join(msgspec.to_builtins(step.action).values())]
    for event in () if isinstance(step.action, Undo) else step.after.lawn.happened:
        match event:
            case Looked(robot, seat, seen=True):
                told.append(f"robot {robot} sights seat {seat}")
            case Attacked(robot, pattern=pattern):
                told.append(f"robot {robot} takes pattern {pattern}" if pattern else f"robot {robot} is disabled")
            case Died(seat):
                told.append(f"seat {seat} dies")
    return "; ".join(told)
