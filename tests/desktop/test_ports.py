import errno
import socket

import pytest

from robotnight.cli.mistakes import Mistake
from robotnight.desktop import ports
from tests.support.programs import free_port


def refusing(monkeypatch, errors):
    """Makes listening fail as `errors` says for an address and a port, and listens nowhere."""

    def listen(address, port):
        if number := errors(address, port):
            raise OSError(number, "Refused")
        return socket.socket()

    monkeypatch.setattr("robotnight.server.web.running.listen", listen)


def test_the_first_port_is_the_usual_one_and_after_that_the_last(tmp_path):
    assert ports.remembered(tmp_path) == 8000
    ports.remember(tmp_path, 8003)
    assert ports.remembered(tmp_path) == 8003


@pytest.mark.parametrize(
    ("saved", "port"),
    [(b"\xef\xbb\xbf9000\r\n", 9000), (b"", 8000), (b"eighty", 8000), (b"80", 8000), (b"70000", 8000), (b"\xff", 8000)],
)
def test_a_file_from_notepad_is_read_and_a_spoilt_one_is_passed_over(tmp_path, saved, port):
    (tmp_path / "port.txt").write_bytes(saved)
    assert ports.remembered(tmp_path) == port


def test_a_port_is_passed_over_only_while_it_is_busy():
    port = free_port()
    with socket.create_server(("127.0.0.1", port)):
        assert ports.first_free("127.0.0.1", port) > port
    assert ports.first_free("127.0.0.1", port) == port


def test_ports_that_windows_reserves_or_that_are_busy_for_ipv6_are_passed_over(monkeypatch):
    errors = {("0.0.0.0", 8000): errno.EACCES, ("::1", 8001): errno.EADDRINUSE, ("::1", 8002): errno.EADDRNOTAVAIL}
    refusing(monkeypatch, lambda *place: errors.get(place))
    assert ports.first_free("0.0.0.0", 8000) == 8002


def test_the_search_ends_in_words(monkeypatch):
    refusing(monkeypatch, lambda *_: errno.EACCES)
    with pytest.raises(Mistake, match="No port from 65530 to 65535 is free"):
        ports.first_free("0.0.0.0", 65530)
