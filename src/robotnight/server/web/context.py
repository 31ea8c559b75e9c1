"""The parts of the running server, as a route finds them."""

from dataclasses import dataclass

import msgspec
from starlette.requests import HTTPConnection
from starlette.responses import Response

from robotnight.server.caretaker import Caretaker
from robotnight.server.hall import Hall
from robotnight.server.services import Services
from robotnight.server.web.gate import Gate


@dataclass(frozen=True)
class Site:
    services: Services
    hall: Hall
    gate: Gate
    caretaker: Caretaker


def site_of(caller: HTTPConnection) -> Site:
    site: Site = caller.state.site
    return site


def json_response(value: object, status: int = 200) -> Response:
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")
