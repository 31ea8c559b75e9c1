import re
from datetime import date

from playwright.sync_api import expect

from robotnight.games.runaway_robot.content.daily import daily


def robot(screen, number):
    return screen.page.locator(".dock").get_by_role("button", name=re.compile(f"^{number}, "))


def test_a_newcomer_solves_todays_puzzle_with_a_note_and_a_hint_and_is_shown_the_chain(device):
    phone = device(timezone_id="UTC")
    phone.page.clock.set_fixed_time("2027-03-01T12:00:00Z")
    deal = daily(date(2027, 3, 1)).deal
    phone.open().tap_on_tile("Today’s puzzle")
    phone.sees("Today’s puzzle · Easy")
    phone.tap(re.compile("^Tile A"))
    phone.tap(robot(phone, deal["rows"][0][0]))
    phone.tap("Hint")
    phone.sees(re.compile("Hint [B-E] is"))
    phone.check()

    phone.page.reload()
    expect(phone.button(re.compile("^Tile .*noted as"))).to_have_count(2)
    phone.tap("Name the Runaway")
    phone.tap(robot(phone, deal["runaway"]))
    phone.tap(f"Lock in {deal['runaway']}")
    phone.sees("Easy: Caught, 1 hint")
    phone.tap(re.compile("It ran away!"))
    phone.sees("Step 6 of 6")
    phone.check()
