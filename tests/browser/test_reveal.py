"""An ending is played in beats. The pages' clocks stand still, and move only when a test moves them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP
from tests.support.deals import FOR_TWO, guess, place_every_helper
from tests.support.wire import Site, play_out

BEATS = [
    "The guesses are in. Who ran away?",
    "Ada says 9.",
    "Ben says 7.",
    "And the Runaway is…",
    "Robot 7!",
    "Only Ben was right.",
    "Psst, Ada: you were holding 9 yourself. It happens!",
    "Robot 7 gets away! You needed 2 right guesses.",
]
STEP_MS = 200


@pytest.fixture
def site(server):
    with Site(server.url) as site:
        yield site


def with_endings(device, **settings):
    screen = device(endings=True, every_frame=True, reduced_motion="reduce", **settings)
    screen.page.clock.set_fixed_time(0)
    return screen


def step(screen):
    """Moves a page's clock on, and returns what a screen reader is then told."""
    screen.page.clock.run_for(STEP_MS)
    return re.sub("[\u2063\u2068\u2069]", "", screen.page.locator(".reveal [role=status]").text_content())


def test_phones_follow_the_tv_beat_by_beat_until_a_reload_or_the_host_ends_it(device, new_room, site):
    code = new_room(deal=FOR_TWO)
    tv = with_endings(device, kind=DESKTOP).open(f"r/{code}/table")
    ada, ben = (with_endings(device).join(code, name) for name in ("Ada", "Ben"))
    tv.sees("Ben")
    seats = [site.connect(code, phone.token) for phone in (ada, ben)]
    seats[0].do("start")
    place_every_helper(*seats)
    seats[0].do("act", action=guess(9))
    for screen in (tv, ada, ben):
        screen.sees("Waiting for Ben" if screen is not ben else "Time to guess")
        screen.page.clock.pause_at(0)
    assert seats[1].do("act", action=guess(7)).state["outcome"]["reason"] == "escaped"

    for screen in (tv, ada, ben):
        expect(screen.page.locator(".reveal .rr-back")).to_have_count(2)
        assert not re.search(r"\b[79]\b|got away|gets away|right|Points", screen.page.locator("main").text_content())
    expect(ben.button("Skip")).to_have_count(0)

    on_tv, on_phone = [], []
    while BEATS[-1] not in on_phone:
        on_tv.append(step(tv)), on_phone.append(step(ada))
    for told in (on_tv, on_phone):
        assert [*dict.fromkeys(filter(None, told))] == BEATS
    assert all(0 < on_phone.index(beat) - on_tv.index(beat) <= 2 for beat in BEATS[1:])

    ben.page.clock.resume()
    ben.page.reload()
    expect(ben.page.locator(".rr-result, .reveal")).to_be_visible()
    assert ben.page.locator(".reveal").count() == 0
    tv.sees(BEATS[-1])
    ada.tap("Skip")
    for screen in (tv, ada):
        screen.sees("The Runaway was robot 7")


def test_alone_a_tap_anywhere_skips_the_ending(device, new_room, site):
    ada = with_endings(device).join(code := new_room(deal=FOR_TWO), "Ada")
    ada.tap("Play with a bot")
    ada.tap("Start the game")
    ada.sees("Your turn")
    ada.page.clock.pause_at(0)
    play_out(site.connect(code, ada.token))
    expect(ada.page.locator(".reveal .rr-wanted")).to_be_attached()
    for _ in range(3):
        told = step(ada)
    assert told == "Robot 7!"
    ada.page.touchscreen.tap(100, 200)
    ada.sees("The Runaway was robot 7")
