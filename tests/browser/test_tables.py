"""A room that is split into tables, as its phones and its TV show it."""

import re

from playwright.sync_api import expect

from robotnight.games.runaway_robot.rules.tiles import NUMBERS
from tests.browser.runaway import guess, moves, place
from tests.browser.screen import TV
from tests.support.deals import place_every_helper
from tests.support.wire import Site

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gil", "Hal"]
RED, BLUE = "Red Rocket", "Blue Whale"


def table_row(screen, name):
    return screen.page.get_by_role("listitem", name=name)


def play_to_the_guess(server, phones):
    """More turns would show nothing new of the screens, so they go over the wire. Gives what each could guess."""
    with Site(server.url) as site:
        place_every_helper(*(seats := [site.connect(phone.code, phone.token) for phone in phones]))
        return [set(NUMBERS) - set(seat.sync().view["seen"]) for seat in seats]


def test_eight_phones_and_a_tv_play_one_deal_at_two_tables_through_a_restart(device, server, new_room):
    code = new_room(options={"mode": "simple"})
    tv = device(TV, reduced_motion="reduce").open(f"r/{code}/table")
    phones = [device(reduced_motion="reduce").join(code, name) for name in NAMES]
    red, blue = phones[::2], phones[1::2]
    ada, ben, cy = phones[:3]
    cy.sees("8 people: two tables of four")
    expect(ada.button("Start two tables")).to_be_visible()
    ada.does_not_see("Waiting for a seat")
    ada.tap(ada.page.get_by_role("checkbox", name="Same deal at every table"))
    ada.tap("Arrange the tables first")
    ben.sees("every table gets the same deal")
    expect(ben.page.locator(".your-table")).to_have_text(f"Your table{BLUE}With Di, Flo and Hal")
    ada.check()
    ada.tap("Start the game")

    place(ada), place(ben)
    ada.say("Mine is a big one")
    expect(cy.button("Chat, 1 unread")).to_be_visible()
    server.kill()
    cy.sees("Reconnecting")
    server.start()
    place(cy), place(blue[1])
    for table, name in ((red, RED), (blue, BLUE)):
        for phone in table:
            expect(phone.page.get_by_role("heading", level=1)).to_contain_text(name)
            expect(moves(phone).filter(has_text="asked")).to_have_count(2)
    expect(ben.button("Chat")).to_be_visible()

    # One table can't all be right, since its guesses differ. The other is told the answer, to show that it is the same.
    guessed = set()
    for phone, unseen in zip(red, play_to_the_guess(server, red), strict=True):
        guessed.add(number := min(unseen - guessed))
        guess(phone, number)
    cy.sees("The Runaway was robot")
    runaway = int(re.search(r"The Runaway was robot (\d+)", cy.page.locator("main").inner_text())[1])
    cy.sees("One table is still playing")
    expect(cy.button("Watch")).to_have_count(0)
    tv.sees(RED), tv.sees("Finished")
    tv.does_not_see(re.compile("The Runaway was|[Cc]aught|escaped|got away"))
    play_to_the_guess(server, blue)
    for phone in blue:
        guess(phone, runaway)

    ben.sees("Your table came 1st of 2")
    cy.sees("Your table came 2nd of 2")
    expect(table_row(cy, BLUE)).to_contain_text("1st")
    tv.sees("Runaway caught")
    ada.check()
    ada.tap("Next round")
    for phone in phones:
        phone.sees("No moves yet")


def test_a_latecomer_watches_one_table_after_another_and_gets_a_seat_in_the_next_round(device, server, new_room):
    code = new_room()
    ada = device(reduced_motion="reduce").join(code, "Ada")
    with Site(server.url) as site:
        for name in NAMES[1:6]:
            site.token(code, name)
    ada.sees("5 people have dropped off")
    ada.tap("Start two tables")
    ada.sees("Your turn")
    late = device(reduced_motion="reduce").join(code, "Gil")
    late.sees("You get a seat next round")
    first, other = ("Ben", RED) if BLUE in late.page.locator(".banner.watching").inner_text() else ("Ada", BLUE)
    late.sees(f"{first}’s turn")
    late.tap("Switch")
    late.tap(table_row(late, other).get_by_role("button", name="Watch"))
    late.does_not_see(f"{first}’s turn")
    late.check()

    ada.tap("Menu")
    ada.tap("Stop all")
    ada.tap("Yes")
    ada.tap("Move Gil")
    ada.check()
    ada.tap(ada.page.get_by_role("button", name=re.compile("^Swap with")).first)
    ada.tap("Start the game")
    expect(late.page.get_by_role("heading", level=1)).to_contain_text(re.compile(f"{RED}|{BLUE}"))
    late.does_not_see("Watching")
