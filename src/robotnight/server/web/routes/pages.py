"""The client's one page, and its files. Every link is relative, so that it works under any sub-path."""

import errno
import os
import re
from pathlib import Path
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from robotnight.server.protocol.errors import Errors
from robotnight.server.web.context import site_of
from robotnight.server.web.routes.page_paths import page_meant_by

CLIENT = Path(__file__).parents[2] / "client"

_FOR_PROGRAMS = re.compile(r"/(api|healthz|readyz|metrics)(/|$)")

# On Windows Python takes these from the registry, where .js is often text/plain, which no browser will run as a module.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' {styles}; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'self'"
)


class _Assets(StaticFiles):
    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        try:
            return super().lookup_path(path)
        except OSError as error:
            # Windows answers so for a name that no file could have, and for that of a device, such as CON.
            if error.errno not in (errno.EINVAL, errno.EBADF):
                raise
            return "", None

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if kind := _TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = kind
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"  # Each name holds a hash.
        return response


def page(request: Request) -> Response:
    return _redirect(request) or _client(request)


def manifest(request: Request) -> Response:
    """Tells a home screen our name and icons. Its own name holds no hash, since a phone comes back to it for news."""
    text = _built("manifest.webmanifest")
    return Response(text, headers={"Cache-Control": "no-cache"}, media_type="application/manifest+json")


def for_a_wrong_address(request: Request) -> Response | None:
    """Returns the way to the page that was meant, or a page that says there is none. Programs get None."""
    if request.method not in ("GET", "HEAD") or _FOR_PROGRAMS.match(_path_of(request)):
        return None
    return _redirect(request) or (_client(request, 404) if is_from_a_browser(request) else None)


def is_from_a_browser(request: Request) -> bool:
    """Tells whether a person will be shown the answer as it is, outside the routes that are for programs."""
    return "text/html" in request.headers.get("accept", "") and not _FOR_PROGRAMS.match(_path_of(request))


def _redirect(request: Request) -> Response | None:
    """Starlette's own redirects are absolute, and would lose a proxy's sub-path."""
    path = _path_of(request)
    if (meant := page_meant_by(path)) is None or (path == f"/{meant}" and b"%2F" not in request.scope["raw_path"]):
        return None
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{_to_root(request)}{quote(meant)}{'?' * bool(query)}{query}", 308)


def _client(request: Request, status: int = 200) -> Response:
    policy = _POLICY.format(styles=_built("style-hashes.txt"))
    html = _built("index.html").replace('<base href="./">', f'<base href="{_to_root(request)}">')
    return HTMLResponse(html, status, {"Cache-Control": "no-cache", "Content-Security-Policy": policy})


def _built(name: str) -> str:
    try:
        return (CLIENT / name).read_text("utf-8")
    except FileNotFoundError:
        raise Errors.client_missing() from None


def _path_of(request: Request) -> str:
    return str(request.scope["path"].removeprefix(_passed_on(request)))


def _passed_on(request: Request) -> str:
    """Returns the sub-path if the proxy has left it in the request."""
    sub_path = site_of(request).services.settings.sub_path
    return sub_path if request.scope["path"].startswith(f"{sub_path}/") else ""


def _to_root(request: Request) -> str:
    """The path is counted as it was sent, since a browser doesn't take `%2F` for a slash."""
    depth: int = request.scope["raw_path"].count(b"/") - _passed_on(request).count("/") - 1
    return "../" * depth or "./"


_PATHS = ("/", "/tv", "/r/{code}", "/r/{code}/table", "/replay/{id}", "/print/{game}", "/edit/{game}", "/solo/{game}")
ROUTES = [
    *(Route(path, page) for path in _PATHS),
    Route("/manifest.webmanifest", manifest),
    Mount("/assets", _Assets(directory=CLIENT / "assets", check_dir=False)),
]
