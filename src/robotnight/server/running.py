"""Running the application under uvicorn."""

import gc
import os
import socket
import threading

import uvicorn
from sqlalchemy import Engine

from robotnight.server import limits
from robotnight.server.addresses import EVERY_INTERFACE
from robotnight.server.settings import Settings
from robotnight.server.web.app import create_app


def listen(host: str, port: int) -> socket.socket:
    """Claims the port, or raises OSError, before anything else is set up."""
    if host in EVERY_INTERFACE and port:
        # macOS and Windows let another program keep the loopback side of a port, and the browser would open that.
        socket.create_server(("127.0.0.1", port)).close()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    if os.name == "posix":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    async def main_loop(self) -> None:
        if threading.current_thread() is threading.main_thread():  # The process is the server's own.
            # Every room stands still while the collector runs. So it skips what was imported, and runs less often.
            gc.collect()
            gc.freeze()
            gc.set_threshold(10_000)
        await super().main_loop()


def create_server(engine: Engine, settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(engine, settings),
        ws="websockets-sansio",
        ws_max_size=limits.HARD_FRAME_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=15,
        # Frames are small, and compression would cost CPU for each and memory for every socket.
        ws_per_message_deflate=False,
        proxy_headers=False,
        access_log=False,
        log_level="warning",
        timeout_graceful_shutdown=3,
    )
    return _Server(config)
