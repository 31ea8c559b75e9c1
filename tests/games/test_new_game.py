"""Sum of Us, as the new-game page has it now, and as version 0.1 had it, which must run unchanged for ever."""

import re
import sys

import pytest

from tests.support.new_game import ROOT, documented, install, run
from tests.support.process import ServerProcess
from tests.support.wire import Site, play_out


def released():
    code, pyproject = (
        (ROOT / "tests" / "samples" / f"game-v1.{kind}").read_text("utf-8") for kind in ("py.txt", "toml")
    )
    return {"src/robotnight/games/sum_of_us/game.py": code}, pyproject


@pytest.fixture(scope="module", params=[documented, released])
def project(request, tmp_path_factory):
    install(root := tmp_path_factory.mktemp("project"), *request.param())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(root / "src"))
        yield root


def test_it_conforms_and_its_sharp_bot_beats_its_random_one(project):
    checks = "[check_match('sum-of-us', players, {}, seed) for players in (2, 3, 4) for seed in range(3)]"
    run(sys.executable, "-c", f"from robotnight.kernel.conformance import check_match; {checks}")
    words = "sweep sum-of-us --vary bots=random+random,random+sharp --games 300 --jobs 1 --out out"
    said = run(sys.executable, "-m", "robotnight", *words.split(), cwd=project)
    at_random, sharp = map(int, re.findall(r"seat 1 (\d+)%", said))
    assert sharp > at_random + 10


def test_it_is_simulated(project):
    words = "simulate sum-of-us --players 3 --games 5 --jobs 1"
    assert "Sum of Us" in run(sys.executable, "-m", "robotnight", *words.split(), cwd=project)


def test_it_is_played_in_a_room_against_a_bot(project, tmp_path):
    with ServerProcess(tmp_path, "--bot-pace", "0") as server, Site(server.url) as site:
        (ada,) = site.party("Ada", game="sum-of-us")
        assert ada.do("start", preset="easy").view["total"] is None
        assert ada.refused("act", action={"type": "guess", "total": 99}) == "illegal_action"
        play_out(ada)
        assert (len(ada.view["guesses"]), ada.state["outcome"]["reason"]) == (2, "nearest")
        assert site.http.get(f"/api/replays/{ada.room['replay']}/record").json()["game"] == "sum-of-us"
