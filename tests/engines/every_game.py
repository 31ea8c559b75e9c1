"""Every game in every engine, with pictures: `make test-browsers`."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

from robotnight.server.codes import ALPHABET
from tests.browser.proxy import reverse_proxy
from tests.browser.test_remote import COLUMNS
from tests.engines import drivers, games
from tests.engines.viewer import PHONE, TV, Viewer

pytestmark = pytest.mark.timeout(400)

PICTURES = Path(__file__).parents[2] / "build" / "browsers"
ENGINES = {
    "webkit": drivers.webkit,
    "firefox": drivers.firefox,
    **{f"chromium{version}": partial(drivers.old_chromium, version) for version in (83, 87, 94)},
}
OLD_TVS = ["chromium94", "chromium87"]
FOCUSED_KEY = "return document.querySelector('.code-keys :focus')?.textContent"
FETCHED = "return performance.getEntriesByType('resource').map((each) => each.name)"
GAMES = [
    games.runaway_robot,
    games.inhuman_conditions,
    games.undercover_party,
    games.undercover_arena,
    games.sneak_in_the_grass,
]


@pytest.fixture
def viewer(server, tmp_path_factory):
    def open_window(engine, size, name=None, port=server.port):
        """The name starts those of its pictures, and replaces any earlier ones."""
        window = windows.enter_context(ENGINES[engine](size, tmp_path_factory.mktemp(engine)))
        if not name:
            return Viewer(window, port)
        (folder := PICTURES / engine).mkdir(parents=True, exist_ok=True)
        for old in folder.glob(f"{name}-*.png"):
            old.unlink()
        return Viewer(window, port, folder / name)

    with ExitStack() as windows:
        yield open_window


@pytest.mark.parametrize("play", GAMES)
@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_a_game_is_played_on_a_phone_and_shown_on_a_tv(engine, play, viewer, site):
    play(games.Table(site, viewer(engine, PHONE, f"{play.__name__}-phone"), viewer(engine, TV, f"{play.__name__}-tv")))


@pytest.mark.parametrize("play", GAMES)
def test_a_game_is_shown_on_old_tvs(play, viewer, site):
    tvs = [viewer(engine, TV, f"{play.__name__}-tv") for engine in OLD_TVS]
    play(games.Table(site, viewer("webkit", PHONE), *tvs))


@pytest.mark.parametrize("play", GAMES)
def test_a_game_is_played_in_webkit_where_websockets_never_open(play, server, viewer, site):
    with reverse_proxy("", lambda: server.port, strip=False, websockets="ignored") as port:
        phone, tv = viewer("webkit", PHONE, port=port), viewer("webkit", TV, port=port)
        play(games.Table(site, phone, tv))
        for screen in (phone, tv):
            assert any("/receive" in url for url in screen.window.run(FETCHED))


@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_a_phone_opens_a_room_from_the_first_page(engine, viewer):
    phone = viewer(engine, PHONE, "first-page").open()
    phone.sees("The Runaway Robot")
    phone.check("games")
    phone.tap("Host.*", "article button")
    phone.sees("Your name")
    phone.check("name")


@pytest.mark.parametrize("engine", OLD_TVS)
def test_the_remote_of_an_old_tv_enters_a_code(engine, viewer, site):
    tv, code = viewer(engine, TV, "remote").open("tv"), site.room()
    for at, letter in enumerate(code):
        while (focused := tv.wait_for(lambda: tv.window.run(FOCUSED_KEY), "focus")) != letter:
            (row, column), (to_row, to_column) = (divmod(ALPHABET.index(each), COLUMNS) for each in (focused, letter))
            across = "Right" if to_column > column else "Left"
            tv.window.press(across if row == to_row else "Down" if to_row > row else "Up")
            tv.wait_for(lambda focused=focused: tv.window.run(FOCUSED_KEY) != focused, "move")
        if at == 2:
            tv.check("code")
        tv.window.press("Return")
    tv.sees("Run it without playing")
    tv.check("lobby")


def test_a_tv_below_the_floor_is_told_so(viewer, site):
    tv = viewer("chromium83", TV, "too-old").open(f"r/{site.room()}/table")
    tv.sees("^This browser is too old")
    tv.window.save_picture(f"{tv.pictures}-tv.png")
