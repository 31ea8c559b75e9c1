"""Keeping, sharing and handing over seats."""

import re

from playwright.sync_api import expect

from tests.browser.runaway import aim, cell, moves, place
from tests.browser.screen import Screen
from tests.support.deals import FOR_TWO

ADAS_SECRET, BENS_SECRET = "3, green square, face down", "6, yellow circle, face down"


def seat_button(host, name, button):
    host.tap(host.page.locator(".seats li").filter(has_text=name).get_by_role("button", name=button))


def test_two_tabs_on_one_seat_both_work(pair):
    ada, ben = pair
    tab = Screen(ada.page.context.new_page(), ada.base, touch=True).open(f"r/{ada.code}")
    place(tab), place(ben), place(ada)
    expect(moves(tab)).to_have_count(3)


def test_a_move_and_notes_made_offline_survive_a_reload(pair, server):
    ada, ben = pair
    aim(ada)
    server.kill()
    ada.sees("Reconnecting")
    ada.tap("Ask")
    ada.sees("Sending your move")
    expect(ada.button("Back")).to_have_count(0)
    ada.tap(cell(ada, 7))
    ada.page.get_by_label("Your notes").fill("typed a moment ago")
    address = ada.page.url
    ada.page.goto("about:blank")
    server.start()
    ada.page.goto(address)
    ben.sees("Your turn")
    expect(cell(ada, 7)).to_contain_text("crossed out")
    expect(ada.page.get_by_label("Your notes")).to_have_value("typed a moment ago")


def test_a_connection_that_goes_silent_is_replaced_and_the_move_arrives(device, new_room):
    ada, lines = device(), []

    def relay(page_side):
        line, server_side = {"dead": False}, page_side.connect_to_server()
        lines.append(line)
        page_side.on_message(lambda frame: line["dead"] or server_side.send(frame))
        server_side.on_message(lambda frame: line["dead"] or page_side.send(frame))
        page_side.on_close(lambda *_: None)  # The server never hears that it closed.

    ada.page.route_web_socket(re.compile("/ws$"), relay)
    ada.join(new_room(), "Ada").tap("Play with a bot")
    ada.tap("Start the game")
    aim(ada)
    lines[-1]["dead"] = True
    ada.tap("Ask")
    expect(moves(ada).filter(has_text="Your Helper")).to_have_count(1)
    assert len(lines) > 1


def test_the_host_hands_a_lost_seat_to_a_latecomer_then_to_a_bot_and_back(pair, device):
    ada, ben = pair
    code = ada.code
    ben.tap(cell(ben, 7))
    ben.say("battery low")
    ben.page.goto("about:blank")
    place(ada)
    ada.sees("Ben is not connected")
    new = device().join(code, "Cy")
    new.sees("This game started without you")
    new.does_not_see(BENS_SECRET)

    ada.tap("Seats")
    ada.check()
    seat_button(ada, "Ben", "Hand over…")
    ada.tap("Cy")
    new.sees("Cy now plays Ben’s seat")
    expect(cell(new, 7)).to_contain_text("crossed out")
    place(new)

    seat_button(ada, "Ben (Cy)", "Hand over…")
    ada.tap("A bot")
    new.does_not_see(BENS_SECRET)
    ben.open(f"r/{code}").sees("A bot is playing your seat")
    seat_button(ada, "Ben", "Give it back")
    ben.sees(BENS_SECRET)


def test_someone_whose_phone_died_is_back_in_their_seat_in_one_tap(pair, device):
    ada, ben = pair
    ben.page.goto("about:blank")
    new = device().join(ada.code, "ben")
    new.sees("Are you the Ben who was here before?")
    new.does_not_see(BENS_SECRET)
    ada.sees("Is ben 2 really Ben")
    ada.tap("Yes, it’s them")
    new.sees(BENS_SECRET)
    ada.sees("Ben is back, on a new device")
    place(ada), place(new)


def test_the_host_pauses_and_skips(pair):
    ada, ben = pair
    place(ada)
    ada.tap("Menu")
    ada.tap("Pause the game")
    ben.sees("The game is paused")
    expect(ben.page.locator(".rr-playable")).to_have_count(0)
    ada.tap("Resume")
    ada.tap("Menu")
    ada.tap("Skip turn")
    ben.sees("A bot plays this turn for Ben")
    ben.sees("Ada’s turn")


WATCH_FOR_TILES_UNDER_PASS = """() => {
    window.exposed = false;
    const look = () => document.querySelector(".rr-rows") && document.body.textContent.includes("Pass to");
    const watcher = new MutationObserver(() => (window.exposed ||= !!look()));
    watcher.observe(document.body, { subtree: true, childList: true });
}"""


def test_one_device_holds_two_seats_behind_a_cover(device, new_room):
    phone = device().join(new_room(deal=FOR_TWO), "Ada")
    phone.tap("Share this device")
    phone.submit("Their name", "Ben")
    phone.tap("Start the game")
    phone.sees("Pass to Ada")
    expect(phone.page.locator(".rr-rows")).to_have_count(0)
    phone.check()
    phone.tap("Show Ada’s seat")
    phone.sees(ADAS_SECRET)
    phone.does_not_see(BENS_SECRET)
    phone.page.evaluate(WATCH_FOR_TILES_UNDER_PASS)
    place(phone)
    phone.sees("Everyone else, look away")
    phone.sees("Ada’s Helper")
    phone.check()
    phone.tap("Show Ada’s seat")
    phone.sees(ADAS_SECRET)
    phone.tap("Hide my screen")
    expect(phone.page.locator(".rr-rows")).to_have_count(0)
    assert phone.page.evaluate("window.exposed") is False
    phone.tap("Show Ben’s seat")
    phone.sees(BENS_SECRET)
    phone.does_not_see(ADAS_SECRET)
    place(phone)
    phone.page.reload()
    phone.sees("Pass to Ada")

    phone.tap("Show Ben’s seat")
    phone.tap("Menu")
    seat_button(phone, "Ben", "Hand over…")
    phone.tap("A bot")
    phone.sees("A bot now plays Ben’s seat")
    phone.close_sheet()
    phone.sees("Pass to Ada")
    phone.does_not_see(ADAS_SECRET)


def test_the_lobby_says_why_it_cannot_start_and_lets_the_host_manage_people(device):
    ada = device().host("Ada")
    ada.sees("It takes 2 to play")
    expect(ada.button("Start the game")).to_be_disabled()
    ben, cy = device().join(ada.code, "Ben"), device().join(ada.code, "Cy")
    ada.choose("Expert", "Mode")
    ben.sees("everyone must guess right")
    ada.tap("Change game")
    ada.sees("Works for everyone here")
    ada.check()
    ada.close_sheet()

    ada.tap("Options for Cy")
    ada.tap("Remove from the room")
    ada.sees("Remove Cy?")
    ada.check()
    ada.tap("Yes")
    cy.sees("The host has removed you")
    cy.page.reload()
    cy.sees("The host has removed you")
    expect(cy.button("Join")).to_have_count(0)
    cy.check()
    ada.check()
    ada.tap("Let back in")
    cy.sees("The host has let you back in")
    cy.tap("Just watch")
    cy.sees("You are watching")
    ada.tap("Options for Ben")
    ada.tap("Make host")
    ada.tap("Yes")
    ada.sees("Waiting for Ben to start")
    ben.tap("Menu")
    ben.tap("Leave the room")
    ben.tap("Yes")
    ben.sees("Got a room code?")
    expect(ada.button("Start the game")).to_be_disabled()
