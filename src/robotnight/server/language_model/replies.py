"""Reading what an endpoint sends back."""

from typing import Any

import msgspec
from msgspec import Struct

from robotnight.server.language_model.endpoint import Response
from robotnight.server.language_model.errors import failure_of
from robotnight.server.language_model.failures import ModelFailed, OutOfTokens, Unavailable

_UNREADABLE = (ValueError, msgspec.MsgspecError, RecursionError)


class _Part(Struct):
    type: str = "text"
    text: str | None = None


class _Message(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(Struct):
    message: _Message | None = None
    finish_reason: str | None = None
    error: Any = None


class _Completion(Struct):
    choices: list[_Choice] | None = None
    error: Any = None


def reply_in(response: Response) -> object:
    """Gives the JSON that the model replied with, or raises ModelFailed."""
    if response.status != 200:
        raise failure_of(response, _error_in(response.body))
    try:
        completion = msgspec.json.decode(response.body, type=_Completion)
    except _UNREADABLE:
        raise ModelFailed("nonsense", "a reply that is no chat completion: check --llm-url") from None
    choice = completion.choices[0] if completion.choices else _Choice()
    # A router sends its status before the model starts, so a later error can only come in the body.
    if error := completion.error or choice.error:
        raise failure_of(response, error)
    return _json_in(_text_of(choice))


def _error_in(body: bytes) -> object:
    try:
        decoded = msgspec.json.decode(body)
    except _UNREADABLE:
        return None
    match decoded:
        case {"error": error} | [{"error": error}, *_]:  # Gemini sends a list.
            return error
    return decoded


def _text_of(choice: _Choice) -> str:
    message = choice.message or _Message()
    parts = message.content if isinstance(message.content, list) else [_Part(text=message.content)]
    if message.refusal or any(part.type == "refusal" for part in parts):
        raise ModelFailed("refused", "the model declined")
    match choice.finish_reason:
        case "length":
            raise OutOfTokens("the model ran out of tokens before it finished its reply (finish_reason length)")
        case "content_filter":
            raise ModelFailed("refused", "a content filter stopped the reply (finish_reason content_filter)")
        case "error":
            raise Unavailable("the model broke off (finish_reason error)")
    return "".join(part.text or "" for part in parts if part.type == "text")


def _json_in(text: str) -> object:
    """Without a schema to hold it, a model thinks aloud or puts a code fence round its JSON."""
    if not (text := text.rpartition("</think>")[2].partition("<think>")[0].strip()):
        raise ModelFailed("nonsense", "an empty reply")
    try:
        return msgspec.json.decode(text[text.index("{") : text.rindex("}") + 1])
    except _UNREADABLE:
        raise ModelFailed("nonsense", "a reply that is not the JSON asked for") from None
