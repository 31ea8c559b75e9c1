import math
from itertools import pairwise

import msgspec
import pytest

from robotnight.games.inhuman_conditions.content.built_in import built_in
from tests.printing.paper import INHUMAN, Kit, squeezed, usual

MODULES = built_in().modules
WALL, MAZE_ARROW, RING_ARROW = 0.45, 0.6, 0.3


def cards_of(caption, module):
    cards = usual(INHUMAN).cards(caption)
    each = len(cards) // len(MODULES)
    return cards[MODULES.index(module) * each :][:each]


def lines_on(card, weight):
    return [line for line in card.page.strokes(weight) if card.area.has(line[0])]


def from_a(order):
    return order[order.index("A") :] + order[: order.index("A")]


def solved(card):
    walls, (tail, tip) = lines_on(card, WALL), lines_on(card, MAZE_ARROW)[0]
    left, top = (min(point[axis] for wall in walls for point in wall) for axis in (0, 1))
    side = math.dist(tail, tip)

    def in_halves(point):
        return round(2 * (point[0] - left) / side), round(2 * (point[1] - top) / side)

    blocked = set()
    for (x0, y0), (x1, y1) in (map(in_halves, wall) for wall in walls):
        blocked |= {(x, y) for x in range(x0, x1 + 1) for y in range(y0, y1 + 1)}
    trails, loops = [[in_halves(tail), in_halves(tip)]], []
    while trails:
        x, y = (trail := trails.pop())[-1]
        for across, down in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            onto = x + 2 * across, y + 2 * down
            if (x + across, y + down) in blocked or onto == trail[-2]:
                continue
            assert onto not in trail[1:], "a second loop"
            if onto == trail[0]:
                loops.append(trail)
            else:
                trails.append([*trail, onto])
    (loop,) = loops
    letters = {in_halves(each.centre): each.text for each in card.letters}
    return from_a("".join(letters[cell] for cell in loop if cell in letters))


def ring(card):
    """By following its arrows."""
    strokes = lines_on(card, RING_ARROW)

    def nearest(point):
        return min(card.letters, key=lambda letter: math.dist(letter.centre, point)).text

    after = {nearest(tail): nearest(tip) for tail, tip in strokes[::3]}
    order = "A"
    while len(order) < len(after):
        order += after[order[-1]]
    return order


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.id)
class TestEachModule:
    def test_every_maze_solves_to_the_key_on_the_cover_and_on_each_robot(self, module):
        key, inducers = ring(cards_of("Prompts", module)[0]), cards_of("Inducers", module)
        assert sorted(key) == list("ABCDEF")
        assert [solved(card) for card in inducers if "YOUAREHUMAN" in card.text] == [key] * 6
        assert [ring(card) for card in inducers if "YOUAREHUMAN" not in card.text] == [key] * 6

    def test_every_card_is_there(self, module):
        inducers = [(each.title, each.text) for each in module.human]
        inducers += [(each.title, each.restriction.text, each.restriction.example) for each in module.patient]
        inducers += [(each.title, *(drive.text for drive in each.drives)) for each in module.violent]
        prompts = [(each.directive, *each.questions) for each in (*module.primary, *module.secondary)]
        faults = tuple(each.restriction.text for each in module.patient)
        for caption, wanted in (("Inducers", inducers), ("Prompts", [(module.cover,), *prompts, faults])):
            faces = [card.text for card in cards_of(caption, module)]
            assert len(faces) == len(wanted)
            for texts in wanted:
                assert sum(all(squeezed(text) in face for text in (module.title, *texts)) for face in faces) == 1


def test_the_inducers_of_a_module_have_one_back():
    backs = list(usual(INHUMAN).backs("Inducers"))
    for module, (start, end) in zip(MODULES, pairwise(range(0, len(backs) + 1, 12)), strict=True):
        ((_, words),) = set(backs[start:end])
        assert words == squeezed(f"INDUCER {module.title}")


def test_no_column_of_a_sheet_is_all_human_or_all_robot():
    for page in usual(INHUMAN).of("Inducers")[:2]:
        for column in (page.cards[::2], page.cards[1::2]):
            assert {"YOUAREHUMAN" in card.text for card in column} == {True, False}


def test_every_penalty_background_form_and_token_is_there():
    kit, content = usual(INHUMAN), built_in()
    decks = {
        "Penalties": [*content.penalties, content.perma_penalty],
        "Backgrounds": [*content.backgrounds, content.sealed_file],
    }
    for caption, deck in decks.items():
        assert all(squeezed(each.text) in card.text for each, card in zip(deck, kit.cards(caption), strict=True))
    assert len(kit.cards("Forms")) == 4
    assert {card.text for card in kit.cards("Stamp tokens")} == {"HUMAN", "ROBOT", "MARKOFSHAME"}


def test_it_has_each_scenario_and_the_licence():
    kit = usual(INHUMAN)
    assert all(len(kit.of(name)) == 1 for name in ("Calibration Night", "The Great Debate", "Two Roombas and a Broom"))
    for words in ("Cory O'Brien", "Mac Schubert", "Alan Gerding", "by-nc-sa/4.0", "This kit is", "What we changed"):
        assert words in kit.text("Licence")


def test_drives_without_full_stops_do_not_run_together():
    module = msgspec.to_builtins(MODULES[0])
    module["violent"][0]["drives"] = [{"text": "Name a puddle 3 times"}, {"text": 'Shout "Mine!"'}]
    kit = Kit(INHUMAN, {"modules": [module]}, replace=True, parts=["prompts"])
    assert squeezed('Name a puddle 3 times. Shout "Mine!" Violent:') in kit.cards("Prompts")[-1].text


def test_the_licence_calls_every_card_new_only_without_a_pack():
    ours, mixed = (
        squeezed(Kit(INHUMAN, *decks, parts=["licence"]).text()) for decks in ([], [{"penalties": ["Hum."]}])
    )
    claim, note = squeezed("Every card, text and picture is new"), squeezed("made with a pack")
    assert [(claim in text, note in text) for text in (ours, mixed)] == [(True, False), (False, True)]
