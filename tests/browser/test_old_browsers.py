"""What the client does in place of features that the oldest browsers lack. Here a current one is made to lack them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP


def test_a_sheet_opens_and_closes_without_dialogs(device, new_room):
    ada = device(DESKTOP)
    ada.page.add_init_script("delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close")
    ada.join(new_room(), "Ada")
    sheet = ada.page.get_by_role("dialog")
    for close in (ada.close_sheet, lambda: ada.page.keyboard.press("Escape"), lambda: ada.page.mouse.click(5, 5)):
        ada.tap("Menu")
        expect(sheet).to_be_in_viewport(ratio=0.99)
        ada.check()
        close()
        expect(sheet).to_have_count(0)
    ada.say("Hello")


def test_a_room_fills_the_screen_without_dvh(device, new_room):
    ada = device()
    ada.page.add_init_script("CSS.supports = () => false")
    ada.join(new_room(), "Ada")
    ada.page.set_viewport_size({"width": 360, "height": 500})
    ada.page.wait_for_function("() => document.documentElement.style.getPropertyValue('--screen-height') === '500px'")
    expect(ada.page.locator(".room")).to_have_css("height", "500px")


def test_a_browser_below_the_floor_is_told_so_and_nothing_else(device, new_room):
    ada = device()
    ada.page.add_init_script("delete window.BigInt64Array")  # As in iOS 14, which can read the client's code.
    ada.open(f"r/{new_room()}")
    expect(ada.page.locator("body")).to_have_text(re.compile("^This browser is too old.*device.$"), use_inner_text=True)


@pytest.mark.parametrize("answer", [{"body": "let let", "content_type": "text/javascript"}, {"status": 502}])
def test_a_client_that_cannot_be_read_or_fetched_leaves_a_sentence(device, answer):
    ada = device()
    ada.page.route("**/assets/main-*.js", lambda route: route.fulfill(**answer))
    ada.open().sees("Robot Night could not start")
    ada.errors.clear()
