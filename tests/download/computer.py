"""A host's computer, with the download on it and a browser that only notes what it is asked to open."""

import os
import subprocess
import sys
from contextlib import suppress

import psutil

from tests.support.programs import free_port
from tests.support.waiting import PATIENCE, wait_for

WINDOWS = sys.platform == "win32"
_KEPT = ("DISPLAY", "XAUTHORITY", "SYSTEM", "WINDIR", "COMSPEC", "TEMP", "TMP", "USER", "LOCALAPPDATA", "WINE")
_BROWSER = '#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> opened.txt\n'
"""A test of what was opened also fails if the browser was given the download's libraries."""


class Computer:
    def __init__(self, unpacked, home):
        programs = unpacked / "Robot Night.app/Contents/MacOS" if sys.platform == "darwin" else unpacked
        self.app, self.command_line = (programs / f"{name}{'.exe' * WINDOWS}" for name in ("Robot Night", "robotnight"))
        self.home, self.data, self.started = home, home / "Zoë's data", []
        browser = home / ("browser.bat" if WINDOWS else "browser")
        browser.write_text("@echo %1 >> opened.txt\n" if WINDOWS else _BROWSER)
        browser.chmod(0o755)
        self.data.mkdir()
        self.port = free_port()
        (self.data / "port.txt").write_text(str(self.port))
        self.environment = {name: value for name, value in os.environ.items() if name.startswith(_KEPT)} | {
            "PATH": str(home),
            "WINEPATH": "",
            "HOME": str(home),
            "BROWSER": str(browser),
            "ROBOTNIGHT_DATA": str(self.data),
            "ROBOTNIGHT_HOST": "127.0.0.1",
            "ROBOTNIGHT_BOT_PACE": "0",
        }

    @property
    def opened(self):
        file = self.home / "opened.txt"
        return file.read_text().split() if file.exists() else []

    @property
    def log(self):
        file = self.data / "log.txt"
        return file.read_text("utf-8") if file.exists() else ""

    def double_click(self):
        process = subprocess.Popen([self.app], cwd=self.home, env=self.environment)
        self.started.append(process)
        return process

    def open(self):
        """Returns the app's process, and the address that it has opened in the browser."""
        before, process = len(self.opened), self.double_click()
        wait_for(lambda: process.poll() or self.opened[before:])
        assert not process.returncode
        return process, self.opened[before]

    def quit(self, process):
        """Asks as the system does when the window is closed, or when the user logs out."""
        if WINDOWS:
            taskkill = os.path.expandvars(r"%SYSTEMROOT%\system32\taskkill.exe")
            subprocess.run([taskkill, "/pid", str(process.pid)], check=True, capture_output=True)
        else:
            process.terminate()
        return process.wait(PATIENCE)

    def run(self, *words):
        command = [self.command_line, *map(str, words)]
        streams = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "errors": "replace"}
        return subprocess.run(command, cwd=self.home, env=self.environment, **streams)

    def output(self, *words):
        done = self.run(*words)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def __enter__(self):
        return self

    def __exit__(self, *_):
        print(self.log)  # pytest shows it if the test has failed.
        for process in self.started:
            if process.poll() is None:
                for each in [*family_of(process), process]:
                    with suppress(psutil.Error):
                        each.kill()
                process.wait()


def family_of(process):
    return psutil.Process(process.pid).children(recursive=True)
