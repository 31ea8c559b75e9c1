import os
import pickle
import subprocess
import sys
from collections import Counter
from itertools import islice

import msgspec
import pytest

import robotnight
from robotnight import Match
from robotnight.games.runaway_robot.bots import lookahead
from robotnight.games.runaway_robot.bots.doubts import SampledDeals
from robotnight.games.runaway_robot.bots.sampling import sample_layouts
from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.rules import counter, faces
from robotnight.games.runaway_robot.rules.actions import Guess, Place
from robotnight.games.runaway_robot.rules.view import known_from
from robotnight.lab.playout import play_out
from robotnight.lab.simulation import Plan, simulate
from tests.games.runaway_robot.brute_force import candidates, layouts
from tests.games.runaway_robot.tables import GAME, positions


@pytest.fixture(autouse=True)
def _a_shorter_look(monkeypatch):
    monkeypatch.setattr(lookahead, "DEALS", 256)


def choice(match, seat, seed=0):
    return robotnight.bot(GAME, "master", seed).choose(match.view(seat), match.legal(seat))


def tile_in(spread, deal):
    (number,) = (number for number, deals in enumerate(spread) if deals >> deal & 1)
    return number


def likeliest(view):
    runaways = Counter(layout[len(view.rows), 0] for layout in layouts(candidates(view)))
    return {number for number, count in runaways.items() if count == max(runaways.values())}


@pytest.mark.parametrize("players", [2, 5])
def test_imagined_deals_hold_each_tile_as_often_as_the_exact_count_does(players):
    rows = known_from(next(islice(positions(players, 0), 4, None)).view(1)).rows
    total, counts = counter.count(rows)
    for spreads, row in zip(sample_layouts(rows, 8192), counts, strict=True):
        for spread, exact in zip(spreads, row, strict=True):
            assert [deals.bit_count() / 8192 for deals in spread] == pytest.approx([n / total for n in exact], abs=0.03)
            assert not any(deals for deals, n in zip(spread, exact, strict=True) if not n)


@pytest.mark.parametrize(("players", "mode"), [(2, "expert"), (3, "casual"), (5, "standard")])
def test_the_doubts_are_the_exchanges_with_the_runaway_that_fit_every_clue(players, mode):
    view, size = next(islice(positions(players, 1, mode=mode), 5, None)).view(0), 40
    spreads, imagined = sample_layouts(known_from(view).rows, size), SampledDeals(view, size)
    spot, answers = (1, 1), faces.answer_table(built_in())[4]
    assert imagined.open
    for deal in range(size):
        *rows, (runaway,) = ([tile_in(spread, deal) for spread in row] for row in spreads)
        fitting = left = 0
        for seat, row in enumerate(rows):
            for gone in row:
                other = sorted({*row, runaway} - {gone})
                if all(
                    all(number in clue.allows for clue in slot.clues) and (not slot.face_up or number == slot.number)
                    for number, slot in zip(other, view.rows[seat], strict=True)
                ):
                    fitting += 1
                    left += seat != 1 or other[1] in faces.answer_for(answers, row[1])
        doubts = imagined.open & imagined.in_deals(1 << deal)
        assert (doubts.bit_count(), (doubts & imagined.left_by(spot, answers)).bit_count()) == (fitting, left)
        assert imagined.deals_with(doubts) == bool(fitting) << deal


def test_master_wins_more_than_sharp_on_the_same_deals():
    master, sharp = (simulate(Plan(GAME, {}, [name] * 4, seed=1), 25, jobs=1) for name in ("master", "sharp"))
    assert master.sides["players"] > sharp.sides["players"]


@pytest.mark.parametrize(("players", "mode"), [(2, "expert"), (3, "casual"), (4, "simple"), (5, "expert")])
def test_master_can_start_anywhere_and_is_the_same_when_pickled(players, mode):
    for match in positions(players, 2, mode=mode):
        seat, twin = match.to_act()[0], pickle.loads(pickle.dumps(robotnight.bot(GAME, "master", 0)))
        assert choice(match, seat) == twin.choose(match.view(seat), match.legal(seat)) in match.legal(seat)


def test_where_two_right_guesses_will_do_seats_settle_a_tie_each_in_its_own_way():
    ties = 0
    for seed in range(6):
        *_, match = positions(3, seed)
        numbers = likeliest(match.view(2))
        assert {choice(match, 2, bot_seed).number for bot_seed in range(30)} == numbers
        ties += len(numbers) > 1
    assert ties


def test_where_both_must_be_right_it_guesses_the_deal_in_which_its_partner_is_surest():
    def partners_doubts(match, runaway):
        deal = match.deal()
        deal["rows"] = [sorted({*deal["rows"][0], deal["runaway"]} - {runaway}), deal["rows"][1]]
        other = Match(GAME, 2, 0, None, deal | {"runaway": runaway})
        for given in match.to_record().inputs[:-1]:
            other.act(given.seat, given.action)
        return len(likeliest(other.view(0)))

    choices = 0
    for seed in range(15):
        *_, match = positions(2, seed)
        doubts = {number: partners_doubts(match, number) for number in likeliest(match.view(1))}
        assert doubts[choice(match, 1).number] == min(doubts.values())
        choices += len(set(doubts.values())) > 1
    assert choices


def test_master_plays_with_other_faces_even_ones_that_tell_nothing():
    usual = built_in().faces
    everything, nothing = (faces.InRange(1, 20),), (faces.InRange(1, 20, negated=True),)
    mute = [faces.Face(n, "range", (nothing, everything, nothing, nothing)) for n in range(1, 21)]
    moved = [msgspec.structs.replace(face, helper=face.helper % 20 + 1) for face in usual]
    for pack in (mute, moved):
        record = msgspec.structs.replace(Match(GAME, 2, 0).to_record(), content=faces.Content(tuple(pack)))
        match = Match.from_record(record)
        play_out(match, [robotnight.bot(GAME, "master", seat) for seat in (0, 1)])
        assert {type(given.action) for given in match.to_record().inputs} >= {Place, Guess}


ONE_GAME = """
import robotnight
from robotnight.lab.playout import play_out

match = robotnight.Match("runaway-robot", 3, 5)
play_out(match, [robotnight.bot("runaway-robot", "master", seat) for seat in range(3)])
print(match.record())
"""


def test_its_game_does_not_depend_on_the_hash_seed():
    first, second = (
        subprocess.check_output([sys.executable, "-c", ONE_GAME], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second != b""
