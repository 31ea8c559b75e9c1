import pytest

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.actions import Flip
from robotnight.games.runaway_robot.rules.view import known_from
from tests.games.runaway_robot.tables import positions
from tests.support.matches import offered


@pytest.mark.parametrize("players", range(2, 6))
def test_the_flips_offered_are_those_that_the_counter_finds_from_a_spectators_view(players):
    flips = 0
    for seed in range(60):
        for match in positions(players, seed, mode=("standard", "casual", "expert", "simple")[seed % 4]):
            view = match.view(None)
            if view.phase == "placing":
                numbers = counter.possible(known_from(view).rows)
                pinned = [
                    Flip(seat, at)
                    for seat, row in enumerate(view.rows)
                    for at, slot in enumerate(row)
                    if not slot.face_up and numbers[seat][at].bit_count() == 1
                ]
                assert offered(match, 0, Flip) == pinned
                flips += len(pinned)
    assert flips >= 5
