"""Where the model is, and one HTTP request to it."""

import asyncio
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from robotnight.server.language_model.failures import ModelFailed, Unavailable

REPLY_BYTES = 256 * 1024
_PATH = "/chat/completions"


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: str | None = field(default=None, repr=False)
    seconds: float = 30

    def __post_init__(self) -> None:
        parts = urlsplit(self.url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("it must be an http or https address, such as http://localhost:8080/v1.")


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


async def post(endpoint: Endpoint, request: dict[str, Any]) -> Response:
    import httpx  # Most servers never need it, and every bot's process would pay for the import.

    parts = urlsplit(endpoint.url)
    url = parts._replace(path=parts.path.rstrip("/").removesuffix(_PATH) + _PATH).geturl()
    headers = {"Accept-Encoding": "identity"} | ({"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {})
    by_proxy = parts.hostname not in ("localhost", "127.0.0.1", "::1")
    body = bytearray()
    try:
        certificates = await asyncio.to_thread(_certificates)
        client = httpx.AsyncClient(timeout=None, trust_env=by_proxy, verify=certificates)
        async with client, client.stream("POST", url, json=request, headers=headers) as response:
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > REPLY_BYTES:
                    raise ModelFailed("nonsense", f"a reply of more than {REPLY_BYTES} bytes")
            return Response(response.status_code, response.headers, bytes(body))
    except httpx.ConnectError as error:  # Nothing has been sent yet, so its text can quote no secret.
        raise Unavailable(f"no connection to {parts.hostname}: {error}") from None
    except httpx.HTTPError as error:
        raise Unavailable(f"the connection broke: {type(error).__name__}") from None
    except (httpx.InvalidURL, ImportError, OSError, ValueError) as error:
        cause = f"{type(error).__name__}: check --llm-url, and the environment's proxy and certificate settings"
        raise ModelFailed("refused", cause, lasting=True) from None


@cache
def _certificates() -> ssl.SSLContext:
    """Loads the certificates once, in a thread, since that takes long enough to hold up every room."""
    import httpx

    return httpx.create_ssl_context()
