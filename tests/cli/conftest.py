import os
import sys
from typing import NamedTuple

import pytest

from robotnight.cli.main import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def robotnight(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, in an empty folder, with none of the user's own settings."""
    for name in [name for name in os.environ if name.startswith("ROBOTNIGHT_")] + ["FORCE_COLOR", "TTY_COMPATIBLE"]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["robotnight", *map(str, words)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Ran(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def refusal(robotnight):
    """Runs a mistaken command, checks that it is refused as every mistake must be, and returns the message."""

    def run(*words):
        status, out, err = robotnight(*words)
        assert (status, out) == (2, "")
        assert err.startswith("robotnight: ")
        assert len(err.splitlines()) <= 2
        return err

    return run
