"""No test runs Docker or systemd. These hold their files to the settings that exist."""

import re

import pytest
from typer.main import get_command

from robotnight.cli.main import app
from tests.support.programs import DEPLOY

SERVE = get_command(app).commands["serve"].params


@pytest.mark.parametrize("name", ["../Dockerfile", "compose.yaml", "robotnight@.service"])
def test_every_variable_is_one_that_the_server_reads(name):
    named = set(re.findall(r"ROBOTNIGHT_\w+", (DEPLOY / name).read_text()))
    assert named
    assert named <= {each.envvar for each in SERVE}


def test_the_unit_starts_the_server_with_flags_that_it_has():
    (command,) = re.findall(r"^ExecStart=\S+/robotnight serve (.+)", (DEPLOY / "robotnight@.service").read_text(), re.M)
    assert set(re.findall(r"--[\w-]+", command)) <= {flag for each in SERVE for flag in each.opts}
