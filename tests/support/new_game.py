"""A fifth game, installed in a copy of the project as docs/developing/new-game.md says."""

import re
import shutil
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def documented():
    """Returns the page's files by path, and its addition to pyproject.toml."""
    page = (ROOT / "docs" / "developing" / "new-game.md").read_text("utf-8")
    files = dict(re.findall(r"Put this in `([^`]+)`:\s+```\w+\n(.*?)```", page, re.DOTALL))
    return files, re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]


def install(root, files, pyproject):
    """Copies the package to `root / "src"`, with these files and entry points added."""
    shutil.copytree(ROOT / "src", root / "src")
    groups = tomllib.loads(pyproject)["project"]["entry-points"]
    points = [f"[{group}]\n{name} = {target}\n" for group, named in groups.items() for name, target in named.items()]
    metadata = {
        "src/fifth-1.dist-info/METADATA": "Name: fifth\nVersion: 1\n",
        "src/fifth-1.dist-info/entry_points.txt": "".join(points),
    }
    for name, text in (files | metadata).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
        if name.endswith(".py"):
            (root / name).with_name("__init__.py").touch()


def run(*command, **settings):
    ran = subprocess.run(command, capture_output=True, text=True, **settings)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout
