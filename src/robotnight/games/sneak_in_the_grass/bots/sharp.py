from robotnight.games.sneak_in_the_grass.actions import Move, Wait
from robotnight.games.sneak_in_the_grass.bots.at_random import RandomBot
from robotnight.games.sneak_in_the_grass.view import View


class SharpBot(RandomBot):
    pass


def best_turn(view: View) -> list[Move]:
    return [Wait()]
