"""How the card of `sharp` shows in its answers."""

import pytest
from msgspec.structs import replace

from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.bots.suspect.manner import SHARP, Manner
from robotnight.games.inhuman_conditions.bots.suspect.speech import speak
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.actions import Say, Tap
from robotnight.games.inhuman_conditions.rules.cards import Rule
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.kernel.chance import Chance, seed_bytes
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, after, by, new, up_to

MODULES = [name for name, lines in script().modules.items() if lines.topics]


def dealt(module, kind, card=0):
    match = new(seed=card, deal={"inducer": kind, "card": card}, talk="text", modules=[module], quick_start=True)
    return up_to(match, "interview")


def questioned(match, manner=SHARP, pause=24_000):
    """Yields the view before each reply to the printed questions, and the reply."""
    chance = Chance(seed_bytes(1))
    for question in [question for card in match.view(INVESTIGATOR).prompts for question in card.prompt.questions]:
        view = by(after(match, pause), INVESTIGATOR, Say(question)).view(SUSPECT)
        said = speak(view, Cue("answer", question), chance, manner).utterance
        by(match, SUSPECT, Say(said.text), *map(Tap, said.taps))
        yield view, said


@pytest.mark.parametrize("module", MODULES)
def test_a_patient_robot_that_never_slips_keeps_its_restriction(module):
    for card in range(3):
        for view, said in questioned(dealt(module, "patient", card), Manner(patient_slips=0, patient_gives_in=0)):
            assert not spots(view.own.pads[0].rule.checks, said.text), said.text
            assert said.taps == ()


def test_a_patient_robot_owns_up_to_its_slips_and_pays_for_them():
    match = dealt("kitchen", "patient")
    for view, said in questioned(match, Manner(patient_slips=100, patient_pays=100)):
        assert (0 in said.taps) >= spots(view.own.pads[0].rule.checks, said.text)
        assert (2 in said.taps) == (view.own.debt > 0)
    assert match.view(SUSPECT).own.pads[2].count >= 3


@pytest.mark.parametrize("module", MODULES)
def test_a_violent_robot_serves_its_drives_and_takes_minutes_over_it(module):
    match = dealt(module, "violent", MODULES.index(module) % 3)
    began = match.now
    for view, said in questioned(match):
        for index in said.taps:
            checks = (view.own.pads[index].rule or view.penalty).checks
            assert not checks or spots(checks, said.text), said.text
        if match.view(SUSPECT).own.obsession_ends:
            break
    assert 120_000 <= match.view(SUSPECT).own.obsession_ends - began < 300_000


@pytest.mark.parametrize("penalty", [each for each in built_in().penalties if each.checks], ids=lambda each: each.id)
def test_it_performs_every_penalty_in_new_words_each_time(penalty):
    match, said = dealt("kitchen", "human"), []
    for seed in range(5):
        view = replace(match.view(SUSPECT), penalty=penalty)
        said.append(speak(view, Cue("perform_penalty"), Chance(seed_bytes(seed))).utterance.text)
        assert spots(penalty.checks, said[-1]), said[-1]
        by(match, SUSPECT, Say(said[-1]))
    assert len(set(said)) == 5


@pytest.mark.parametrize("known", [True, False], ids=["retired", "from a pack"])
def test_it_serves_a_drive_that_no_present_card_has(known):
    retired = script().modules["kitchen"].drives["alarm"]
    rule = Rule(retired.text if known else "Mention a yak.", example="I keep a yak.")
    view = dealt("kitchen", "violent").view(SUSPECT)
    pads = [replace(view.own.pads[0], text=rule.text, rule=rule, goal=1), *view.own.pads[1:]]
    view = replace(view, own=replace(view.own, pads=pads))
    said = speak(view, Cue("answer", "What is your name?", last_chance=True), Chance(seed_bytes(0))).utterance
    assert 0 in said.taps
    assert any(way.removeprefix("{} ") in said.text for way in (retired.ways if known else [rule.example]))
