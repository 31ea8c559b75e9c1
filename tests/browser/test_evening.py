"""Eight phones and a TV go through all four games, and nobody joins twice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import inhuman, runaway
from tests.browser.screen import TV, devices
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
SHORT_TRACK = {"garden": [[1] * 10] * 6, "cards": ["pebble"], "learner": 0}
"""That card creeps over such tiles. Nobody moves until the learner says so, so a run can be asked for beforehand."""


class Evening:
    def __init__(self, device, site):
        self.site = site
        self.table = device(TV, reduced_motion="reduce").open()
        self.table.tap_on_tile("Host")
        self.table.tap("Use this screen as the TV")
        self.phones = {name: device(reduced_motion="reduce").join(self.table.code, name) for name in NAMES}
        self.host = self.phones["Ada"]
        self.screens = [*self.phones.values(), self.table]
        self.first_tokens, self.revisits, self.games_played = self.tokens(), [], 0
        for screen in self.screens:
            screen.page.on(
                "request", lambda sent: re.search(r"/join$|/r/", sent.url) and self.revisits.append(sent.url)
            )

    def tokens(self):
        return [phone.token for phone in self.phones.values()]

    def change_game(self, title):
        self.host.tap("Lobby")
        self.host.tap("Change game")
        self.host.tap(self.host.page.get_by_role("dialog").get_by_role("button", name=title))
        for screen in self.screens:
            expect(screen.page.get_by_role("heading", name=title, exact=True)).to_be_visible()
            expect(screen.page.locator(".players li bdi, .dancer bdi")).to_have_count(len(NAMES))

    def start(self, deal, **options):
        """The lobby has no control that fixes a deal, so that goes over a second socket of the host's."""
        self.site.connect(self.table.code, self.host.token).do("configure", options=options, deal=deal).close()
        self.host.sees("a set-up that the host chose")
        if not self.games_played:
            self.host.choose("Take turns", "More people than seats")
        self.host.tap("Start the game")

    def ends(self, headline, *, won, played):
        """`won` and `played` have a digit for each of `NAMES`."""
        tally = {name: [*counts] for name, *counts in zip(NAMES, won, played, strict=True) if counts != ["0", "0"]}
        self.table.sees(headline)
        for screen in self.phones.values():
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
    evening.phones["Hal"].sees("You are in line for a seat in the next")
    for phone in players:
        runaway.place(phone)
    for phone in players:  # The second time round would show nothing new of the screens.
        evening.site.connect(phone.code, phone.token).move().close()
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
    evening.start(SHORT_TRACK, style="classic", robots=2)
    for screen in evening.screens:
        expect(screen.page.locator(".uc-stage canvas")).to_be_visible()
    evening.phones["Cy"].tap("Run")
    evening.phones["Cy"].sees("You aren’t moving like a Robot!")
    learner = evening.site.connect(evening.table.code).room["seats"][0]["name"]
    evening.phones[learner].tap("Start")


ROUNDS = [
    ("The Runaway Robot", catch_the_runaway, "Caught!", "11111000", "11111000"),
    ("Sneak in the Grass", fetch_the_warhead, "The warhead is home!", "21111111", "21111111"),
    ("Inhuman Conditions", unmask_a_robot, "Robot caught", "31111111", "32111111"),
    ("Undercover", run_a_race, "Cy crossed the line first", "31211111", "43222222"),
]


@pytest.fixture(scope="module")
def evening(browser, server):
    with devices(browser, server) as device, Site(server.url) as site:
        yield Evening(device, site)


# Joining and each game are a test, with a time limit of its own. One that is run alone plays the earlier games first.
@pytest.mark.parametrize("games", range(len(ROUNDS) + 1))
def test_eight_phones_and_a_table_screen_play_game_after_game_without_joining_again(evening, games):
    for title, play, headline, won, played in ROUNDS[evening.games_played : games]:
        if evening.games_played:
            evening.change_game(title)
        play(evening)
        evening.ends(headline, won=won, played=played)
        evening.games_played += 1

    assert evening.revisits == []
    assert evening.tokens() == evening.first_tokens
    assert len(set(evening.first_tokens)) == len(NAMES)
    assert sorted(evening.site.connect(evening.table.code).names) == NAMES
