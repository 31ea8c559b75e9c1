"""Games that start in one tap."""

from robotnight.kernel.manifest import Preset

# The client's coach follows this board and these dice turn by turn.
_LESSON = {
    "board": [".......", '.##..."', ".......", '"....."'],
    "warhead": [3, 1],
    "players": [{"at": [0, 2], "facing": "north"}],
    "robots": [{"at": [3, 3], "facing": "west", "pattern": 3}, {"at": [6, 0], "facing": "north", "pattern": 6}],
    # The coach's line needs only the first. The rest keep a learner who strays from being sighted.
    "dice": [4, *[5, 6, 6] * 20],
}

PRESETS = {"lesson": Preset((), {"robots": 2}, _LESSON), "easy": Preset((), {"robots": 2})}
