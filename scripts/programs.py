"""Finds PostgreSQL, nginx and PgBouncer for the tests. Run as a program, it installs whichever is missing."""

import os
import shutil
import sys
from pathlib import Path

from scripts.installing import OWN, has_apt_as_root, install, with_apt, with_brew, with_micromamba

_SERVERS = OWN / "servers"
_PLACES = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/sbin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
]
_PACKAGES = {"initdb": "postgresql", "nginx": "nginx"}


def find(program: str) -> Path | None:
    folders = [*os.get_exec_path(), _SERVERS / "bin", _SERVERS / "sbin"]
    folders += [folder for place in _PLACES for folder in sorted(Path("/").glob(place), reverse=True)]
    found = shutil.which(program, path=os.pathsep.join(map(str, folders)))
    return Path(found).resolve() if found else None


def _missing() -> list[str]:
    return [package for program, package in _PACKAGES.items() if not find(program)]


def main() -> None:
    # Ways that leave the system alone come first, except for root: PostgreSQL won't run from root's folders.
    ways = [with_micromamba(_SERVERS, *_PACKAGES.values()), with_brew(*_missing()), with_apt(*_missing())]
    if not install(lambda: not _missing(), ways[::-1] if os.geteuid() == 0 else ways):
        sys.exit(f"The tests need {' and '.join(_missing())}. Install, and put initdb and nginx on the PATH.")
    # One test needs PgBouncer, and is skipped without it. That is not worth asking anyone for their password.
    if has_apt_as_root():
        install(lambda: find("pgbouncer"), [with_apt("pgbouncer")])


if __name__ == "__main__":
    main()
