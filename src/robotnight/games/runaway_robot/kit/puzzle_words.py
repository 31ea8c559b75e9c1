"""A puzzle's chain of reasoning, in sentences for its printed answer."""

from collections.abc import Sequence
from string import ascii_uppercase as LETTERS

from robotnight.games.runaway_robot.content.reference import Tile
from robotnight.games.runaway_robot.content.wording import answer_in_words
from robotnight.games.runaway_robot.rules.reasons import (
    Bound,
    Doubt,
    Grouped,
    Narrowed,
    Question,
    Reason,
    Supposed,
)
from robotnight.games.runaway_robot.rules.state import Asked

_MOST_LISTED = 4


def clue_in_words(clue: Asked, tiles: Sequence[Tile]) -> str:
    return next(answer_in_words(it.facts) for it in tiles[clue.helper - 1].answers if it.allows[0] == clue.allows[0])


def step_in_words(reason: Reason, tiles: Sequence[Tile], runaway: int) -> str:
    match reason:
        case Narrowed():
            return _narrowed(reason, tiles)
        case Grouped():
            sharing, numbers = _letters([note.tile for note in reason.notes], "and"), _listed(reason.numbers, "and")
            return f"{sharing} have only {numbers} to share, so those are taken."
        case Supposed():
            forced = "".join(f"{LETTERS[note.tile]} would be {note.numbers[0]}, " for note in reason.forced)
            stuck = "the rows" if reason.stuck is None else LETTERS[reason.stuck]
            tile, left = LETTERS[reason.tile], _listed(reason.notes[0].numbers, "or")
            joined = f"{forced}and " if forced else ""
            return f"If {tile} were {reason.number}, {joined}nothing would fit {stuck}. So {tile} is {left}."
        case Doubt():
            notes = "; ".join(f"{LETTERS[note.tile]} is {_listed(note.numbers, 'or')}" for note in reason.notes)
            return f"The clues go no further: {notes}. The Runaway is {_listed(reason.suspects, 'or')}."
        case Question():
            cases = (
                f"If it is {_listed(case.numbers, 'or')}, the Runaway is {_listed(case.suspects, 'or')}."
                for case in reason.cases
            )
            return f"Ask {LETTERS[reason.tile]} with Helper {reason.helper}. {' '.join(cases)}"
    if reason.uses:
        return f"{runaway} is not taken, and can't be {_letters(reason.uses, 'or')}. It is the Runaway."
    return f"Only {runaway} is left. It is the Runaway."


def _narrowed(step: Narrowed, tiles: Sequence[Tile]) -> str:
    tile, left = LETTERS[step.tile], step.notes[0].numbers
    clues = ", and ".join(clue_in_words(clue, tiles) for clue in step.clues)
    if left == step.fits and len(left) == 1:
        return f"{tile} is {clues}, which leaves only {left[0]}." if clues else f"{tile} can only be {left[0]}."
    said = []
    if len(step.fits) <= _MOST_LISTED:
        fits = _listed(step.fits, "or")
        said.append(f"{tile} is {clues}, which leaves {fits}." if clues else f"{tile} is {fits}.")
    elif clues:
        said.append(f"{tile} is {clues}.")
    sides = ((step.above, "larger", "at least"), (step.below, "smaller", "at most"))
    if order := [_beside(bound, *words) for bound, *words in sides if bound]:
        said.append(f"{'It' if said else tile} is {', and '.join(order)}.")
    if step.taken:
        taken = _listed(step.taken, "and")
        said.append(f"Robot {taken} is taken." if len(step.taken) == 1 else f"Robots {taken} are taken.")
    return " ".join(said if left == step.fits else [*said, f"So {tile} is {_listed(left, 'or')}."])


def _beside(bound: Bound, size: str, limit: str) -> str:
    return f"{size} than {LETTERS[bound.tile]}, which is {'' if bound.known else f'{limit} '}{bound.number}"


def _letters(tiles: Sequence[int], joined_by: str) -> str:
    return _listed([LETTERS[tile] for tile in tiles], joined_by)


def _listed(items: Sequence[object], joined_by: str) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joined_by} {last}" if first else last
