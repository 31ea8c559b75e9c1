"""A deeper module is played by choice, and never by chance."""

import pytest

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.pack_format import FORMAT
from robotnight.games.inhuman_conditions.content.reference import reference
from robotnight.games.inhuman_conditions.room_policy import room_policy
from robotnight.games.inhuman_conditions.rules.options import Options
from robotnight.kernel.room_policy import SeatHolder
from tests.games.inhuman_conditions.scenes import GAME, SUSPECT, new, up_to
from tests.printing.paper import Kit, squeezed
from tests.support.packs import content, delimited

DEEPER = {"attachments", "second-thoughts"}


def topics(match):
    return {topic.id for topic in match.view(None).topics}


def test_the_largest_scenario_is_dealt_none():
    assert not any(topics(up_to(new("two-roombas", 20, seed), "maze")) & DEEPER for seed in range(5))


def test_one_that_is_ticked_is_dealt_like_any_other():
    quick = (new(seed=seed, quick_start=True, modules=["kitchen", "attachments"]) for seed in range(8))
    assert set().union(*(topics(up_to(match, "maze")) for match in quick)) == {"kitchen", "attachments"}


def test_the_suspect_may_choose_one_and_is_told_which_they_are():
    assert {action.module for action in up_to(new(), "module").legal(SUSPECT)} > DEEPER
    assert {entry.id for entry in reference(built_in()).modules if entry.deeper} == DEEPER


@pytest.mark.parametrize("options", [Options(quick_start=True), Options(scenario="calibration-night")])
def test_a_room_with_a_bot_ticks_none(options):
    holders = [SeatHolder(bot, frozenset()) for bot in ("sharp", None)]
    ticked = room_policy(options).options_for(options, built_in(), holders).modules
    assert "kitchen" in ticked
    assert not DEEPER & set(ticked)


@pytest.mark.parametrize(("cell", "deeper"), [("Yes", True), ("no", False), ("", False)])
def test_a_pack_marks_one_on_its_cover_and_the_kit_prints_the_mark(cell, deeper):
    rows = [[*row[:-1], cell] if row[0] == "cover" else row for row in FORMAT.templates()["cards"]]
    (module,) = content(GAME, delimited(rows))["modules"]
    cover = Kit(GAME, {"modules": [module]}, replace=True, parts=["prompts"]).cards("Prompts")[0]
    assert (module.get("deeper", False), squeezed("Deeper:") in cover.text) == (deeper, deeper)
