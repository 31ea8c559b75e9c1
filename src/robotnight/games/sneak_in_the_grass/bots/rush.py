from robotnight.games.sneak_in_the_grass.bots.at_random import RandomBot


class RushBot(RandomBot):
    pass
