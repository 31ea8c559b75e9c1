"""The games that can be typed, for TextArena. Importing this registers them, for `textarena.make`."""

from robotnight.system.extras import require

require("textarena", "rl", "The adapter for TextArena")

from robotnight.adapters.textarena.env import register as _register  # noqa: E402

_register()
