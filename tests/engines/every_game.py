"""Every game in every engine, with pictures: `make test-browsers`."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

from tests.browser.proxy import reverse_proxy
from tests.engines import drivers, games
from tests.engines.viewer import PHONE, TV, Viewer

pytestmark = pytest.mark.timeout(400)

PICTURES = Path(__file__).parents[2] / "build" / "browsers"
ENGINES = {
    "webkit": drivers.webkit,
    "firefox": drivers.firefox,
    **{f"chromium{version}": partial(drivers.old_chromium, version) for version in (83, 87, 94)},
}
PHONES_AND_TVS = [("webkit", "webkit"), ("firefox", "firefox"), ("firefox", "chromium94"), ("firefox", "chromium87")]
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
@pytest.mark.parametrize(("phone", "tv"), PHONES_AND_TVS)
def test_a_game_is_played_on_a_phone_and_shown_on_a_tv(phone, tv, play, viewer, site):
    pictured = f"{play.__name__}-phone" if phone == tv else None
    play(games.Table(site, viewer(phone, PHONE, pictured), viewer(tv, TV, f"{play.__name__}-tv")))


def test_a_game_is_played_in_webkit_where_websockets_never_open(server, viewer, site):
    with reverse_proxy("", lambda: server.port, strip=False, websockets="ignored") as port:
        phone, tv = viewer("webkit", PHONE, port=port), viewer("webkit", TV, port=port)
        games.undercover_party(games.Table(site, phone, tv))
        for screen in (phone, tv):
            assert any("/receive" in url for url in screen.window.run(FETCHED))


def test_a_tv_below_the_floor_is_told_so(viewer, site):
    tv = viewer("chromium83", TV, "too-old").open(f"r/{site.room()}/table")
    tv.sees("^This browser is too old")
    tv.window.save_picture(f"{tv.pictures}-tv.png")
