"""Inhuman Conditions, played by tapping."""

import re
from contextlib import suppress

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

GAME = "inhuman-conditions"


def at_step(screen, title):
    expect(screen.page.locator(".ic-step h2, .ic-marquee h2")).to_contain_text(title)


def pick(screen, verb, containing=""):
    """Taps the first card on offer with that verb and those words in its heading, and gives the heading."""
    heading = screen.page.locator(".ic-typed, .ic-kind, strong", has_text=containing)
    offered = screen.page.locator(".ic-pick", has=screen.page.locator(".ic-verb", has_text=verb))
    card = offered.filter(has=heading).first
    words = card.locator(heading).first.inner_text()
    screen.tap(card)
    return words


def pad(screen, index):
    return screen.page.locator(".ic-pad").nth(index)


def tap_pad(screen, index, shows):
    screen.tap(pad(screen, index))
    expect(pad(screen, index).locator("b")).to_have_text(shows)


def type_line(screen, text):
    screen.submit("Your line", text)
    expect(screen.page.get_by_label("Your line")).to_have_value("")


def key_on(screen):
    return re.findall("[A-F]", screen.page.locator(".ic-key").first.inner_text())[:6]


def after(key, letter, steps=1):
    return key[(key.index(letter) + steps) % len(key)]


def calibrate_by_voice(investigator):
    for done in range(3):
        expect(investigator.page.get_by_role("img", name=f"Performed {done} of 3 times")).to_be_visible()
        investigator.tap("That counts")


def ask_the_maze(investigator):
    """Gives the key, and the right answer."""
    key = key_on(investigator)
    return key, after(key, re.search("after ([A-F])", pick(investigator, "Ask", "just after"))[1])


def sign_and_start(investigator, suspect):
    suspect.tap("Sign the form")
    investigator.tap("Start the clock")
    at_step(suspect, "Questioning")


def skip_to(screen, title):
    heading = screen.page.locator(".ic-step h2")
    while title not in heading.inner_text():
        with suppress(Timeout):  # The clock may run out by itself, and take the button with it.
            screen.button("Skip 45 s").tap(timeout=2000)
