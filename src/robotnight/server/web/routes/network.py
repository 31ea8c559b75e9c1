"""The routes that say where the server can be reached, and that start and stop its tunnel."""

import sys
from typing import Literal

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from robotnight.server import addresses
from robotnight.server.process import cloudflared
from robotnight.server.process.tunnel import Tunnel, TunnelStatus
from robotnight.server.protocol.errors import Errors
from robotnight.server.web.callers import is_at_this_computer, is_nearby
from robotnight.server.web.context import json_response, site_of

System = Literal["windows", "macos", "linux"]

_SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos", "linux": "linux"}


class Addresses(Struct, frozen=True):
    public: str | None
    lan: list[str]
    port: int
    reached: bool
    """Whether another device has come to one of the `lan` addresses."""
    system: System | None
    tunnel: TunnelStatus | None
    """A server that has been set up behind a proxy has none."""
    cloudflared: Literal["found", "missing"] | None
    """Only someone who may start the tunnel is told."""
    here_only: bool
    """Whether the server was told to listen on this computer only."""


async def own_addresses(request: Request) -> Response:
    """The machine's addresses and system are no business of someone who comes through a proxy or from the internet."""
    site, nearby = site_of(request), is_nearby(request)
    settings, tunnel = site.services.settings, site.services.tunnel
    lan = await run_in_threadpool(addresses.lan_urls, settings.host, settings.port) if nearby else []
    at_the_controls = tunnel is not None and is_at_this_computer(request)
    status = tunnel.status if tunnel else None
    known = Addresses(
        public=settings.public_url if settings.public_url and addresses.is_shareable(settings.public_url) else None,
        lan=sorted(lan, key=lambda url: url not in site.reached_at),
        port=settings.port,
        reached=not site.reached_at.isdisjoint(lan),
        system=_SYSTEMS.get(sys.platform) if nearby else None,
        tunnel=status if at_the_controls or status is None else TunnelStatus(status.phase, status.address),
        cloudflared=("found" if cloudflared.find() else "missing") if at_the_controls else None,
        here_only=nearby and addresses.listens_here_only(settings.host),
    )
    return json_response(known)


async def start_tunnel(request: Request) -> Response:
    _tunnel_for(request).start()
    return await own_addresses(request)


async def stop_tunnel(request: Request) -> Response:
    await _tunnel_for(request).stop()
    return await own_addresses(request)


def _tunnel_for(request: Request) -> Tunnel:
    if (tunnel := site_of(request).services.tunnel) is None:
        raise Errors.no_tunnel_behind_a_proxy()
    if not is_at_this_computer(request):
        raise Errors.not_at_this_computer()
    return tunnel


ROUTES = [
    Route("/api/addresses", own_addresses),
    Route("/api/tunnel/start", start_tunnel, methods=["POST"]),
    Route("/api/tunnel/stop", stop_tunnel, methods=["POST"]),
]
