"""The party style before its first beat, its secrets, and where it meets the rest of the game."""

import pytest

import robotnight
from robotnight import IllegalAction, Match
from robotnight.games.undercover.game import GAME
from robotnight.games.undercover.research.encoding import ArenaEncoding
from robotnight.games.undercover.rules.party.counts import LOOKS
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.lab.playout import play_out
from tests.support.parties import RACE, STEALTH, TEAMS, beat, choose, own, party, true_to, until_a_kill


@pytest.mark.parametrize(
    ("options", "seat", "verdicts"),
    [(RACE, 0, {"true", "false"}), (STEALTH, 0, {"catch", "miss"}), (STEALTH, 1, {"true", "false", "tap"})],
)
def test_the_server_judges_each_roles_practice_move_in_private(options, seat, verdicts):
    match, seen = Match("undercover", 3, 0, options), {}
    public = match.view(None)
    for action in match.legal(seat)[1:]:
        match.act(seat, action)
        seen[match.view(seat).me.practice.verdict] = match.view(seat).me.practice.passed
    assert (set(seen), sum(seen.values()), match.view(None)) == (verdicts, 1, public)
    for each in range(3):
        match.act(each, {"type": "ready"})
    match.advance(1000)
    assert (match.view(seat).me.move, match.view(seat).me.aim, match.view(seat).me.practice) == (None, None, None)


def test_play_waits_for_everyone_but_starts_after_two_minutes_with_the_unready_on_follow():
    match = Match("undercover", 3, 0, RACE)
    match.act(0, {"type": "ready"})
    match.advance(119_000)
    assert (match.view(None).phase, match.to_act()) == ("briefing", [1, 2])
    match.advance(1000)
    assert [match.view(seat).me.following for seat in range(3)] == [False, True, True]


@pytest.mark.parametrize(
    ("name", "role"),
    [("party-lesson", "human"), ("party-lesson-as-assassin", "assassin"), ("party-lesson-as-officer", "officer")],
)
def test_a_guided_games_first_four_beats_wait_for_the_learner(name, role):
    preset = GAME.presets[name]
    match, seat = party(preset.options, **preset.deal), preset.seat
    assert match.view(seat).me.role == role
    for played in range(4):
        match.advance(30_000)
        assert (match.view(None).played, match.to_act()) == (played, [seat])
        match.act(seat, match.legal(seat)[1])
    match.advance(4000)
    assert (match.view(None).played, match.to_act()) == (5, [])


def test_the_guided_officer_gets_a_field_that_the_guided_assassin_has_not_seen():
    presets = [GAME.presets[f"party-lesson-as-{role}"] for role in ("assassin", "officer")]
    first, second = (party(each.options, **each.deal).view(None) for each in presets)
    assert first.tiles != second.tiles
    assert [piece.look for piece in first.pieces] != [piece.look for piece in second.pieces]


@pytest.mark.parametrize("options", [RACE, STEALTH, TEAMS], ids=lambda options: options["mode"])
def test_at_every_size_pieces_look_different_and_teams_are_even(options):
    for players in range(3, 13):
        view = Match("undercover", players, 0, options).view(None)
        looks, teams = {each.look for each in view.pieces}, [each.team for each in view.players]
        assert len(looks & set(range(LOOKS))) == len(view.pieces)
        assert teams.count("foxglove") == teams.count("hemlock")


def test_a_redraw_changes_every_secret():
    match = until_a_kill(party(STEALTH, 4), 2)
    choose(match, 2, "walk", to=true_to(match, 2))
    choose(match, 1, "aim", piece=3)
    twins = [match.redrawn(0, Chance(seed_bytes(seed))) for seed in range(8)]
    assert {(twin.view(2).me.move, twin.view(2).me.taps, twin.view(1).me.aim) for twin in twins} == {(None, (), None)}
    assert len({own(twin, 2).id for twin in twins}) > 1
    assert len({twin.view(2).me.following for twin in twins}) > 1
    assert len({beat(twin).pieces for twin in twins}) > 1
    assert len({beat(twin, 30).reveal.dead for twin in twins}) > 1


@pytest.mark.parametrize(
    ("options", "deal", "cause"),
    [
        (RACE | {"place": "ground"}, None, "need the style classic"),
        (RACE | {"garden": "courtyard"}, None, "need the style classic"),
        (RACE, {"cards": ["pebble"]}, "deal.cards"),
        (RACE, {"people": [0, 0, 1]}, "deal.people"),
        (RACE, {"people": [0, 1, 9]}, "deal.people"),
        (RACE, {"learner": 3}, "deal.learner"),
        (RACE, {"guided": True}, "deal.guided"),
        ({}, {"layout": 1}, "deal.layout"),
    ],
)
def test_what_does_not_go_with_a_style_is_refused_by_name(options, deal, cause):
    with pytest.raises(ValueError, match=cause):
        Match("undercover", 3, 0, options, deal)


def test_each_style_refuses_the_others_actions_and_the_adapters_refuse_a_party():
    with pytest.raises(IllegalAction, match="classic style"):
        party(RACE).act(0, {"type": "feint"})
    with pytest.raises(IllegalAction, match="party style"):
        Match("undercover", 3).act(0, {"type": "aim", "beat": 1, "piece": 0})
    with pytest.raises(ValueError, match="must be classic"):
        ArenaEncoding(party(RACE).view(None))


def test_a_replay_tells_each_choice_and_whether_it_was_true():
    match = Match("undercover", 3, 1, STEALTH)
    play_out(match, [robotnight.bot("undercover", "rookie", seed=seat) for seat in range(3)])
    record = match.to_record()
    lines = [GAME.aids.describe(step) for step in Match.at_start(record).play(record)]
    assert lines[:3] == ["is ready"] * 3
    told = sum(line.endswith("a false move") for line in lines)
    made = sum(story.deeds.lies for story in match.view(None).reveal.stories)
    assert 0 < made <= told <= made + 3, "A lie is not made if a ball or the end comes first."
