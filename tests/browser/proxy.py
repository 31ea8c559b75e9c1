"""A reverse proxy on loopback that serves a server under a sub-path, and nothing outside it."""

import re
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


def _pour(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def reverse_proxy(prefix, upstream_port, strip, websockets="forwarded"):
    """Yields its port. With `strip` the server is asked for the path without the prefix.

    WebSockets can also be "refused", as by a school's filter, or "ignored", so that they neither open nor fail.
    """

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            head = b""
            while b"\r\n\r\n" not in head:
                if not (more := self.request.recv(65536)):
                    return
                head += more
            method, _, rest = head.partition(b" ")
            fate = websockets if b"upgrade: websocket" in head.lower() else "forwarded"
            if fate == "ignored":
                with suppress(OSError):
                    self.request.recv(1)
                return
            if fate == "refused" or not rest.startswith(prefix.encode() + b"/"):
                self.request.sendall(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                return
            # One request to a connection, so that only the first line needs rewriting.
            rest = re.sub(rb"(?i)Connection: keep-alive", b"Connection: close", rest[len(prefix) if strip else 0 :])
            with socket.create_connection(("127.0.0.1", upstream_port())) as upstream:
                upstream.sendall(method + b" " + rest)
                threading.Thread(target=_pour, args=(self.request, upstream), daemon=True).start()
                _pour(upstream, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.daemon_threads, proxy.block_on_close = True, False
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()
