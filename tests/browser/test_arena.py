"""Undercover's arena, played on phones and a keyboard."""

import re

from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, TV
from tests.support.wire import Site

NEXT = "Inspect the next piece"
FIND_MARKER = """() => {
    const canvas = document.querySelector(".uc-stage canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [across, down, found] = [0, 0, 0];
    for (let at = 0; at < data.length; at += 4) {
        if (data[at] !== 255 || data[at + 1] !== 180 || data[at + 2] !== 0) continue;
        [across, down, found] = [across + at / 4 % canvas.width, down + Math.floor(at / 4 / canvas.width), found + 1];
    }
    return found > 60 ? { x: across / found, y: down / found, pixels: found } : null;
}"""
"""The gold ring and label on the viewer's own piece, if there are any."""


def marker(screen):
    return screen.page.wait_for_function(FIND_MARKER).json_value()


def inspect(screen, name):
    """Goes through the crowd with the magnifying glass."""
    panel = screen.page.get_by_role("region", name=re.compile("last moves"))
    for _ in range(20):
        screen.tap(NEXT)
        if panel.get_attribute("aria-label").startswith(name):
            return
    raise AssertionError(f"{name} is not in the crowd.")


def test_a_newcomer_is_guided_into_a_race_and_into_stealth(device):
    ada = device().open()
    ada.tap_on_tile("Rules", "Undercover")
    ada.tap("Guided classic Race")
    ada.sees("You are in the gold ring")
    ada.check()
    ada.tap("Start")
    ada.sees("Press Step")
    ada.tap("Step")
    ada.sees("Press Follow to blend back in")
    ada.tap("Follow")
    ada.sees("Now find your rival")
    ada.tap(NEXT)
    ada.sees("A real Robot sticks to one card")
    ada.tap("Throw")
    ada.sees("0 throws")
    ada.sees("Press Run when you dare")
    expect(ada.button("Find my piece")).to_be_visible()

    ada.open().tap_on_tile("Rules", "Undercover")
    ada.tap("Guided classic Stealth")
    ada.sees("You are an Assassin, hidden among Robots")
    ada.tap("Start")
    ada.sees("Tap turns red")


def test_a_race_is_run_to_its_end_and_replayed(device, new_room):
    code = new_room(game="undercover", deal={"garden": [[1] * 10] * 6, "cards": ["pebble"], "learner": 0})
    ada = device().join(code, "Ada")
    ada.tap("Add a rookie bot")
    ada.tap("Start the game")
    ada.sees("6 tiles to go")
    ada.tap("Run")  # The race waits for its learner, so no Robot gets a head start on a busy machine.
    ada.tap("Start")
    ada.sees("Ada crossed the line first")
    ada.sees(re.compile(r"Human · had card . · disobeyed it"))
    ada.check()

    ada.tap("Replay")
    ada.sees(re.compile("^0:01 of 0:"))
    ada.tap("Pause")
    ada.sees("A step that disobeyed their card")
    ada.check()


# Ben's Assassin, Dot, starts beside the Robot Gus, with the Officer near. The rest are far away, and Cy is Fig.
APART = [[0, 1], [1, 0], [9, 9], [2, 0], *([column, 9] for column in range(3, 9))]
AMBUSH = {
    "cards": ["pebble"],
    "people": [0, 1, 2],
    "starts": [{"at": at, "facing": "south"} for at in APART],
    "garden": [[1] * 10] * 10,
}
AMBUSH_OPTIONS = {"robots": 7, "reach": 5, "tap_seconds": 0, "minutes": 20}
# A handshake lasts a second, so the page presses the key itself. A busy machine may still miss the first, and the
# next is with the Officer, whom a tap doesn't kill. So it goes on until it has tapped a Robot.
TAP_A_ROBOT = """() => new MutationObserver((_, observer) => {
    window.tapped = /You tapped (?!Ada|Fig)/.test(document.body.textContent);
    if (window.tapped) observer.disconnect();
    else dispatchEvent(new KeyboardEvent("keydown", { key: "e" }));
}).observe(document.body, { subtree: true, childList: true })"""


def has_tapped(screen):
    screen.page.wait_for_function("() => window.tapped", polling=200, timeout=120_000)


def test_a_team_of_assassins_wins_stealth(device, server, new_room):
    options = AMBUSH_OPTIONS | {"mode": "stealth-competitive", "alive_percent": 100}
    code = new_room(game="undercover", options=options, deal=AMBUSH | {"teams": ["hemlock", "foxglove"]})
    with Site(server.url) as site:
        ada, ben, _ = site.join(code, "Ada"), device().join(code, "Ben"), site.join(code, "Cy")
        ben.page.evaluate(TAP_A_ROBOT)
        ada.do("start")
        has_tapped(ben)
        officer = site.again(ada)  # Nobody has read the first socket meanwhile.
        for piece in (2, 1):
            throw = {"type": "throw", "piece": piece}
            officer.until(lambda throw=throw: throw in officer.state["legal"]).do("act", action=throw)
        ben.sees("Team Hemlock wins!")
        ben.sees("6 of 7 Robots alive")


def test_stealth_is_played_to_its_end(device, new_room):
    options = AMBUSH_OPTIONS | {"mode": "stealth-coop", "alive_percent": 50}
    code = new_room(game="undercover", options=options, deal=AMBUSH)
    ada, ben, cy = device().join(code, "Ada"), device(DESKTOP).join(code, "Ben"), device().join(code, "Cy")
    table = device(TV).open(f"r/{code}/table")
    ada.check()
    ben.page.evaluate(TAP_A_ROBOT)
    ada.tap("Start the game")
    has_tapped(ben)
    assert marker(cy)
    assert table.page.evaluate(FIND_MARKER) is None

    inspect(ada, "Fig")
    ada.tap("Mark")
    ada.page.reload()
    inspect(ada, "Fig")
    expect(ada.button("Suspect")).to_be_visible()
    ada.tap("Throw")
    table.sees("1 Assassin still hiding")
    cy.sees("You are out")
    inspect(cy, "Dot")
    cy.tap("Bet")
    expect(cy.button("Cancel bet")).to_be_visible()
    for screen in (ada, ben, table):
        screen.check()
    inspect(ada, "Dot")
    ada.tap("Throw")

    for screen in (ada, ben, cy, table):
        screen.sees("The Officers win!")
    table.sees("Ben was Dot")
    table.sees("Cy bet right!")
    cy.sees("Cy was right about 1 of 1 suspect.")
    ben.sees("6 of 7 Robots alive")
    ada.tap("Rematch")
    expect(ben.page.locator(".uc-role")).to_contain_text("Officer")


def test_ones_own_step_shows_before_the_server_has_heard_of_it_and_the_garden_can_be_zoomed_and_dragged(
    device, new_room
):
    options = {"mode": "stealth-coop", "robots": 7, "reach": 1, "keep_following": False}
    starts = [{"at": at, "facing": "south"} for at in ([4, 4], *([column, 9] for column in range(9)))]
    code = new_room(game="undercover", options=options, deal=AMBUSH | {"starts": starts})
    ada, withheld = device(DESKTOP, every_frame=True), []

    def lose_steps(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: withheld.append(text) if '"step"' in text else server.send(text))

    ada.page.route_web_socket(re.compile("/ws$"), lose_steps)
    ada.join(code, "Ada")
    for name in ("Bolt", "Gizmo"):
        ada.tap("Add a bot")
        ada.sees(name)
    ada.tap("Start the game")
    expect(ada.button("Fake throw")).to_be_enabled()
    before = marker(ada)

    watching = f"""async () => {{
        dispatchEvent(new KeyboardEvent("keydown", {{ key: "ArrowRight", code: "ArrowRight" }}));
        const seen = [];
        for (const until = performance.now() + 900; performance.now() < until; ) {{
            await new Promise(requestAnimationFrame);
            seen.push(({FIND_MARKER})().x);
        }}
        return Math.max(...seen);
    }}"""
    assert ada.page.evaluate(watching) > before["x"] + 5
    ada.page.wait_for_function(f"() => Math.abs(({FIND_MARKER})().x - {before['x']}) < 3")
    assert len(withheld) == 1

    ada.tap("Zoom in")
    ada.page.wait_for_function(f"() => ({FIND_MARKER})().pixels > {1.2 * before['pixels']}")
    zoomed = marker(ada)
    ada.page.mouse.move(400, 400)
    ada.page.mouse.down()
    ada.page.mouse.move(400, 460, steps=4)
    ada.page.mouse.up()
    ada.page.wait_for_function(f"() => ({FIND_MARKER})().y > {zoomed['y'] + 20}")
