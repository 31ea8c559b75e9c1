"""Inhuman Conditions' rounds for an evening, and what its players can be given awards for."""

from robotnight.games.inhuman_conditions.rules.cards import Human
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import NightView
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import CANDIDATES, DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import WRONGFUL_STAMP, InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.evening import EveningPart, Offer, if_most
from robotnight.kernel.rules import Outcome

_INVESTIGATORS_FEATS = {
    "caught": "caught",
    "recycled": "caught",
    "certified": "trusted",
    "fooled": "too_kind",
    WRONGFUL_STAMP: "wary",
}
_SUSPECTS_FEATS = {"fooled": "fooled", "killed": "went_rogue", "certified": "certified", WRONGFUL_STAMP: "mistaken"}


def _feats(view: View, outcome: Outcome, seat: int) -> dict[str, int]:
    return (
        _playing_feats(view, outcome, seat) | _typing_feats(view, seat) | {"glitched": view.people[seat].malfunctioned}
    )


def _typing_feats(view: View, seat: int) -> dict[str, int]:
    """People who talk aloud leave no lines, and so have none of these."""
    typed = [" ".join(it.text for it in view.lines if it.seat == each and it.text) for each in range(len(view.people))]
    words = [len(each.split()) for each in typed]
    return {
        "chattiest": if_most(words, seat),
        "fewest_words": -if_most([-count for count in words], seat),
        "exclaimed": if_most([each.count("!") for each in typed], seat),
    }


def _night_feats(night: NightView, seat: int) -> dict[str, int]:
    if not (scores := night.scores):
        return {}
    return {
        "most_votes": if_most([each.votes for each in scores], seat),
        "no_votes": not scores[seat].votes,
        "most_rules": if_most([each.own for each in scores], seat),
    }


def _playing_feats(view: View, outcome: Outcome, seat: int) -> dict[str, int]:
    if isinstance(view.stage, InterviewView):
        feat = (_INVESTIGATORS_FEATS if seat == INVESTIGATOR else _SUSPECTS_FEATS).get(outcome.reason)
        return {feat: 1} if feat else {}
    won = seat in outcome.winners
    if isinstance(view.stage, NightView):
        return _night_feats(view.stage, seat) | {"won_night": won}
    is_robot = view.reveal is not None and any(not isinstance(held.card, Human) for held in view.reveal.cards[seat])
    feats: dict[str, int] = {"got_away": won and is_robot}
    if isinstance(view.stage, DebateView) and seat in CANDIDATES:
        return feats | {"elected": view.stage.elected == seat, "cheered": view.stage.cheers[seat]}
    return feats | {"caught": won and view.people[seat].role in ("moderator", "investigator")}


def _points(view: View, seat: int) -> int:
    return view.stage.scores[seat].points if isinstance(view.stage, NightView) and view.stage.scores else 0


def _options(scenario: str, *, skip_ahead: bool = False) -> dict[str, str | bool]:
    return {"scenario": scenario, "skip_ahead": skip_ahead}


EVENING = EveningPart(
    offers=(
        Offer("interview", _options("interview"), minutes=10, difficulty=4, in_a_row=2),
        # Its clock runs for three minutes a player, and only skipping can bring the vote forward.
        Offer(
            "calibration-night",
            _options("calibration-night", skip_ahead=True),
            own_lesson=True,
            minutes=20,
            difficulty=6,
            fewest_people=3,
        ),
        Offer("great-debate", _options("great-debate"), minutes=20, difficulty=8, fewest_people=4, own_lesson=True),
        # It needs two rooms, which a plan can't know that people have.
        Offer(
            "two-roombas",
            _options("two-roombas"),
            minutes=25,
            difficulty=9,
            fewest_people=6,
            proposed=False,
            own_lesson=True,
        ),
    ),
    points=_points,
    feats=_feats,
    small_feats=("too_kind", "wary"),
    records=("chattiest", "fewest_words", "exclaimed", "most_votes", "most_rules"),
)
