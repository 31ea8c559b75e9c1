"""Games of Undercover in which a test lays every tile, writes every card and places every piece."""

import json
from functools import cache
from typing import NamedTuple

from robotnight import Match
from tests.support.refusals import refuses

GAME = "undercover"
MODES = ["race", "stealth-coop", "stealth-competitive"]
START = 30
"""The tick at which the arena's countdown ends."""


def card(move, turn="never", wait=0):
    return {"move": move, "turn": turn, "wait": wait}


FIDGET = card("0", "left")
"""In Stealth it steps to and fro between two tiles."""
DAWDLE = card("0", wait=9)
"""In a race it takes its first step after more than nine seconds."""


def drawn(text):
    """Rows of numbers, with a dot for a hole."""
    return [[None if cell == "." else int(cell) for cell in line.split()] for line in text.strip().splitlines()]


@cache
def _blank_record():
    return json.loads(Match(GAME, 2, 0).record())


def with_content(players, options, deal=None, cards=(FIDGET,), gardens=(), seed=0):
    """A match with its own cards, whose ids are c0, c1 and so on."""
    named = [{"id": f"c{place}", "title": "Card", **each} for place, each in enumerate(cards)]
    content = {"cards": named, "gardens": list(gardens)}
    changes = {"players": players, "options": options, "deal": deal, "content": content, "seed": f"{seed:032x}"}
    return Match.replay(json.dumps(_blank_record() | changes))


class Scene:
    """A match in the arena, spoken to by piece rather than by seat."""

    def __init__(self, match):
        self.match, self.people = match, match.deal()["people"]

    @property
    def view(self):
        return self.match.view(None)

    @property
    def outcome(self):
        return self.match.outcome

    def __getitem__(self, piece):
        return self.view.pieces[piece]

    def me(self, piece):
        return self.match.view(self.people.index(piece)).me

    def legal(self, piece, kind=object):
        return [action for action in self.match.legal(self.people.index(piece)) if isinstance(action, kind)]

    def act(self, piece, *actions):
        for action in actions:
            self.match.act(self.people.index(piece), action)
        return self

    def refuses(self, piece, action, why):
        refuses(self.match, self.people.index(piece), action, why)

    def wait(self, ticks):
        self.match.advance(100 * ticks)
        return self

    def to(self, tick):
        return self.wait(tick - self.view.tick)

    def until(self, holds, patience=600):
        """The first tick at which it holds."""
        for _ in range(patience):
            if holds():
                return self.view.tick
            self.wait(1)
        raise AssertionError("It never happened.")

    def steps(self, piece, count):
        """Its next steps, each as the tick at which it began and the tile that it went onto."""
        taken = []
        for _ in range(count):
            at = self[piece].at
            taken.append((self.until(lambda at=at: self[piece].at != at), self[piece].spot))
        return taken

    def path(self, piece, count):
        return [spot for _, spot in self.steps(piece, count)]

    def told(self):
        return [(each.kind, each.piece, each.by, each.role) for each in self.view.log]


def race(column, cards=(DAWDLE,), holds=(), *, humans=2, robots=8, lanes=None, deal=None, seed=0, **options):
    """Every lane runs south over the numbers of `column`, and the first pieces are the Humans.

    `holds` gives the first pieces their cards, and the rest dawdle. Unless a test asks, Humans don't follow.
    """
    pieces, cards = humans + robots, [*cards, DAWDLE]
    deal = {
        "garden": [[int(number)] * (lanes or pieces) for number in column.split()],
        "cards": [f"c{place}" for place in range(len(cards))],
        "holds": [*holds, *[len(cards) - 1] * (pieces - len(holds))],
        "people": list(range(humans)),
    } | (deal or {})
    return Scene(with_content(humans, {"robots": robots, "keep_following": False} | options, deal, cards, seed=seed))


class Placed(NamedTuple):
    role: str
    at: tuple[int, int]
    facing: str = "east"
    card: dict = FIDGET
    team: str | None = None


def officer(x, y):
    return Placed("officer", (x, y))


def assassin(x, y, facing="east", card=FIDGET, team=None):
    return Placed("assassin", (x, y), facing, card, team)


def robot(x, y, facing="east", card=FIDGET):
    return Placed("robot", (x, y), facing, card)


def stealth(*placed, corner="", robots=7, seed=0, **options):
    """A lawn of ones, 20 tiles by 36, with `corner` drawn over its north-west. The first pieces are those `placed`.

    Extras make up the ten, out of everyone's reach from row 16 down. Unless a test asks, people don't follow.
    """
    rows = [[1] * 20 for _ in range(36)]
    for row, numbers in zip(rows, drawn(corner), strict=False):
        row[: len(numbers)] = numbers
    roles = [each.role for each in placed]
    extras = ["officer"] * ("officer" not in roles) + ["robot"] * (robots - roles.count("robot"))
    extras += ["assassin"] * (10 - len(placed) - len(extras))
    cast = [*placed, *(Placed(role, (2 + 7 * (i % 3), 16 + 6 * (i // 3))) for i, role in enumerate(extras))]
    officers, assassins = ([i for i, each in enumerate(cast) if each.role == role] for role in ("officer", "assassin"))
    cards = list({str(each.card): each.card for each in cast}.values())
    deal = {
        "garden": rows,
        "cards": [f"c{place}" for place in range(len(cards))],
        "holds": [cards.index(each.card) for each in cast],
        "starts": [{"at": each.at, "facing": each.facing} for each in cast],
        "people": officers + assassins,
    }
    if options.get("mode") == "stealth-competitive":
        deal["teams"] = [cast[piece].team or ("foxglove", "hemlock")[i % 2] for i, piece in enumerate(assassins)]
    fixed = {"mode": "stealth-coop", "robots": robots, "officers": len(officers), "keep_following": False, "reach": 3}
    house = {"tap_seconds": 10, "spree_seconds": 45, "minutes": 4, "alive_percent": 50}
    return Scene(with_content(len(cast) - robots, fixed | house | options, deal, cards, seed=seed))
