"""Keeping, sharing and handing over seats."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.runaway import HELPER, aim, cell, moves, place
from tests.browser.screen import DESKTOP, Screen

DEAL = {"runaway": 7, "rows": [[1, 3, 9, 15, 18], [2, 6, 11, 13, 19]], "hands": [[4, 5, 8, 10, 20], [12, 14, 16, 17]]}
ADAS_SECRET, BENS_SECRET = "3, green square, face down", "6, yellow circle, face down"


@pytest.fixture
def pair(device, new_room):
    code = new_room(deal=DEAL)
    ada, ben = device().join(code, "Ada"), device().join(code, "Ben")
    ada.tap("Start the game")
    ben.sees("Ada’s turn")
    return ada, ben


def seat_button(host, name, button):
    host.tap(host.page.locator(".seats li").filter(has_text=name).get_by_role("button", name=button))


def test_two_tabs_on_one_seat_both_work(pair):
    ada, ben = pair
    tab = Screen(ada.page.context.new_page(), ada.base, touch=True).open(f"r/{ada.code}")
    place(tab), place(ben), place(ada)
    expect(moves(tab)).to_have_count(3)


def test_a_double_tap_acts_once(pair):
    ada, _ = pair
    aim(ada)
    ada.button("Ask").evaluate("(button) => { button.click(); button.click(); }")
    ada.say("done")
    expect(moves(ada)).to_have_count(1)
    assert ada.page.locator(".toast.error").count() == 0


def test_the_second_half_of_a_double_tap_does_not_press_what_has_come_under_the_finger(device):
    ada = device()
    ada.page.clock.install()
    ada.host("Ada")
    ada.page.clock.run_for(1000)
    ada.page.clock.pause_at(ada.page.evaluate("Date.now() / 1000") + 1)  # However slow the machine, no time passes.
    box = ada.button("Play with a bot").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    ada.page.touchscreen.tap(*spot)
    expect(ada.button("Start the game")).to_be_enabled()
    ada.page.touchscreen.tap(*spot)
    ada.page.clock.resume()
    ada.say("still here")
    expect(ada.button("Start the game")).to_be_visible()
    ada.page.wait_for_function("!document.documentElement.classList.contains('settling')")
    ada.page.touchscreen.tap(*spot)
    ada.sees("Your turn")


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
    expect(moves(ada).filter(has_text="You played")).to_have_count(1)
    assert len(lines) > 1


def test_the_host_hands_a_lost_seat_to_a_new_phone_then_to_a_bot_and_back(pair, device):
    ada, ben = pair
    code = ada.code
    ben.tap(cell(ben, 7))
    ben.say("battery low")
    ben.page.goto("about:blank")
    place(ada)
    ada.sees("Ben is not connected")
    new = device().join(code, "ben")
    new.sees("will play in the next game")
    new.does_not_see(BENS_SECRET)

    ada.tap("Seats")
    ada.check()
    seat_button(ada, "Ben", "Hand over…")
    ada.tap("ben 2")
    new.sees("ben 2 now plays Ben’s seat")
    expect(cell(new, 7)).to_contain_text("crossed out")
    place(new)

    seat_button(ada, "Ben (ben 2)", "Hand over…")
    ada.tap("A bot")
    new.does_not_see(BENS_SECRET)
    ben.open(f"r/{code}").sees("Someone is standing in for you")
    seat_button(ada, "Ben", "Give it back")
    ben.sees(BENS_SECRET)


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


def test_one_device_holds_two_seats_behind_a_cover(device, new_room):
    phone = device().join(new_room(deal=DEAL), "Ada")
    phone.tap("Share this device")
    phone.submit("Their name", "Ben")
    phone.tap("Start the game")
    phone.sees("Pass to Ada")
    expect(phone.page.locator(".rr-rows")).to_have_count(0)
    phone.check()
    phone.tap("I’m Ada: show my seat")
    phone.sees(ADAS_SECRET)
    phone.does_not_see(BENS_SECRET)
    place(phone)
    phone.sees("Everyone else, look away")
    expect(phone.page.locator(".rr-rows")).to_have_count(0)
    phone.tap("I’m Ben: show my seat")
    phone.sees(BENS_SECRET)
    phone.does_not_see(ADAS_SECRET)
    place(phone)
    phone.page.reload()
    phone.sees("Pass to Ada")

    phone.tap("I’m Ben: show my seat")
    phone.tap("Menu")
    seat_button(phone, "Ben", "Hand over…")
    phone.tap("A bot")
    phone.sees("A bot now plays Ben’s seat")
    phone.close_sheet()
    phone.sees("Pass to Ada")
    phone.does_not_see(ADAS_SECRET)


def test_a_turn_timer_is_right_on_a_phone_whose_clock_is_wrong(device, new_room):
    ada = device()
    ada.page.clock.set_system_time("2001-02-03T04:05:06")
    ada.join(new_room(), "Ada").tap("Play with a bot")
    ada.choose("2 min", "Turn timer")
    ada.tap("Start the game")
    expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r" (120|11\d|10\d) s left"))
    ada.page.clock.set_system_time("2040-01-01T00:00:00")
    shown = ada.page.get_by_role("timer").text_content()
    expect(ada.page.get_by_role("timer")).not_to_have_text(shown)
    expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r" (11\d|10\d|[6-9]\d) s left"))


def test_your_turn_changes_the_title_and_buzzes_unless_muted(pair):
    ada, ben = pair
    ben.page.evaluate("window.buzzes = 0; navigator.vibrate = () => window.buzzes++; 0")
    expect(ben.page).not_to_have_title(re.compile("Your turn"))
    place(ada)
    expect(ben.page).to_have_title(re.compile("Your turn"))
    ben.page.wait_for_function("window.buzzes === 1")
    ben.tap("Menu")
    ben.choose("Off", "Sound and buzz")
    ben.close_sheet()
    place(ben), place(ada), place(ben)
    assert ben.page.evaluate("window.buzzes") == 1


def test_a_move_can_be_made_by_keyboard_alone(device, new_room):
    ada = device(DESKTOP, reduced_motion="reduce").join(new_room(deal=DEAL), "Ada")

    def tab_to_and_press(target):
        expect(target).to_be_enabled()
        for _ in range(80):
            if target.evaluate("(element) => element === document.activeElement"):
                return ada.page.keyboard.press("Enter")
            ada.page.keyboard.press("Tab")
        return pytest.fail(f"The keyboard never reached {target}.")

    for name in ("Play with a bot", "Start the game", HELPER, re.compile("^Bolt’s 2nd robot"), "Ask"):
        tab_to_and_press(ada.button(name).first)
    expect(moves(ada).last).to_have_text("You played Helper 4: Bolt’s 2nd robot is yellow or blue, and divisible by 3.")
    assert ada.page.evaluate("document.getAnimations().length") == 0
    ada.check()


def test_the_lobby_says_why_it_cannot_start_and_lets_the_host_manage_people(device):
    ada = device().host("Ada")
    ada.sees("It takes 2 to play")
    expect(ada.button("Start the game")).to_be_disabled()
    ben, cy = device().join(ada.code, "Ben"), device().join(ada.code, "Cy")
    ada.choose("Expert", "Mode")
    ben.sees("everyone must guess right")
    ada.tap("Change game")
    ada.sees("Seats everyone here")
    ada.check()
    ada.close_sheet()

    ada.tap("Options for Cy")
    ada.tap("Remove from the room")
    cy.sees("You are no longer in this room")
    cy.tap("Just watch")
    cy.sees("You are watching")
    ada.tap("Options for Ben")
    ada.tap("Make host")
    ada.sees("Waiting for Ben to start")
    ben.tap("Menu")
    ben.tap("Leave the room")
    ben.tap("Yes")
    ben.sees("Got a room code?")
    expect(ada.button("Start the game")).to_be_disabled()
