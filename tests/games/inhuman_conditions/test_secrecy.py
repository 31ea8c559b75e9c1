import random

import msgspec
import pytest

from robotnight.games.inhuman_conditions.rules import private_taps
from robotnight.games.inhuman_conditions.rules.actions import (
    Choose,
    Finish,
    Free,
    Letters,
    Malfunction,
    Recycle,
    Reject,
    Say,
    Send,
    Stamp,
    Tap,
    Undo,
)
from robotnight.games.inhuman_conditions.rules.scenarios.interview import Interview
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.conformance import seen_by
from tests.games.inhuman_conditions.scenes import (
    INVESTIGATOR,
    KINDS,
    PENALTY,
    SMALLEST,
    SUSPECT,
    VIOLATION,
    by,
    interview,
    kinds_held,
    listed,
    new,
    positions,
    stage,
    step,
    up_to,
    viewers,
)
from tests.support.matches import offered, played

EVERYTHING = {"continuous_catalyzation": True, "perma_penalty": True, "sealed_files": True, "skip_ahead": True}


def tap_at_random(match, seat, dice):
    for _ in range(dice.randrange(4)):
        if taps := offered(match, seat, Tap | Undo):
            match.act(seat, dice.choice(taps))


def in_the_open(match):
    view = match.view(None)
    return view.reveal is not None or any(person.malfunctioned for person in view.people)


def compared(plain, twin, tappers, watchers, seed=0):
    """Plays the same public moves in both, with private taps in the twin alone, until something is revealed.

    Returns the steps at which the two were compared. It fails if a watcher is ever shown a difference.
    """
    dice, steps = random.Random(seed), set()
    while not (in_the_open(plain) or in_the_open(twin)):
        for seat in tappers:
            tap_at_random(twin, seat, dice)
        for seat in watchers:
            assert seen_by(twin, seat) == seen_by(plain, seat), f"Viewer {seat} can tell them apart."
        steps.add(step(plain))
        moves = [move for move in listed(plain) if not isinstance(move[1], Tap | Undo | Stamp | Recycle)]
        if step(plain) == "verdict":
            break
        if (clock := plain.view(None).clock) and clock.ends and (not moves or dice.random() < 0.5):
            wait = dice.randrange(clock.length // 6)
            plain.advance(wait)
            twin.advance(wait)
            continue
        seat, action = dice.choice(moves)
        plain.act(seat, action)
        if isinstance(action, Finish) and step(twin) == "final_answer":
            by(twin, seat, *[PENALTY] * twin.view(seat).own.debt)
            if kinds_held(twin, seat) == ["violent"]:
                action = Malfunction()
        twin.act(seat, action)
    return steps


def two_interviews(kind, seed, **options):
    return new(seed=seed, deal={"inducer": "human"}, **options), new(seed=seed, deal={"inducer": kind}, **options)


@pytest.mark.parametrize(
    "options", [{}, {"talk": "text"}, {"talk": "text", **EVERYTHING}], ids=["voice", "text", "all"]
)
@pytest.mark.parametrize("kind", KINDS)
def test_the_investigator_and_spectators_see_the_same_whatever_the_card_and_the_taps(kind, options):
    for seed in range(4):
        steps = compared(*two_interviews(kind, seed, **options), [SUSPECT], [INVESTIGATOR, None], seed)
        assert {"maze", "interview", "final_answer"} <= steps
        assert ("verdict" in steps) == (kind != "violent")


def test_the_comparison_notices_taps_alone():
    with pytest.raises(AssertionError, match="Viewer 1 can tell"):
        compared(*two_interviews("human", 0), [SUSPECT], [SUSPECT])


def test_the_comparison_notices_a_game_that_waits_for_a_robot_to_pay(monkeypatch):
    honest = Interview.to_act
    monkeypatch.setattr(
        Interview, "to_act", lambda self, table: [SUSPECT] if private_taps.debt(table, SUSPECT) else honest(self, table)
    )
    with pytest.raises(AssertionError, match="Viewer None can tell"):
        compared(*two_interviews("patient", 0), [SUSPECT], [None])


@pytest.mark.parametrize("kind", KINDS)
def test_fixing_the_inducer_changes_nothing_else(kind):
    for seed in range(5):
        free, fixed = (up_to(new(seed=seed, deal=deal), "maze") for deal in (None, {"inducer": kind}))
        assert kinds_held(fixed, SUSPECT) == [kind]
        assert fixed.view(SUSPECT).own.maze == free.view(SUSPECT).own.maze
        assert up_to(fixed, "background").legal(SUSPECT) == up_to(free, "background").legal(SUSPECT)
        watchers = viewers(free) if free.deal()["inducer"] == kind else [INVESTIGATOR, None]
        assert [seen_by(fixed, seat) for seat in watchers] == [seen_by(free, seat) for seat in watchers]


@pytest.mark.parametrize("kind", ["patient", "violent"])
def test_in_the_debate_nobody_else_can_tell_the_robots_card_or_taps(kind):
    deals = [{"inducer": "patient", "card": 0}, {"inducer": kind, "card": 1}]
    plain, twin = (up_to(new("great-debate", 5, deal=deal, talk="text"), "maze_question") for deal in deals)
    (robot,) = (seat for seat in (1, 2, 3) if kinds_held(twin, seat) == [kind])
    assert "spotlight" in compared(plain, twin, [robot], [seat for seat in viewers(plain) if seat != robot])


@pytest.mark.parametrize(
    ("scenario", "players", "start", "last"),
    [
        ("calibration-night", 4, "ready", "final_statement"),
        ("great-debate", 5, "maze_question", "spotlight"),
        ("two-roombas", 7, "penalty_vote", "round"),
    ],
)
def test_no_seat_can_tell_what_the_others_hold_or_tap(scenario, players, start, last):
    for watcher in (None, 0, 3):
        plain = up_to(new(scenario, players, deal={"inducer": "patient"} if players == 5 else None, talk="text"), start)
        twin = plain.redrawn(watcher, Chance(seed_bytes(1)))
        others = [seat for seat in range(players) if seat != watcher]
        assert last in compared(plain, twin, others, [watcher])


@pytest.mark.parametrize("players", [6, 7])
def test_room_b_is_shown_nothing_while_room_a_talks_taps_and_chooses(players):
    match = up_to(new("two-roombas", players, talk="text"), "round")
    room_a, room_b = ([seat for seat, room in enumerate(stage(match).rooms) if room == each] for each in "ab")
    quiet = match.copy()
    by(match, room_a[-1], Say("Seven eggs."), Tap(0))
    by(match, 0, Say("Off you go."), Send(room_a[-1]))
    assert all(seen_by(match, seat) == seen_by(quiet, seat) for seat in [None, *room_b])
    assert all(seen_by(match, seat) != seen_by(quiet, seat) for seat in room_a)


@pytest.mark.parametrize("scenario", SMALLEST)
def test_a_spectator_is_never_shown_a_card_a_key_or_a_maze(scenario):
    for match in positions(new(scenario, talk="text", continuous_catalyzation=True), seed=3):
        view = match.view(None)
        assert (view.own, view.keys, view.offered) == (None, {}, [])
        assert b'"cells"' not in msgspec.json.encode(view)
        if view.step not in ("over", "tie_break"):
            assert view.reveal is None
            assert b'"expected":"' not in msgspec.json.encode(view)


def varies(match, viewer, secret):
    """How many values the secret takes in redraws that the viewer can't tell from the match."""
    twins = [match.redrawn(viewer, Chance(seed_bytes(seed))) for seed in range(40)]
    assert {seen_by(twin, viewer) for twin in twins} == {seen_by(match, viewer)}
    return len({msgspec.json.encode(secret(twin)) for twin in twins})


def cards_of(seat):
    return lambda match: match.view(seat).own.cards


def kinds_of(seat):
    return lambda match: kinds_held(match, seat)


def test_a_redraw_changes_an_interviews_secrets():
    assert varies(new(), SUSPECT, lambda twin: twin.legal(INVESTIGATOR)) > 1
    assert varies(new(), SUSPECT, lambda twin: twin.deal()) == 3
    assert varies(interview(at="background"), INVESTIGATOR, lambda twin: twin.legal(SUSPECT)) > 1
    assert varies(interview(), INVESTIGATOR, kinds_of(SUSPECT)) == 3
    tapped = by(interview("patient"), SUSPECT, VIOLATION)
    assert not any(pad.count for pad in tapped.redrawn(None, Chance(seed_bytes(0))).view(SUSPECT).own.pads)


def test_a_redraw_keeps_to_what_the_final_answer_has_shown():
    def kinds(match):
        return {kinds_held(match.redrawn(None, Chance(seed_bytes(seed))), SUSPECT)[0] for seed in range(40)}

    assert kinds(interview(at="verdict")) == {"human", "patient"}
    assert kinds(played(interview("violent", "final_answer"), Malfunction())) == {"patient", "violent"}


def test_a_redraw_changes_calibration_nights_secrets():
    assert varies(new("calibration-night"), 0, lambda twin: twin.view(1).offered) > 1
    match = played(up_to(new("calibration-night"), "vote"), Choose(1))
    assert varies(match, 2, cards_of(0)) > 1
    assert varies(match, 2, lambda twin: stage(twin, 0).vote) == 2


def test_a_redraw_changes_the_debates_secrets():
    match = played(up_to(new("great-debate", 5, deal={"inducer": "patient"}), "election"), Choose(2))
    robot, human, other = sorted((1, 2, 3), key=lambda seat: kinds_held(match, seat) == ["human"])
    assert varies(match, 0, kinds_of(robot)) == varies(match, human, kinds_of(other)) == 3
    assert varies(match, robot, cards_of(human)) > 1
    assert varies(match, 0, lambda twin: stage(twin, 1).vote) == 2


def test_a_redraw_changes_the_secrets_of_two_roombas():
    match = new("two-roombas", talk="text")
    first = stage(match).penalties[0].id
    voted = played(match.copy(), *[Reject((first,))] * 5)
    assert stage(played(voted.redrawn(5, Chance(seed_bytes(0))), Reject(()))) != stage(played(voted, Reject(())))

    people, janitor = match.view(None).people, stage(match).rooms.index("a", 2)
    (twin_seat,) = (seat for seat in range(2, 6) if seat != janitor and people[seat] == people[janitor])
    assert varies(match, 0, kinds_of(janitor)) == 2
    assert varies(match, janitor, kinds_of(twin_seat)) == 1 < varies(match, janitor, cards_of(twin_seat))
    assert varies(by(up_to(match, "maze"), janitor, Letters("BCD")), 1, lambda twin: stage(twin, 0).answers) > 1

    redrawn = by(up_to(match, "round"), 0, Say("Psst."), Send(janitor)).redrawn(1, Chance(seed_bytes(0)))
    assert (redrawn.view(0).lines[0].text, stage(redrawn, 0).leaving) == ("?", [])
    assert varies(played(up_to(match, "decision"), Free("a")), janitor, lambda twin: stage(twin, 0).picks) == 2
