"""Why an action may be refused."""

from robotnight.kernel.errors import Catalogue, Illegal


class Errors(Catalogue):
    prefix = "undercover."

    # Throwing
    role_cannot_throw = Illegal("Your role can't throw.")
    role_cannot_point = Illegal("Your role can't point anyone out.")
    no_ball_left = Illegal("You have no ball left.")
    no_go_left = Illegal("You have no try left.")

    # Betting
    still_in_play = Illegal("Only those who are out of play can bet.")
    not_a_suspect = Illegal("Bet on someone who is still playing, and whose role is secret.")
    no_bet_left = Illegal("You have made your {most} bets. Take one back first.")

    # In the arena
    too_fast = Illegal("You can act {most} times a second at most. Slow down.")
    ground_only = Illegal("That is for a game on real tiles.")
    not_waited_for = Illegal("The game is not waiting for you.")
    out_of_the_game = Illegal("You are out of this game.")
    heat_not_begun = Illegal("Your heat has not begun.")
    returning = Illegal("You must get back to the start first.")
    forwards_only = Illegal("In a race you can only go forwards, in your own lane.")
    off_the_platform = Illegal("That step would leave the garden.")
    not_a_tile = Illegal("That is not a tile.")
    not_yet_in_play = Illegal("Wait until you are in play: after the countdown, and in your own heat.")
    bad_aim = Illegal("Aim at someone else who is in play, is no Officer, and is not being aimed at already.")
    cannot_feint = Illegal("You can't fake a throw now.")
    role_cannot_tap = Illegal("Your role can't tap.")
    no_handshake = Illegal("You can tap only during a handshake.")
    already_tapped = Illegal("You have tapped in this handshake already.")
    tap_too_soon = Illegal("After a tap you must wait {seconds} seconds.")
    must_stray = Illegal("To tap again, first take a step that your card wouldn't.")
    not_an_officer = Illegal("Only an Officer can ask that.")
    question_too_soon = Illegal("A question takes a second. Wait before you ask again.")
    out_of_reach = Illegal("You can ask someone in play within {reach} steps of you.")

    # On the ground
    not_in_play = Illegal("You are not in play.")
    not_begun = Illegal("The game has not begun.")
    already_begun = Illegal("The game has begun.")
    too_few_ready = Illegal("You, and three quarters of the players, must be ready first.")
    not_in_this_mode = Illegal("That has no part in this game.")
    bad_target = Illegal("Name someone else who is in play, and is no Officer.")
    already_finished = Illegal("You have finished already.")
    bad_partner = Illegal("Name the player whose hand you shook.")
    too_many_reports = Illegal("That is a lot of reports at once. Wait a few seconds.")
    nothing_to_undo = Illegal("It is too late to undo that. The host can correct it.")
    play_has_stopped = Illegal("Play has stopped. If a report is missing, tell the host.")
    no_such_player = Illegal("Name one of the players.")
    has_not_thrown = Illegal("There is no try of theirs to take back.")
    nothing_to_confirm = Illegal("Play has not stopped, so there is nothing to confirm.")
