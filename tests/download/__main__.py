"""Builds a download, and runs pytest on it in the Python that it was built from."""

import argparse
import os
import sys

from scripts import programs
from scripts.download.build import build, last_built
from scripts.download.target import Target, need
from scripts.download.wine import Wine
from tests.support.programs import Postgres

parser = argparse.ArgumentParser(description=f"{__doc__} Other arguments go to pytest.")
parser.add_argument("--wine", action="store_true", help="Take the one for Windows, with the server's own tests.")
parser.add_argument("--no-build", action="store_true", help="Test the one that was built last.")
asked, for_pytest = parser.parse_known_args()

if sys.platform == "linux" and "ON_A_VIRTUAL_SCREEN" not in os.environ:  # So no desktop is needed, or disturbed.
    need({"xvfb-run": "xvfb xauth", "unzip": "unzip"})
    os.environ["ON_A_VIRTUAL_SCREEN"] = "1"
    os.execvp("xvfb-run", ["xvfb-run", "--auto-servernum", sys.executable, *sys.orig_argv[1:]])

target = Wine() if asked.wine else Target()
archive = last_built(target) if asked.no_build else build(target)
target.install(tools := target.folder / "test-packages", "--group", "test-app")
pytest = ["-m", "pytest", "tests/download/built.py", *for_pytest]
variables = {"PYTHONPATH": target.path(tools), "DOWNLOAD": target.path(archive)}
if asked.wine:
    programs.main()
    with Postgres() as postgres:
        more = ["--timeout=1200", "tests/storage", "tests/server"]
        target.python(*pytest, *more, TEST_POSTGRES_PORT=str(postgres.port), **variables)
else:
    target.python(*pytest, **variables)
