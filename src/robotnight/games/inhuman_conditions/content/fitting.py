"""How the options follow the cards that packs bring."""

import msgspec

from robotnight.games.inhuman_conditions.rules import cards
from robotnight.games.inhuman_conditions.rules.options import Options


def fit_options(options: Options, content: cards.Content, added: cards.Content) -> Options:
    known = [module.id for module in content.modules]
    chosen = (*options.modules, *(module.id for module in added.modules if options.modules))
    return msgspec.structs.replace(options, modules=tuple(dict.fromkeys(each for each in chosen if each in known)))
