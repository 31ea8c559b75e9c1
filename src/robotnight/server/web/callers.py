"""Where a request comes from: this computer, another device on its network, or somewhere beyond a proxy."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from starlette.requests import HTTPConnection

from robotnight.server.addresses import url_of

Address = IPv4Address | IPv6Address

_PROXY_HEADERS = (
    "forwarded",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
    "via",
    "cf-connecting-ip",
)


def address_of(caller: HTTPConnection) -> Address | None:
    """Behind a trusted proxy or our tunnel, the forwarded address has already been put here."""
    return _parsed(caller.client.host if caller.client else "")


def is_forwarded(caller: HTTPConnection) -> bool:
    return any(header in caller.headers for header in _PROXY_HEADERS)


def is_nearby(caller: HTTPConnection) -> bool:
    """Says whether it comes neither through a proxy nor from the internet."""
    return not is_forwarded(caller) and (address := address_of(caller)) is not None and not address.is_global


def is_from_this_computer(caller: HTTPConnection) -> bool:
    """A proxy or a tunnel on this computer passes this test too."""
    return (address := address_of(caller)) is not None and (address.is_loopback or address == _our_end(caller)[0])


def is_at_this_computer(caller: HTTPConnection) -> bool:
    """
    Says whether it comes straight from a page of ours in a browser on this computer.

    The page's address must be the very one that the request arrived at. A proxy's has another name or port, and so has
    a site whose name has been pointed at this computer. A browser gives the `Origin` of all that isn't a GET.
    """
    if is_forwarded(caller) or not is_from_this_computer(caller):
        return False
    page = f"http://{caller.headers.get('host', '')}"
    address, port = _our_end(caller)
    ours = [url_of(name, port).removesuffix(":80") for name in (str(address), "localhost")]
    return page in ours and caller.headers.get("origin", page if caller.scope["method"] == "GET" else None) == page


def url_arrived_at(caller: HTTPConnection) -> str:
    address, port = _our_end(caller)
    return url_of(str(address), port)


def _our_end(caller: HTTPConnection) -> tuple[Address | None, int]:
    host, port = caller.scope.get("server") or ("", 0)
    return _parsed(host), port


def _parsed(host: str) -> Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
