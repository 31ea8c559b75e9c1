"""A real `robotnight serve` on loopback, which a test can kill and start again."""

import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.support.waiting import PATIENCE


class ServerProcess:
    def __init__(self, folder: Path, *flags, command=(sys.executable, "-m", "robotnight"), env=None):
        self.folder, self.flags, self.command, self.env = folder, flags, command, env
        self.port = 0
        self.log = folder / "server.log"
        folder.mkdir(parents=True, exist_ok=True)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On a free port the first time, and on the same one after that."""
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.folder / "data")]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--no-browser", *place, *self.flags],
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=self.env,
            )
        give_up = time.monotonic() + PATIENCE
        while not self._is_up():
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < give_up, self.log.read_text()
            time.sleep(0.05)
        return self

    def _is_up(self):
        found = re.search(r"On this computer: +http://\S+:(\d+)", self.log.read_text())
        if not found:
            return False
        self.port = int(found[1])
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
