"""The answers that are quoted after a Human has been stamped ROBOT."""

import pytest

from robotnight.games.inhuman_conditions.rules.actions import Say, Stamp
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, by, new, stage, up_to

NUMBER, UTENSIL, PENALTY, PLAIN = "Two eggs.", "In a pan.", "Sorry, chair.", "Toast."


def quotes(answers, kind="human", **options):
    match = new(
        deal={"inducer": kind, "penalty": "apologise"}, talk="text", quick_start=True, modules=["kitchen"], **options
    )
    by(up_to(match, "interview"), SUSPECT, *map(Say, answers))
    assert stage(match, INVESTIGATOR).clues == []
    return [clue.quote for clue in stage(by(match, INVESTIGATOR, Stamp("robot")), INVESTIGATOR).clues]


@pytest.mark.parametrize(
    ("answers", "quoted"),
    [
        ([NUMBER, UTENSIL, PLAIN], [NUMBER, None, UTENSIL]),
        ([NUMBER, PLAIN, PENALTY, PLAIN], [None, None, None]),
        ([PENALTY, NUMBER, PLAIN], [NUMBER, None, None]),
        ([NUMBER, "Six.", PENALTY], ["Six.", None, None]),
        ([PLAIN, NUMBER], [None, None, None]),
    ],
)
def test_a_slip_is_quoted_if_a_chance_to_pay_for_it_went_by(answers, quoted):
    assert quotes(answers) == quoted


@pytest.mark.parametrize("setting", [{"kind": "patient"}, {"sealed_files": True}, {"perma_penalty": True}])
def test_nothing_is_quoted_of_a_robot_or_a_sealed_file_or_under_the_perma_penalty(setting):
    assert quotes([NUMBER, PLAIN], **setting) == []
