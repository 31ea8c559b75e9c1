"""Why an action may be refused."""

from robotnight.kernel.errors import Catalogue, Illegal


class Errors(Catalogue):
    prefix = "inhuman-conditions."

    # In any scenario
    wrong_step = Illegal("You can't do that at this step of the game ({step}).")
    not_a_choice = Illegal("That is not one of your choices.")
    no_skipping = Illegal("The clock can't skip ahead in this game.")

    # Talk. `what` is "A line", "A name", "An office" or "A value".
    spoken_game = Illegal("This game is spoken, not typed. Say it aloud.")
    cannot_speak_there = Illegal("You can't speak there now.")
    no_line_left = Illegal("Each player can type {most} lines in a game.")
    text_empty = Illegal("{what} can't be empty.")
    text_too_long = Illegal("{what} can have at most {longest} characters, and this has {length}.")
    text_left_out = Illegal("{what} can be left out only under Sealed Files.")
    text_broken = Illegal("{what} can't hold half of a character.")

    # Taps
    no_inducer = Illegal("You have no secret card.")
    clock_not_started = Illegal("Nothing counts before the clock starts.")
    not_in_force = Illegal("Nothing counts just now.")
    no_such_pad = Illegal("Your pads are 0 to {last}.")
    drive_complete = Illegal("You have finished that task already.")
    penalty_not_owed = Illegal("The Penalty counts only after you have broken your rule.")
    no_tap_left = Illegal("Each player can tap {most} times in a game.")
    nothing_to_undo = Illegal("There is no tap to take back.")

    # Sealed Files
    no_sealed_files = Illegal("That belongs to Sealed Files, which is not in play.")
    not_all_agreed = Illegal("Nothing happens until everyone has agreed to Sealed Files.")
    already_agreed = Illegal("You have agreed already.")

    # The interview's Investigator
    investigator_only = Illegal("Only the Investigator does that.")
    not_started = Illegal("The interview has not started.")
    skip_needs_answer = Illegal("The clock can skip ahead once the Suspect has given another answer.")
    skip_needs_letter = Illegal("The clock can skip ahead once the Suspect has given this minute's letter.")
    only_robot_stamp = Illegal("The Suspect has malfunctioned. Only the ROBOT stamp is left.")
    stamp_too_soon = Illegal(
        "HUMAN can be stamped only after the five minutes, once the Final Question has been answered."
    )
    still_answering = Illegal("The Suspect may have more to say. HUMAN can be stamped once they have finished.")
    not_the_suspects_line = Illegal("A reason can point only at a line that the Suspect typed.")
    no_final_question = Illegal("There is one Final Question, when the five minutes are up.")
    no_catalyzation = Illegal("That belongs to Continuous Catalyzation, which is not in play.")
    no_cause_to_strike = Illegal("A strike needs a wrong or missed letter since the last one.")
    too_few_strikes = Illegal("Recycling takes two strikes.")

    # The interview's Suspect
    suspect_only = Illegal("Only the Suspect does that.")
    bad_maze_answer = Illegal("That can't be the answer, or you have tried it already.")
    bad_letter = Illegal("Give one letter from A to F, once in each minute.")
    not_violent = Illegal("Only a Violent Robot can kill.")
    malfunctioned = Illegal("You have malfunctioned.")
    too_few_drives = Illegal("Finish two of your three tasks first, and then wait ten seconds.")
    kill_too_soon = Illegal("Wait: ten seconds must pass after your second task.")
    no_answer_yet = Illegal("Type your answer first.")
    violent_cannot_finish = Illegal("A Violent Robot can't finish this answer. Kill, or give up and malfunction.")
    penalty_owed = Illegal("You can't finish while you owe the Penalty ({debt} to go). Do it, or give up.")
    nothing_owed = Illegal("You owe nothing, so you can't malfunction.")

    # Calibration Night
    vote_for_self = Illegal("You can't vote for yourself.")
    one_statement_at_a_time = Illegal("Final statements are made one at a time.")

    # The Great Debate
    no_killing = Illegal("Nobody kills in The Great Debate. Finish two tasks, and you won't malfunction.")
    not_your_floor = Illegal("It is not your turn to speak.")
    audience_cannot_speak = Illegal("The audience may only cheer and boo.")
    turn_too_long = Illegal("No turn can last more than {minutes} minutes.")

    # Two Roombas
    other_room = Illegal("Nothing may pass to the other room.")
    between_rounds = Illegal("Suspects talk only while a round's clock runs.")
    investigators_channel = Illegal("Only Investigators can talk there.")
    speak_through_the_third = Illegal("With three Investigators, the two in the rooms speak only through the third.")
    not_with_you = Illegal("You can speak only to those who are with you.")
    not_in_your_room = Illegal("You can send only a Suspect of your own room.")
    too_many_leaving = Illegal("At most half of a room may leave, which is {most} of {suspects}.")
    suspect_cannot_walk = Illegal("A Suspect changes rooms only when sent, at the end of a round.")

    # The game in text
    unknown_command = Illegal("The commands are: [say WORDS], [stamp robot], [stamp human], [kill].")
    questions_over = Illegal("The questions are over. Stamp your verdict.")
    unknown_label = Illegal("The labels that you can count are: {labels}.")
