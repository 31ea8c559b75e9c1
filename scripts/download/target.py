"""The Python that goes into the download.

It is conda-forge's on every system, because that always has Tk, runs on older systems than the one that builds it, and
says which package, under which licence, each of its libraries came from.
"""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".app_cache"
PYTHON = "3.11"
"""Later ones crash Wine 8, which Debian 12 has."""


def run(*command: object, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    words = [str(word) for word in command]
    if status := subprocess.run(words, cwd=cwd, env=env, check=False).returncode:
        sys.exit(f"This failed with status {status}: {' '.join(words)}")


def need(programs: Mapping[str, str]) -> None:
    """Installs the Debian packages, which are the values, of whichever programs are missing."""
    if missing := " ".join(packages for program, packages in programs.items() if not shutil.which(program)):
        if not shutil.which("apt-get"):
            sys.exit(f"Install these first. On Debian, their packages are: {missing}.")
        apt_get = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        run(*apt_get, "update")
        run(*apt_get, "install", "--yes", "--no-install-recommends", *missing.split())


class Target:
    """The system that this runs on."""

    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    processor = {"amd64": "x86_64", "aarch64": "arm64"}.get(platform.machine().lower(), platform.machine().lower())

    def __init__(self) -> None:
        self.name = f"{self.system}-{self.processor}"
        self.folder = CACHE / self.name
        self.prefix = self.folder / "python"
        is_windows = self.system == "windows"
        self.interpreter = self.prefix / ("python.exe" if is_windows else "bin/python")
        self.site_packages = self.prefix / ("Lib" if is_windows else f"lib/python{PYTHON}") / "site-packages"

    def set_up(self) -> None:
        if self.interpreter.exists():
            return
        if not shutil.which("micromamba"):
            sys.exit("The download takes its Python from conda-forge. Install micromamba, and put it on the PATH.")
        tk = "tk=8.6.*=xft*" if self.system == "linux" else "tk=8.6"  # Linux's usual one has no smooth fonts.
        where = ["--prefix", self.prefix, "--override-channels", "--channel", "conda-forge", *self.conda_flags()]
        # The licences are read from the unpacked packages, so those are kept here, where no cleaning removes them.
        run(
            "micromamba", "create", "--yes", "--quiet", "--root-prefix", CACHE / "conda", *where, f"python={PYTHON}", tk
        )

    def install(self, into: Path, *requirements: object) -> None:
        """uv does it, since pip can't choose packages for another system than its own."""
        flags = ["--quiet", "--target", into, "--constraint", "constraints.txt", "--reinstall-package", "robotnight"]
        run(sys.executable, "-m", "uv", "pip", "install", *flags, *self.uv_flags(), *requirements)

    def path(self, path: Path) -> str:
        """Spells a path as this Python reads it."""
        return str(path)

    def python(self, *arguments: object, **variables: str) -> None:
        libraries = [self.prefix, self.prefix / "Library" / "bin"] if self.system == "windows" else []
        path = os.pathsep.join([*map(str, libraries), os.environ["PATH"]])
        run(self.interpreter, *arguments, env=self.environment(PATH=path, **variables))

    def environment(self, **variables: str) -> dict[str, str]:
        """Nothing of another Python may find its way in."""
        ours = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        return ours | {"PYTHONNOUSERSITE": "1"} | variables

    def conda_flags(self) -> list[str]:
        return []

    def uv_flags(self) -> list[str]:
        return ["--python", str(self.interpreter)]
