import random

import pytest

from robotnight import Match
from robotnight.kernel.conformance import seen_by
from tests.support.gardens import GAME, MODES


def everything(match):
    return [match.record(), *(seen_by(match, seat) for seat in (None, *range(match.players)))]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("place", "players"), [("arena", 4), ("ground", 12)])
def test_a_match_replays_from_its_record_part_way_and_at_its_end(mode, place, players):
    match = Match(GAME, players, 2, {"mode": mode, "place": place, "garden": "hundred-square", "minutes": 1})
    whim = random.Random(2)
    for move in range(3000):
        if legal := match.legal(seat := whim.randrange(players)):
            match.act(seat, whim.choice(legal))
        match.advance(whim.randrange(400))
        if move == 25 or match.outcome:
            assert everything(Match.replay(match.record())) == everything(match)
        if match.outcome:
            break
    assert match.outcome
