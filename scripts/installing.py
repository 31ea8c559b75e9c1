"""Installs what the tests need, by whichever of several ways works on this machine."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

OWN = Path(__file__).resolve().parents[1] / ".programs_cache"

Way = list[list[str]]
"""Commands to run in turn. A way whose tool this machine lacks has none."""


def has_apt_as_root() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def with_apt(*packages: str) -> Way:
    if not has_apt_as_root() and not (shutil.which("apt-get") and shutil.which("sudo")):
        return []
    apt_get = ["apt-get"] if has_apt_as_root() else ["sudo", "apt-get"]
    return [[*apt_get, "update"], [*apt_get, "install", "--yes", "--no-install-recommends", *packages]]


def with_micromamba(prefix: Path, *packages: str) -> Way:
    create = ["micromamba", "create", "--yes", "--prefix", str(prefix), "--override-channels"]
    return [[*create, "--channel", "conda-forge", *packages]] if shutil.which("micromamba") else []


def with_brew(*packages: str) -> Way:
    return [["brew", "install", *packages]] if shutil.which("brew") else []


def install(is_there: Callable[[], object], ways: Iterable[Way]) -> bool:
    """Tries one way after another while the thing is missing, and tells whether it is there in the end."""
    for way in filter(None, ways):
        if is_there():
            return True
        for command in way:
            subprocess.run(command, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    return bool(is_there())
