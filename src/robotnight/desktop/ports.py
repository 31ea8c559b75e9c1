"""Which port the server gets. A browser keeps seats and progress by address, so the last one is tried first."""

import errno
from contextlib import suppress
from pathlib import Path

from robotnight.cli.mistakes import Mistake
from robotnight.server.settings import Settings

_FILE_NAME = "port.txt"
_USABLE = range(1024, 65536)
_MOST_TRIED = 2000
"""Windows reserves ports for its virtual machines, in runs of several hundred."""
_TAKEN = (errno.EADDRINUSE, errno.EACCES)


def remembered(folder: Path) -> int:
    with suppress(OSError, ValueError):
        if (port := int((folder / _FILE_NAME).read_text("utf-8-sig"))) in _USABLE:
            return port
    return Settings.port


def remember(folder: Path, port: int) -> None:
    (folder / _FILE_NAME).write_text(f"{port}\n", "utf-8")


def first_free(host: str, start: int) -> int:
    ports = range(start, min(start + _MOST_TRIED, _USABLE.stop))
    for port in ports:
        if not _is_taken(host, port):
            return port
    raise Mistake(f"No port from {ports[0]} to {ports[-1]} is free. A security program may be blocking Robot Night.")


def _is_taken(host: str, port: int) -> bool:
    from robotnight.server.web.running import listen  # It is slow to import, and the window's process never needs it.

    # A browser looks for localhost at ::1 first, so a program that has only that side would be opened instead.
    for address in (host, "::1"):
        try:
            listen(address, port).close()
        except OSError as error:  # Any other failure is no better on the next port, and `serve` puts it in words.
            if error.errno in _TAKEN:
                return True
    return False
