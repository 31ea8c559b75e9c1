import sys

import pytest

from robotnight import Match, game_ids
from tests.support.copies import DUPLICATES, in_a_fresh_process
from tests.support.lawns import level


@pytest.mark.parametrize("duplicate", DUPLICATES)
def test_a_very_long_match_is_copied_whole_and_goes_its_own_way(duplicate):
    match = level("P> . W", take_back=True)
    for _ in range(2 * sys.getrecursionlimit()):
        match.act(0, {"type": "wait"})
    twin, record = duplicate(match), match.record()
    assert (twin.record(), twin.view(0)) == (record, match.view(0))
    twin.act(0, {"type": "step"})
    assert match.record() == record
    assert Match.replay(twin.record()).view(0) == twin.view(0) != match.view(0)


def test_a_match_of_each_game_can_be_sent_to_a_fresh_process():
    matches = [Match(game, 2, 1) for game in game_ids()]
    for match in matches:
        seat = next(seat for seat in range(match.players) if match.legal(seat))
        match.act(seat, match.legal(seat)[0])
    there = in_a_fresh_process(matches, "[m.advance(3000) or (m.record(), m.view(0)) for m in subject]")
    assert there == [match.advance(3000) or (match.record(), match.view(0)) for match in matches]
