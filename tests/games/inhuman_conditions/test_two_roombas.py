from collections import Counter

import pytest

from robotnight.games.inhuman_conditions.rules.actions import Free, Letters, Proceed, Reject, Say, Send, SkipAhead, Walk
from tests.games.inhuman_conditions.scenes import (
    MINUTE,
    PENALTY,
    VIOLATION,
    after,
    by,
    kinds_held,
    new,
    refusal,
    result,
    run_out,
    stage,
    step,
    up_to,
    viewers,
)
from tests.support.matches import played

LEAD = {"a": 0, "b": 1}
GO_BETWEEN = 2


def factory(at="round", players=6, seed=0, **options):
    return up_to(new("two-roombas", players, seed, **options), at)


def suspects(match, room=None):
    people, rooms = match.view(None).people, stage(match).rooms
    return [seat for seat, person in enumerate(people) if person.role == "suspect" and room in (None, rooms[seat])]


def robots(match):
    return [seat for seat in suspects(match) if kinds_held(match, seat) == ["patient"]]


def hearers(match, seat, channel=None):
    by(match, seat, Say("Psst.", channel))
    return [each for each in viewers(match) if match.view(each).lines]


def with_the_robots_in_room_b(players=6):
    match = factory(players=players)
    for _ in range(2):
        for room, lead in LEAD.items():
            misplaced = [seat for seat in suspects(match, room) if (seat in robots(match)) == (room == "a")]
            by(match, lead, *map(Send, misplaced[: stage(match, lead).may_leave]))
        up_to(run_out(match), "round")
    assert suspects(match, "b") == robots(match)
    return run_out(match)


@pytest.mark.parametrize("players", [5, 21])
def test_it_is_for_six_to_twenty(players):
    with pytest.raises(ValueError, match="6 to 20 players"):
        new("two-roombas", players)


@pytest.mark.parametrize("players", range(6, 21))
def test_the_janitors_are_split_evenly_and_each_module_gives_a_human_and_a_patient_robot(players):
    match = factory("penalty_vote", players)
    view, janitors = match.view(None), suspects(match)
    assert janitors == list(range(3 if players % 2 else 2, players))
    assert len(suspects(match, "a")) == len(suspects(match, "b")) == len(view.topics)
    assert {view.people[seat].background.text for seat in janitors} == {"Janitor"}
    dealt = sorted((*view.people[seat].modules, *kinds_held(match, seat)) for seat in janitors)
    assert dealt == sorted((topic.id, kind) for topic in view.topics for kind in ("human", "patient"))


def test_the_leads_divide_two_primary_and_two_secondary_prompts_of_each_module():
    match = factory(players=8)
    cards = match.view(0).prompts + match.view(1).prompts
    assert len({card.prompt.directive for card in cards}) == 12
    assert set(Counter((card.module, card.primary) for card in cards).values()) == {2}
    assert match.view(2).prompts == []


def test_a_penalty_is_replaced_while_more_than_half_reject_it():
    match = factory("penalty_vote")
    first, second = stage(match).penalties
    played(match, *[Reject((first.id, second.id))] * 3, Reject((first.id,)), Reject(()), Reject(()))
    third, kept = stage(match).penalties
    assert (step(match), kept, third in (first, second)) == ("penalty_vote", second, False)
    played(match, *[Reject(())] * 6)
    assert {match.view(lead).penalty.id for lead in LEAD.values()} == {second.id, third.id}


def test_the_rejecting_ends_with_the_deck():
    match = factory("penalty_vote")
    while step(match) == "penalty_vote":
        played(match, match.legal(match.to_act()[0])[-1])
    assert stage(match).replaced == 26


def test_each_suspect_gives_three_letters_which_only_their_room_hears():
    match = factory("maze")
    seat, *_ = suspects(match, "a")
    assert match.to_act() == suspects(match)
    refusal(match, seat, Letters("BC"))
    by(match, seat, Letters("BCD"))
    assert [each for each in viewers(match) if stage(match, each).answers[seat]] == [0, *suspects(match, "a")]


def test_there_are_three_rounds_of_five_minutes_each_started_by_both_leads():
    match = factory("between_rounds")
    for number in (1, 2, 3):
        assert step(by(match, 1, Proceed())) == "between_rounds"
        after(by(match, 0, Proceed()), 5 * MINUTE - 1)
        assert (step(match), stage(match).round) == ("round", number)
        after(match, 1)
    assert step(match) == "decision"


def test_the_clock_can_skip_ahead():
    assert by(factory(skip_ahead=True), 3, SkipAhead()).view(None).clock.ends == 5 * MINUTE - 45_000


def test_a_lead_sends_at_most_half_of_their_own_room_rounded_down():
    match = factory(players=12)
    first, second, third, *_ = suspects(match, "a")
    assert "2 of 5" in refusal(by(match, 0, Send(first), Send(second)), 0, Send(third))
    assert "your own room" in refusal(match, 1, Send(third))
    assert stage(by(match, 0, Send(first, False), Send(third)), 0).leaving == [second, third]


def test_those_sent_change_rooms_when_the_round_ends_and_take_up_its_penalty():
    match = factory()
    (sent, stays), others = suspects(match, "a"), suspects(match, "b")
    assert "only when sent" in refusal(match, sent, Walk("b"))
    assert by(match, 0, Send(sent)).view(sent).penalty == match.view(0).penalty
    run_out(match)
    assert (suspects(match, "a"), suspects(match, "b")) == ([stays], sorted([*others, sent]))
    assert match.view(sent).penalty == match.view(1).penalty != match.view(0).penalty


def test_the_last_round_ends_with_a_switch_too():
    match = factory()
    for _ in range(2):
        up_to(run_out(match), "round")
    sent, _ = suspects(match, "b")
    run_out(by(match, 1, Send(sent)))
    assert (step(match), stage(match).rooms[sent]) == ("decision", "a")


def test_talk_reaches_its_own_room_alone():
    match = factory(talk="text")
    seat, other = suspects(match, "a")
    for speaker in (seat, 0):
        assert refusal(match, speaker, Say("Psst.", "b")) == "Nothing may pass to the other room."
    assert refusal(match, seat, Say("Psst.", "investigators")) == "Only Investigators can talk there."
    refusal(match, seat, Say("Psst.", "table"))
    assert hearers(match, seat) == [0, seat, other]


def test_a_suspect_who_moves_does_not_hear_what_was_said_before():
    match = by(factory(talk="text"), 1, Say("Before."))
    sent, _ = suspects(match, "a")
    run_out(by(match, 0, Send(sent)))
    assert "only while a round's clock runs" in refusal(match, sent, Say("Hello."))
    by(up_to(match, "round"), 1, Say("After."))
    assert [line.text for line in match.view(sent).lines] == ["After."]


def test_two_investigators_can_confer():
    assert hearers(factory(talk="text"), 0, "investigators") == [0, 1]


def test_of_three_investigators_the_leads_speak_only_through_the_one_who_walks():
    match = factory(players=7, talk="text")
    assert "only through the third" in refusal(match, 0, Say("Psst.", "investigators"))
    refusal(match, 1, Say("Psst.", "b-aside"))
    refusal(match, 0, Walk("b"))
    assert hearers(match.copy(), 0, "a-aside") == [0, GO_BETWEEN]
    by(match, GO_BETWEEN, Walk("b"))
    assert hearers(match.copy(), GO_BETWEEN, "b-aside") == [1, GO_BETWEEN]
    assert hearers(match, 0) == [0, *suspects(match, "a")]


def test_the_third_investigator_walks_between_rounds_too():
    match = factory("between_rounds", players=7, talk="text")
    by(match, GO_BETWEEN, Walk("b"))
    assert hearers(match, GO_BETWEEN, "b-aside") == [1, GO_BETWEEN]


def test_a_debt_carries_over_the_rounds_and_ends_in_a_malfunction_before_the_decision():
    match = factory()
    pays, owes = robots(match)
    run_out(by(by(match, pays, VIOLATION), owes, VIOLATION))
    refusal(match, pays, PENALTY)
    people = up_to(by(up_to(match, "round"), pays, PENALTY), "decision").view(None).people
    assert [seat for seat, person in enumerate(people) if person.malfunctioned] == [owes]


@pytest.mark.parametrize("players", [6, 7])
def test_the_investigators_win_with_the_freed_if_no_robot_is_among_them(players):
    match = with_the_robots_in_room_b(players)
    officers = match.to_act()
    refusal(match, players - 1, Free("a"))
    played(match, *[Free("a")] * len(officers))
    assert result(match) == ([*officers, *suspects(match, "a")], "robots_locked_up")


def test_one_freed_robot_beats_the_investigators_and_its_whole_room_wins():
    mixed = (factory("decision", seed=seed) for seed in range(20))
    match = next(each for each in mixed if len({*robots(each)} & {*suspects(each, "a")}) == 1)
    assert result(played(match, Free("a"), Free("a"))) == (suspects(match, "a"), "robot_freed")


def test_investigators_may_change_their_minds_until_they_agree():
    match = played(with_the_robots_in_room_b(), Free("b"), Free("a"))
    assert (match.outcome, stage(match, 0).picks, stage(match, 2).picks) == (None, ["b", "a"], [])
    assert by(match, 0, Free("a")).outcome.reason == "robots_locked_up"


def test_investigators_who_cannot_agree_in_a_minute_lose_and_a_coin_frees_a_room():
    freed = set()
    for seed in range(8):
        match = after(played(factory("decision", seed=seed), Free("a"), Free("b")), MINUTE - 1)
        assert match.outcome is None
        freed.add(room := stage(after(match, 1)).freed)
        assert result(match) == (suspects(match, room), "no_agreement")
    assert freed == {"a", "b"}


def test_at_the_end_every_rooms_talk_is_opened():
    match = up_to(by(factory(talk="text"), 0, Say("Between us.")), "over")
    assert match.view(1).lines[0].text == match.view(None).lines[0].text == "Between us."
