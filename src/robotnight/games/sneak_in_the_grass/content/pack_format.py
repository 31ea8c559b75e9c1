"""Levels from a table of maps, or one from a grid with a tile in each cell."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from robotnight.games.sneak_in_the_grass.bots.forecast import Scene, forecast
from robotnight.games.sneak_in_the_grass.bots.poses import pose_graph
from robotnight.games.sneak_in_the_grass.content.drawing import deal_in, is_mistyped, is_tile, tiles_in
from robotnight.games.sneak_in_the_grass.rules.board import OPEN
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.levels import LONGEST_TRICK, Level
from robotnight.games.sneak_in_the_grass.rules.mowers import SENTRY
from robotnight.games.sneak_in_the_grass.rules.options import MOST_SIDE, Options, check_deal
from robotnight.kernel.cards import LONGEST_TITLE
from robotnight.kernel.grid import FACINGS, Spot, ahead, ways_to
from robotnight.packs.format import Cells, Deck, Draft, GridKind, Notes, PackFormat, TableKind
from robotnight.packs.grids import Cell, Grid
from robotnight.packs.naming import first_title
from robotnight.packs.tables import Row

_ROUNDS_WATCHED = 16
_DEADLY = 0.5
"""A tile is deadly in a round if a player's chance of living there is no more than this."""


def _read_levels(rows: Sequence[Row]) -> Iterator[Draft]:
    """A level runs on down the table until a row has another name."""
    levels: list[list[Row]] = []
    for row in rows:
        if not levels or row["level"] not in ("", levels[-1][0]["level"]):
            levels.append([])
        levels[-1].append(row)
    for level in levels:
        first = level[0]
        title = first.text("level", LONGEST_TITLE, "")
        trick = " ".join(dict.fromkeys(row["trick"] for row in level if row["trick"]))
        if len(trick) > LONGEST_TRICK:
            first.problem("trick", f"The trick can have {LONGEST_TRICK} characters, and this has {len(trick)}.")
        typed = [(line, row.at("map")) for row in level for line in row.lines("map")]
        lines = [[Cell(tile, place) for tile in tiles_in(line)] for line, place in typed]
        if not lines:
            first.problem("map", "The map is missing.")
        elif (drawn := deal_in(lines, first.at("map"), first.problems)) and first.valid:
            fields = {"title": title, "trick": trick, "deal": drawn[0]}
            yield Draft("levels", fields, first.at("map"), drawn[1] | {"title": first.at("level")})


def _read_grid(grid: Grid) -> Iterator[Draft]:
    if drawn := deal_in(grid.rows, grid.place, grid.problems):
        yield Draft("levels", {"title": first_title(grid.titles), "deal": drawn[0]}, grid.place, drawn[1])


class Levels(PackFormat):
    decks: ClassVar[Mapping[str, Deck]] = {
        "levels": Deck("level", "levels", most=50, named_by="title", titled_outside=True)
    }
    tables = (TableKind({"level": ("name", "title"), "trick": ("tip",), "map": ("board",)}, ("map",), _read_levels),)
    grid = GridKind("level", MOST_SIDE, is_tile, _read_grid, tiles_in, is_mistyped)

    def templates(self) -> Mapping[str, Cells]:
        levels = {
            ("The potting shed", "Wait behind the wall until the mower has gone by."): (
                ". . . Rv3 . . .",
                ". g . . # . .",
                "P> . # . # . W",
                ". g . . . . .",
                ". . . . . g .",
            ),
            ("Two gardeners", "A sentry turns once a round. Count along with it."): (
                "P> . g . . R<6 .",
                ". # g . # . .",
                "P> . . . # gW .",
                ". # . R^1 . . .",
            ),
        }
        rows = [
            (title, "" if at else trick, line)
            for (title, trick), lines in levels.items()
            for at, line in enumerate(lines)
        ]
        return {"levels": [("level", "trick", "map"), *rows]}

    def examine(self, card: Level, notes: Notes) -> Level:
        deal = card.deal
        try:
            check_deal(deal, "deal")
        except ValueError as error:
            about, _, text = str(error).partition(": ")
            notes.problem(about.removesuffix(".at"), text)
            return card
        lawn = Lawn.dealt(deal, Options())
        board, origins = lawn.board, [player.at for player in deal.players]
        if deal.warhead in origins:
            notes.warn("deal.warhead", "The warhead lies on a player's origin, so there is no way home to make.")
        elif deal.warhead not in ways_to(origins, board.ground | {deal.warhead}):
            notes.warn("deal.warhead", "The warhead can't be reached on the ground. A player must climb a wall to it.")
        elif not any(deal.warhead in ways_to(origins, safe) for safe in _ever_safe(lawn)):
            notes.warn("deal.warhead", "The warhead can't be reached alive, unless a mower is wrecked or lured away.")
        for at, player in enumerate(deal.players):
            if any(robot.at == player.at for robot in deal.robots):
                notes.warn(f"deal.players[{at}]", "This player starts on a mower's tile, and will be seen at once.")
        for at, robot in enumerate(deal.robots):
            if robot.pattern != SENTRY and all(board.tiles.get(ahead(robot.at, way)) != OPEN for way in FACINGS):
                notes.warn(f"deal.robots[{at}]", "This mower has no open ground beside it, so it can't patrol.")
        return card


def _ever_safe(lawn: Lawn) -> Iterator[set[Spot]]:
    """Yields, after each round, the tiles on which a player could have ended some turn, and expected to live."""
    scene, safe = Scene.of(lawn, 0), set()
    for _ in range(_ROUNDS_WATCHED):
        coming = forecast(scene)
        safe |= {spot for spot, tile in pose_graph(lawn.board).tiles.items() if coming.standing[tile] > _DEADLY}
        scene = coming.after
        yield safe


FORMAT = Levels()
