"""Locking and deleting a room, the server's password, and what people see when the server can't have them."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from robotnight.server import limits
from tests.browser import runaway
from tests.browser.screen import TV
from tests.support.deals import FOR_TWO
from tests.support.threaded import FULL_DISK, serving, sql


@pytest.fixture
def server(tmp_path):
    """Stands in for the shared one, so that each test has settings of its own."""
    with ExitStack() as stack:

        class Server:
            def start(self, **settings):
                site = stack.enter_context(serving(tmp_path, **settings))
                self.port = site.url.rpartition(":")[2]
                return site

        yield Server()


def test_a_latecomer_waits_at_a_locked_room_until_the_host_unlocks_it(device, server):
    code = server.start().room()
    ada, table = device().join(code, "Ada"), device(TV).open(f"r/{code}/table")
    lock = ada.page.get_by_label("Lock the room")
    ada.tap(lock)
    table.sees("The room is locked")
    table.does_not_see("Join at")
    ben, cy = device().open(f"r/{code}"), device().open(f"r/{code}")
    ben.sees("This room is locked")
    expect(ben.page.get_by_label("Your name")).to_have_count(0)
    ben.check()
    cy.tap("Just watch")
    cy.sees("ask the host to unlock the room")

    ada.tap(lock)
    expect(cy.button("Join the room")).to_be_visible()
    ben.give_name("Ben")
    table.sees("Ben")


def test_deleting_a_room_tells_everyone_and_leaves_no_way_back(device, server):
    code = server.start().room()
    ada, ben = device().join(code, "Ada"), device().join(code, "Ben")
    table = device(TV).open(f"r/{code}/table")
    ada.tap("Start the game")
    table.sees("’s turn")
    ben.tap("Menu")
    ben.sees("Leave the room")
    ben.does_not_see("Delete the room")
    ada.tap("Menu")
    ada.tap("Delete the room")
    ada.sees("can’t be undone")
    expect(ada.button("Cancel")).to_be_focused()
    expect(ada.button("Yes")).to_be_in_viewport(ratio=1)
    ada.tap("Yes")
    ada.sees("The room has been deleted.")
    for screen in (ben, table):
        screen.sees("Good night")
        screen.sees("The host has deleted this room.")
    ben.tap("Back to the games")
    for screen in (ada, ben):
        screen.sees("Got a room code?")
        screen.does_not_see("Back to room")
    ben.open(f"r/{code}").sees(f"There is no room {code}")


def test_the_password_is_asked_once_of_whoever_opens_a_room(device, server):
    server.start(room_password="open sesame")
    ada = device().open()
    ada.tap_on_tile("Host")
    ada.close_sheet()
    ada.does_not_see("password")
    assert ada.page.locator(".toast").count() == 0
    ada.tap_on_tile("Play now")
    ada.submit("Password", "open barley")
    ada.sees(re.compile("not this server.s password"))
    ada.check()
    ada.submit("Password", "open sesame")
    expect(ada.button("Next")).to_be_visible()
    ben = device().join(ada.host("Ada").code, "Ben")

    ben.open("edit/sneak-in-the-grass").sees("Ready to play.")
    ben.tap("Test play")
    ben.submit("Password", "open sesame")
    ben.sees("Back to the editor")


def test_a_game_waits_under_a_banner_while_the_server_cannot_save(device, server, tmp_path):
    code = server.start(pulse_seconds=0.05).room(deal=FOR_TWO)
    ada, ben = device().join(code, "Ada"), device().join(code, "Ben")
    ada.tap("Start the game")
    ben.sees("Ada’s turn")
    sql(tmp_path, FULL_DISK)
    for screen in (ada, ben):
        screen.sees("so the game waits")
    sql(tmp_path, "DROP TRIGGER full_disk")
    ada.does_not_see("so the game waits")
    runaway.place(ada)
    ben.sees("Your turn")


@pytest.mark.parametrize(("most", "reason"), [(1, "This server is full"), (2, "One network can have")])
def test_someone_turned_away_is_told_why_and_gets_in_when_there_is_room(device, server, most, reason):
    site = server.start(max_sockets=most)
    ada = site.join(site.room(), "Ada")
    ben = device().open(f"r/{ada.code}")
    ben.submit("Your name", "Ben")
    ben.sees(reason)
    ben.sees("keeps trying")
    ada.close()
    expect(ben.button("Menu")).to_be_visible()


def test_a_right_code_works_again_by_itself_after_too_many_wrong_ones(device, server, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODE_BURST", 1)
    site = server.start()
    code = site.room()
    ada = device()

    def spoil(route):
        site.http.get("/api/rooms/XXXX")
        route.continue_()

    ada.page.route(f"**/api/rooms/{code}", spoil)
    ada.open(f"r/{code}").sees("Too many wrong room codes")
    ada.sees("keeps trying")
    ada.page.unroute_all(behavior="wait")
    ada.give_name("Ada")
