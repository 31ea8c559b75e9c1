"""The reasons that may come with a stamp."""

import json

import pytest

from robotnight import Match
from robotnight.games.inhuman_conditions.rules.actions import Arrival, Reason, Say, Stamp
from robotnight.games.inhuman_conditions.rules.scenarios.findings import Finding
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, by, interview, refusal, stage, up_to, viewers

SAID = "Two eggs."


def answered(match):
    by(by(match, INVESTIGATOR, Say("Breakfast?")), SUSPECT, Say(SAID))
    return len(match.view(INVESTIGATOR).lines) - 1


def test_everyone_is_shown_the_line_and_the_rule_and_so_is_a_replay():
    match = interview(talk="text")
    line = answered(match)
    by(match, INVESTIGATOR, Stamp("robot", (Reason("slip", line, 0), Reason("drive", line, 3, 1), Reason("silence"))))
    cards = match.view(None).topics[0].robots
    expected = [
        Finding("slip", SAID, cards[0].restriction.text),
        Finding("drive", SAID, cards[3].drives[1].text),
        Finding("silence", None, None),
    ]
    for each in (match, Match.replay(match.record())):
        assert [stage(each, seat).findings for seat in viewers(each)] == [expected] * 3


def test_a_stamp_without_reasons_is_stored_as_it_always_was():
    match = by(interview(), INVESTIGATOR, Stamp("robot"))
    assert '{"type": "stamp", "verdict": "robot"}' in json.dumps(json.loads(match.record())["inputs"][-1])
    assert stage(match).findings == []


@pytest.mark.parametrize("offset", [-1, 1])
def test_a_reason_can_quote_only_the_suspect(offset):
    match = interview(talk="text")
    stamp = Stamp("robot", (Reason("hunch", answered(match) + offset),))
    assert "a line that the Suspect typed" in refusal(match, INVESTIGATOR, stamp)


def test_reasons_do_not_let_a_stamp_come_early():
    match = interview(talk="text")
    assert "only after the five minutes" in refusal(match, INVESTIGATOR, Stamp("human", (Reason("willing"),)))


@pytest.mark.parametrize("newcomer", [INVESTIGATOR, SUSPECT])
def test_under_sealed_files_a_line_is_quoted_only_to_those_who_heard_it(newcomer):
    match = interview(talk="text", sealed_files=True)
    line = answered(match)
    up_to(by(match, newcomer, Arrival(takes_seat=True)), "interview")
    if newcomer == INVESTIGATOR:
        by(match, SUSPECT, Say("Toast."))
    by(match, INVESTIGATOR, Stamp("robot", (Reason("hunch", 0 if newcomer == INVESTIGATOR else line),)))
    quotes = [[each.quote for each in stage(match, seat).findings] for seat in viewers(match)]
    assert quotes == ([[], ["Toast."], ["Toast."]] if newcomer == INVESTIGATOR else [[], [SAID], [None]])
