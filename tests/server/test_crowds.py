"""Who gets a seat, and telling rooms and people apart."""

from collections import Counter

import pytest

from robotnight.server import codes
from tests.support.wire import play_out

SEVEN = ("Ada", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")


def test_a_latecomer_watches_and_plays_in_the_next_game(site):
    ada, bob = site.playing("Ada", "Bob")
    cy = site.join(ada.code, "Cy")
    assert (cy.state["seat"], cy.view) == (None, site.connect(ada.code).view)
    play_out(ada, bob)
    ada.do("start")
    assert cy.sync().state["seat"] == 2


def test_bots_give_way_to_people(site):
    (ada,) = site.party("Ada")
    for _ in range(4):
        ada.do("add_bot")
    assert ada.refused("add_bot") == "seats_full"
    assert site.join(ada.code, "Bob").seat_names == ["Ada", "Bolt", "Gizmo", "Sprocket", "Bob"]


def test_someone_who_only_wants_to_watch_gets_no_seat(site):
    _, bob, _ = site.party("Ada", "Bob", "Cy")
    assert bob.do("watch", player=bob.id, watching=True).seat_names == ["Ada", "Cy"]


def test_with_more_people_than_seats_everyone_takes_a_turn_at_sitting_out(site):
    (ada,) = site.party("Ada")
    for name in SEVEN[1:]:
        ada.do("add_guest", name=name)
    sat_out = []
    for _ in range(3):
        play_out(ada.do("start"))
        sat_out += set(SEVEN) - set(ada.seat_names)
    assert max(Counter(sat_out).values()) == 1


def test_with_more_people_than_seats_they_can_share_seats_as_teams(site):
    ada, *_, flo, _ = site.party(*SEVEN)
    ada.do("set_table", overflow="teams").do("start")
    assert ada.seat_names == ["Ada & Flo", "Bob & Gus", "Cy", "Di", "Ed"]
    flo.move().do("note", key="3", value="no")
    assert (ada.sync().view, ada.state["notes"]) == (flo.view, {"3": "no"})


def test_thirty_players_may_share_one_address(site):
    people = site.playing(*(f"Player {number}" for number in range(30)))
    assert [player["connected"] for player in people[0].room["players"]] == [True] * 30
    assert [client.state["seat"] for client in people] == [0, 1, 2, 3, 4] + [None] * 25


def test_a_code_ignores_case_and_spaces(site, plain_page):
    code = site.room()
    typed = f" {code[:2].lower()} {code[2:]}"
    assert site.connect(code.lower(), site.token(typed, "Ada")).room["code"] == code
    for page in ("", "/table", "/", "/table/"):
        landed = site.http.get(f"/r/{typed}{page}", follow_redirects=True)
        assert landed.url.path == f"/r/{code}{page.rstrip('/')}"


def test_codes_have_no_vowels_and_no_look_alike_letters():
    assert not set("".join(codes.new_code() for _ in range(2000))) & set("AEIOUYLV0123456789")


def test_a_code_that_reads_as_a_word_is_drawn_again(monkeypatch):
    letters = iter("WTFX" + "KXQP")
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(letters))
    assert codes.new_code() == "KXQP"


def test_a_code_in_use_is_not_given_out_again(serve, monkeypatch):
    site = serve()
    monkeypatch.setattr(codes, "new_code", lambda: "KXQP")
    assert site.room() == "KXQP"
    refused = site.http.post("/api/rooms", json={"game": "runaway-robot"})
    assert (refused.status_code, refused.json()["code"]) == (503, "no_code_left")


@pytest.mark.parametrize("twin", ["Ada", "ADA", "Ａｄａ", "A\u200bda"])
def test_equal_names_are_told_apart(site, twin):
    ada, _, _ = site.party("Ada", twin, twin)
    assert ada.names == ["Ada", f"{twin} 2", f"{twin} 3"]


def test_a_new_name_is_told_apart_from_everyone_elses(site):
    ada, bob = site.party("Ada", "Bob")
    assert ada.do("rename", player=ada.id, name="ADA").names == ["ADA", "Bob"]
    assert bob.do("rename", player=bob.id, name="Ada").names == ["ADA", "Ada 2"]
    assert bob.refused("rename", player=ada.id, name="Bad") == "not_host"
