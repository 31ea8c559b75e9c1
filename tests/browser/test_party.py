"""Undercover's party style, on a small phone and a TV."""

import re

from playwright.sync_api import expect

from tests.browser.screen import PHONE, TV
from tests.support.wire import Site

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def test_a_newcomer_practises_and_the_lobby_explains_real_tiles(device):
    ada = device().open()
    ada.tap_on_tile("Play now", "Undercover")
    ada.sees("You are a Human")
    ada.tap("Walk 3")
    ada.sees("That was a lie")
    ada.tap("Walk 2")
    ada.sees("True!")
    ada.check()
    ada.tap("Ready")
    ada.sees("in the gold lane")

    ada.open().tap_on_tile("Host", "Undercover")
    ada.give_name("Ada").choose("Party", "Style")
    ada.does_not_see("Cards and crowd")
    ada.choose("On real tiles", "Style")
    ada.sees("people walk on a real floor")
    ada.sees("It takes 10 to play. Invite more people.")
    ada.does_not_see(re.compile("Play with a bot|Add a bot|Works for everyone"))
    ada.sees("Cards and crowd")


def test_a_lie_is_read_from_the_field_and_the_catch_names_the_friend(device, new_room, server):
    # A guided game's first beats wait for the learner, so no choice here can come too late.
    deal = {"learner": 0, "guided": True}
    code = new_room(game="undercover", options={"style": "party"}, deal=deal)
    ada, tv = device(SMALL_PHONE).join(code, "Ada"), device(TV).open(f"r/{code}/table")
    with Site(server.url) as site:
        ben, *others = [site.join(code, name) for name in ("Ben", *"CDEFGHIJKL")]
        ada.tap("Start the game")
        for friend in (ben, *others):
            friend.until(lambda friend=friend: friend.view).do("act", action={"type": "ready"})
        tv.sees("Waiting for Ada.")
        ada.tap("Ready")
        tile = ben.until(lambda: ben.view["phase"] == "playing").view["me"]["tile"]["steps"]
        lie, lane = tile % 3 + 1, ben.view["you"]
        ben.do("act", action={"type": "walk", "beat": 1, "to": [lie, lane]})
        ada.sees("in the gold lane")
        ada.page.keyboard.press("x")

        ada.sees(re.compile("Now cheat|Cheat when"))
        for whole in (ada.page.locator(".up-field"), ada.button("Walk 3")):
            expect(whole).to_be_in_viewport(ratio=1)
        field = ada.page.locator(".up-field").bounding_box()
        ada.page.touchscreen.tap(200, field["y"] + field["height"] * (lane + 0.5) / len(ben.view["tiles"]))
        expect(
            ada.page.get_by_role("status").filter(has_text=f"The tile said {tile}, and it walked {lie}.")
        ).to_be_attached()
        ada.page.keyboard.press("t")
        ada.sees(re.compile(r"Throw at \w+\."))
        ada.check()
        ada.page.keyboard.press("x")
        for screen in (ada, tv):
            screen.sees(re.compile(r"\w+ was Ben! Caught by Ada\."))
        expect(tv.page.locator(".up-spotlight .robot")).to_be_visible()
        expect(tv.page.locator(".you")).to_have_count(0)
