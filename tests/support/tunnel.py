"""Installs the stand-in for cloudflared where a server will find it first, and directs it."""

import json
import os
import shlex
import sys

import psutil

from tests.support import stand_in_cloudflared


class StandIn:
    def __init__(self, folder):
        folder.mkdir()
        self.folder, self.program = folder, folder / "cloudflared"
        self.env = {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}", "STAND_IN_FOLDER": str(folder)}
        # Without `exec` the stand-in is a child of what the server starts, as under a package manager's launcher.
        self.program.write_text(
            f'#!/bin/sh\n{shlex.join([sys.executable, "-IS", stand_in_cloudflared.__file__])} "$@"\n'
        )
        self.program.chmod(0o755)
        (folder / "runs").touch()
        self.will("address connect")

    def will(self, script):
        """Sets what the next run does."""
        (self.folder / "script").write_text(script)

    def now(self, words):
        with (self.folder / "script").open("a") as script:
            script.write(f" {words}")

    @property
    def runs(self):
        return [json.loads(line) for line in (self.folder / "runs").read_text().splitlines()]

    @property
    def is_running(self):
        return any(_is_alive(run["pid"]) for run in self.runs)


def _is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
