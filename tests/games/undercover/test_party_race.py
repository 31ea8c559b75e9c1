"""The party style's Race."""

import pytest

from robotnight import IllegalAction
from robotnight.games.undercover.rules.party.tiles import LANE, moves_to_go
from tests.support.parties import RACE, beat, choose, lies, own, party, true_to


def refusal(match, seat, kind, **fields):
    with pytest.raises(IllegalAction) as caught:
        choose(match, seat, kind, **fields)
    return caught.value.key.removeprefix("undercover.party.")


def points(match):
    return [player.points for player in match.view(None).players]


def walk_truly(match, *seats):
    for seat in seats:
        choose(match, seat, "walk", to=true_to(match, seat))
    return beat(match)


@pytest.mark.parametrize(("players", "lanes"), [(3, 9), (10, 16), (12, 16)])
def test_every_lane_takes_eight_true_moves(players, lanes):
    tiles = party(RACE, players).view(None).tiles
    assert [(len(lane), moves_to_go(lane)[0]) for lane in tiles] == [(LANE, 8)] * lanes


def test_whoever_chooses_nothing_stands_and_the_last_choice_counts():
    match = party(RACE)
    for steps in (3, 1, 2):
        choose(match, 0, "walk", to=(steps, own(match, 0).id))
    beat(match)
    assert [own(match, seat).at[0] for seat in range(3)] == [2, 0, 0]


def test_a_choice_counts_only_for_the_beat_that_it_names():
    match = party(RACE)
    beat(match)
    to = (1, own(match, 0).id)
    assert [refusal(match, 0, "walk", to=to, beat=named) for named in (1, 3)] == ["too_late", "too_early"]


def test_a_catch_names_the_friend_takes_a_point_and_hides_the_throwers_piece():
    match = party(RACE)
    choose(match, 0, "walk", to=lies(match, 0)[0])
    walk_truly(match, 1)
    assert match.view(0).me.exposed
    choose(match, 1, "aim", piece=own(match, 0).id)
    [catch] = walk_truly(match, 0, 1).log
    assert (catch.kind, catch.seat, catch.by) == ("catch", 0, (1,))
    assert points(match) == [-1, 1, 0]
    assert (own(match, 0).at[0], own(match, 0).did, own(match, 0).seat) == (0, "sent_back", 0)
    assert (own(match, 1).did, own(match, 1).seat) == ("walked", None)
    assert refusal(match, 1, "aim", piece=match.view(None).log[0].piece) == "no_ball"


def test_a_lie_fades_after_two_moves_and_a_ball_then_sends_back_only_its_thrower_who_gets_another():
    match = party(RACE)
    choose(match, 0, "walk", to=lies(match, 0)[0])
    beat(match)
    walk_truly(match, 0, 1)
    assert match.view(0).me.exposed
    walk_truly(match, 0, 1)
    choose(match, 1, "aim", piece=own(match, 0).id)
    view = walk_truly(match, 0, 1)
    assert [(each.kind, each.seat) for each in view.log] == [("miss", None)]
    assert (own(match, 0).did, own(match, 0).seat, own(match, 1).did) == ("walked", None, "sent_back")
    assert (points(match), view.players[1].balls) == ([0, -1, 0], 1)


def test_follow_makes_true_moves_and_rules_out_a_throw():
    match = party(RACE)
    walk_truly(match, 1)
    choose(match, 0, "aim", piece=own(match, 1).id)
    match.act(0, {"type": "follow"})
    assert refusal(match, 0, "aim", piece=own(match, 1).id) == "following"
    view = beat(match, 4)
    assert not view.log
    assert own(match, 0).prints
    assert not match.view(0).me.exposed


def test_the_move_over_the_line_must_be_true():
    for seed in range(20):
        match = party(RACE, seed=seed)
        while own(match, 0).at[0] < 12:
            choose(match, 0, "walk", to=(own(match, 0).at[0] + 3, own(match, 0).id))
            beat(match)
        if true_to(match, 0)[0] == 13:
            break
    assert refusal(match, 0, "walk", to=(14, own(match, 0).id)) == "false_finish"
    assert refusal(match, 0, "walk", to=(11, own(match, 0).id)) == "not_a_race_move"


def test_three_dashes_have_new_disguises_and_the_ending_replays_the_winning_lie():
    match, disguises = party(RACE, 4), set()
    while not match.outcome:
        view = match.view(0)
        if view.phase == "playing":
            disguises.add((view.you, own(match, 0).look))
            left, walks = moves_to_go(view.tiles[view.you]), [true_to(match, 0), *lies(match, 0)]
            choose(match, 0, "walk", to=min(walks, key=lambda to: left[to[0]]))
        else:
            assert [view.pieces[piece].seat for piece in view.dashes[-1].people] == [0, 1, 2, 3]
        beat(match)
    assert (points(match), match.outcome.winners, len(disguises)) == ([18, 0, 0, 0], [0], 3)
    story, idle, *_ = match.view(None).reveal.stories
    lie = story.boldest_lie
    [piece] = [each for each in lie.pieces if each.id == lie.piece]
    assert (lie.kind, story.award.kind, story.award.count) == ("winning_lie", "dashes", 3)
    assert lie.true_to not in (None, piece.at, piece.was)
    assert story.closest_escape.kind == "unnoticed"
    assert (idle.boldest_lie, idle.award.kind) == (None, "stood")


def test_only_someone_who_has_walked_is_praised_for_never_lying():
    match = party(RACE, 4)
    choose(match, 2, "walk", to=true_to(match, 2))
    while not match.outcome:
        beat(match)
    awards = [story.award.kind for story in match.view(None).reveal.stories]
    assert awards == ["stood", "stood", "never_lied", "stood"]


def test_someone_who_is_caught_again_and_again_is_not_praised_as_a_liar():
    match = party(RACE)
    while not match.outcome:
        view = match.view(1)
        if view.phase == "playing":
            if false := lies(match, 0):
                choose(match, 0, "walk", to=min(false))
            if view.played % 4 == 3 and view.players[1].balls and own(match, 0).prints:
                choose(match, 1, "aim", piece=own(match, 0).id)
        beat(match)
    story = match.view(None).reveal.stories[0]
    assert story.deeds.unseen_lies > story.deeds.caught > 1
    assert story.award.kind == "caught"
