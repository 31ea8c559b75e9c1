"""Why an action may be refused in the party style. The sentences suit children too."""

from robotnight.kernel.errors import Catalogue, Illegal


class PartyErrors(Catalogue):
    prefix = "undercover.party."

    party_only = Illegal("That is for the party style.")
    classic_only = Illegal("That is for the classic style.")
    too_late = Illegal("That came too late for its beat.")
    too_early = Illegal("That beat has not begun.")
    ready_already = Illegal("You are ready already.")
    on_the_bench = Illegal("You were caught. You will be back in a moment, as another Robot.")
    officers_stay = Illegal("An Officer stays at the edge. Pick a piece for your torch.")
    officers_only = Illegal("Only an Officer can do that.")
    not_a_race_move = Illegal("Walk one, two or three tiles along your lane.")
    false_finish = Illegal("The move over the line must be true.")
    not_a_stealth_move = Illegal("Pick a tile up to three away, in a straight line.")
    not_on_the_field = Illegal("Pick a piece that is on the field.")
    no_footprints = Illegal("Pick someone else who has left footprints.")
    assassins_cannot_aim = Illegal("Only an Officer can catch someone.")
    no_ball = Illegal("You have no try left for now.")
    following = Illegal("Choose your own move first. While Follow is on, you can't catch anyone.")
    question_too_soon = Illegal("You can ask on every third beat.")
    not_the_practice = Illegal("That is no part of the practice move.")
