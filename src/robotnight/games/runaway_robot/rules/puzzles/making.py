"""Making a puzzle from a seed. Stored matches and the puzzles of the day depend on every choice made here."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from robotnight.games.runaway_robot.rules.deal import QUESTIONS, Deal, Grade
from robotnight.games.runaway_robot.rules.faces import Content, answer_table
from robotnight.games.runaway_robot.rules.puzzles.chain import chain_of, grade_of, leans_on_the_unknown
from robotnight.games.runaway_robot.rules.puzzles.decoys import with_decoys
from robotnight.games.runaway_robot.rules.puzzles.draft import Draft
from robotnight.games.runaway_robot.rules.puzzles.position import is_single
from robotnight.games.runaway_robot.rules.puzzles.questions import Layouts
from robotnight.games.runaway_robot.rules.reasons import Reason, Supposed
from robotnight.games.runaway_robot.rules.tiles import TileSet
from robotnight.kernel.chance import Chance

_MOST_DRAFTS = 2000
"""Only a pack whose Helpers tell next to nothing can use these up."""
_CHOOSY_FOR = 20
"""After so many drafts a plainer question will do, which keeps the slowest puzzle quick."""
_MOST_HANDS_TRIED = 10
_TILES_IN_DOUBT = range(3, 6)
_MOST_NUMBERS_IN_DOUBT = 13
_MOST_LEFT_OPEN = 2
"""A chain may end with this many tiles not named."""


class Recipe(NamedTuple):
    grade: Grade
    shapes: tuple[tuple[int, ...], ...]
    """Each gives the lengths of the rows."""
    steps: range
    """The chain has this many steps."""


RECIPES: dict[Grade, Recipe] = {
    "easy": Recipe("easy", ((3, 3), (4, 2)), range(6, 8)),
    "medium": Recipe("medium", ((4, 3), (5, 2), (3, 2, 2)), range(7, 11)),
    "hard": Recipe("hard", ((4, 4), (5, 3), (3, 2, 3)), range(8, 15)),
    "one-question": Recipe("one-question", ((4, 4), (3, 2, 3)), range(9, 17)),
    "two-questions": Recipe("two-questions", ((4, 4), (5, 3)), range(11, 20)),
}


@lru_cache(maxsize=64)
def make_puzzle(recipe: Recipe, content: Content, seed: bytes) -> Deal:
    """A room sets a match up several times as it starts, hence the cache."""
    chance = Chance(seed, "puzzle")
    for drafts in range(_MOST_DRAFTS):
        draft = Draft(chance.choice(recipe.shapes), content, chance)
        for deal in _candidates(draft, recipe.grade, content, choosy=drafts < _CHOOSY_FOR):
            if _is_good(chain_of(deal, answer_table(content)), recipe):
                return deal
    raise ValueError(f"content.faces: these Helpers' answers make no {recipe.grade} puzzle.")


def _is_good(chain: list[Reason], recipe: Recipe) -> bool:
    if any(isinstance(reason, Supposed) and reason.stuck is None for reason in chain):
        return False
    if recipe.grade == "medium" and sum(map(leans_on_the_unknown, chain)) < 2:
        return False
    if recipe.grade not in QUESTIONS and len(chain[-1].uses) > _MOST_LEFT_OPEN:
        return False
    return grade_of(chain) == recipe.grade and len(chain) in recipe.steps


def _candidates(draft: Draft, grade: Grade, content: Content, choosy: bool) -> Iterator[Deal]:
    if grade in ("easy", "medium"):
        return _plain(draft, bounds=grade == "medium")
    return _with_questions(draft, QUESTIONS[grade], content, choosy) if grade in QUESTIONS else _hard(draft)


def _plain(draft: Draft, bounds: bool) -> Iterator[Deal]:
    truth = [1 << number for number in draft.numbers]
    clues, left = draft.clues_towards(truth, bounds)
    if left == truth:
        clues = draft.pruned(clues, left, bounds)
        if not (bounds and draft.shows_runaway(draft.left_by(clues, bounds=False))):
            yield draft.deal(clues)


def _hard(draft: Draft) -> Iterator[Deal]:
    for tile in draft.one_from_a_swap():
        wanted = with_decoys(draft, [(tile, draft.runaway)], closing=False)
        if wanted and is_single(draft.possible(wanted)[-1]):
            clues, left = draft.clues_towards(wanted, bounds=True)
            if is_single(draft.possible(left)[-1]):
                yield draft.deal(draft.pruned(clues, left, bounds=True))


def _with_questions(draft: Draft, count: int, content: Content, choosy: bool) -> Iterator[Deal]:
    for first in _first_decoys(draft, count):
        wanted = with_decoys(draft, first, closing=True)
        if not wanted or is_single(draft.possible(wanted)[-1]):
            continue
        clues, left = draft.clues_towards(wanted, bounds=True)
        if _is_worth_asking_about(draft.possible(left), count):
            clues, layouts = draft.pruned(clues, left, bounds=True), Layouts(draft.rows(left), answer_table(content))
            spare = [helper for helper in draft.helpers if helper not in clues]
            if hand := _hand(layouts, spare, count, choosy):
                yield draft.deal(clues, hand)


def _first_decoys(draft: Draft, count: int) -> list[list[tuple[int, int]]]:
    far = [(tile, draft.runaway) for tile in draft.one_from_a_swap()]
    if count == 1:
        return [[decoy] for decoy in far]
    return [[decoy, (draft.chance.choice(draft.swaps()), draft.runaway)] for decoy in far]


def _is_worth_asking_about(possible: list[TileSet], count: int) -> bool:
    *tiles, suspects = possible
    in_doubt = [numbers.bit_count() for numbers in tiles if not is_single(numbers)]
    is_manageable = len(in_doubt) in _TILES_IN_DOUBT and sum(in_doubt) <= _MOST_NUMBERS_IN_DOUBT
    return is_manageable and count < suspects.bit_count() <= 2 * count


def _hand(layouts: Layouts, spare: list[int], count: int, choosy: bool) -> tuple[int, ...] | None:
    """Returns Helpers that are all needed, and that have few right questions."""
    spare = [helper for helper in spare if layouts.questions((helper,))]
    spare = [helper for helper in spare if count == 1 or not layouts.can_settle(layouts.all, (helper,))]
    # It would be too plain to ask a tile that can hold just the suspects.
    plain = [tile for tile in layouts.in_doubt if layouts.numbers(tile, layouts.all) == layouts.suspects(layouts.all)]
    for hand in islice(combinations(spare, count), _MOST_HANDS_TRIED):
        right = layouts.right_questions(hand)
        if 0 < len(right) <= count + 1 and not (choosy and count == 1 and any(tile in plain for _, tile in right)):
            return hand
    return None
