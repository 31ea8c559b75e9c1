"""Undercover's party style on the wire: a slow phone, what others are sent, and a phone that drops out."""

import random
import re

import pytest

from robotnight.games.undercover.rules.party.timing import GRACE_MS
from tests.support.arenas import act, arena, own
from tests.support.interviews import wake
from tests.support.parties import RACE, STEALTH, beat, party

LAG_MS, JITTER_MS = 300, 40
"""Each way."""


@pytest.fixture(autouse=True)
def _same_chance(monkeypatch):
    monkeypatch.setattr("robotnight.kernel.match.seed_bytes", lambda seed: bytes(16))


def go_to(wall, ms, *clients):
    wall.seconds = (ms + 0.5) / 1000
    for client in clients:
        wake(client)


def ready(site, options, people):
    seated = arena(site, "Ada", "Bob", "Cy", options=options, deal={"people": people})
    return [act(each, "ready") for each in seated]


@pytest.mark.parametrize(("options", "people"), [(RACE, [0, 1, 2]), (STEALTH, [1, 2])], ids=["race", "stealth"])
def test_a_slow_phone_that_chooses_in_time_makes_exactly_the_moves_chosen(site, wall, options, people):
    *_, cy = ready(site, options, people)
    dice, chosen, made = random.Random(0), [], []
    go_to(wall, 1000, cy)
    while not cy.state["outcome"]:
        view, walks = cy.view, [each for each in cy.state["legal"] if each["type"] == "walk"]
        # A phone sets its clock by the frame that it gets, so that clock is behind by the way down.
        down, up = (LAG_MS + dice.choice([JITTER_MS, dice.randint(-JITTER_MS, JITTER_MS)]) for _ in range(2))
        pressed = dice.choice([view["closes"], dice.randint(view["began"], view["closes"])])
        if walks:
            go_to(wall, pressed + down + up)
            chosen.append((walk := dice.choice(walks))["to"])
            cy.do("act", action=walk)
        go_to(wall, view["falls"], cy)
        made += [own(cy)["at"]] if walks else []
    assert made == chosen
    assert len(made) > 15


def test_a_choice_that_misses_its_beat_is_refused_and_is_not_made_on_the_next(site, wall):
    *_, cy = ready(site, RACE, [0, 1, 2])
    go_to(wall, 1000, cy)
    late = cy.state["legal"][-1]
    go_to(wall, cy.view["closes"] + GRACE_MS)
    assert cy.ask("act", action=late)["key"] == "undercover.party.too_late"
    go_to(wall, cy.sync().view["falls"], cy)
    assert own(cy)["at"] == [0, 2]


def transcript(seated, viewers):
    text = "\n".join(text for viewer in viewers for text in viewer.sync().texts)
    for index, random_id in enumerate([*(each.id for each in seated), seated[0].code]):
        text = text.replace(f'"{random_id}"', f"<id {index}>")
    return re.sub(r'"id":"[0-9a-f]{16}"', "<frame id>", text).split("\n")


@pytest.mark.parametrize(("options", "others"), [(RACE, [0, 1]), (STEALTH, [1])], ids=["race", "stealth"])
def test_others_get_the_same_bytes_for_a_robot_and_for_a_person_who_makes_its_moves(site, wall, options, others):
    """Cy plays piece 4 at one table and piece 7 at the next, where 4 is a Robot. At a third, Cy tells one lie."""
    model, dice = party(options, people=[*others, 8]), random.Random(0)
    model.act(2, {"type": "follow"})
    tables = [ready(site, options, [*others, piece]) for piece in (4, 7, 4)]
    viewers = [
        [*seated[:2], site.connect(seated[0].code, ticks=True), site.connect(seated[0].code)] for seated in tables
    ]
    everyone = [each for table in viewers for each in table]
    go_to(wall, 1000, *(seated[0] for seated in tables))
    for played in range(6):
        view, robots = model.view(None), beat(model).pieces
        if played == 1:
            act(tables[0][2].sync(), "follow")
        for client in everyone:
            client.sync()
        moments = sorted(dice.sample(range(view.began, view.falls), 3))
        for moment, (*_, cy) in zip(moments, tables, strict=True):
            go_to(wall, moment, cy)
            to = list(robots[cy.view["you"]].at)
            cy.do("act", action=(other := next(it for it in cy.state["legal"][2:] if it["to"] != to)))
            cy.do("act", action=other if (cy, played) == (tables[2][2], 5) else other | {"to": to})
            assert [client.news() for client in everyone] == [[]] * len(everyone)
        go_to(wall, view.falls, *(seated[0] for seated in tables))
    first, second, lying = (transcript(*each) for each in zip(tables, viewers, strict=True))
    assert first == second
    assert first != lying


def test_a_phone_that_drops_out_follows_and_does_not_hold_up_the_start(site, wall):
    ada, bob, cy = arena(site, "Ada", "Bob", "Cy", options=RACE, deal={"people": [0, 1, 2]})
    act(ada, "ready")
    act(bob, "ready")
    cy.close()
    ada.until(lambda: not ada.room["seats"][2]["connected"]).do("note", key="queued", value="behind the absence")
    go_to(wall, 19_000, ada)
    assert [piece["at"][0] > 0 for piece in ada.view["pieces"][:3]] == [False, False, True]
    back = site.again(cy)
    assert back.view["me"]["following"]
    assert not act(back, "walk", beat=back.view["beat"], to=own(back)["at"]).view["me"]["following"]


def test_the_list_of_games_names_the_lobbys_options_and_a_room_without_them_is_classic(site):
    listed = {game["id"]: game["lobby_options"] for game in site.http.get("/api/games").json()}
    assert listed["undercover"]["style"] == "party"
    for game, options in listed.items():
        assert options.items() <= site.party("Ada", game=game, options=options)[0].room["options"].items()
    assert site.party("Ada", game="undercover")[0].room["options"]["style"] == "classic"


def test_a_room_opens_on_any_games_easiest_options(site):
    easiest = {game["id"]: game["easiest_options"] for game in site.http.get("/api/games").json()}
    assert easiest["runaway-robot"] == {"mode": "simple", "hints": True, "puzzle": None}
    for game, options in easiest.items():
        assert site.http.post("/api/rooms", json={"game": game, "options": options}).is_success
