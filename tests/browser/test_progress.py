import re

from playwright.sync_api import expect

TICKS_OF_VERSION_1 = {"robotnight:learned:runaway-robot": "yes", "robotnight:learned:undercover": "yes"}


def test_progress_shows_on_the_first_page_and_moves_by_a_link(device):
    old, new = device().open(), device().open()
    expect(old.page.get_by_role("region", name="Carry on")).to_have_count(0)
    old.page.evaluate("(ticks) => Object.assign(localStorage, ticks)", TICKS_OF_VERSION_1)
    old.page.reload()
    expect(old.page.get_by_role("region", name="Carry on").get_by_role("listitem")).to_have_count(2)
    old.tap("Move your progress to another device")
    expect(old.page.get_by_role("img", name=re.compile("QR code"))).to_be_visible()
    old.check()
    link = old.page.locator("p.url").text_content()

    new.page.goto(link[:-6])
    new.sees("That link is damaged")
    new.page.goto(link)
    new.tap("Add it")
    expect(new.page.get_by_role("region", name="Carry on").get_by_role("listitem")).to_have_count(2)
    new.check()
