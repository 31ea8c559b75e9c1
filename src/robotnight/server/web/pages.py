"""The client's one page, and its files. Every link is relative, so that it works under any sub-path."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from robotnight.server import codes
from robotnight.server.refusal import Refusal

CLIENT = Path(__file__).parent.parent / "client"

# On Windows Python takes these from the registry, where .js is often text/plain, which no browser will run as a module.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' {styles}; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'self'"
)


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if kind := _TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = kind
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"  # Each name holds a hash.
        return response


def _page(path: str) -> Route:
    to_root = "../" * (path.count("/") - 1) or "./"

    def page(request: Request) -> Response:
        typed = request.path_params.get("code", "")
        if (code := codes.spelled(typed)) != typed and codes.is_code(code):
            return RedirectResponse(to_root + path.format(code=code).lstrip("/"), 308)
        try:
            html = (CLIENT / "index.html").read_text("utf-8").replace('<base href="./">', f'<base href="{to_root}">')
            policy = _POLICY.format(styles=(CLIENT / "style-hashes.txt").read_text("ascii"))
        except FileNotFoundError:
            raise Refusal("client_missing", "The web client has not been built. Install Robot Night again.") from None
        return HTMLResponse(html, headers={"Cache-Control": "no-cache", "Content-Security-Policy": policy})

    return Route(path, page)


def _without_last_slash(path: str) -> Route:
    """Starlette's own redirect is absolute, and would lose a proxy's sub-path."""

    def redirect(request: Request) -> Response:
        return RedirectResponse("../" + request.scope["raw_path"].decode("latin-1").split("/")[-2], 308)

    return Route(path + "/", redirect)


_PATHS = ("/r/{code}", "/r/{code}/table", "/replay/{id}", "/print/{game}", "/edit/{game}")
ROUTES = [
    *map(_page, ("/", *_PATHS)),
    *map(_without_last_slash, _PATHS),
    Mount("/assets", _Assets(directory=CLIENT / "assets", check_dir=False)),
]
