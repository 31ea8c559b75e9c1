"""The games that can be typed, for TextArena. Importing this registers them, for `textarena.make`."""

from robotnight.adapters.extra import needing_the_extra

with needing_the_extra():
    from robotnight.adapters.textarena.env import register as _register

_register()
