"""Eight phones and a table screen go through all four games, and nobody joins twice."""

import re

from playwright.sync_api import expect

from tests.browser import inhuman, runaway
from tests.browser.screen import TV
from tests.support.wire import Site

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gil", "Hal"]
ROBOTS = {
    "runaway": 7,
    "rows": [[1, 9], [2, 13], [3, 19], [6, 15], [11]],
    "hands": [[4, 5], [8, 10], [12, 14], [16, 17], [18, 20]],
}
CORRIDOR = {
    "board": ["....#", "#####", "....."],
    "warhead": [2, 0],
    "players": [{"at": [0, 0], "facing": "east"}] * 4,
    "robots": [{"at": [4, 2], "facing": "east", "pattern": 6}],
}
SHORT_TRACK = {"garden": [[1] * 10] * 6, "cards": ["pebble"]}
"""No Robot with that card ever leaves such a tile forwards, so none can win the race."""


class Evening:
    def __init__(self, device, site):
        self.site = site
        self.table = device(TV, reduced_motion="reduce").open()
        self.table.tap_on_tile("Host")
        self.table.tap("Use this screen as the table")
        self.phones = {name: device(reduced_motion="reduce").join(self.table.code, name) for name in NAMES}
        self.host = self.phones["Ada"]
        self.screens = [*self.phones.values(), self.table]

    def tokens(self):
        return [phone.token for phone in self.phones.values()]

    def change_game(self, title):
        self.host.tap("Lobby")
        self.host.tap("Change game")
        self.host.tap(self.host.page.get_by_role("dialog").get_by_role("button", name=title))
        for screen in self.screens:
            expect(screen.page.get_by_role("heading", name=title, exact=True)).to_be_visible()
            expect(screen.page.locator(".players li bdi")).to_have_count(len(NAMES))

    def start(self, deal, **options):
        """The lobby has no control that fixes a deal, so that goes over a second socket of the host's."""
        self.site.connect(self.table.code, self.host.token).do("configure", options=options, deal=deal).close()
        self.host.sees("a deal that the host chose")
        self.host.tap("Start the game")

    def ends(self, headline, *, won, played):
        """`won` and `played` have a digit for each of `NAMES`."""
        tally = {name: [*counts] for name, *counts in zip(NAMES, won, played, strict=True) if counts != ["0", "0"]}
        for screen in self.screens:
            screen.sees(headline)
            rows = screen.page.locator(".tally tbody tr")
            expect(rows).to_have_count(len(tally))
            assert {name: counts[:2] for *_, name, counts in rows.evaluate_all(TALLY_ROWS)} == tally


TALLY_ROWS = """(rows) => rows.map((row) =>
    [row.querySelector("bdi").textContent, [...row.querySelectorAll("td")].map((cell) => cell.textContent)])"""


def catch_the_runaway(evening):
    evening.start(ROBOTS, mode="simple")
    players = [evening.phones[name] for name in NAMES[:5]]
    evening.table.sees("Ada’s turn")
    evening.phones["Hal"].sees("will play in the next game")
    for phone in players * 2:
        runaway.place(phone)
    for phone in players:
        runaway.guess(phone, 7)


def fetch_the_warhead(evening):
    """Those who sat out have first claim on its four seats."""
    evening.start(CORRIDOR)
    for name, *moves in [
        ("Ada", "Step", "Step"),
        *((name, "Wait") for name in NAMES[5:]),
        ("Ada", "Left", "Left"),
        *((name, "Wait") for name in NAMES[5:]),
        ("Ada", "Step", "Step"),
    ]:
        evening.table.sees(f"{name}’s turn")
        for button in (*moves, "Confirm"):
            evening.phones[name].tap(button)


def unmask_a_robot(evening):
    evening.start({"inducer": "patient"}, quick_start=True)
    investigator, suspect = evening.phones["Ada"], evening.phones["Ben"]
    inhuman.calibrate_by_voice(investigator)
    suspect.tap(inhuman.ask_the_maze(investigator)[1])
    inhuman.pick(suspect, "Choose")
    inhuman.sign_and_start(investigator, suspect)
    inhuman.at_step(evening.table, "Questioning")
    evening.phones["Hal"].choose("Robot", "Your secret guess")
    investigator.tap("Stamp ROBOT")
    investigator.tap("Stamp it")


def run_a_race(evening):
    evening.start(SHORT_TRACK, robots=2)
    for screen in evening.screens:
        expect(screen.page.locator(".uc-stage canvas")).to_be_visible()
    evening.phones["Cy"].tap("Run")


def test_eight_phones_and_a_table_screen_play_all_four_games_without_joining_again(device, server):
    with Site(server.url) as site:
        evening = Evening(device, site)
        tokens, revisits = evening.tokens(), []
        for screen in evening.screens:
            screen.page.on("request", lambda sent: re.search(r"/join$|/r/", sent.url) and revisits.append(sent.url))

        catch_the_runaway(evening)
        evening.ends("Caught!", won="11111000", played="11111000")
        evening.change_game("Sneak in the Grass")
        fetch_the_warhead(evening)
        evening.ends("The warhead is home!", won="21111111", played="21111111")
        evening.change_game("Inhuman Conditions")
        unmask_a_robot(evening)
        evening.ends("Robot caught", won="31111111", played="32111111")
        evening.change_game("Undercover")
        run_a_race(evening)
        evening.ends("Cy crossed the line first", won="31211111", played="43222222")

        assert revisits == []
        assert evening.tokens() == tokens
        assert len(set(tokens)) == len(NAMES)
        assert sorted(site.connect(evening.table.code).names) == NAMES
