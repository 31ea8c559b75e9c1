import math
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from robotnight.kernel.registry import installed
from robotnight.server.process.uptime import Uptime
from robotnight.server.room.runtime.differ import Differ
from robotnight.server.web.routes import pages
from tests.support.fuse import Fuse
from tests.support.threaded import serving


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as site:
        yield site


@pytest.fixture
def site(shared_site):
    yield shared_site
    shared_site.hang_up()


@pytest.fixture
def serve(tmp_path):
    """Starts a server of the test's own on `tmp_path`. Called again, it restarts it."""
    with ExitStack() as running:

        def start(**settings):
            running.close()
            return running.enter_context(serving(tmp_path, **settings))

        yield start


@pytest.fixture
def plain_page(monkeypatch, tmp_path):
    """Stands in for the built client, which may be rebuilt while tests run."""
    monkeypatch.setattr(pages, "CLIENT", tmp_path)
    (tmp_path / "style-hashes.txt").touch()
    (tmp_path / "manifest.webmanifest").write_text("{}")
    (page := tmp_path / "index.html").write_text('<base href="./">')
    return page


@pytest.fixture
def fuse(monkeypatch):
    monkeypatch.setitem(installed(), Fuse.id, Fuse().manifest())


@pytest.fixture
def wall(monkeypatch):
    """Stops the time that game clocks follow. A test moves it by adding to `wall.seconds`."""
    wall = SimpleNamespace(seconds=0.0)
    monkeypatch.setattr(Uptime, "seconds", lambda _: wall.seconds)
    monkeypatch.setattr(Uptime, "woke_at", property(lambda _: -math.inf, lambda *_: None), raising=False)
    return wall


@pytest.fixture
def repeating(monkeypatch):
    """Makes the server forget what it has sent, and so send everyone a frame after every command."""
    monkeypatch.setattr(Differ, "last", property(lambda _: {}, lambda *_: None), raising=False)


@pytest.fixture
def eager_bots(monkeypatch):
    """Bots count seconds by how often they are asked, so this makes theirs pass quickly."""
    monkeypatch.setattr("robotnight.bot_player.ASK_AGAIN_MS", 5)
