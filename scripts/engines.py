"""Finds WebKit, Firefox and old Chromiums for tests/engines. Run as a program, it installs whichever is missing."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from scripts.installing import OWN, install, with_apt, with_brew, with_micromamba

WEBKIT_EXPECTED = bool(shutil.which("apt-get"))
"""Where there is apt, a missing WebKit fails the tests. Anywhere else it skips them."""
NO_WEBKIT = "WebKit is not tested here: that needs Linux, with WebKitGTK's driver and Xvfb."

OLD_CHROMIUMS_EXPECTED = sys.platform == "linux" and platform.machine() == "x86_64"
NO_OLD_CHROMIUMS = "Old Chromiums are not tested here: that needs Linux on x86-64."
OLD_CHROMIUMS = {
    83: ["PyQt5==5.15.11", "PyQt5-Qt5==5.15.2", "PyQtWebEngine==5.15.7", "PyQtWebEngine-Qt5==5.15.2"],
    87: ["PyQt5==5.15.11", "PyQt5-Qt5==5.15.19", "PyQtWebEngine==5.15.7", "PyQtWebEngine-Qt5==5.15.19"],
    94: ["PyQt6==6.3.1", "PyQt6-Qt6==6.3.2", "PyQt6-WebEngine==6.3.1", "PyQt6-WebEngine-Qt6==6.3.2"],
}
"""Each release of Qt WebEngine holds a real Chromium."""
_QT_LIBRARIES = ["libnss3", "libxcomposite1", "libxdamage1", "libxrandr2", "libxtst6", "libxi6", "libxcursor1"]
_QT_LIBRARIES += ["libxkbfile1", "libxkbcommon0", "libxshmfence1", "libegl1", "libgl1", "libasound2"]

_GECKO = OWN / "gecko"


def webkit() -> Path | None:
    """Returns WebKitGTK's own small browser, if its driver and a virtual screen are there too."""
    found = [
        each for folder in ("lib/*", "lib", "libexec") for each in Path("/usr").glob(f"{folder}/webkit*/MiniBrowser")
    ]
    return min(found) if found and shutil.which("WebKitWebDriver") and shutil.which("Xvfb") else None


def firefox() -> str | None:
    """Ubuntu's is left out: it is a snap, which can't read the profile that its driver makes."""
    places = ["firefox-esr", _GECKO / "bin/FirefoxApp/firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"]
    if not Path("/snap").exists():
        places.append("firefox")
    return next(filter(None, (shutil.which(str(place)) for place in places)), None)


def geckodriver() -> str | None:
    return shutil.which("geckodriver", path=os.pathsep.join([str(_GECKO / "bin"), *os.get_exec_path()]))


def qt_folder(chromium: int) -> Path:
    return OWN / f"chromium-{chromium}"


def _qt_loads(chromium: int) -> bool:
    package = OLD_CHROMIUMS[chromium][0].partition("==")[0]
    command = [sys.executable, "-S", "-c", f"import {package}.QtWebEngineWidgets"]
    env = os.environ | {"PYTHONPATH": str(qt_folder(chromium))}
    return subprocess.run(command, env=env, capture_output=True, check=False).returncode == 0


def _install_webkit() -> None:
    ways = [with_apt(driver, "xvfb") for driver in ("webkit2gtk-driver", "webkitgtk-webdriver")]
    if not install(webkit, ways):
        if WEBKIT_EXPECTED:
            sys.exit("The tests need WebKit. Install the packages webkit2gtk-driver and xvfb.")
        print(NO_WEBKIT)


def _install_firefox() -> None:
    """What is still missing after this, Selenium downloads from Mozilla when a test first wants it."""
    install(firefox, [with_apt("firefox-esr"), with_micromamba(_GECKO, "firefox", "geckodriver")])
    install(geckodriver, [with_micromamba(_GECKO, "geckodriver"), with_brew("geckodriver")])


def _install_old_chromiums() -> None:
    if not OLD_CHROMIUMS_EXPECTED:
        print(NO_OLD_CHROMIUMS)
        return
    for version, packages in OLD_CHROMIUMS.items():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary", ":all:", "--upgrade"]
        ways = [[[*pip, "--target", str(qt_folder(version)), *packages]], with_apt(*_QT_LIBRARIES)]
        if not install(partial(_qt_loads, version), ways):
            sys.exit(f"Chromium {version} won't load from {qt_folder(version)}. It needs {', '.join(_QT_LIBRARIES)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--old", action="store_true", help="Install the old Chromiums too, which take 1.2 GB.")
    old = parser.parse_args().old
    _install_webkit()
    _install_firefox()
    if old:
        _install_old_chromiums()


if __name__ == "__main__":
    main()
