"""Levels of Sneak in the Grass, drawn as boards.

Rows are separate strings, or are parted by ` / `. A tile is `.`, `"` for grass or `#` for a wall, and then its pieces:
`P>` is a player, `R^` a sentry, `R4v` a robot with pattern 4, and `W` the warhead. The `.` under a piece is left out.
Seats and robots are numbered in reading order, unless a player is given a seat, as in `P1<`.

A drawing that lacks a player, a robot or the warhead gets it out of the way, behind a wall along the bottom.
"""

import random
import re

import msgspec

from robotnight import Match
from tests.support.matches import played

GAME = "sneak-in-the-grass"
FACINGS = {"^": "north", ">": "east", "v": "south", "<": "west"}
ARROWS = {facing: arrow for arrow, facing in FACINGS.items()}
_TILE = re.compile(r'([."#]?)((?:W|[PR]\d?[\^>v<])*)')


def _tiles(rows):
    return [line.split() for row in rows for line in row.split(" / ")]


def deal(*rows, dice=()):
    board, players, robots, warhead = [], [], [], None
    for y, row in enumerate(_tiles(rows)):
        board.append("")
        for x, tile in enumerate(row):
            ground, pieces = _TILE.fullmatch(tile).groups()
            board[-1] += ground or "."
            warhead = [x, y] if "W" in pieces else warhead
            for kind, number, arrow in re.findall(r"([PR])(\d?)(.)", pieces):
                piece = {"at": [x, y], "facing": FACINGS[arrow]}
                if kind == "P":
                    players.append((int(number or len(players)), piece))
                else:
                    robots.append({**piece, "pattern": int(number or 6)})
    if not (warhead and players and robots):
        board += ["#" * len(board[0]), "." * len(board[0])]
    aside = {"at": [0, len(board) - 1], "facing": "south"}
    return {
        "board": board,
        "warhead": warhead or [0, len(board) - 2],
        "players": [piece for _, piece in sorted(players, key=lambda each: each[0])] or [aside],
        "robots": robots or [{**aside, "pattern": 6}],
        "dice": list(dice),
    }


def level(*rows, dice=(), seed=None, **options):
    """After the given dice come sixes, or those of the seed if there is one."""
    dealt = deal(*rows, dice=[*dice, *([6] * 40 if seed is None else [])])
    match = Match(GAME, len(dealt["players"]), seed or 0, options, dealt)
    match.rows_drawn = len(_tiles(rows))
    return match


def picture(match):
    """The drawn rows as they are now, without numbers or the warhead. The dead are `p`, and wrecks are `r`."""
    view = match.view(None)
    tiles = [[tile.strip(".") for tile in row] for row in view.deal.board]
    for piece in view.players:
        tiles[piece.at[1]][piece.at[0]] += "pP"[piece.alive] + ARROWS[piece.facing]
    for piece in view.robots:
        tiles[piece.at[1]][piece.at[0]] += "rR"[piece.active] + ARROWS[piece.facing]
    return " / ".join(" ".join(tile or "." for tile in row) for row in tiles[: match.rows_drawn])


def action(word):
    return {"type": "turn", "side": word} if word in ("left", "right") else {"type": word}


def play(match, words):
    """Each word is an action of whoever's turn it is."""
    return played(match, *map(action, words.split()))


def open_to(match, seat):
    return " ".join(each.get("side", each["type"]) for each in msgspec.to_builtins(match.legal(seat)))


def happened(match, kind):
    return [event for event in msgspec.to_builtins(match.view(None).log) if event["type"] == kind]


def rolls(match):
    """The die needed and the die rolled, for each check of sight so far."""
    return [(look["needed"], look["die"]) for look in happened(match, "looked")]


def robot(match, index=0):
    return match.view(None).robots[index]


def positions(players, robots, seeds, **options):
    """Each position of some shuffled games, played by whim and with a liking for attacks."""
    for seed in seeds:
        match, whim = Match(GAME, players, seed, {"robots": robots, "max_rounds": 8, **options}), random.Random(seed)
        while not match.outcome:
            seat = match.to_act()[0]
            words = [word for word in open_to(match, seat).split() if word != "undo"]
            word = "attack" if "attack" in words else whim.choice(words + ["step"] * 2 * ("step" in words))
            yield match.copy(), word
            match.act(seat, action(word))
