"""Games that start in one tap."""

from robotnight.kernel.game import Preset

# The client's coach follows this board and these dice turn by turn.
_LESSON = {
    "board": ["..#...", '..".#.', "......", '."....'],
    "warhead": [5, 2],
    "players": [{"at": [0, 2], "facing": "east"}],
    "robots": [{"at": [3, 0], "facing": "south", "pattern": 3}],
    "dice": [6, 5, 6, 6, 6, 6, 6, 6],
}

PRESETS = {"lesson": Preset((), {"robots": 2}, _LESSON), "easy": Preset((), {"robots": 2})}
