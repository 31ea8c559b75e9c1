"""No request, and no bytes on a socket, make the server fail, hang, or lose count."""

import re
import socket
from contextlib import suppress
from ipaddress import ip_network
from random import Random
from struct import pack
from urllib.parse import quote

import pytest
from starlette.websockets import WebSocket

from robotnight.server.web.routes import api, operations, packs_and_kits, pages, replays, results
from tests.server.oddities import FUZZ, GAMES, TEXTS, as_json, dial, garbled, like, mutated, read_to_the_end
from tests.support.wire import PATIENCE, play_out, wait_for

ROUTES = [*api.ROUTES, *replays.ROUTES, *results.ROUTES, *packs_and_kits.ROUTES, *operations.ROUTES, *pages.ROUTES]
PARTS = [quote(text, safe="", errors="surrogatepass") for text in TEXTS] + ["..", ".", "%", "%ff", "//", "9" * 5000]
METHODS = ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS", "PATCH", "TRACE", "CONNECT", "get"]
UPGRADE = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
UPGRADE["Sec-WebSocket-Key"] = "A" * 22 + "=="
HEADERS = {
    "Origin": ["null", "http://night.test", "http://[", "://"],
    "Host": ["[", "a:b", "a/b?c", "[::1]:99999"],
    "X-Forwarded-For": ["::1", "2001:db8::1", "[2001:db8::1]:80", "fe80::1%lo", "192.0.2.1:x", ",,", "unknown"],
    "X-Forwarded-Proto": ["https", "wss"],
    "Forwarded": ["for=x"],
    "Authorization": ["Bearer", "Bearer \xff", "Basic ="],
    "Range": ["bytes=0-0", "bytes=-1", "bytes=5-1", "bytes=0-1,3-4", "bytes=99999999-", "bytes=-", "bytes=\xb2-", "x"],
    "If-Range": ["x"],
    "If-None-Match": ["*", '"'],
    "If-Modified-Since": ["Sat, 99 Dec 99999 00:00:00 GMT", "Fri, 31 Dec 2100 00:00:00 GMT"],
    "Accept-Encoding": ["gzip", "br;q=x"],
    "Content-Encoding": ["gzip"],
    "Content-Type": ["multipart/form-data", "application/json; charset=utf-16"],
    "Content-Length": ["-1", "0", "1", "9" * 30],
    "Transfer-Encoding": ["chunked", "gzip"],
    "Expect": ["100-continue"],
    "Upgrade": ["h2c", "websocket"],
    "Sec-WebSocket-Protocol": ["a, b", ","],
    "Sec-WebSocket-Extensions": ["permessage-deflate", ";="],
}


def request(method, target, headers, body=b""):
    lines = [f"{method} {target} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
    return "\r\n".join(lines).encode("latin-1") + body


class Caller:
    def __init__(self, site, chance):
        self.site, self.chance = site, chance
        play_out(*(people := site.playing("Ada", "Bob")))
        self.code, self.token, self.replay = people[0].code, people[0].token, people[0].room["replay"]
        self.schemas = {game: site.http.get(f"/api/games/{game}/schema").json()["$defs"] for game in GAMES}
        self.packs = {game: site.http.get(f"/api/games/{game}/template.json").json() for game in GAMES}
        self.assets = [file.name for file in (pages.CLIENT / "assets").glob("main*")]

    def perhaps(self, usual, others, odds=0.2):
        return self.chance.choice(others) if self.chance.random() < odds else usual

    def target(self, path, game):
        right = {"code": self.perhaps(self.code, [self.code.lower(), "BBBB"]), "id": self.replay, "game": game}
        right |= {"type": self.chance.choice(["csv", "json"]), "file": self.chance.choice([*self.assets, "x"])}
        path = re.sub(r"{(\w+)}", lambda found: self.perhaps(right[found[1]], PARTS), path)
        asked = {"base": "http://night.test", "seat": "0", "kind": "cards", "name": "a.json", "replace": "1"}
        query = [f"{name}={self.perhaps('', [usual]) + self.perhaps(usual, PARTS)}" for name, usual in asked.items()]
        ending = self.perhaps("", ["/", *PARTS], 0.1)
        return f"{self.perhaps('', ['/night'])}{path}{ending}?{'&'.join(self.chance.sample(query, 3))}"

    def body(self, path, game):
        options, deal = (like(self.chance, self.schemas[game][it], self.schemas[game]) for it in ("options", "deal"))
        packs = self.perhaps([], [[{"name": "a", "content": self.packs[game]}]])
        value = {
            "rooms": {"game": game, "options": options, "deal": self.perhaps(None, [deal]), "packs": packs},
            "packs": self.packs[game],
            "refit": {"options": options, "packs": packs, "added": "mine"},
            "kit": {"options": options, "packs": packs, "players": 4, "parts": ["rules"]},
        }.get(path.rpartition("/")[2], {"name": "Cy"})
        body = as_json(self.perhaps(value, [mutated(self.chance, value)], 0.7))
        return self.perhaps(body, [garbled(self.chance, body), body.decode().encode("utf-16"), b"[" * 70_000], 0.15)

    def call(self):
        """Gives the status, or None if the server only hung up."""
        route, game = self.chance.choice(ROUTES), self.chance.choice(GAMES)
        path = route.path + "/{file}" * (route.path == "/assets")
        method = self.perhaps("POST" if "POST" in (getattr(route, "methods", None) or ()) else "GET", METHODS, 0.1)
        body = self.body(path, game) if method == "POST" else b""
        headers = {"Host": "night.test", "Connection": "close", "Authorization": f"Bearer {self.token}"}
        headers |= {"X-Forwarded-For": f"192.0.2.{self.chance.randrange(256)}", "Content-Length": len(body)}
        headers |= self.perhaps({}, [UPGRADE], 0.9 if path.endswith("/ws") else 0.1)
        for name in self.chance.sample(sorted(HEADERS), self.chance.randrange(3)):
            headers[name] = self.perhaps(self.chance.choice(HEADERS[name]), ["", "\xff\xa0", "x" * 9000])
        whole = request(method, self.target(path, game), headers, body)
        sent, length = self.perhaps(whole, [garbled(self.chance, whole), whole * 2], 0.15), headers["Content-Length"]
        with dial(self.site) as caller, suppress(ConnectionError):
            caller.sendall(sent)
            if sent != whole or headers.keys() & {"Upgrade", "Transfer-Encoding"} or length != len(body):
                caller.settimeout(0.02)  # The server may rightly be waiting for more.
                with suppress(TimeoutError):
                    caller.recv(1, socket.MSG_PEEK)
                caller.settimeout(PATIENCE)
                with suppress(OSError):
                    caller.shutdown(socket.SHUT_WR)
            heard = read_to_the_end(caller)
            assert not heard.startswith(b"HTTP/1.1 5") or b'"busy"' in heard, (sent[:700], heard)
            return heard[9:12].decode() or None

    def frame(self):
        chance = self.chance
        value = chance.choice([{"type": "ping"}, {"type": "chat", "text": "Hi", "id": f"{chance.random()}"}])
        data = self.perhaps(
            as_json(value), [b"", b"\xff", b"\xed\xa0\x80", b"\x03\xe8\xff", b"\x00\x00", b" " * 70_000]
        )
        if chance.random() < 0.3:
            at = chance.randrange(len(data) + 1)
            return framed(0x01, data[:at]) + self.perhaps(b"", [framed(0x89, b"?")]) + framed(0x80, data[at:])
        frame = framed(self.perhaps(0x81, [0x82, 0x88, 0x89, 0x8A, 0x01, 0x00, chance.randrange(256)], 0.3), data)
        return self.perhaps(frame, [garbled(chance, frame), b"\x81\x01a", b"\x81\xff" + b"\xff" * 12], 0.1)

    def talk(self):
        """Gives how many frames it sent."""
        opening = request("GET", f"/api/rooms/{self.perhaps(self.code, ['BBBB'], 0.05)}/ws", {"Host": "a", **UPGRADE})
        hello = framed(0x81, as_json({"type": "hello", "token": self.perhaps(self.token, [None])}))
        frames = [self.perhaps(hello, [b""]), *(self.frame() for _ in range(self.chance.randrange(8)))]
        with dial(self.site) as caller, suppress(ConnectionError):
            caller.sendall(opening)
            if self.chance.random() < 0.9:
                caller.recv(2**16)
            for piece in self.perhaps(frames, [[b"".join(frames)]], 0.5):
                caller.sendall(piece)
            if self.chance.random() < 0.3:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, pack("ii", 1, 0))
            else:
                with suppress(OSError):
                    caller.shutdown(socket.SHUT_WR)
                read_to_the_end(caller)
        return len(frames)


def framed(first, data):
    """With a mask of zeros."""
    short = len(data) < 126
    return (pack("!BB", first, 128 + len(data)) if short else pack("!BBQ", first, 255, len(data))) + bytes(4) + data


def is_empty(site):
    return {"robotnight_rooms 0.0", "robotnight_sockets 0.0"} <= set(site.http.get("/metrics").text.splitlines())


@pytest.mark.parametrize("mischief", [Caller.call, Caller.talk])
def test_no_bytes_make_the_server_fail_or_lose_count(serve, plain_page, caplog, mischief):
    site = serve(idle_seconds=0, trusted_proxies=(ip_network("127.0.0.1"),), public_url="http://night.test/night")
    caller = Caller(site, Random(0))
    for _ in range(250 * FUZZ):
        mischief(caller)
    site.hang_up()
    wait_for(lambda: is_empty(site))
    assert site.connect(caller.code, caller.token).id
    assert caplog.text == ""


def test_a_frame_in_many_fragments_arrives_whole(site):
    hello = as_json({"type": "hello", "id": "whole"}).center(600)
    with dial(site) as caller:
        caller.sendall(request("GET", f"/api/rooms/{site.room()}/ws", {"Host": "a", **UPGRADE}))
        caller.recv(2**16)
        caller.sendall(framed(0x01, b"") + b"".join(framed(0, bytes([each])) for each in hello) + framed(0x80, b""))
        assert b'"you":null' in caller.recv(2**16)


def test_bad_text_that_comes_with_a_close_logs_nothing(site, caplog):
    with dial(site) as caller:
        caller.sendall(request("GET", f"/api/rooms/{site.room()}/ws", {"Host": "a", **UPGRADE}))
        caller.recv(2**16)
        caller.sendall(framed(0x81, b"\xff") + framed(0x88, b""))
        read_to_the_end(caller)
    assert caplog.text == ""


def test_bad_bytes_that_come_before_the_socket_is_open_log_nothing(site, caplog, monkeypatch):
    asked = []

    async def never_accept(socket):
        asked.append(await socket.receive())
        await socket.receive()

    monkeypatch.setattr(WebSocket, "accept", never_accept)
    with dial(site) as caller, suppress(ConnectionError):
        caller.sendall(request("GET", f"/api/rooms/{site.room()}/ws", {"Host": "a", **UPGRADE}))
        wait_for(lambda: asked)
        caller.sendall(b"\x81\x01a")
        read_to_the_end(caller)
    assert caplog.text == ""


@pytest.mark.parametrize("name", ["<b>.js", "what?.js", 'a"b', "a|b", "*", "con", "nul.js", "com1", "x" * 300])
def test_an_asset_whose_name_no_file_could_have_is_not_found(site, name):
    assert site.http.get(f"/assets/{quote(name, safe='')}").status_code == 404
