"""Finds PostgreSQL, nginx and PgBouncer for the tests. Run as a program, it installs whichever is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_OWN = Path(__file__).resolve().parents[1] / ".programs_cache"
_PLACES = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/sbin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
]
_PACKAGES = {"initdb": "postgresql", "nginx": "nginx"}


def find(program: str) -> Path | None:
    folders = [*os.get_exec_path(), _OWN / "bin", _OWN / "sbin"]
    folders += [folder for place in _PLACES for folder in sorted(Path("/").glob(place), reverse=True)]
    found = shutil.which(program, path=os.pathsep.join(map(str, folders)))
    return Path(found).resolve() if found else None


def _with_apt(packages: list[str]) -> list[list[str]]:
    apt_get = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    return [[*apt_get, "update"], [*apt_get, "install", "--yes", "--no-install-recommends", *packages]]


def _ways_to_install(packages: list[str]) -> list[list[list[str]]]:
    """Those that leave the system alone come first, except for root: PostgreSQL won't run from root's folders."""
    is_root = os.geteuid() == 0
    conda = ["micromamba", "create", "--yes", "--prefix", str(_OWN), "--override-channels", "--channel", "conda-forge"]
    ways = {
        "micromamba": [[*conda, *_PACKAGES.values()]],
        "brew": [["brew", "install", *packages]],
        "apt-get": _with_apt(packages),
    }
    usable = [way for tool, way in ways.items() if shutil.which(tool) and shutil.which(way[0][0])]
    return usable[::-1] if is_root else usable


def _missing() -> list[str]:
    return [package for program, package in _PACKAGES.items() if not find(program)]


def _run(commands: list[list[str]]) -> None:
    for command in commands:
        subprocess.run(command, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def main() -> None:
    ways = _ways_to_install(_missing())
    while _missing():
        if not ways:
            sys.exit(f"The tests need {' and '.join(_missing())}. Install, and put initdb and nginx on the PATH.")
        _run(ways.pop(0))
    # One test needs PgBouncer, and is skipped without it. That is not worth asking anyone for their password.
    if not find("pgbouncer") and shutil.which("apt-get") and os.geteuid() == 0:
        _run(_with_apt(["pgbouncer"]))


if __name__ == "__main__":
    main()
