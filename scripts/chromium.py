"""Finds a Chromium for the browser tests. Run as a program, it installs one if there is none."""

import os
import shutil
import sys

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from scripts.installing import has_apt_as_root, install, with_apt

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--no-proxy-server"]
# The headless shell is the same engine without a browser's windows, which cost more than most tests do.
_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def launch(playwright: Playwright, *flags: str) -> Browser:
    """The one that CHROMIUM names, or else the one on the PATH, or else Playwright's own."""
    found = [shutil.which(name) for name in _NAMES]
    *first, last = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else [*filter(None, found), None]
    for path in first:
        try:
            return playwright.chromium.launch(executable_path=path, args=[*_QUIET, *flags])
        except Error:
            continue  # Ubuntu's is a stub until its snap is installed.
    return playwright.chromium.launch(executable_path=last, args=[*_QUIET, *flags])


def _works() -> bool:
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


def main() -> None:
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    apt = [with_apt("chromium-headless-shell"), with_apt("chromium")] if has_apt_as_root() else []
    if not install(_works, [*apt, [download], [[*download, "--with-deps"]]]):
        sys.exit("No Chromium would start. Install one, and put it on the PATH or name it in CHROMIUM.")


if __name__ == "__main__":
    main()
