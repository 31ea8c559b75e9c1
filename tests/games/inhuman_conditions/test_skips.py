"""The skips that a typed interview's view counts."""

from robotnight.games.inhuman_conditions.rules.actions import Say, SkipAhead
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, by, interview, refusal, stage


def test_the_view_counts_as_many_skips_as_can_be_played():
    match = by(interview(talk="text", skip_ahead=True), SUSPECT, Say("Toast."), Say("Jam."))
    ends, skips = match.view(None).clock.ends, stage(match).skips
    assert skips.earned == 2
    by(match, INVESTIGATOR, SkipAhead(), SkipAhead())
    assert (stage(match).skips.earned, match.view(None).clock.ends) == (0, ends - 2 * skips.length)
    assert "another answer" in refusal(match, INVESTIGATOR, SkipAhead())


def test_it_counts_none_where_the_clock_cannot_skip():
    assert stage(interview(talk="text")).skips is None
