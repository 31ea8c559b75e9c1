"""What the guided first game promises a newcomer."""

import robotnight
from robotnight import Match
from robotnight.games.runaway_robot.game import GAME as RULES
from robotnight.games.runaway_robot.rules.actions import Flip, Place
from tests.games.runaway_robot.brute_force import candidates, layouts
from tests.games.runaway_robot.tables import GAME
from tests.support.matches import offered

LESSON = RULES.presets["lesson"]


def with_reply(match, move):
    match, partner = match.copy(), robotnight.bot(GAME, *LESSON.bots)
    assert match.to_act() == [0]
    match.act(0, move)
    while match.view(1).phase == "placing" and (reply := partner.choose(match.view(1), match.legal(1))):
        match.act(1, reply)
    return match


def coached():
    match = Match(GAME, 2, None, LESSON.options, LESSON.deal)
    for move in RULES.aids.reference(RULES.content()).lesson:
        match = with_reply(match, move)
    return match


def endings(match, visited):
    view = match.view(0)
    if (table := repr(view.rows)) in visited:
        return
    visited.add(table)
    if view.phase == "guessing":
        yield match
    for move in offered(match, 0, Place | Flip):
        yield from endings(with_reply(match, move), visited)


def test_each_coached_move_is_legal_in_its_turn_and_two_helpers_are_left():
    assert coached().view(0).hand == [14, 20]


def test_the_clues_are_those_that_the_coach_speaks_of():
    flipped = coached().view(0).rows[1][2]
    assert (flipped.number, [clue.allows for clue in flipped.clues]) == (10, [[2, 6, 10, 14, 18], [8, 9, 10, 11]])


def test_both_players_end_up_sure_of_the_runaway_however_the_last_two_helpers_are_placed():
    ends = list(endings(coached(), set()))
    assert len(ends) > 20
    for match in ends:
        for seat in (0, 1):
            assert {layout[2, 0] for layout in layouts(candidates(match.view(seat)))} == {12}
