"""How the options follow the cards that packs bring."""

from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.content.built_in import chapters
from robotnight.games.sneak_in_the_grass.rules import levels
from robotnight.games.sneak_in_the_grass.rules.options import Options


def fit_options(options: Options, content: levels.Content, added: levels.Content) -> Options:
    wanted = added.levels[0].id if added.levels else options.level
    return replace(options, level=wanted if any(level.id == wanted for level in content.levels) else None)


def cards_in_play(options: Options, content: levels.Content) -> levels.Content:
    return levels.Content([level for level in content.levels if level.id == options.level])


def cards_on_record(options: Options, content: levels.Content) -> levels.Content:
    """Leaves out the chapters after the first, but for the level in play. A pack's levels stay, to be played next."""
    later = {level.id: level for chapter in [*chapters().values()][1:] for level in chapter}
    return levels.Content([each for each in content.levels if each.id == options.level or later.get(each.id) != each])
