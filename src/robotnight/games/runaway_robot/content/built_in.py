"""The faces that come with the game, from `faces.json`."""

from functools import cache
from importlib.resources import files

import msgspec

from robotnight.games.runaway_robot.rules.faces import Content


@cache
def built_in() -> Content:
    return msgspec.json.decode(files(__package__).joinpath("faces.json").read_bytes(), type=Content)
