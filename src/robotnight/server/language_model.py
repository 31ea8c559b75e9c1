"""The host's language model, behind any OpenAI-compatible endpoint. Nothing is contacted unless one is named."""

import asyncio
import ssl
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from robotnight.kernel.consultation import Consultation
from robotnight.server import limits

MOST_TOKENS = 400
REPLY_BYTES = 256 * 1024
_PATH = "/chat/completions"

Fault = Literal["slow", "refused", "nonsense", "spent"]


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


class ModelFailed(Exception):
    """The message is for the host's log. It holds nothing that the endpoint sent, which could quote a secret."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


class _Message(Struct):
    content: str | None = None
    refusal: str | None = None


class _Choice(Struct):
    message: _Message


class _Completion(Struct):
    choices: list[_Choice]


class RationedModel:
    """The whole server's use of the model."""

    def __init__(self, endpoint: Endpoint | None, calls_an_hour: int, on_call: Callable[[], None]) -> None:
        self._on_call = on_call
        self._endpoint, self._allowance = endpoint, limits.an_hour(calls_an_hour)
        self._lines = asyncio.Semaphore(limits.MODEL_CALLS_AT_ONCE)

    async def consult(self, consultation: Consultation, rooms_allowance: limits.Allowance) -> object:
        if self._endpoint is None:
            raise ModelFailed("refused", "this server was started without one")
        if not (rooms_allowance.take() and self._allowance.take()):
            raise ModelFailed("spent", "the hour's calls are used up")
        self._on_call()
        try:
            async with asyncio.timeout(self._endpoint.seconds), self._lines:
                return await _consult(self._endpoint, consultation)
        except TimeoutError:
            raise ModelFailed("slow", f"no reply in {self._endpoint.seconds:g} seconds") from None


async def _consult(endpoint: Endpoint, consultation: Consultation) -> object:
    """The JSON that the model replies with, or ModelFailed."""
    schema = msgspec.json.encode(consultation.schema).decode()
    messages = [
        {"role": "system", "content": f"{consultation.instructions}\nThe reply's JSON Schema: {schema}"},
        {"role": "user", "content": consultation.data},
    ]
    plain = {"model": endpoint.model, "messages": messages}
    guided = {"type": "json_schema", "json_schema": {"name": "reply", "schema": consultation.schema}}
    status, body = await _post(endpoint, plain | {"response_format": guided, "max_tokens": MOST_TOKENS})
    if status in (400, 422):  # Not every endpoint knows those two fields.
        status, body = await _post(endpoint, plain)
    if status != 200:
        raise ModelFailed("refused", f"HTTP status {status}")
    return _reply_in(body)


async def _post(endpoint: Endpoint, request: dict[str, Any]) -> tuple[int, bytes]:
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
            return response.status_code, bytes(body)
    # The last three come of bad proxy or certificate settings in the environment.
    except (httpx.HTTPError, httpx.InvalidURL, ImportError, OSError, ValueError) as error:
        raise ModelFailed("refused", type(error).__name__) from None


@cache
def _certificates() -> ssl.SSLContext:
    """Reading them takes long enough to hold up every room, so it is done once, in a thread."""
    import httpx

    return httpx.create_ssl_context()


def _reply_in(body: bytes) -> object:
    try:
        message = msgspec.json.decode(body, type=_Completion).choices[0].message
        if message.refusal:
            raise ModelFailed("refused", "the model declined")
        # Without a schema to hold it, a model thinks aloud or puts a code fence round its JSON.
        text = (message.content or "").rpartition("</think>")[2]
        return msgspec.json.decode(text[text.index("{") : text.rindex("}") + 1])
    except (ValueError, msgspec.MsgspecError, IndexError, RecursionError):
        raise ModelFailed("nonsense", "a reply that is not the JSON asked for") from None
