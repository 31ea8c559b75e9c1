"""Playing The Runaway Robot by tapping."""

import re

from playwright.sync_api import expect

HELPER = re.compile(r"^Helper \d+, asks")


def moves(screen):
    return screen.page.locator(".rr-log li")


def cell(screen, number):
    return screen.page.locator(".rr-play .rr-board").get_by_role("button", name=re.compile(f"^{number}, ")).first


def aim(screen):
    screen.tap(screen.page.locator(".rr-playable").first)
    screen.tap(screen.page.locator(".rr-target").last)


def place(screen):
    """Waits for this screen's turn, and plays its first Helper on the last face-down robot."""
    screen.sees("Your turn")
    name = screen.button(HELPER).first.locator(".unseen").text_content()
    aim(screen)
    screen.tap("Ask")
    expect(screen.button("Ask")).to_have_count(0)
    screen.does_not_see("Sending your move")
    expect(screen.button(name)).to_have_count(0)


def guess(screen, number=None):
    screen.tap("Guess the Runaway")
    screen.tap(cell(screen, number) if number else screen.page.locator(".rr-cell:enabled").first)
    screen.tap(re.compile(r"^Lock in \d+"))
    screen.sees(re.compile(r"You guessed|The Runaway was"))


def play_lesson(screen, at_each_step=lambda: None):
    """Does what the coach says, and no more."""
    for _ in range(3):
        expect(screen.button("Next")).to_be_visible()
        at_each_step()
        screen.tap("Next")
    for helper in (11, 7, None, 16):
        if helper is None:
            screen.sees("Only 10 fits")
            at_each_step()
            screen.tap(re.compile("can be flipped"))
            screen.tap("Flip it over")
            continue
        screen.sees(re.compile(f"[Tt]ap Helper {helper}"))
        at_each_step()
        screen.tap(re.compile(f"^Helper {helper},"))
        screen.tap(screen.page.locator(".rr-target"))
        screen.sees("Tap Ask")
        expect(screen.page.locator(".rr-possible").first).to_be_visible()
        at_each_step()
        screen.tap("Ask")
    for _ in range(2):
        screen.sees("Your choice now")
        place(screen)
    screen.sees("just one robot is still bright")
    at_each_step()
    bright = screen.page.locator(".rr-cell:not(.rr-seen, .rr-ruled)")
    guess(screen, int(bright.text_content().split(",")[0]))
