"""A level drawn in text. A tile is its ground, then any pieces: `.` `g` `#`, `W`, `P>`, `R^3`, `gP<`."""

import re
from collections.abc import Sequence
from typing import Any

from robotnight.games.sneak_in_the_grass.rules.board import GRASS, OPEN, WALL
from robotnight.games.sneak_in_the_grass.rules.options import MOST_PLAYERS, MOST_ROBOTS_IN_A_LEVEL, MOST_SIDE
from robotnight.kernel.grid import ARROWS
from robotnight.packs.grids import Cell
from robotnight.packs.remarks import Place, Remarks, quoted

_FACING_OF = {arrow: facing for facing, arrow in ARROWS.items()}
_SPELLINGS = str.maketrans('↑→↓←"\u201c\u201d', "^>v<ggg", " ")
_GROUND = {"": OPEN, ".": OPEN, "g": GRASS, "#": WALL}
_PIECE = re.compile(r"w|p(?P<player>[\^>v<])|r(?P<robot>[\^>v<])(?P<pattern>[1-6])")
_TILE = re.compile(r"(?P<ground>[.g#]?)(?P<pieces>(?:w|p[\^>v<]|r[\^>v<][1-6]){0,9})")
_KEY = "Write . for open ground, g for grass, # for a wall, W for the warhead, P> for a player, or R>3 for a mower."


def is_tile(text: str) -> bool:
    return bool(text) and _TILE.fullmatch(text.lower().translate(_SPELLINGS)) is not None


def is_mistyped(text: str) -> bool:
    """A mistyped tile is a piece with an arrow, whatever its pattern."""
    return re.fullmatch(r"[.g#]?w?[pr][\^>v<][0-9]{0,3}", text.lower().translate(_SPELLINGS)) is not None


def tiles_in(line: str) -> list[str]:
    """Spaces part the tiles, but a run of plain ground needs none."""
    return [tile for word in line.split() for tile in (word if re.fullmatch('[.gG#"]+', word) else [word])]


def _advice(text: str) -> str:
    """Says what a cell that is no tile should be, by what it seems to have been meant for."""
    spelled = text.lower().translate(_SPELLINGS)
    if re.search(r"r[\^>v<](?![1-6](?![0-9]))", spelled):
        return "A mower's patterns go from 1 to 6, as in R>3."
    if re.fullmatch("[.g#]?[pr][0-9]*", spelled):
        return "A player or a mower faces ^, >, v or <, as in P> or R>3."
    return _KEY


def deal_in(rows: Sequence[Sequence[Cell]], place: Place, problems: Remarks) -> tuple[Any, dict[str, Place]] | None:
    """Returns the drawn deal in its JSON form, and where its pieces were drawn. Mowers move in reading order."""
    faults, places = len(problems), {}
    deal: dict[str, Any] = {"board": [], "warhead": None, "players": [], "robots": []}
    if max(len(rows), width := max(map(len, rows))) > MOST_SIDE:
        problems.add(place, f"A level can be {MOST_SIDE} tiles each way, and this is {width} by {len(rows)}.")
        return None
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            problems.add(row[0].place, f"This row of the map has {len(row)} tiles, and its first has {len(rows[0])}.")
        deal["board"].append("")
        for x, (text, at) in enumerate(row):
            if not text or not (tile := _TILE.fullmatch(text.lower().translate(_SPELLINGS))):
                problems.add(at, f"{quoted(text) if text else 'An empty cell'} is no tile. {_advice(text)}")
                continue
            deal["board"][-1] += _GROUND[tile["ground"]]
            for piece in _PIECE.finditer(tile["pieces"]):
                if arrow := piece["player"] or piece["robot"]:
                    kind, start = "players" if piece["player"] else "robots", [x, y]
                    places[f"deal.{kind}[{len(deal[kind])}]"] = at
                    pattern = {"pattern": int(piece["pattern"])} if piece["robot"] else {}
                    deal[kind].append({"at": start, "facing": _FACING_OF[arrow], **pattern})
                elif deal["warhead"]:
                    problems.add(at, "A level has one warhead, and this is a second.")
                else:
                    deal["warhead"], places["deal.warhead"] = [x, y], at
    if len(problems) == faults:
        if not deal["warhead"]:
            problems.add(place, "The level has no warhead. Write W on a tile.")
        for kind, most, what in (
            ("players", MOST_PLAYERS, "players (P>)"),
            ("robots", MOST_ROBOTS_IN_A_LEVEL, "mowers (R>3)"),
        ):
            if not 1 <= len(deal[kind]) <= most:
                problems.add(place, f"A level has 1 to {most} {what}, and this has {len(deal[kind])}.")
    return (deal, places) if len(problems) == faults else None
