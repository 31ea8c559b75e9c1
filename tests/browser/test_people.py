"""Namesakes, stand-in hosts, and getting a seat back."""

import pytest
from playwright.sync_api import expect

from tests.browser.runaway import place
from tests.support.threaded import serving

BENS_SECRET = "6, yellow circle, face down"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), host_grace_seconds=0) as site:
        site.port = site.url.rpartition(":")[2]
        yield site


def test_a_wrong_yes_is_undone_and_the_real_player_gets_back_in_by_waiting_at_the_door(pair, device):
    ada, ben = pair
    ben.page.goto("about:blank")
    place(ada)
    ada.sees("Ben is not connected")
    other = device().join(ada.code, "Ben")
    ada.sees("Is Ben 2 really Ben")
    ada.check(), other.check()
    ada.tap("Yes, it’s them")
    other.sees(BENS_SECRET)
    ben.open(f"r/{ada.code}").sees("Another device has been let in under your name")
    ada.check(), ben.check()
    ada.tap("Menu")
    ada.tap("Options for Ben")
    ada.tap("Undo: Ben 2 is not Ben")
    ada.tap("Yes")
    ben.sees(BENS_SECRET)
    other.sees("This game started without you")
    other.does_not_see(BENS_SECRET)
    other.check()


def test_a_no_ends_the_question_and_whoever_watches_has_a_button_to_play(pair, device):
    ada, ben = pair
    ben.page.goto("about:blank")
    place(ada)
    ada.sees("Ben is not connected")
    other = device().join(ada.code, "Ben")
    ada.tap("No, someone else")
    other.sees("This game started without you")
    ada.tap("Seats")
    ada.tap(ada.page.locator(".seats li").filter(has_text="Ben").get_by_role("button", name="Hand over…"))
    ada.tap("Ben 2")
    ben.open(f"r/{ada.code}").sees("Ben 2 is playing your seat")
    ben.check()
    ben.tap("Take it back")
    ben.sees(BENS_SECRET)
    ada.tap("Options for Ben 2")
    ada.tap("Sit out and watch")
    other.sees("The host has asked you to watch")
    other.check()
    other.tap("Play next game")
    other.sees("You are in line for a seat")


def test_a_stand_in_is_offered_nothing_that_would_be_refused(pair):
    ada, ben = pair
    ada.page.goto("about:blank")
    ben.sees("you are the host until they are back")
    ben.check()
    ben.tap("Menu")
    ben.sees("Only the host’s original device can delete the room")
    expect(ben.button("Delete the room")).to_have_count(0)
    ben.tap("Options for Ada")
    expect(ben.button("Sit out and watch")).to_be_visible()
    expect(ben.button("Remove from the room").or_(ben.button("Make host")).or_(ben.button("Rename"))).to_have_count(0)
