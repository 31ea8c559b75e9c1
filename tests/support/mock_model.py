"""An OpenAI-compatible endpoint on loopback, which replies as a test tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from robotnight.server.language_model import Endpoint
from tests.support.wire import PATIENCE

NAME = "mock-7b"
LINE = "The mock has spoken"


class Request(NamedTuple):
    path: str
    authorization: str | None
    body: dict

    @property
    def schema(self):
        """From the prompt, which has it even when the request has no `response_format`."""
        return json.loads(self.body["messages"][0]["content"].rpartition("JSON Schema: ")[2])


class Reply(NamedTuple):
    body: bytes
    status: int = 200
    headers: tuple = ()


def fitting(schema, line=LINE):
    """The blandest value that a schema allows."""
    if schema["type"] == "object":
        return {name: fitting(field, line) for name, field in schema["properties"].items()}
    return {"string": line, "array": [], "integer": 10}[schema["type"]]


def completion(content, finish_reason="stop", **fields):
    choice = {"message": {"role": "assistant", "content": content, **fields}, "finish_reason": finish_reason}
    return Reply(json.dumps({"choices": [choice]}).encode())


def error(status, message, retry_after=None, **fields):
    headers = () if retry_after is None else (("Retry-After", retry_after),)
    return Reply(json.dumps({"error": {"message": message, **fields}}).encode(), status, headers)


class MockModel:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/v1"
        self.requests = []
        self.reply = self.sensibly
        self.answering = threading.Event()
        """Clear it, and requests wait."""
        self.answering.set()

    def sensibly(self, request):
        return completion(json.dumps(fitting(request.schema, f"{LINE}, {len(self.requests)} times.")))

    def first(self, *replies):
        """The next requests get these replies, and the later ones sensible ones."""
        waiting = list(replies)
        self.reply = lambda request: waiting.pop(0) if waiting else self.sensibly(request)

    def endpoint(self, **fields):
        return Endpoint(self.url, NAME, **fields)


@contextmanager
def mock_model():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(length := int(self.headers["Content-Length"]))
            if len(body) < length:
                return
            model.requests.append(request := Request(self.path, self.headers["Authorization"], json.loads(body)))
            model.answering.wait(PATIENCE)
            reply = model.reply(request)
            with suppress(ConnectionError):  # The server has given up on it.
                self.send_response(reply.status)
                for header in (("Content-Length", len(reply.body)), *reply.headers):
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(reply.body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        model = MockModel(server.server_port)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield model
        finally:
            model.answering.set()
            server.shutdown()
