"""What a host can choose, and the level that a deal lays out."""

from datetime import date
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from robotnight.games.sneak_in_the_grass.rules.board import GRASS, OPEN, WALL
from robotnight.kernel.cards import Id
from robotnight.kernel.grid import Facing, Spot
from robotnight.kernel.parsing import shorten

MOST_PLAYERS = 4
MOST_ROBOTS = 12
MOST_SIDE = 20
MOST_ROBOTS_IN_A_LEVEL = 40

Die = Annotated[int, Meta(ge=1, le=6)]
Card = Annotated[str, Meta(pattern="^(([2-9JQKA]|10)[SHCD]|joker)$")]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    robots: Annotated[int, Meta(ge=1, le=MOST_ROBOTS)] = 4
    attack_roll: Die = 4
    max_rounds: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    level: Id | None = None
    """This names a designed level, to play instead of a shuffled board."""
    take_back: bool = False
    """This adds the action `undo`. A room turns it on; a program that searches has no use for it."""
    week: date | UnsetType = UNSET
    """The print kit adds the puzzles of the week that has this day. A match takes no notice of it."""


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    at: Spot
    facing: Facing


class RobotStart(Start, frozen=True):
    pattern: Die


class Deal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    board: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=MOST_SIDE)], ...], Meta(min_length=1, max_length=MOST_SIDE)
    ]
    warhead: Spot
    players: Annotated[tuple[Start, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    robots: Annotated[tuple[RobotStart, ...], Meta(min_length=1, max_length=MOST_ROBOTS_IN_A_LEVEL)]
    dice: Annotated[tuple[Die, ...], Meta(max_length=10_000)] = ()
    cards: Annotated[tuple[tuple[Card, ...], ...], Meta(max_length=MOST_SIDE)] = ()
    """These are the playing cards that the tiles show. They are only for looking at."""
    par: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    """A win by this round earns a star. Only a board with a par has stars."""
    lures: Annotated[int, Meta(ge=0, le=MOST_ROBOTS_IN_A_LEVEL)] = 0
    """A board that can't be won unseen lets this many hunts begin before the star for that is lost."""
    sure_attacks: bool = False
    """Attacks on this board never miss, whatever the option `attack_roll` says."""
    all_starts: bool = False
    """Every start gets a player. If there are fewer seats, they take the players in turn."""


def check_deal(deal: Deal, field: str) -> None:
    width, height = len(deal.board[0]), len(deal.board)
    for y, row in enumerate(deal.board):
        if len(row) != width:
            raise ValueError(f"{field}.board[{y}]: this row has {len(row)} tiles, and the first has {width}.")
        if odd := [tile for tile in row if tile not in (OPEN, GRASS, WALL)]:
            kinds = f"{OPEN} for open ground, {GRASS} for grass, or {WALL} for a wall"
            raise ValueError(shorten(f"{field}.board[{y}]: {odd[0]!r} is no tile. Use {kinds}."))
    if deal.cards and [len(row) for row in deal.cards] != [width] * height:
        raise ValueError(f"{field}.cards: there must be one for each tile, in {height} rows of {width}.")
    places = {
        "warhead": deal.warhead,
        **{f"players[{place}].at": each.at for place, each in enumerate(deal.players)},
        **{f"robots[{place}].at": each.at for place, each in enumerate(deal.robots)},
    }
    for name, (x, y) in places.items():
        if not (0 <= x < width and 0 <= y < height):
            extent = f"from [0, 0] to [{width - 1}, {height - 1}]"
            raise ValueError(shorten(f"{field}.{name}: [{x}, {y}] is on no tile. The board goes {extent}."))
        if name.startswith("robots") and deal.board[y][x] == WALL:
            raise ValueError(f"{field}.{name}: [{x}, {y}] is a wall, and robots can't climb.")
