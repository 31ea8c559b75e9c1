"""What a double-click does, apart from the window."""

import platform
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout

from robotnight.cli.mistakes import Mistake
from robotnight.desktop import log_file, ports
from robotnight.desktop.server_process import ServerProcess
from robotnight.server import addresses

_LOOK_SECONDS = 0.1
_NETWORK_SECONDS = 2
_WAIT_FOR_ANOTHER_SECONDS = 60


@dataclass(frozen=True)
class Looking:
    """Robot Night may be running already, and then no second window is wanted."""


@dataclass(frozen=True)
class Starting:
    pass


@dataclass(frozen=True)
class Running:
    here: str
    on_phones: str | None


@dataclass(frozen=True)
class Stopping:
    pass


@dataclass(frozen=True)
class Failed:
    reason: str
    log: Path | None


@dataclass(frozen=True)
class Ended:
    pass


Status = Looking | Starting | Running | Stopping | Failed | Ended


class Launcher:
    """`run` takes a thread, and any other may read `status` and call `quit`."""

    def __init__(self, folder: Path, host: str, open_browser: Callable[[str], object]) -> None:
        self.status: Status = Looking()
        self._folder, self._host, self._open_browser = folder, host, open_browser
        self._log, self._address_file = log_file.log_in(folder), folder / "address.txt"
        self._quitting = threading.Event()

    def quit(self) -> None:
        self._quitting.set()

    def run(self) -> None:
        try:
            self._open_or_serve()
            self.status = Ended()
        except Mistake as mistake:
            self._fail(str(mistake), str(mistake))
        except OSError as error:
            reason = f"Can't use {error.filename or self._folder}: {error.strerror or error}."
            self._fail(reason, traceback.format_exc())
        except Exception:
            self._fail("Something went wrong inside Robot Night.", traceback.format_exc())

    def _fail(self, reason: str, details: str) -> None:
        self.status = Failed(reason, log_file.note_failure(self._log, details))

    def _open_or_serve(self) -> None:
        """The lock ends with its process, and the address counts only while it is held, so a crash misleads nobody."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        give_up = time.monotonic() + _WAIT_FOR_ANOTHER_SECONDS
        while not self._quitting.is_set():
            with suppress(Timeout), FileLock(self._folder / "launcher.lock", timeout=_LOOK_SECONDS):
                return self._serve()
            with suppress(FileNotFoundError):  # The other is still starting, or has begun to stop.
                if address := self._address_file.read_text("utf-8"):
                    self._open_browser(address)
                    return None
            if time.monotonic() >= give_up:
                raise Mistake("Robot Night is open already, but doesn't answer. Quit it, or restart the computer.")
        return None

    def _serve(self) -> None:
        self._address_file.write_text("", "utf-8")
        self.status = Starting()
        log_file.begin(self._log, f"Robot Night {version('robotnight')} starts, on {platform.platform()}.")
        server = ServerProcess(self._folder, self._log, self._host)
        try:
            self._watch(server)
        finally:
            self.status = Stopping()
            with suppress(OSError):
                self._address_file.write_text("", "utf-8")
            status = server.stop()
            with suppress(OSError):  # A full disk must not hide why it ended.
                log_file.note(self._log, f"The server ended, with status {status}.")

    def _watch(self, server: ServerProcess) -> None:
        everywhere = self._host in addresses.EVERY_INTERFACE
        while not server.answers("127.0.0.1" if everywhere else self._host):
            if self._quitting.wait(_LOOK_SECONDS):
                return
            if not server.is_alive():
                raise Mistake(server.mistake or "The server could not start.")
        assert server.port is not None
        here = addresses.url_of("localhost" if everywhere else self._host, server.port)
        ports.remember(self._folder, server.port)
        self._address_file.write_text(here, "utf-8")
        threading.Thread(target=self._open_browser, args=(here,), daemon=True).start()  # Some return only on closing.
        while server.is_alive():
            # The computer may join a network at any time.
            self.status = Running(here, next(iter(addresses.lan_urls(self._host, server.port)), None))
            if self._quitting.wait(_NETWORK_SECONDS):
                return
        raise Mistake("The server stopped unexpectedly. Open Robot Night again, and your games will go on.")
