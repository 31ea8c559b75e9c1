"""Fingers, keyboards, clocks, alerts and awkward screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.runaway import HELPER, aim, moves, place
from tests.browser.screen import DESKTOP
from tests.support.deals import FOR_TWO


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
    ada.page.wait_for_function("() => !document.documentElement.classList.contains('settling')")
    ada.page.touchscreen.tap(*spot)
    ada.sees("Your turn")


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
    ben.page.wait_for_function("() => window.buzzes === 1")
    ben.tap("Menu")
    ben.tap("Mute")
    ben.close_sheet()
    place(ben), place(ada), place(ben)
    assert ben.page.evaluate("window.buzzes") == 1


def test_a_move_can_be_made_by_keyboard_alone(device, new_room):
    ada = device(DESKTOP, reduced_motion="reduce").join(new_room(deal=FOR_TWO), "Ada")

    def tab_to_and_press(target):
        expect(target).to_be_enabled()
        for _ in range(80):
            if target.evaluate("(element) => element === document.activeElement"):
                return ada.page.keyboard.press("Enter")
            ada.page.keyboard.press("Tab")
        return pytest.fail(f"The keyboard never reached {target}.")

    for name in ("Play with a bot", "Start the game", HELPER, re.compile("^Bolt’s 2nd robot"), "Ask"):
        tab_to_and_press(ada.button(name).first)
    expect(moves(ada).last).to_have_text(
        "Your Helper 4 asked, “What is Bolt’s 2nd robot like?” Yellow or blue, and divisible by 3."
    )
    assert ada.page.evaluate("document.getAnimations().length") == 0
    ada.check()


def test_the_back_button_closes_a_sheet_before_it_leaves_the_room(device):
    ada = device().host("Ada")
    ada.tap("Chat")
    ada.page.go_back()
    expect(ada.page.get_by_role("dialog")).to_have_count(0)
    ada.sees("Room code")
    ada.tap("Menu")
    ada.close_sheet()
    ada.page.go_back()
    ada.sees("Got a room code?")


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (844, 390)], ids=str)
def test_with_five_seats_a_small_or_sideways_phone_shows_your_row_and_your_hand(device, size):
    ada = device()
    ada.page.set_viewport_size({"width": size[0], "height": size[1]})
    ada.host("Ada")
    for name in ("Bolt", "Gizmo", "Sprocket", "Widget"):
        ada.tap("Add a bot")
        ada.sees(name)
    ada.tap("Start the game")
    expect(ada.button(HELPER).last).to_be_in_viewport(ratio=1)
    expect(ada.button(re.compile("^Your 2nd robot"))).to_be_in_viewport(ratio=1)
    aim(ada)
    expect(ada.button("Ask")).to_be_in_viewport(ratio=1)
    expect(ada.page.locator(".rr-chosen")).to_be_in_viewport(ratio=0.9)
    ada.check()
