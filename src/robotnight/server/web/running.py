"""Running the application under uvicorn."""

import asyncio
import logging
import os
import socket
import sys
from contextlib import suppress

import uvicorn
from sqlalchemy import Engine

from robotnight.server import limits, logs
from robotnight.server.addresses import EVERY_INTERFACE
from robotnight.server.process import collector
from robotnight.server.settings import Settings
from robotnight.server.web.app import create_app
from robotnight.server.web.tuned_transport import TunedTransport

_FINISHING_SECONDS = 5
_TICKS_A_SECOND, _SHIFTS_A_SECOND = 10, 2
_PRIME = 1009
"""It spreads the hashes of objects, which are their evenly spaced addresses."""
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
    """Raises the limit on open files, which many systems start at 1,024."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 24_576, 10_240):  # macOS refuses what it calls the most.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
                break


class _Server(uvicorn.Server):
    async def main_loop(self) -> None:
        collector.take_over()
        await super().main_loop()

    async def on_tick(self, counter: int) -> bool:
        """Sockets are checked in shifts: a timer for each costs more, and all at once would hold up the moves."""
        ticks_a_shift, shifts = _TICKS_A_SECOND // _SHIFTS_A_SECOND, _SHIFTS_A_SECOND * limits.SILENCE_CHECKED_SECONDS
        if counter % ticks_a_shift == 0:
            shift = counter // ticks_a_shift % shifts
            for connection in [each for each in self.server_state.connections if hash(each) % _PRIME % shifts == shift]:
                if isinstance(connection, TunedTransport):
                    connection.keep_alive()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """New callers are turned away first, so that a proxy sends them on. Then each room answers what it has."""
        for server in self.servers:
            server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.lifespan.state["site"].registry.finish(), _FINISHING_SECONDS)
        self.lifespan.state["polled_sockets"].close()
        await super().shutdown(sockets)


def create_server(engine: Engine, settings: Settings) -> uvicorn.Server:
    logging.getLogger("uvicorn.error").addFilter(logs.is_worth_logging)
    tuned = settings.transport == "tuned"
    config = uvicorn.Config(
        create_app(engine, settings),
        loop="robotnight.server.process.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        ws=TunedTransport if tuned else "websockets-sansio",
        ws_max_size=limits.HARD_FRAME_BYTES,
        ws_ping_interval=None if tuned else limits.PING_SECONDS,
        ws_ping_timeout=limits.SILENT_SECONDS - limits.PING_SECONDS,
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
