"""Each scenario of Inhuman Conditions to its end in Chromium, with a TV."""

import pytest
from playwright.sync_api import expect

from tests.browser import inhuman
from tests.browser.inhuman import GAME, after, at_step, pick, skip_to, type_line
from tests.browser.screen import TV
from tests.support.wire import Site, wait_for

JANITORS_ON_THE_RIGHT = """[...document.querySelectorAll(".ic-broom")]
    .filter((broom) => broom.getBoundingClientRect().right > innerWidth / 2).length"""


@pytest.fixture
def site(server):
    with Site(server.url) as reached:
        yield reached


def take_turn(client):
    """Someone without a browser does the first thing on offer, once the game waits for them."""
    client.until(lambda: client.state["seat"] in client.state["to_act"] and client.view).move()


def test_calibration_night_by_voice(device, new_room):
    code = new_room(game=GAME, options={"skip_ahead": True})
    phones = [device().join(code, name) for name in ("Ada", "Ben", "Cy")]
    ada, ben, cy = phones
    tv = device(TV).open(f"r/{code}/table")
    ada.choose("Calibration Night", "Scenario")
    ada.tap("Start the game")
    for left in (3, 2):
        for phone in phones:
            expect(phone.page.locator(".ic-pick")).to_have_count(left)
        ada.check()
        for phone in phones:
            pick(phone, "Keep")
    for phone in phones:
        pick(phone, "Discard")
    for phone in phones:
        pick(phone, "Choose")
    ada.tap("Start the clock")
    ada.tap("Let the next player ask")
    cy.sees("Ben asks.")
    ben.check()
    tv.check()
    skip_to(ada, "Final statements")
    for phone in phones:
        phone.tap("That is my statement")
    at_step(ada, "The vote")
    ada.check()
    for phone, choice in zip(phones, ("Ben", "Cy", "Ada"), strict=True):
        pick(phone, "Vote", choice)
    expect(ada.page.locator(".ic-scores")).to_be_visible()
    if not ada.page.locator(".ic-verdict").count():
        ada.check()
        for phone in phones:
            pick(phone, "Vote")
    for screen in (ada, tv):
        screen.sees("Calibration complete")
        expect(screen.page.locator(".ic-face-up, .ic-front")).to_have_count(9)
        screen.check()


def test_the_great_debate_by_text(device, site):
    code = site.room(GAME, options={"scenario": "great-debate", "talk": "text"})
    ada, ben = device().join(code, "Ada"), device().join(code, "Ben")
    cy, di = site.join(code, "Cy"), site.join(code, "Di")
    eve, tv = device().join(code, "Eve"), device(TV).open(f"r/{code}/table")
    ada.tap("Start the game")
    ada.tap(ada.page.get_by_text("Write your own"))
    ada.page.get_by_label("The job").fill("Keeper of the <Remote>")
    ada.check()
    ada.submit("What the voters want", "Fairness")
    tv.sees("Running for Keeper of the <Remote>.")
    pick(ada, "Choose")
    key = inhuman.key_on(ada)
    pick(ada, "Ask", "after A")
    for steps in (1, 4):
        ben.tap(after(key, "A", steps))
        for more, rival in enumerate((cy, di), start=1):
            rival.until(lambda rival=rival: rival.view and rival.state["to_act"] == [rival.state["seat"]])
            rival.do("act", action={"type": "letters", "letters": after(key, "A", steps + more)})
    for verb in ("Discard", "Choose"):
        pick(ben, verb)
        for rival in (cy, di):
            take_turn(rival.sync())

    pick(ada, "Call", "Ben")
    type_line(ben, "I am Ben, and I will share the remote.")
    eve.tap("Cheer")
    for _ in range(4):
        eve.tap("+15 s")
    tv.sees("1 cheer")
    for screen in (ada, ben, eve, tv):
        screen.check()
    ben.tap("That is my speech")
    for name in ("Cy", "Di"):
        ada.tap(f"Call {name}")
        ada.tap("End speech")
    for name, first in (("Ben", "Cy"), ("Cy", "Ben"), ("Di", "Cy")):
        ada.tap(f"Call {name}")
        ada.sees(f"Question {name}.")
        if name == "Ben":
            ada.tap(ada.page.locator(".ic-question").first)
            ben.tap("Offer to stop")
            ada.sees("Ben offers to stop.")
            ada.check()
        ada.tap("End turn")
        ada.tap(f"Call {first}")
        ada.sees(f"{first} questions {name}.")
        ada.tap("End turn")
        ada.does_not_see(f"{first} questions {name}.")
        ada.tap("End turn")
    for name in ("Di", "Cy", "Ben"):
        ada.tap(f"Call {name}")
        ada.tap("End speech")
    at_step(ada, "The accusation")
    ada.check()
    pick(ada, "Accuse", "Di")
    pick(eve, "Vote", "Ben")
    di.until(lambda: di.view["step"] == "election").do("act", action={"type": "choose", "seat": 2})
    ada.sees("you pick the winner")
    pick(ada, "Vote", "Ben")
    eve.sees("You win")
    for screen in (ben, tv):
        expect(screen.page.locator(".ic-verdict, .ic-finding")).to_contain_text("Ben")
        screen.check()


def test_two_roombas_by_text_with_three_investigators(device, site):
    code = site.room(GAME, options={"scenario": "two-roombas", "talk": "text", "skip_ahead": True})
    ada, ben = device().join(code, "Ada"), site.join(code, "Ben")
    cy, di = device().join(code, "Cy"), device().join(code, "Di")
    janitors = [site.join(code, name) for name in ("Eve", "Flo", "Gus")]
    tv = device(TV).open(f"r/{code}/table")
    ada.tap("Start the game")
    ada.tap(ada.page.get_by_label("I don’t like this one").first)
    ada.check()
    ada.tap("Replace that one")
    for phone in (cy, di):
        phone.tap("Keep both")
    for client in (ben, *janitors):
        take_turn(client)
    di.sees("Start at A.")
    for letter in "BCD":
        di.tap(letter)
    for client in janitors:
        take_turn(client.sync())

    for round_number in (1, 2, 3):
        ada.tap("My room is ready")
        take_turn(ben.sync())
        at_step(ada, f"Round {round_number} of 3")
        if round_number == 1:
            type_line(ada, "Who left the mop out?")
            ada.choose("Whisper in A", "Say it to")
            type_line(ada, "Tell Ben to send me nobody.")
            cy.sees("Tell Ben to send me nobody.")
            for screen in (ada, cy, di, tv):
                screen.check()
            cy.tap("Walk to Room B")
            type_line(cy, "Good evening, room B.")
            wait_for(lambda: ben.sync().view["lines"])
            assert [line["text"] for line in ben.view["lines"]] == ["Good evening, room B."]
            for screen in (di, tv):
                screen.does_not_see("Tell Ben")
            ada.tap("Who leaves?")
            ada.tap(ada.page.locator(".ic-room.a .button").first)
            ada.sees("Leaving")
            expect(ada.page.locator(".ic-room .button")).to_have_count(1)
            ada.check()
            ada.close_sheet()
        skip_to(ada, "The decision" if round_number == 3 else "Before round")
        tv.page.wait_for_function(f"() => ({JANITORS_ON_THE_RIGHT}) === 3")
    ada.tap("Set Room A free")
    cy.sees("Ada would set Room A free.")
    cy.check()
    cy.tap("Set Room A free")
    ben.do("act", action={"type": "free", "room": "a"})
    for screen in (di, tv):
        screen.sees("Room A was set free")
        screen.check()
