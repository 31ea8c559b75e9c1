"""Why an action may be refused."""

from robotnight.kernel.errors import Catalogue, Illegal


class Errors(Catalogue):
    prefix = "sneak-in-the-grass."

    # Moving
    not_your_turn = Illegal("It is not your turn.")
    dead = Illegal("You have been mown down, so you can't move.")
    off_the_board = Illegal("That step would take you off the board.")
    no_time_to_hide = Illegal("Hiding takes two moves, and you have one left.")
    no_time_to_climb = Illegal("Climbing takes two moves, and you have one left.")
    no_time_in_grass = Illegal("Moving in grass takes two moves, and you have one left.")

    # Attacking
    nothing_to_attack = Illegal("There is no mower on the tile in front of you to attack.")
    not_from_behind = Illegal("You can attack a mower only from behind, not from its side or its front.")
    not_from_open_ground = Illegal("You can attack only from open ground, not from grass or a wall.")

    # Taking back
    no_take_backs = Illegal("Taking moves back is turned off in this game (the option take_back).")
    game_over = Illegal("The game is over.")
    die_rolled = Illegal("A move can't be taken back once a die has been rolled.")
    no_move_yet = Illegal("No move has been made yet.")
    not_your_move = Illegal("The last move was someone else's.")
