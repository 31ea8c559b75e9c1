"""What we know of Cloudflare's program: where it is installed, how to ask it for a tunnel, and what it prints."""

import os
import re
import shutil
import sys
from pathlib import Path
from typing import Literal

Problem = Literal["no_internet", "turned_away", "no_address", "no_connection", "ended"]

CONNECTED = "Registered tunnel connection"
RECONNECTING = "Retrying connection in"

# The address stands alone in a box. An error may name another at trycloudflare.com, which is Cloudflare's own.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_TIME_AND_LEVEL = re.compile(r"^\d{4}-\S+ [A-Z]{3} ")
_LONGEST_QUOTE = 300
_PROBLEMS: dict[str, Problem] = {
    "failed to request quick Tunnel": "no_internet",
    "failed to unmarshal quick Tunnel": "turned_away",
    "failed to parse quick Tunnel": "turned_away",
}

# An app that was double-clicked has a short PATH, and no running program sees what an installer has just added to it.
_WINDOWS_FOLDERS = (
    r"%ProgramFiles(x86)%\cloudflared",
    r"%ProgramFiles%\cloudflared",
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
    r"%ProgramData%\chocolatey\bin",
    r"%USERPROFILE%\scoop\shims",
)
_OTHER_FOLDERS = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
    "/usr/bin",
    "/home/linuxbrew/.linuxbrew/bin",
    "$HOME/.local/bin",
    "$HOME/bin",
)
INSTALLERS_FOLDERS: tuple[str, ...] = _WINDOWS_FOLDERS if sys.platform == "win32" else _OTHER_FOLDERS


def find() -> str | None:
    """Looks afresh each time, so that the server needs no restart after an install."""
    folders = map(Path, [*os.get_exec_path(), *map(os.path.expandvars, INSTALLERS_FOLDERS)])
    # Given a bare name, Windows would look in the current folder first.
    name = "cloudflared.exe" if sys.platform == "win32" else "cloudflared"
    found = (shutil.which(str(folder / name)) for folder in folders if folder.is_absolute())
    return next(filter(None, found), None)


def command(program: str, url: str) -> list[str]:
    """
    The owner's own settings could send visitors to another service, so they are left out. An update would restart it
    under a new address. And its default protocol needs UDP, which more networks block.
    """
    return [program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--protocol", "http2", "--url", url]


def environment() -> dict[str, str]:
    """Leaves out cloudflared's settings, which it also reads from here, and our own, among which are secrets."""
    return {name: value for name, value in os.environ.items() if not name.startswith(("TUNNEL_", "ROBOTNIGHT_"))}


def address_in(line: str) -> str | None:
    found = _ADDRESS.search(line)
    return found[1] if found else None


def why_it_ended(last_line: str) -> Problem:
    return next((problem for words, problem in _PROBLEMS.items() if words in last_line), "ended")


def quoted(line: str) -> str:
    return _TIME_AND_LEVEL.sub("", line)[:_LONGEST_QUOTE]
