"""What every request passes first: where it comes from, how its room code is spelled, and the headers of its answer."""

import re
from urllib.parse import quote, urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from robotnight.server import codes
from robotnight.server.protocol.errors import Errors
from robotnight.server.web.callers import is_from_this_computer, url_arrived_at
from robotnight.server.web.context import error_response, site_of

_ROOM_PATH = re.compile(r".*/api/rooms/([^/]+)((?:/[^/]+)?)", re.DOTALL)
_HEADERS = {
    b"content-security-policy": b"default-src 'none'; frame-ancestors 'none'",  # A page has a policy of its own.
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"no-referrer",
}


class SecurityMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = {name for name, _ in message["headers"]}
                message["headers"] = [*message["headers"], *(each for each in _HEADERS.items() if each[0] not in given)]
            await send(message)

        answer = None
        if scope["type"] != "lifespan":
            _note_the_way_in(caller := HTTPConnection(scope))
            answer = _turned_away(caller)
        await (answer or self._app)(scope, receive, with_headers if scope["type"] == "http" else send)


def _note_the_way_in(caller: HTTPConnection) -> None:
    site = site_of(caller)
    tunnel = site.services.tunnel
    if not is_from_this_computer(caller):
        site.reached_at.add(url_arrived_at(caller))
    elif tunnel and tunnel.status.address and (visitor := caller.headers.get("cf-connecting-ip")):
        # Otherwise one stranger could use up the limits of every friend, and those of the host's own browser.
        caller.scope["client"] = (visitor, 0)


def _turned_away(caller: HTTPConnection) -> Response | None:
    services = site_of(caller).services
    if caller.scope.get("method") not in ("GET", "HEAD") and not _is_from_here(caller, services.settings.public_url):
        services.metrics.refusals.labels("wrong_origin").inc()
        return error_response(Errors.wrong_origin())
    # A proxy picks the process by the code as it is written.
    if services.store.shared and (found := _ROOM_PATH.fullmatch(caller.scope["path"])):
        typed, rest = found.groups()
        if (code := codes.spelled(typed)) != typed and codes.is_code(code):
            query = caller.scope["query_string"].decode("latin-1")
            return RedirectResponse(f"{'../' if rest else './'}{code}{quote(rest)}{'?' * bool(query)}{query}", 308)
    return None


def _is_from_here(caller: HTTPConnection, public_url: str | None) -> bool:
    """Says whether the request's origin is ours. A page can't forge it, and a proxy may change its scheme."""
    if (origin := caller.headers.get("origin")) is None:
        return True
    ours = [caller.headers.get("host", ""), *([urlsplit(public_url).netloc] if public_url else [])]
    return "://" in origin and _plain(origin.partition("://")[2]) in map(_plain, ours)


def _plain(host: str) -> str:
    return host.lower().removesuffix(":443").removesuffix(":80")
