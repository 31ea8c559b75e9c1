"""Running the application under uvicorn."""

import asyncio
import gc
import logging
import os
import socket
import sys
import threading
from contextlib import suppress

import uvicorn
from sqlalchemy import Engine

from robotnight.server import limits, logs
from robotnight.server.addresses import EVERY_INTERFACE
from robotnight.server.settings import Settings
from robotnight.server.web.app import create_app
from robotnight.server.web.tuned_transport import TunedTransport

_FINISHING_SECONDS = 5
_UNREAD_FOR_MS = 60_000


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
    if sys.platform == "linux":
        with suppress(OSError):  # A closed socket would otherwise wait for ever for a peer that doesn't read.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_FOR_MS)
    return listener


def allow_many_sockets() -> None:
    """Many systems start a process with 1,024 files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 24_576, 10_240):  # macOS refuses what it calls the most.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
                break


class _Server(uvicorn.Server):
    async def main_loop(self) -> None:
        if threading.current_thread() is threading.main_thread():  # The process is the server's own.
            # Every room stands still while the collector runs. So it skips what was imported, and runs less often.
            gc.collect()
            gc.freeze()
            gc.set_threshold(10_000)
        await super().main_loop()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """New callers are turned away first, so that a proxy sends them on. Then each room answers what it has."""
        for server in self.servers:
            server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.lifespan.state["site"].registry.finish(), _FINISHING_SECONDS)
        await super().shutdown(sockets)


def create_server(engine: Engine, settings: Settings) -> uvicorn.Server:
    logging.getLogger("uvicorn.error").addFilter(logs.is_our_affair)
    config = uvicorn.Config(
        create_app(engine, settings),
        loop="robotnight.server.process.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        ws=TunedTransport if settings.transport == "tuned" else "websockets-sansio",
        ws_max_size=limits.HARD_FRAME_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=15,
        # Frames are small, and compression would cost CPU for each and memory for every socket.
        ws_per_message_deflate=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="warning",
        timeout_graceful_shutdown=3,
    )
    return _Server(config)
