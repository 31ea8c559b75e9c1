"""Where other devices can reach this server. Found by listing interfaces; nothing is sent anywhere."""

import re
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from robotnight.server import limits

EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|hyper-v|wsl|tun|tap|tailscale|wg|zt", re.I)
# Browsers also read "127.1" and "0" as addresses.
_LOCAL_NAME = re.compile(r"((.*\.)?localhost(\.localdomain)?|(127|0)(\.\d+)*)\.?", re.I)
_PLAIN_URL = re.compile(r"https?://(\[[0-9a-f:.]+\]|[\w.-]+)(:\d+)?(/[\w.~%+-]*)*", re.I)


def lan_urls(host: str, port: int) -> list[str]:
    """Gives this machine's addresses for phones, the likeliest first."""
    if host not in EVERY_INTERFACE:
        return [] if listens_here_only(host) else [url_of(host, port)]
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not address.is_private, not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (address := IPv4Address(ip.ip)).is_loopback and not address.is_link_local
    ]
    return [url_of(address, port) for *_, address in sorted(found)]


def listens_here_only(host: str) -> bool:
    return host not in EVERY_INTERFACE and is_local(host)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_local(host: str) -> bool:
    """Says whether the name means "this device" to every device that reads it."""
    try:
        address = ip_address(host)
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(host))
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def base_url(text: str) -> str:
    """Gives an http(s) address without its last slash, or raises ValueError."""
    url = text.strip().rstrip("/")
    try:
        if len(url) <= limits.ADDRESS_LENGTH and _PLAIN_URL.fullmatch(url) and urlsplit(url).port != 0:
            return url
    except ValueError:
        pass
    raise ValueError(
        f"An address looks like https://games.example.org or http://example.org:8000/night, "
        f"in at most {limits.ADDRESS_LENGTH} characters."
    )


def is_shareable(url: str) -> bool:
    return not is_local(urlsplit(url).hostname or "")


def shareable_url(text: str) -> str:
    url = base_url(text)
    if not is_shareable(url):
        raise ValueError("That address works only on the computer that runs the server, so friends can't use it.")
    return url
