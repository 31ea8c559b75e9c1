"""Each table's name and colour. Both follow from its number, so they stay the same all evening."""

_COLOURS = (
    ("Red", "#d62f2f"), ("Blue", "#1f63d6"), ("Green", "#1b7f3b"), ("Yellow", "#f5c518"), ("Purple", "#7d3cc8"),
    ("Orange", "#f58220"), ("Pink", "#f58fc0"), ("Teal", "#0b7d85"), ("Brown", "#7a4a21"), ("Silver", "#b9c0c9"),
)  # fmt: skip
_THINGS = (
    "Rocket", "Whale", "Cactus", "Lemon", "Wizard", "Tiger", "Flamingo", "Turtle", "Acorn", "Moon",
    "Kite", "Anchor", "Frog", "Bee", "Comet", "Lantern", "Balloon", "Dolphin", "Drum", "Spoon",
    "Dragon", "Igloo", "Forest", "Taxi", "Crown", "Pumpkin", "Shell", "Parrot", "Violin", "Bell",
    "Volcano", "River", "Tractor", "Star", "Octopus", "Carrot", "Cloud", "Compass", "Castle", "Key",
    "Fox", "Sail", "Apple", "Trumpet", "Jelly", "Sunset", "Ribbon", "Island", "Owl", "Magnet",
)  # fmt: skip


def table_name(table: int) -> str:
    """Past fifty tables, each thing comes again in the next colour."""
    return f"{_colour(table)[0]} {_THINGS[table % len(_THINGS)]}"


def table_colour(table: int) -> str:
    return _colour(table)[1]


def _colour(table: int) -> tuple[str, str]:
    return _COLOURS[(table + table // len(_THINGS)) % len(_COLOURS)]
