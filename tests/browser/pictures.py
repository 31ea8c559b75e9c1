"""Takes the pictures for the docs from a real game: `make screenshots`."""

import base64
import sys
import tempfile
from pathlib import Path

import httpx
import pypdfium2
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from robotnight.printing.order import Order
from robotnight.printing.press import print_kit
from scripts.chromium import launch
from tests.browser import inhuman
from tests.browser.runaway import guess
from tests.browser.screen import HOST_NAME, PHONE, TV, Screen
from tests.support.deals import place_every_helper
from tests.support.process import ServerProcess
from tests.support.wire import Site

DEAL = {
    "runaway": 7,
    "rows": [[1, 8, 14, 19], [2, 6, 13], [3, 11, 18]],
    "hands": [[4, 5, 16], [9, 10, 12], [15, 17, 20]],
}
MASKS = {"layout": 3, "learner": 0, "guided": True}
FRAME = "height:520px;border:7px solid #0d0a24;border-radius:22px"


def picture(screen):
    screen.page.wait_for_timeout(3500)  # For toasts and animations to end.
    return base64.b64encode(screen.page.screenshot()).decode()


def side_by_side(browser, pictures, path):
    page = browser.new_page(viewport={"width": 2000, "height": 700})
    images = "".join(f'<img style="{FRAME}" src="data:image/png;base64,{each}">' for each in pictures)
    page.set_content(f'<div style="display:inline-flex;gap:18px;padding:20px;background:#41309b">{images}</div>')
    page.locator("div").screenshot(path=path)


def aim(screen, helper, robot):
    screen.sees("Your turn")
    screen.tap(screen.page.get_by_role("button", name=f"Helper {helper},"))
    screen.tap(screen.page.get_by_role("button", name=robot))


def place(screen, helper, robot):
    aim(screen, helper, robot)
    screen.tap("Ask")


def interview(browser, base, code):
    ada = Screen(browser.new_page(**PHONE, device_scale_factor=2), base, True).join(code, "Ada")
    ben = Screen(browser.new_page(**PHONE, device_scale_factor=2, color_scheme="dark"), base, True).join(code, "Ben")
    ada.tap("Start the game")
    for _ in range(3):
        ben.tap("Say the example")
        ada.tap("That counts")
    _, answer = inhuman.ask_the_maze(ada)
    maze = picture(ben)
    ben.tap(answer)
    inhuman.pick(ben, "Choose")
    ben.page.get_by_label("Any name you like").fill("Norman Person")
    ben.submit("One detail about that", "It is steady work.")
    ben.tap("I am ready")
    ada.tap("Start the clock")
    ada.tap(ada.page.locator(".ic-question").first)
    inhuman.type_line(ben, "Pancakes. Some flour, a fair bit of milk, and eggs until it looks right.")
    ada.sees("Pancakes.")
    asking = picture(ada)
    ada.tap("Stamp ROBOT")
    ada.tap("Stamp it")
    ada.tap("Skip")
    return [maze, asking, picture(ada)]


def masks(browser, base, site):
    """Six people play Stealth, and Ben catches Di. The game is a guided one, so that each beat waits for Ada."""
    code = site.room("undercover", options={"style": "party", "mode": "stealth-coop"}, deal=MASKS)
    tv = Screen(browser.new_page(**TV), base, False).open(f"r/{code}/table")
    ada = Screen(browser.new_page(**PHONE, device_scale_factor=2), base, True).join(code, "Ada")
    ben, cy, di, eli = (site.join(code, name) for name in ("Ben", "Cy", "Di", "Eli"))
    fay = Screen(browser.new_page(**PHONE, device_scale_factor=2), base, True).join(code, "Fay")
    ada.tap("Start the game")
    for friend in (ben, cy, di, eli):
        friend.until(lambda friend=friend: friend.view).do("act", action={"type": "ready"})
    fay.tap("Ready")
    ada.tap("Ready")
    ben.until(lambda: ben.view["phase"] == "playing").do("act", action={"type": "shine", "beat": 1, "piece": 9})
    eli.until(lambda: eli.view["phase"] == "playing").do("act", action={"type": "follow"})
    ada.sees("Touch any piece")
    ada.tap("Pick the next piece")
    ben.until(lambda: ben.view["beat"] == 2).do(
        "act", action={"type": "aim", "beat": 2, "piece": di.sync().view["you"]}
    )
    ada.sees("A ring marks")
    ada.tap("Pick the next piece")
    tv.sees("was Di!")
    return [picture(screen) for screen in (tv, ada, fay)]


def lawn(browser, base, code):
    tv = Screen(browser.new_page(**TV), base, False).open(f"r/{code}/table")
    ada = Screen(browser.new_page(**PHONE, device_scale_factor=2), base, True).join(code, "Ada")
    ada.tap("Add a bot")
    ada.tap("Start the game")
    ada.sees("If you wait")
    choosing = picture(ada)
    ada.tap("Details")
    ada.tap("Show the way to the warhead")
    return [picture(tv), choosing, picture(ada)]


def evening(browser, base, site):
    deal = {"runaway": 7, "rows": [[1, 9], [2, 13], [3, 19], [6, 15], [11]]}
    deal["hands"] = [[4, 5], [8, 10], [12, 14], [16, 17], [18, 20]]
    people = site.party("Ada", "Ben", "Cy", "Di", "Eve", deal=deal, options={"mode": "simple"})
    tv = Screen(browser.new_page(**TV), base, False).open(f"r/{people[0].code}/table")
    tv.page.locator(".tv-lobby").click(position={"x": 1, "y": 1})
    lobby = picture(tv)
    place_every_helper(people[0].do("start"), *people[1:])
    for person, number in zip(people, (7, 7, 7, 20, 1), strict=True):
        person.do("act", action={"type": "guess", "number": number})
    people[0].do("end_evening")
    tv.page.wait_for_timeout(5000)
    return [lobby, picture(tv)]


def kits(path):
    pages = [
        ("runaway-robot", "Tiles", {}),
        ("inhuman-conditions", "Inducers", {"modules": ["kitchen"]}),
        ("undercover", "Cards", {"mode": "stealth-coop", "school": True}),
        ("sneak-in-the-grass", "Levels", {"level": "over-here"}),
    ]
    width, height, gap = 420, 594, 18
    row = Image.new("RGB", (len(pages) * (width + gap) + gap, height + 2 * gap), "#41309b")
    for at, (game, caption, options) in enumerate(pages):
        kit = print_kit(game, Order(options=options))
        page = pypdfium2.PdfDocument(kit.pdf)[kit.samples[caption]].render(scale=2).to_pil()
        row.paste(page.resize((width, height), Image.Resampling.LANCZOS), (gap + at * (width + gap), gap))
    row.quantize(96, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main(folder):
    expect.set_options(timeout=60_000)  # Long enough for an ending.
    kits(folder / "print-kits.png")
    with tempfile.TemporaryDirectory() as scratch, ServerProcess(Path(scratch)) as server, sync_playwright() as driver:
        browser = launch(driver, f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1")
        base = f"http://{HOST_NAME}:{server.port}"
        room = {"game": "runaway-robot", "deal": DEAL}
        code = httpx.post(f"{server.url}/api/rooms", json=room, trust_env=False).json()["code"]
        tv = Screen(browser.new_page(**TV), base, False).open(f"r/{code}/table")
        ada = Screen(browser.new_page(**PHONE, device_scale_factor=2), base, True).join(code, "Ada")
        ben = Screen(browser.new_page(**PHONE, device_scale_factor=2, color_scheme="dark"), base, True).join(
            code, "Ben"
        )
        ada.tap("Add a bot")
        ada.tap("Start the game")
        ada.tap("Got it"), ben.tap("Got it")
        place(ada, 16, "Ben’s 2nd")
        place(ben, 9, "Ada’s 2nd")
        place(ada, 4, "Bolt’s 2nd")
        place(ben, 10, "Your 3rd")
        aim(ada, 5, "Ben’s 1st")
        turn = picture(ada)
        side_by_side(browser, [picture(tv), turn, picture(ben)], folder / "game-night.png")

        ada.tap("Ask")
        place(ben, 12, "Bolt’s 1st")
        guess(ada, 7), guess(ben, 7)
        ada.sees("Caught!")
        end = picture(ada)
        ada.tap("Review and replay")
        ada.page.get_by_role("slider").wait_for(state="attached", timeout=60_000)
        side_by_side(browser, [turn, end, picture(ada)], folder / "runaway-robot.png")

        room = {
            "game": inhuman.GAME,
            "options": {"talk": "text", "quick_start": True, "modules": ["kitchen"]},
            "deal": {"inducer": "patient", "card": 0, "penalty": "apologise"},
        }
        code = httpx.post(f"{server.url}/api/rooms", json=room, trust_env=False).json()["code"]
        side_by_side(browser, interview(browser, base, code), folder / "inhuman-conditions.png")

        room = {"game": "sneak-in-the-grass", "options": {"robots": 4}}
        code = httpx.post(f"{server.url}/api/rooms", json=room, trust_env=False).json()["code"]
        side_by_side(browser, lawn(browser, base, code), folder / "sneak-in-the-grass.png")

        with Site(server.url) as site:
            side_by_side(browser, masks(browser, base, site), folder / "undercover.png")
            side_by_side(browser, evening(browser, base, site), folder / "evening.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
