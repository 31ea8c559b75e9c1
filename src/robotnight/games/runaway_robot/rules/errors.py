"""Why an action may be refused."""

from robotnight.kernel.errors import Catalogue, Illegal


class Errors(Catalogue):
    prefix = "runaway-robot."

    not_your_turn = Illegal("It is not your turn.")
    not_in_hand = Illegal("Helper {helper} is not in your hand.")
    no_such_seat = Illegal("There is no seat {seat}. The seats are 0 to {last}.")
    no_such_slot = Illegal("There is no slot {slot} in that row. Its slots are 0 to {last}.")
    already_face_up = Illegal("That robot is already face up.")
    not_pinned = Illegal("What everyone can see still leaves that robot more than one possible number.")
    not_casual = Illegal("Robots can be declared only in a Casual game.")
    own_robot = Illegal("You can declare only another player's robot.")
    too_early_to_guess = Illegal("The guessing starts when every Helper has been placed.")
    no_helper_left = Illegal("No Helper is left to place. All that remains is to guess the Runaway.")
    already_guessed = Illegal("Your guess is already in.")

    # These are for the game in text.
    unknown_command = Illegal("The commands are: {commands}.")
    bad_command = Illegal("Write it as {form}, with numbers.")
