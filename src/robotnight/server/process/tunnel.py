"""The tunnel that makes this server public for as long as someone at its computer wants it to be."""

import asyncio
import logging
from typing import Literal

from msgspec import Struct

from robotnight.server.addresses import EVERY_INTERFACE, url_of
from robotnight.server.process import cloudflared
from robotnight.server.protocol.errors import Errors
from robotnight.system.child import Child

STARTING_SECONDS = 45

log = logging.getLogger(__name__)


class TunnelStatus(Struct, frozen=True):
    phase: Literal["off", "starting", "on", "reconnecting"] = "off"
    address: str | None = None
    """It is given only once Cloudflare has been connected to."""
    problem: cloudflared.Problem | None = None
    """Why it is off, if nobody asked for that."""
    last_line: str = ""
    """What cloudflared printed last before that problem."""


class Tunnel:
    def __init__(self, host: str, port: int) -> None:
        self.status = TunnelStatus()
        self._local_url = url_of("127.0.0.1" if host in EVERY_INTERFACE else host, port)
        self._running: asyncio.Task[None] | None = None
        self._stopping = asyncio.Event()
        self._address: str | None = None
        self._last_line = ""

    def start(self) -> None:
        if self.status.phase != "off":
            return
        if (program := cloudflared.find()) is None:
            raise Errors.no_cloudflared()
        try:
            child = Child(cloudflared.command(program, self._local_url), cloudflared.environment())
        except OSError as error:
            self.status = TunnelStatus(problem="ended", last_line=str(error))
            return
        self.status, self._address, self._last_line = TunnelStatus("starting"), None, ""
        self._stopping.clear()
        self._running = asyncio.create_task(self._run(child))

    async def stop(self) -> None:
        """Returns once cloudflared has gone. With no tunnel, it only forgets the last one's problem."""
        if self._running and self.status.phase != "off":
            self._stopping.set()
            await asyncio.shield(self._running)
        else:
            self.status = TunnelStatus()

    async def _run(self, child: Child) -> None:
        reading, stopping = asyncio.create_task(self._read(child)), asyncio.create_task(self._stopping.wait())
        try:
            await asyncio.wait([reading, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            reading.cancel()
            stopping.cancel()
            await asyncio.to_thread(child.end)
        if self._stopping.is_set():
            log.info("The tunnel has been stopped.")
            self.status = TunnelStatus()
        else:
            self.status = TunnelStatus(problem=reading.result(), last_line=cloudflared.quoted(self._last_line))
            log.warning("The tunnel has failed (%s): %s", self.status.problem, self.status.last_line)

    async def _read(self, child: Child) -> cloudflared.Problem:
        """Follows what cloudflared prints, for as long as there is hope, and then says what went wrong."""
        try:
            async with asyncio.timeout(STARTING_SECONDS) as patience:
                while (line := await asyncio.to_thread(child.read_line)) is not None:
                    self._hear(line)
                    if self.status.address:
                        patience.reschedule(None)
        except TimeoutError:
            return "no_connection" if self._address else "no_address"
        return cloudflared.why_it_ended(self._last_line)

    def _hear(self, line: str) -> None:
        self._last_line = line or self._last_line
        self._address = self._address or cloudflared.address_in(line)
        if self._address and cloudflared.CONNECTED in line:
            if self.status.phase == "starting":
                log.info("This server is public, at %s", self._address)
            self.status = TunnelStatus("on", self._address)
        elif self.status.phase == "on" and cloudflared.RECONNECTING in line:
            self.status = TunnelStatus("reconnecting", self._address)
