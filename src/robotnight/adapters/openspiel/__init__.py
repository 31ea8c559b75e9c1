"""The games with turns, for OpenSpiel. Importing this registers them, for `pyspiel.load_game`."""

from robotnight.system.extras import require

require("pyspiel", "rl", "The adapter for OpenSpiel")

from robotnight.adapters.openspiel.game import register as _register  # noqa: E402

_register()
