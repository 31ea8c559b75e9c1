"""How the options follow the cards that packs bring."""

from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.rules import levels
from robotnight.games.sneak_in_the_grass.rules.options import Options


def fit_options(options: Options, content: levels.Content, added: levels.Content) -> Options:
    wanted = added.levels[0].id if added.levels else options.level
    return replace(options, level=wanted if any(level.id == wanted for level in content.levels) else None)


def cards_in_play(options: Options, content: levels.Content) -> levels.Content:
    return levels.Content([level for level in content.levels if level.id == options.level])
