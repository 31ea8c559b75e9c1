"""The example in docs/developing/new-game.md, installed as that page says in a copy of the project."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.browser.screen import HOST_NAME
from tests.support.new_game import ROOT, documented, install, run
from tests.support.process import ServerProcess


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    shutil.copytree(ROOT / "web", root / "web", ignore=shutil.ignore_patterns("node_modules"))
    (root / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    install(root, *documented())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(root / "src"))
        patch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
        yield root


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
