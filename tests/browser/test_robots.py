"""Players' robots and reactions, from a phone to the TV."""

from playwright.sync_api import expect

from tests.browser.screen import DESKTOP
from tests.support.wire import Site


def test_a_robot_is_built_remembered_and_reacts_on_the_tv(device, server):
    with Site(server.url) as site:
        code, later = site.room("sneak-in-the-grass"), site.room()
        ada, wire = device().join(code, "Ada"), site.connect(code)
        expect(ada.button("React on the TV")).to_have_count(0)
        tv = device(DESKTOP).open(f"r/{code}/table")

        ada.tap("Change your robot")
        for part, choice in {"Colour": "Pink", "Head": "Cat", "Face": "One eye", "Hat": "Bow"}.items():
            ada.choose(part, "What to change")
            ada.choose(choice, part)
        ada.check()
        ada.tap("Done")
        wire.until(lambda: wire.player("Ada")["robot"] == "8525")

        # A reaction is on the TV only for a moment, so the page notes each one that it shows.
        tv.sees("Ada is the host")
        tv.page.evaluate("""() => { window.seen = {}; new MutationObserver(() => {
            seen.acted ||= !!document.querySelector(".dancer [data-mood=shocked]");
            seen.rose ||= document.querySelector(".rising > div")?.ariaLabel;
        }).observe(document, {childList: true, subtree: true}) }""")
        ada.tap("Wow")
        tv.page.wait_for_function("() => seen.acted")
        ada.tap("Start the game")
        expect(tv.page.locator(".dancer")).to_have_count(0)
        ada.tap("React on the TV")
        ada.button("Clap").evaluate("(button) => { for (let taps = 0; taps < 12; taps++) button.click() }")
        tv.page.wait_for_function("() => seen.rose === 'Ada: Clap'")

        ada.tap("Menu")
        ada.tap(ada.page.get_by_label("Let players send reactions"))
        expect(ada.page.locator(".reaction-tray")).to_have_count(0)
        assert ada.page.locator(".toast.error").count() == 0

        ada.join(later, "Ada")
        assert site.connect(later).player("Ada")["robot"] == "8525"
