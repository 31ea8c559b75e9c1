"""The puzzle of the day. It must stay the same for each date in every version."""

from datetime import date

import msgspec

from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.rules.puzzles.making import RECIPES, Recipe, make_puzzle
from robotnight.kernel.chance import seed_bytes
from robotnight.kernel.manifest import Preset

WEEK = (
    Recipe("easy", ((3, 2),), range(6, 7)),
    Recipe("easy", ((4, 3),), range(7, 9)),
    RECIPES["medium"]._replace(steps=range(8, 10)),
    Recipe("medium", ((4, 4), (5, 3)), range(9, 12)),
    RECIPES["hard"],
    RECIPES["one-question"],
    RECIPES["two-questions"],
)


def daily(day: date) -> Preset:
    recipe = WEEK[day.weekday()]
    deal = make_puzzle(recipe, built_in(), seed_bytes(day.toordinal()))
    return Preset(bots=(), options={"puzzle": recipe.grade}, deal=msgspec.json.decode(msgspec.json.encode(deal)))
