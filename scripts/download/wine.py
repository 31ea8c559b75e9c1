"""Windows' Python on Linux, under Wine."""

import shutil
import subprocess
import sys
from pathlib import Path

from scripts.download.licences import conda_packages
from scripts.download.target import PYTHON, ROOT, Target, need, run

_LINKER = "x86_64-w64-mingw32-ld"
_TKINTER = "DLLs/_tkinter.pyd"


class Wine(Target):
    system, processor = "windows", "x86_64"

    def set_up(self) -> None:
        need({"wine": "wine wine64", _LINKER: "binutils-mingw-w64-x86-64"})
        super().set_up()
        # On Linux, micromamba writes its folder's name into this library, which shifts its bytes and breaks it.
        (python,) = (package for package in conda_packages(self.prefix) if package.name == "python")
        shutil.copyfile(python.unpacked / _TKINTER, self.prefix / _TKINTER)
        if (made := self.folder / "wine" / "made").exists():
            return
        self._wine("wineboot", "--init")
        self._wine("winecfg", "-v", "win10")
        # Packages written in Rust need this library for its random numbers, and Wine 8 lacks it.
        if not (library := self.folder / "wine/drive_c/windows/system32/bcryptprimitives.dll").exists():
            exports = self.folder / "bcryptprimitives.def"
            exports.write_text("LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
            run(_LINKER, "--shared", "-e", "0", exports, "-o", library)
        made.touch()

    def path(self, path: Path) -> str:
        return f"Z:{path}".replace("/", "\\")

    def python(self, *arguments: object, **variables: str) -> None:
        self._wine(self.interpreter, *arguments, **variables)

    def conda_flags(self) -> list[str]:
        return ["--platform", "win-64"]

    def uv_flags(self) -> list[str]:
        windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
        return ["--python", sys.executable, *windows, "--only-binary", ":all:"]

    def _wine(self, *command: object, **variables: str) -> None:
        environment = self.environment(
            WINEPREFIX=str(self.folder / "wine"),
            WINEPATH=f"{self.path(self.prefix)};{self.path(self.prefix / 'Library' / 'bin')}",
            WINEDEBUG="-all",
            # Wine then downloads nothing, adds nothing to the user's menus, and doesn't wait for a click after a crash.
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            **variables,
        )
        words = [str(word) for word in command]
        # Windows' Python can't start with a terminal or a file of Linux as its streams, so it gets pipes.
        pipe = subprocess.PIPE
        with subprocess.Popen(
            ["wine", *words], cwd=ROOT, env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        ) as process:
            assert process.stdout is not None
            for line in process.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
        if process.returncode:
            sys.exit(f"This failed under Wine with status {process.returncode}: {' '.join(words)}")
