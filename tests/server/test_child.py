"""A child program can't outlive us, on any system. It holds a connection to the test for as long as it lives."""

import os
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from robotnight.system.child import Child
from tests.support.wire import PATIENCE

CALLER = "import socket, sys; socket.create_connection(('127.0.0.1', int(sys.argv[1]))).recv(1)"
LAUNCHER = "import subprocess, sys; subprocess.run([sys.executable, '-c', *sys.argv[1:]])"
PARENT = "import os, sys; from robotnight.system.child import Child; Child(sys.argv[1:], os.environ).read_line()"


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.settimeout(PATIENCE)
        yield listening


def launcher(listener):
    """Gives a program that starts the caller, as a package manager's launcher starts the real program."""
    return [sys.executable, "-c", LAUNCHER, CALLER, str(listener.getsockname()[1])]


def is_hung_up(connection):
    connection.settimeout(PATIENCE)
    with suppress(ConnectionResetError):
        return connection.recv(1) == b""
    return True


def test_its_output_and_its_errors_are_read_to_their_end():
    child = Child([sys.executable, "-c", "print('one', flush=True); raise SystemExit('two')"], os.environ)
    assert list(iter(child.read_line, None)) == ["one", "two"]
    child.end()


def test_ending_it_ends_what_it_has_started(listener):
    child = Child(launcher(listener), os.environ)
    with listener.accept()[0] as connection:
        child.end()
        assert is_hung_up(connection)


def test_it_ends_when_we_are_killed(listener):
    with subprocess.Popen([sys.executable, "-c", PARENT, *launcher(listener)]) as parent, listener.accept()[0] as call:
        parent.kill()
        assert is_hung_up(call)
