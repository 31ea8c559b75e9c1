"""Undercover on real tiles: three phones in the browser, and the rest of the class on bare sockets."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import TV
from tests.support.wire import Site

OTHERS = ["Di", "Eve", "Flo", "Gil", "Hal", "Ian", "Jo"]
HOLD = "Hold to see your role"
ROLE = re.compile("You are an? ")


@pytest.fixture
def gather(device, new_room, server):
    with Site(server.url) as site:

        def start(options, deal):
            code = new_room(game="undercover", options={"place": "ground", **options}, deal=deal)
            phones = [device().join(code, name) for name in ("Ada", "Ben", "Cy")]
            others = [site.join(code, name) for name in OTHERS]
            phones[0].sees("Advice for 10 people")
            phones[0].tap("Start the game")
            phones[0].sees("Waiting for 10 players")
            for other in others:
                other.do("act", action={"type": "ready"})
            return phones

        yield start


def secret_of(screen):
    screen.does_not_see(ROLE)
    screen.button(HOLD).dispatch_event("pointerdown")
    screen.sees(ROLE)
    told = screen.page.locator(".uc-hold p").inner_text()
    screen.button(HOLD).dispatch_event("pointerup")
    screen.does_not_see(ROLE)
    return told


def page_of(screen):
    """All of it but the start tile, which is public, and the clock, which two phones may read a moment apart."""
    return re.sub(r"<details.*</details>|\d:\d\d", "", screen.page.locator("main").inner_html())


def test_a_game_of_stealth_is_dealt_recorded_and_scored(gather, device):
    ada, ben, cy = gather({"mode": "stealth-coop"}, {"people": [0, 1, 3], "cards": ["moss"]})
    table = device(TV).open(f"r/{ada.code}/table")
    table.sees("Who starts where")
    cy.sees(re.compile(r"Start on the \d+ in row"))
    cy.check()
    for phone in (ada, ben, cy):
        phone.tap("I’m on my tile")
    assert "You are an Assassin" in secret_of(ben)
    assert "You are a Robot" in secret_of(cy)

    for phone, partner, answer in ((ben, "Cy", "No tap"), (cy, "Ben", "I was tapped")):
        phone.tap("I shook hands")
        phone.tap(partner)
        phone.tap(answer)
        phone.sees("Noted.")
    assert "You are dead" in secret_of(cy)
    for phone in (ben, cy):
        phone.does_not_see("Go!")
    assert page_of(ben) == page_of(cy), "An Assassin's phone and a dead Robot's look the same."
    cy.check()
    table.check()

    cy.tap("An Officer asked me")
    cy.tap("Show my answer")
    expect(cy.page.locator(".uc-answer strong")).to_have_text("No")
    cy.tap("I’ve said it")
    for name, left in (("Ben", "3 balls"), ("Di", "2 balls")):
        table.sees(f"Ada · {left}")
        ada.tap("I threw")
        ada.tap(name)
        ada.tap("Yes, record it")
    for screen in (ada, ben, table):
        screen.sees("The Officers win!")
    table.sees("6 of 7 Robots alive")


def test_a_class_races_with_nothing_thrown(gather):
    ada, ben, cy = gather({"mode": "race", "school": True}, {"people": [0, 1, 3], "cards": ["moss"]})
    for phone in (ada, ben, cy):
        phone.tap("I’m on my tile")
    cy.tap("I’ve moved: time my wait")
    cy.sees("Wait… 1")
    for phone in (cy, ada):
        phone.tap("I pointed")
        phone.tap("Ben")
        phone.tap("Yes, record it")
    cy.sees("Your role can't point anyone out.")
    ben.sees("Turn round, and walk slowly to the start.")
    expect(ben.page.locator("main")).not_to_contain_text(re.compile("ball|thr[eo]w|backwards"))
    cy.tap("I’m over the line")
    cy.tap("Yes, record it")
    ada.sees("A Robot wins!")
    cy.sees("You won.")
