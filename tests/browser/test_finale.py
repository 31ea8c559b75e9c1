"""An evening from its plan to its picture."""

from pathlib import Path

from tests.support.wire import Site, play_out

CUT_SHORT = "(names) => names.map((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 4)"


def test_an_evening_is_planned_taught_scored_and_ended(device, server):
    ada = device().open()
    assert ada.button("Plan an evening of games").bounding_box()["y"] < 2 * 640
    ada.tap("Plan an evening of games")
    ada.submit("Your name", "<b>Ada & co")
    ada.sees("How long do you have?")
    ada.close_sheet()
    code = ada.code
    with Site(server.url) as site:
        people = site.connect(code, ada.token), site.join(code, "Courageous Otter")
        ada.tap("Plan our evening")
        ada.tap("20 minutes")
        ada.tap("Watch the lesson")
        ada.close_sheet()
        ada.does_not_see("Red Rocket")
        ada.tap("Start round 1")
        play_out(*(each.until(lambda each=each: each.view) for each in people))
        ada.sees("Next: Undercover")
        ada.choose("Standings", "Show")
        ada.sees("After round 1 of 3")
        ada.sees("for beating others")
        ada.check()

        ada.tap("Menu")
        ada.tap("End the evening")
        ada.tap(ada.page.get_by_role("alert").get_by_role("button").last)
        ada.tap("Picture of the night")
        with ada.page.expect_download() as saving:
            ada.tap("Save the picture")
        assert Path(saving.value.path()).read_bytes().startswith(b"\x89PNG")
        ada.close_sheet()
        ada.check()
        assert ada.page.locator(".podium-box bdi").evaluate_all(CUT_SHORT) == [False, False]
        ada.tap("Play on")
        ada.sees("See the awards again")
