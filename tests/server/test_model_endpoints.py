"""The server's requests to a language model, against mocks that refuse and fail as real endpoints do."""

import asyncio
import json
import socket
import time
from email.utils import formatdate

import pytest

from robotnight.kernel.bots import Consultation
from robotnight.server import limits
from robotnight.server.language_model import Endpoint, ModelFailed, NotAsked, RationedModel
from robotnight.server.language_model.endpoint import REPLY_BYTES
from tests.support.mock_model import NAME, Reply, completion, error, mock_model

SCHEMA = {
    "type": "object",
    "properties": {
        "say": {"type": "string", "maxLength": 280},
        "odds": {"type": "array", "items": {"type": "integer", "maximum": 100}, "maxItems": 2},
    },
}
HELLO = {"say": "Hello"}
GOOD = completion(json.dumps(HELLO))


@pytest.fixture(autouse=True)
def retries_at_once(monkeypatch):
    monkeypatch.setattr("robotnight.server.language_model.rationed.RETRY_SECONDS", (0, 0))


@pytest.fixture
def model():
    with mock_model() as model:
        yield model


def asker(endpoint, calls=100):
    """One server's way to ask for a line. It gives the reply or the failure."""
    rationed = RationedModel(endpoint, calls, lambda: None)

    def ask():
        try:
            return asyncio.run(rationed.consult(Consultation("Speak.", "{}", SCHEMA), limits.an_hour(100)))
        except ModelFailed as failure:
            return failure

    return ask


@pytest.fixture
def ask(model):
    return asker(model.endpoint(seconds=200))


def cap(body):
    (given,) = [body[name] for name in ("max_tokens", "max_completion_tokens") if name in body]
    return given


def format_of(body):
    return body.get("response_format", {}).get("type")


def json_schema(body):
    return body.get("response_format", {}).get("json_schema", {})


def thinking(body, tokens=1500):
    return GOOD if cap(body) > tokens else completion("", "length", reasoning="Let me see. {")


def openai_reasoning(body):
    if "max_tokens" in body:
        advice = "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
        return error(400, f"Unsupported parameter: {advice}", param="max_tokens", code="unsupported_parameter")
    if body.get("reasoning_effort") == "none":
        return error(400, "Unsupported value: 'reasoning_effort' does not support 'none' with this model.")
    if cap(body) < 1500:
        return error(400, "Could not finish the message because max_tokens or model output limit was reached.")
    return GOOD


def anthropic(body):
    if not json_schema(body).get("strict"):
        return error(400, "response_format.json_schema.strict: Field required")
    if "max" in json.dumps(json_schema(body)):
        return error(400, "output_format.schema: For 'integer' type, property 'maximum' is not supported")
    return GOOD


def ollama_thinking(body):
    return GOOD if body.get("reasoning_effort") == "none" else thinking(body, 10_000)


def without_reasoning_effort(body):
    return (
        error(400, "Unrecognized request argument: reasoning_effort") if "reasoning_effort" in body else thinking(body)
    )


def small_context(body):
    too_large = f"'max_tokens' or 'max_completion_tokens' is too large: {cap(body)}."
    return error(400, too_large) if cap(body) > 3000 else thinking(body)


def without_strict(body):
    return error(422, "strict: Extra inputs are not permitted") if "strict" in json_schema(body) else GOOD


def deepseek(body):
    return error(400, "This response_format type is unavailable now") if json_schema(body) else GOOD


def giving_no_reason(body):
    return Reply(b"Bad Request", 400) if "response_format" in body else GOOD


@pytest.mark.parametrize(
    ("endpoint", "fields", "response_format", "strict"),
    [
        (lambda body: GOOD, {"max_tokens": 400}, "json_schema", True),
        (openai_reasoning, {"max_completion_tokens": 4000, "reasoning_effort": "low"}, "json_schema", True),
        (anthropic, {"max_tokens": 400}, "json_schema", True),
        (ollama_thinking, {"max_tokens": 4000, "reasoning_effort": "none"}, "json_schema", True),
        (without_reasoning_effort, {"max_tokens": 4000}, "json_schema", True),
        (small_context, {"max_tokens": 2000, "reasoning_effort": "none"}, "json_schema", True),
        (without_strict, {"max_tokens": 400}, "json_schema", None),
        (deepseek, {"max_tokens": 400}, "json_object", None),
        (giving_no_reason, {"max_tokens": 400}, None, None),
    ],
)
def test_the_form_that_an_endpoint_accepts_is_found_and_remembered_and_always_has_a_cap(
    model, ask, endpoint, fields, response_format, strict
):
    model.reply = lambda request: endpoint(request.body)
    assert ask() == HELLO
    found = [request.body for request in model.requests]
    assert all(cap(body) <= 4000 for body in found)
    assert (format_of(body := found[-1]), json_schema(body).get("strict")) == (response_format, strict)
    assert {name: body[name] for name in body.keys() - {"model", "messages", "response_format"}} == fields
    assert ask() == HELLO
    assert [request.body for request in model.requests] == [*found, body]


@pytest.mark.parametrize(
    "refusal",
    [
        Reply(b"{}", 400),
        error(400, "The prompt was filtered.", code="content_filter"),
        error(400, "This model's maximum context length is 512 tokens.", code="context_length_exceeded"),
    ],
)
def test_a_request_that_is_refused_in_every_form_does_not_spoil_the_next(model, ask, refusal):
    model.reply = lambda request: refusal
    assert not ask().lasting
    model.first(GOOD)
    assert (ask(), model.requests[-1].body) == (HELLO, model.requests[0].body)


def test_an_accepted_form_is_remembered_though_the_model_talked_nonsense(model, ask):
    model.first(error(400, "Bad schema"), completion("Er."), GOOD)
    assert (ask().fault, ask()) == ("nonsense", HELLO)
    assert model.requests[0].body != model.requests[1].body == model.requests[2].body


def test_the_cap_is_raised_only_once(model, ask):
    model.reply = lambda request: completion('<think>Perhaps {"say": "I am the Robot"}', "length")
    assert all("ran out of tokens" in str(ask()) for _ in range(2))
    assert [cap(request.body) for request in model.requests] == [400, 4000, 4000]


@pytest.mark.parametrize(
    "content",
    [
        [{"type": "text", "text": '{"say": "Hello"}'}],
        [
            {"type": "text", "text": '{"say": '},
            {"type": "thinking", "thinking": [{"type": "text", "text": "{hmm}"}]},
            {"type": "reasoning", "text": "{hmm}"},
            {"type": "text", "text": '"Hello"}'},
        ],
        '<think>{hmm}</think>Here:\n```json\n{"say": "Hello"}\n```',
    ],
)
def test_the_reply_is_found_among_parts_and_thoughts(model, ask, content):
    model.first(completion(content))
    assert ask() == HELLO


BUSY = {
    "429": error(429, "Rate limit reached"),
    "503 from a proxy": Reply(b"<html>", 503),
    "529": error(529, "Overloaded"),
    "408": error(408, "Timed out"),
    "an unreadable wait": error(429, "Rate limit reached", retry_after="soon"),
    "an endless wait": error(429, "Rate limit reached", retry_after="inf"),
    "a wait that is over": error(503, "Back soon", retry_after=formatdate(0, usegmt=True)),
    "402 with a wait": error(402, "Too much in flight", retry_after=0),
    "error with status 200": error(200, "Provider returned error", code=429),
    "bare error with status 200": Reply(b'{"error": "Busy"}'),
    "error in the choice": Reply(b'{"choices": [{"finish_reason": "error", "error": {"code": 502}}]}'),
    "breaking off": completion('{"say": "I', "error"),
}


@pytest.mark.parametrize("name", BUSY)
def test_a_busy_endpoint_is_asked_again(model, ask, name):
    model.first(BUSY[name], BUSY[name], GOOD)
    assert ask() == HELLO
    assert [request.body for request in model.requests] == [model.requests[0].body] * 3


def test_a_short_retry_after_is_waited_out(model, ask):
    model.first(error(429, "Slow down", retry_after=0.3), GOOD)
    start = time.monotonic()
    assert ask() == HELLO
    assert time.monotonic() - start >= 0.3


@pytest.mark.parametrize("as_date", [False, True])
@pytest.mark.parametrize(("seconds", "lasting"), [(280, False), (86_400, True)])
def test_nothing_is_sent_during_a_long_retry_after(model, as_date, seconds, lasting):
    ask = asker(model.endpoint(seconds=100))
    model.first(error(429, "Later", formatdate(time.time() + seconds, usegmt=True) if as_date else seconds))
    first, second = ask(), ask()
    assert (first.lasting, second.lasting, type(second), len(model.requests)) == (lasting, lasting, NotAsked, 1)
    assert "HTTP status 429: too many requests, and it asks for a wait of" in str(first)


def test_retries_count_against_the_hours_calls(model):
    model.reply = lambda request: BUSY["429"]
    assert (asker(model.endpoint(seconds=200), calls=2)().fault, len(model.requests)) == ("spent", 2)


SECRET = "You are secretly a Violent Robot"
GEMINI_BAD_KEY = [{"error": {"code": 400, "message": "API key not valid.", "status": "INVALID_ARGUMENT"}}]
FAILURES = [
    (error(401, SECRET, code="invalid_api_key"), True, 1, "HTTP status 401, invalid_api_key: the key was refused"),
    (Reply(json.dumps(GEMINI_BAD_KEY).encode(), 400), True, 1, "400, INVALID_ARGUMENT: the key was refused"),
    (error(429, SECRET, type="insufficient_quota"), True, 1, "no credit left"),
    (error(200, SECRET, code=402), True, 1, "HTTP status 200 with error 402: the account has no credit"),
    (error(404, SECRET, code=SECRET), True, 1, "HTTP status 404: there is no such model"),
    (Reply(b"", 307, (("Location", "/v1/elsewhere"),)), True, 1, "redirects are not followed"),
    (error(500, SECRET), False, 3, "HTTP status 500: the endpoint is busy or failing"),
    (error(403, "Your input was flagged", metadata={"flagged_input": SECRET}), False, 1, "a content filter"),
    (error(400, f"{SECRET} exceeds the available context size"), False, 1, "too long for the model's context"),
    (completion(SECRET, "content_filter"), False, 1, "finish_reason content_filter"),
    (completion(None, refusal=SECRET), False, 1, "the model declined"),
    (completion([{"type": "refusal", "refusal": SECRET}]), False, 1, "the model declined"),
    (completion(json.dumps({"say": " " * REPLY_BYTES})), False, 1, "a reply of more than"),
    (Reply(b"<html>\xff"), False, 1, "no chat completion"),
    (Reply(b'{"choices": []}'), False, 1, "an empty reply"),
    (completion('<think>{"say": "I am the Robot"}'), False, 1, "an empty reply"),
    (completion(SECRET), False, 1, "not the JSON asked for"),
    (completion('{"say": ' + "[" * 50_000 + "]" * 50_000 + "}"), False, 1, "not the JSON asked for"),
    (Reply(b"[" * 50_000, 403), False, 1, "HTTP status 403"),
]


@pytest.mark.parametrize(("reply", "lasting", "requests", "cause"), FAILURES, ids=[each[-1] for each in FAILURES])
def test_a_failure_names_its_cause_and_quotes_no_secret(model, ask, reply, lasting, requests, cause):
    model.reply = lambda request: reply
    failure = ask()
    assert cause in str(failure)
    assert "Robot" not in str(failure)
    assert (failure.lasting, len(model.requests)) == (lasting, requests)


def test_a_failed_connection_names_its_cause(model):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        failure = asker(Endpoint(f"http://127.0.0.1:{deaf.getsockname()[1]}/v1", NAME, seconds=200))()
    assert (str(failure).startswith("no connection to 127.0.0.1"), failure.lasting) == (True, False)
    assert "SSL" in str(asker(Endpoint(model.url.replace("http", "https"), NAME, seconds=200))())
