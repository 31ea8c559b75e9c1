"""Laying out the board from one deck of cards, and placing the pieces with another."""

from collections.abc import Callable, Iterator
from itertools import islice

from robotnight.games.sneak_in_the_grass.rules.board import GRASS, OPEN, WALL
from robotnight.games.sneak_in_the_grass.rules.options import Deal, RobotStart, Start
from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import Facing, Spot, steps_between

WIDTH, HEIGHT = 9, 6
PLAYERS_FROM_WARHEAD, ROBOTS_FROM_PLAYERS = 6, 3

JOKER = "joker"
FACING_OF_SUIT: dict[str, Facing] = {"S": "north", "H": "east", "C": "south", "D": "west"}
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
DECK = (*(rank + suit for suit in FACING_OF_SUIT for rank in RANKS), JOKER, JOKER)


class _DeckRanOut(Exception):
    pass


def tile_of(card: str) -> str:
    return GRASS if card[-1] == "C" else WALL if card[0] in "JQK" else OPEN


def shuffled_deal(players: int, robots: int, chance: Chance) -> Deal:
    while True:
        try:
            return _deal(players, robots, chance)
        except _DeckRanOut:
            continue


def _deal(players: int, robots: int, chance: Chance) -> Deal:
    laid = chance.shuffled(DECK)
    cards = tuple(tuple(laid[row * WIDTH : (row + 1) * WIDTH]) for row in range(HEIGHT))
    tiles = {(x, y): tile_of(card) for y, row in enumerate(cards) for x, card in enumerate(row)}
    second_deck = iter(chance.shuffled(tiles))

    def draw(fits: Callable[[Spot], bool]) -> Spot:
        if (spot := next(filter(fits, second_deck), None)) is None:
            raise _DeckRanOut
        return spot

    def far(spot: Spot, others: list[Spot], steps: int) -> bool:
        return all(steps_between(spot, other) >= steps for other in others)

    warhead = draw(lambda spot: tiles[spot] != WALL)
    origins = [
        draw(lambda spot: tiles[spot] != WALL and far(spot, [warhead], PLAYERS_FROM_WARHEAD)) for _ in range(players)
    ]
    posts = [draw(lambda spot: tiles[spot] == OPEN and far(spot, origins, ROBOTS_FROM_PLAYERS)) for _ in range(robots)]
    # The deck is shuffled again for the facings: what is left of it would seldom do for sixteen pieces.
    facings = list(islice(_facings(chance), players + robots))
    return Deal(
        board=tuple("".join(map(tile_of, row)) for row in cards),
        warhead=warhead,
        players=tuple(Start(at, facings.pop()) for at in origins),
        robots=tuple(RobotStart(at, facings.pop(), 1 + chance.below(6)) for at in posts),
        cards=cards,
    )


def _facings(chance: Chance) -> Iterator[Facing]:
    return (FACING_OF_SUIT[card[-1]] for card in chance.shuffled(DECK) if card != JOKER)
