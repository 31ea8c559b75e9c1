import msgspec
import pytest

from robotnight import Match
from robotnight.games.sneak_in_the_grass.content.built_in import built_in
from robotnight.games.sneak_in_the_grass.rules.outlook import outlook
from robotnight.games.sneak_in_the_grass.rules.queries import AskPurpose, AskRoutes, AskWalk, AskWay, answer
from robotnight.games.sneak_in_the_grass.rules.view import lawn_in
from tests.support.lawns import GAME, action, level, play


def way(match, *to):
    return answer(match.view(0), AskWay(to))


def words(found):
    turns = msgspec.to_builtins([leg.moves for leg in found.legs])
    return " / ".join(" ".join(move.get("side", move["type"]) for move in turn) for turn in turns)


def stop(match, leg):
    return answer(match.view(0), AskWalk(leg.moves, leg.expects)).stop


def walk(match, leg):
    for move in leg.moves:
        if not match.outcome:
            match.act(match.to_act()[0], move)


@pytest.mark.parametrize(
    ("row", "to", "expected"),
    [
        ("P> . . . . .", 5, "step step / step step / step"),
        ("P< . . .", 2, "left left / step step"),
        ('P> . " .', 3, "step wait / step / step"),
        ("P> # # .", 3, "step / step wait / step"),
        ("P> . .", 0, ""),
        ("P> . .", 99, ""),
    ],
)
def test_a_way_keeps_going_and_stops_on_its_tile(row, to, expected):
    assert words(way(level(row), to, 0)) == expected


def test_a_way_goes_round_a_beam_but_a_puzzle_leaves_the_detour_to_the_player():
    dealt = Match(GAME, 1, 3, {"robots": 8}).view(0)
    with_par = msgspec.structs.replace(dealt, deal=msgspec.structs.replace(dealt.deal, par=9))
    pairs = [(answer(dealt, AskWay((x, 0))), answer(with_par, AskWay((x, 0)))) for x in range(9)]
    assert all(len(quick.legs) <= len(safe.legs) and safe.spotted <= quick.spotted for safe, quick in pairs)
    assert any(safe.spotted < quick.spotted for safe, quick in pairs)


@pytest.mark.parametrize("seed", range(8))
def test_each_leg_has_the_risk_of_its_preview_and_only_a_risk_stops_it(seed):
    dealt = msgspec.to_builtins(Match(GAME, 1, seed, {"robots": 6}).view(0).deal)
    match = Match(GAME, 1, 0, {}, dealt | {"dice": [6] * 99})
    legs = way(match, *dealt["warhead"]).legs
    assert legs[-1].path[-1][0] == tuple(dealt["warhead"])
    for leg in legs[:-1]:
        assert leg.spotted == pytest.approx(outlook(lawn_in(match.view(0)), leg.moves).spotted, abs=1e-5)
        assert stop(match, leg) == ("risk" if leg.spotted else None)
        if leg.spotted == 1:
            break
        walk(match, leg)


@pytest.mark.parametrize(("partner", "expected"), [("wait", None), ("left step", "changed"), ("attack", "changed")])
def test_a_walk_stops_when_a_partner_takes_the_warhead_or_wrecks_a_mower(partner, expected):
    match = level("P> . . . . .", "# # # # # #", "W . . . . R>", "P> R> . . . .")
    first, second, _ = way(match, 5, 0).legs
    walk(match, first)
    assert stop(play(match, partner), second) == expected


def test_a_walk_stops_for_whoever_is_spotted():
    match = level("P> . . . . . R< W", dice=[1])
    first, second, *_ = way(match, 5, 0).legs
    walk(match, first)
    assert stop(match, second) == "hunted"


def test_a_leg_that_cannot_be_played_is_not_walked():
    match = level("P> . . .")
    leg = way(match, 3, 0).legs[0]
    for moves in ("attack", "hide step", "wait wait"):
        assert stop(match, msgspec.structs.replace(leg, moves=[*map(match.parse_action, map(action, moves.split()))]))


def test_a_route_is_where_the_mower_then_goes():
    match = level("R4> . . .", ". . . .", ". . . .")
    for moves in answer(match.view(0), AskRoutes()).robots[0]:
        assert play(match, "wait").view(0).robots[0].at == [*moves[-1][0]]


def test_walking_to_the_warhead_and_home_wins_only_two_of_the_first_lessons():
    def is_won(id):
        match = Match(GAME, 1, 0, {"level": id})
        while not match.outcome:
            view = match.view(0)
            if view.turn != (view.carrier or 0):
                play(match, "wait")
                continue
            legs = way(match, *(view.warhead if view.carrier is None else view.players[view.turn].origin)).legs
            if legs[0].spotted:
                return False
            walk(match, legs[0])
        return bool(match.outcome.winners)

    assert [each.id for each in built_in().levels if is_won(each.id)] == ["keep-your-distance", "long-grass"]


@pytest.mark.parametrize(("roll", "chance"), [(4, 0.5), (1, 1)])
def test_a_planned_attack_has_its_chance_of_wrecking(roll, chance):
    match = level("R^ P> . R>", attack_roll=roll)
    seen = outlook(lawn_in(match.view(0)), [match.parse_action(action(word)) for word in ("step", "attack")])
    assert (seen.victim, seen.wrecks) == (1, chance)


def test_only_a_puzzles_way_is_marked_as_direct():
    first = Match(GAME, 1, 0, {"level": built_in().levels[0].id})
    assert way(first, *first.view(0).warhead).direct
    assert not way(level("P> . . . ."), 3, 0).direct


def purpose(match, *moves):
    return answer(match.view(0), AskPurpose([match.parse_action(action(word)) for word in moves]))


def test_the_first_levels_hints_say_when_to_wait_and_what_rushing_would_risk():
    match, told = Match(GAME, 1, 0, {"level": built_in().levels[0].id}), []
    while not match.outcome:
        moves = match.game.aids.hint(match.view(0))
        told.append(answer(match.view(0), AskPurpose(moves)))
        for move in moves:
            if not match.outcome:
                match.act(0, move)
    assert (told[0].aim, told[0].rushing) == ("wait", 1)
    assert (told[2].aim, told[-1].aim, told[-1].rushing) == ("approach", "win", 0)


def test_a_turn_has_the_purpose_that_it_shows_and_none_if_it_cannot_be_played():
    match = level("R^ P> . R>")
    assert [purpose(match, *moves).aim for moves in (("step", "attack"), ("hide",), ("attack",))] == [
        "attack",
        "hide",
        None,
    ]
