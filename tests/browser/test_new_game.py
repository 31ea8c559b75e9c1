"""The example in docs/developing/new-game.md, installed as that page says in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.browser.screen import HOST_NAME
from tests.support.process import ServerProcess

ROOT = Path(__file__).parents[2]


def block(language):
    return re.search(
        rf"```{language}\n(.*?)```", (ROOT / "docs" / "developing" / "new-game.md").read_text("utf-8"), re.DOTALL
    )[1]


def run(*command, **settings):
    ran = subprocess.run(command, capture_output=True, text=True, **settings)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    shutil.copytree(ROOT / "src", root / "src")
    shutil.copytree(ROOT / "web", root / "web", ignore=shutil.ignore_patterns("node_modules"))
    (root / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    ((game_id, target),) = tomllib.loads(block("toml"))["project"]["entry-points"]["robotnight.games"].items()
    files = {
        "src/robotnight/games/sum_of_us/__init__.py": "",
        "src/robotnight/games/sum_of_us/game.py": block("py"),
        "src/fifth-1.dist-info/METADATA": "Name: fifth\nVersion: 1\n",
        "src/fifth-1.dist-info/entry_points.txt": f"[robotnight.games]\n{game_id} = {target}\n",
        "web/src/games/sum-of-us/card.tsx": block("tsx"),
    }
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(root / "src"))
        patch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
        yield root


def test_it_conforms_and_its_sharp_bot_beats_its_random_one(project):
    checks = "[check_match('sum-of-us', players, {}, seed) for players in (2, 3, 4) for seed in range(3)]"
    run(sys.executable, "-c", f"from robotnight.kernel.conformance import check_match; {checks}")
    words = "sweep sum-of-us --vary bots=random+random,random+sharp --games 300 --jobs 1 --out out"
    said = run(sys.executable, "-m", "robotnight", *words.split(), cwd=project)
    at_random, sharp = map(int, re.findall(r"seat 1 (\d+)%", said))
    assert sharp > at_random + 10


def test_its_screens_pass_the_type_check_and_can_be_played_through_a_restart(project, device, tmp_path):
    web = project / "web"
    run("node", "types.mjs", cwd=web, input=run(sys.executable, ROOT / "scripts" / "client_schemas.py"))
    run(web / "node_modules" / ".bin" / "tsc", cwd=web)
    run("node", "build.mjs", cwd=web)
    with ServerProcess(tmp_path, "--bot-pace", "0") as server:
        ada = device(base=f"http://{HOST_NAME}:{server.port}").open()
        ada.tap_on_tile("Play now", "Sum of Us")
        ada.sees("Your die is")
        server.kill()
        server.start()
        ada.page.reload()
        ada.tap("Say 7")
        ada.sees("The total was")
