"""What a user installs, outside any checkout, serves a game that can be played."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.runaway import play_lesson
from tests.browser.screen import HOST_NAME
from tests.support.process import ServerProcess

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.timeout(600)


def run(*command, **more):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A repository of what is committed or about to be, with nothing built."""
    source = tmp_path / "source"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "--message", "All"]):
        run("git", *command, cwd=source)
    return source


def without_node(folder):
    """An environment whose PATH has git and a shell, but no Node."""
    folder.mkdir()
    for name in ("git", "sh", "uname"):
        (folder / name).symlink_to(shutil.which(name))
    return os.environ | {"PATH": str(folder)}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """An empty environment. The tests share it, so that the dependencies are installed only once."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder


def install_and_play(requirement, source, home, tmp_path, device, env=None):
    pip = [sys.executable, "-m", "pip", "--python", home]
    run(*pip, "uninstall", "--yes", "robotnight")
    # Bytecode for modules that are never imported would take longer than the build.
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", requirement, env=env)
    shutil.rmtree(source)
    command, caching = [home / "bin" / "robotnight"], os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    with ServerProcess(tmp_path / "elsewhere", "--bot-pace", "0", command=command, env=caching) as server:
        phone = device(base=f"http://{HOST_NAME}:{server.port}").open()
        phone.tap_on_tile("Play now")
        play_lesson(phone)
        phone.sees("Caught!")


def test_a_wheel_built_from_the_source_archive(repository, home, tmp_path, device):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    install_and_play(wheel, repository, home, tmp_path, device)


def test_a_git_url_on_a_machine_without_node(repository, home, tmp_path, device):
    url = f"git+{repository.as_uri()}"
    install_and_play(url, repository, home, tmp_path, device, without_node(tmp_path / "bin"))
