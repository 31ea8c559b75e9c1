"""`robotnight serve` in a process of its own, so that the window outlives whatever befalls it."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from multiprocessing.connection import Connection
from pathlib import Path

from typer import TyperException

from robotnight.cli.mistakes import Mistake
from robotnight.desktop import ports

_STOPPING_SECONDS = 30
_ANSWER_SECONDS = 2


class ServerProcess:
    def __init__(self, folder: Path, log: Path, host: str) -> None:
        self.port: int | None = None
        """It is known a moment after the start."""
        self.mistake: str | None = None
        """Why the server would not start, if it has said."""
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, folder, log, host), name="server")
        self._process.start()
        theirs.close()

    def is_alive(self) -> bool:
        """Also takes in what the server has said."""
        alive = self._process.is_alive()
        with suppress(EOFError, OSError):
            while self._pipe.poll():
                match self._pipe.recv():
                    case int(port):
                        self.port = port
                    case str(mistake):
                        self.mistake = mistake
        return alive

    def answers(self, host: str) -> bool:
        if self.port is None:
            return False
        connection = HTTPConnection(host, self.port, _ANSWER_SECONDS)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()

    def stop(self) -> int | None:
        """Lets every room finish what it is doing, and returns the exit status."""
        self._pipe.close()
        self._process.join(_STOPPING_SECONDS)
        self._process.kill()
        self._process.join()
        return self._process.exitcode


def _serve(launcher: Connection, folder: Path, log: Path, host: str) -> None:
    _write_everything_to(log)
    threading.Thread(target=_stop_when_closed, args=(launcher,), daemon=True).start()
    from robotnight.cli.main import app

    try:
        launcher.send(port := ports.first_free(host, ports.remembered(folder)))
        app(["serve", "--no-browser", f"--host={host}", f"--port={port}", f"--data={folder}"], standalone_mode=False)
    except Mistake as mistake:
        launcher.send(str(mistake))
    except TyperException as error:  # An environment variable has a value that its flag would refuse.
        launcher.send(error.format_message())


def _write_everything_to(log: Path) -> None:
    """The descriptors are redirected too, for native code and the workers."""
    sys.stdout = sys.stderr = log.open("a", buffering=1, encoding="utf-8", errors="replace")
    for descriptor in (1, 2):
        os.dup2(sys.stderr.fileno(), descriptor)
    faulthandler.enable()


def _stop_when_closed(launcher: Connection) -> None:
    """The pipe closes however the launcher ends, so no server is left running unseen."""
    with suppress(EOFError, OSError):
        launcher.recv()
    signal.raise_signal(signal.SIGTERM)
