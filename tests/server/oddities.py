"""Seeded bad input. `FUZZ=20 pytest tests/server -k fuzz` tries twenty times as much of it."""

import json
import os
import socket
from urllib.parse import urlsplit

from tests.support.wire import PATIENCE

FUZZ = int(os.environ.get("FUZZ", "1"))
GAMES = ["runaway-robot", "inhuman-conditions", "undercover", "sneak-in-the-grass"]
NUMBERS = [0, 1, 2, 3, 5, 12, -1, 60, 100, 2**31, 2**63, -(2**63) - 1, 2**64, 10**30, 0.5, -0.0, 1e308]
TEXTS = [
    "",
    " ",
    "a",
    "\x00",
    "\ud800",
    "\u202e",
    "é",
    "e\u0301" * 40,
    "🤖",
    "²",
    "%s{0}",
    "../x",
    "\r\nA: b",
    "x" * 600,
]


def anything(chance):
    plain = chance.choice(chance.choice([NUMBERS, TEXTS, [None, True, False]]))
    return chance.choice([plain] * 6 + [[], {}, [plain], [[plain]] * 3, {chance.choice(TEXTS): plain}])


def mutated(chance, value):
    """With one part changed, mostly for another of its kind."""
    if value and isinstance(value, dict | list) and chance.random() < 0.95:
        value, die = value.copy(), chance.random()
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if die < 0.1:
            del value[key]
        elif die < 0.2 and isinstance(value, list):
            value += [value[key]] * chance.choice([1, 1, 70])
        else:
            value[key] = mutated(chance, value[key])
        return value
    if chance.random() < 0.25 or not isinstance(value, int | str):
        return anything(chance)
    if isinstance(value, bool):
        return not value
    return chance.choice([value + 1, value - 1] * 5 + NUMBERS if isinstance(value, int) else TEXTS)


def like(chance, schema, definitions, depth=0):
    """A value that the JSON Schema would mostly accept."""
    if depth > 8:
        return None

    def inner(part):
        return like(chance, part, definitions, depth + 1)

    match schema:
        case {"$ref": name}:
            return like(chance, definitions[name.rpartition("/")[2]], definitions, depth)
        case {"enum": choices}:
            return chance.choice(choices)
        case {"anyOf": choices}:
            return inner(chance.choice(choices))
        case {"properties": fields}:
            needed = schema.get("required", ())
            return {name: inner(part) for name, part in fields.items() if name in needed or chance.random() < 0.3}
        case {"prefixItems": parts}:
            return [inner(part) for part in parts]
        case {"items": part}:
            return [inner(part) for _ in range(chance.randrange(5))]
        case {"type": "integer" | "number"}:
            return chance.choice([schema.get("minimum", 0), schema.get("maximum", 2), 1, chance.choice(NUMBERS)])
        case {"type": "string"}:
            return chance.choice(["Ada", chance.choice(TEXTS)])
        case {"type": "boolean"}:
            return chance.random() < 0.5
        case {"type": "null"}:
            return None
    return anything(chance)


def garbled(chance, data):
    at = chance.randrange(len(data) + 1)
    noise = chance.choice([chance.randbytes(1), chance.randbytes(9), b"", b"\x00", b"\r\n", b"\xff", b"%", data[:at]])
    return data[:at] + noise + chance.choice([data[at:], data[at + 1 :], data[at + 1 :], b""])


def as_json(value):
    return json.dumps(value).encode()


def dial(site):
    return socket.create_connection(("127.0.0.1", urlsplit(site.url).port), PATIENCE)


def read_to_the_end(caller):
    heard = b""
    try:
        while more := caller.recv(2**16):
            heard += more
    except ConnectionError:
        pass
    return heard
