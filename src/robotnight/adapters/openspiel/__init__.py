"""The games with turns, for OpenSpiel. Importing this registers them, for `pyspiel.load_game`."""

from robotnight.adapters.extra import needing_the_extra

with needing_the_extra():
    from robotnight.adapters.openspiel.game import register as _register

_register()
