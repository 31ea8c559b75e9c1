"""How the card of `sharp` shows in its answers."""

from itertools import islice

import pytest
from msgspec.structs import replace

from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.bots.suspect.manner import SHARP, Manner
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.speech import speak
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.actions import Say, Tap
from robotnight.games.inhuman_conditions.rules.cards import Rule
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.kernel.chance import Chance, seed_bytes
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, after, by, new, up_to

MODULES = [module.id for module in built_in().modules]


def dealt(module, kind, card=0, **options):
    deal = {"inducer": kind, "card": card}
    match = new(seed=card, deal=deal, talk="text", modules=[module], quick_start=True, **options)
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


def test_it_owns_up_to_repeating_the_only_line_that_it_has_for_a_drive():
    match, rule, added = dealt("kitchen", "violent"), Rule("Mention a yak.", example="I keep a yak."), set()
    for question in ("What is 2 + 2?", "What is 2 + 3?", "What is 2 + 4?"):
        view = by(match, INVESTIGATOR, Say(question)).view(SUSPECT)
        pads = [replace(view.own.pads[0], text=rule.text, rule=rule, goal=3)]
        pads += [replace(pad, goal=None) for pad in view.own.pads[1:]]
        cue = Cue("answer", question, last_chance=True)
        said = speak(replace(view, own=replace(view.own, pads=pads)), cue, Chance(seed_bytes(0))).utterance.text
        by(match, SUSPECT, Say(said))
        assert said.endswith(rule.example)
        added.add(next((lead for lead in script().patter.insistings if lead in said), ""))
    assert len(added) == 3


@pytest.mark.parametrize("kind", ["human", "patient", "violent"])
def test_it_adds_one_thing_at_most_to_an_answer(kind):
    eager = Manner(human_penalty=50, rambles=50, mentions_background=100, patient_slips=100, obsession_ms=1)
    drives = [way for drive in script().modules["kitchen"].drives.values() for way in drive.ways]
    counts = []
    for view, said in questioned(dealt("kitchen", kind), eager, pause=10_000):
        recall = Recall(view)
        sorts = (drives, script().penalties[view.penalty.id], recall.character.asides)
        counts.append(sum(any(recall.is_in(way, said.text) for way in ways) for ways in sorts))
    assert max(counts) == 1


def test_it_does_not_open_with_a_word_about_its_background():
    eager = Manner(human_penalty=0, rambles=0, mentions_background=100)
    match, mentions = dealt("kitchen", "human"), []
    for view, said in questioned(match, eager, pause=10_000):
        mentions.append(any(aside in said.text for aside in Recall(view).character.asides))
    assert mentions.index(True) >= 2


@pytest.mark.parametrize(("skip_ahead", "least", "most"), [(False, 0, 1), (True, 4, 9)])
def test_a_violent_robot_keeps_up_with_the_skips_that_a_quick_investigator_has_earned(skip_ahead, least, most):
    match = dealt("kitchen", "violent", skip_ahead=skip_ahead)
    assert len(list(islice(questioned(match, pause=1000), 6))) == 6
    assert least <= sum(pad.count for pad in match.view(SUSPECT).own.pads) <= most
