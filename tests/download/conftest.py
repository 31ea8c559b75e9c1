"""The download as a host has it: unpacked far from the checkout, on a computer with no Python on the PATH."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.download.computer import Computer


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    place = tmp_path_factory.mktemp("download") / "Zoë's games"
    if sys.platform == "win32":
        shutil.unpack_archive(os.environ["DOWNLOAD"], place)
        ctypes.windll.user32.GetDesktopWindow()  # Or Wine would start its desktop as a child of the first app.
    else:  # Python's own would lose the links, and the right to run a file.
        subprocess.run(["unzip", "-q", os.environ["DOWNLOAD"], "-d", place], check=True)
    assert not place.is_relative_to(Path(__file__).parents[2])
    return place / "Robot Night"


@pytest.fixture
def computer(unpacked, tmp_path):
    with Computer(unpacked, tmp_path) as computer:
        yield computer
