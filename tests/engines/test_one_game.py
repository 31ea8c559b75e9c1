"""One game in each of the other two engines. `make test-browsers` plays them all."""

import pytest

from tests.engines import drivers, games
from tests.engines.viewer import PHONE, Viewer
from tests.support.wire import wait_for


@pytest.mark.parametrize(
    ("engine", "play"), [(drivers.webkit, games.runaway_robot), (drivers.firefox, games.inhuman_conditions)]
)
def test_a_phone_plays_a_game_and_sees_its_ending(engine, play, server, site, tmp_path):
    with engine(PHONE, tmp_path) as window:
        phone = Viewer(window, server.port)
        play(games.Table(site, phone))
        assert tuple(window.run("return [innerWidth, innerHeight]")) == PHONE

        # An engine that kept its errors to itself would pass whatever the page did.
        window.run("import('./assets/no-such-file.js')")
        assert wait_for(phone.errors)
