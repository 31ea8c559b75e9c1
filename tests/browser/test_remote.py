"""A TV with only a remote control: four arrows and OK."""

import re

from playwright.sync_api import expect

from robotnight.server.codes import ALPHABET
from tests.browser.screen import DESKTOP, HOST_NAME

COLUMNS = 6


def press(tv, *keys):
    for key in keys:
        tv.page.keyboard.press(key)


def focused(tv):
    """Gives the text of the control that has the focus, which must show."""
    control = tv.page.locator(":focus")
    expect(control).to_have_css("outline-style", "solid")
    return control.text_content().strip()


def pick(tv, letters):
    for letter in letters:
        (row, column), (to_row, to_column) = (divmod(ALPHABET.index(each), COLUMNS) for each in (focused(tv), letter))
        press(tv, *["ArrowDown"] * (to_row - row), *["ArrowUp"] * (row - to_row))
        press(tv, *["ArrowRight"] * (to_column - column), *["ArrowLeft"] * (column - to_column), "Enter")


def test_a_remote_enters_a_code_at_the_address_that_the_host_is_told(device, server):
    ada = device().host("Ada")
    ada.sees(f"On a TV’s browser, open {HOST_NAME}:{server.port}/tv")
    tv = device(DESKTOP).open()
    tv.page.wait_for_load_state("networkidle")
    press(tv, "ArrowDown")
    expect(tv.button("Show a room on this TV")).to_be_focused()
    press(tv, "Enter")
    expect(tv.page).to_have_url(f"{tv.base}/tv")
    expect(tv.page.locator(".code-keys button")).to_have_text([*ALPHABET, "Delete"])
    pick(tv, "SHHH")
    tv.sees("There is no room SHHH")
    tv.check()
    pick(tv, "B")
    press(tv, *["ArrowDown"] * 3, "Enter", "ArrowUp")
    pick(tv, ada.code)
    tv.sees("Ada is the host")
    expect(tv.button("Sound")).to_be_visible()  # Those presses have turned it on.
    ada.does_not_see("On a TV’s browser")


def test_a_remote_reaches_the_lobbys_buttons_and_the_sounds_prompt_covers_none_of_them(device, new_room):
    tv = device(DESKTOP)
    tv.page.add_init_script("Object.defineProperty(AudioContext.prototype, 'state', {get: () => 'suspended'})")
    tv.open(f"r/{new_room()}/table").sees("Run it without playing")
    prompt = tv.button(re.compile("for sound")).bounding_box()
    last = tv.page.locator(".tv-caption > :last-child").bounding_box()
    assert last["x"] + last["width"] <= prompt["x"]
    press(tv, "ArrowDown")
    assert "for sound" in focused(tv)
    press(tv, "ArrowLeft", "ArrowLeft", "Enter")
    tv.sees("same Wi-Fi")
    press(tv, "ArrowUp", "Enter")
    assert focused(tv) == "Next"
    tv.sees("2 of")
