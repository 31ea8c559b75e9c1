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
    hint_outside_a_puzzle = Illegal("Only a puzzle gives hints when asked.")

    # These are for puzzles.
    not_in_a_puzzle = Illegal("In a puzzle, robots are neither flipped nor declared.")
    no_such_robot = Illegal("There is no slot {slot} in row {row}. Both count from 0.")
    nothing_to_ask = Illegal("The clues are enough. All that remains is to name the Runaway.")
    ask_first = Illegal("The clues still leave more than one Runaway. Place a Helper first.")
    in_sight = Illegal("Robot {number} is in sight, so it can't be the Runaway.")
    too_many_notes = Illegal("This puzzle has {robots} face-down robots, and there are notes on more.")

    # These are for the game in text.
    unknown_command = Illegal("The commands are: {commands}.")
    bad_command = Illegal("Write it as {form}, with numbers.")
