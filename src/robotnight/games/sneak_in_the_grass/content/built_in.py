"""The levels that come with the game. Each file in `levels` is a partial pack, and a chapter of the campaign."""

from functools import cache
from importlib.resources import files

import msgspec

from robotnight.games.sneak_in_the_grass.rules.levels import Content, Level

_FILES = {
    "The front lawn": "1-front-lawn",
    "The flower beds": "2-flower-beds",
    "The wild meadow": "3-wild-meadow",
    "The tool shed": "4-tool-shed",
    "The walled garden": "5-walled-garden",
}


@cache
def chapters() -> dict[str, list[Level]]:
    packs = {title: files(__package__) / "levels" / f"{name}.json" for title, name in _FILES.items()}
    return {title: msgspec.json.decode(pack.read_bytes(), type=Content).levels for title, pack in packs.items()}


@cache
def built_in() -> Content:
    return Content([level for levels in chapters().values() for level in levels])
