"""What each address may still do, and how many sockets are open."""

import hmac
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from ipaddress import IPv6Address, ip_network

from starlette.requests import HTTPConnection

from robotnight.server import codes, limits
from robotnight.server.limits import TokenBucket
from robotnight.server.process.room_registry import RoomRegistry
from robotnight.server.protocol.errors import Errors, Refusal
from robotnight.server.room.runtime.room import Room
from robotnight.server.settings import Settings
from robotnight.server.web.callers import address_of

_ADDRESSES_KEPT = 20_000


def _network_of(caller: HTTPConnection) -> str:
    """Gives what counts as one address. One IPv6 customer has a whole /64 to choose from."""
    address = address_of(caller)
    return str(
        ip_network((int(address) >> 64 << 64, 64))
        if isinstance(address, IPv6Address) and int(address) >> 64
        else address
    )


class _BucketsByAddress:
    def __init__(self, a_second: float, burst: int) -> None:
        self._rate = a_second, burst
        self._kept: OrderedDict[str, TokenBucket] = OrderedDict()

    def of(self, caller: HTTPConnection) -> TokenBucket:
        network = _network_of(caller)
        self._kept[network] = bucket = self._kept.pop(network, None) or TokenBucket(*self._rate)
        if len(self._kept) > _ADDRESSES_KEPT:
            self._kept.popitem(last=False)
        return bucket


class RateLimits:
    def __init__(self, registry: RoomRegistry, settings: Settings) -> None:
        self.sockets = 0
        self._registry, self._settings = registry, settings
        self._sockets_of: Counter[str] = Counter()
        self._wrong_codes = _BucketsByAddress(limits.WRONG_CODES_A_SECOND, limits.WRONG_CODE_BURST)
        self._wrong_passwords = _BucketsByAddress(limits.WRONG_PASSWORDS_A_SECOND, limits.WRONG_PASSWORD_BURST)
        self._new_rooms = _BucketsByAddress(limits.NEW_ROOMS_A_SECOND, limits.NEW_ROOM_BURST)
        self._background_jobs = _BucketsByAddress(limits.BACKGROUND_JOBS_A_SECOND, limits.BACKGROUND_JOB_BURST)

    def is_guessing(self, caller: HTTPConnection) -> bool:
        return self._wrong_codes.of(caller).left() < 1

    @asynccontextmanager
    async def visit(self, caller: HTTPConnection) -> AsyncIterator[Room]:
        """Gives the room in the path. A guesser is refused a right code too, or the refusal would tell them so."""
        if self.is_guessing(caller):
            raise Errors.too_many_wrong_codes()
        code = caller.path_params["code"]
        try:
            async with self._registry.visit(code) as room:
                if self.is_guessing(caller):  # Many guesses may have been on their way at once.
                    raise Errors.too_many_wrong_codes()
                yield room
        except Refusal as refusal:
            is_a_guess = refusal.code == "unknown_room" and codes.is_code(codes.spelled(code))
            if is_a_guess and not self._wrong_codes.of(caller).take():
                raise Errors.too_many_wrong_codes() from None
            raise

    def allow_new_room(self, caller: HTTPConnection, password: str | None) -> None:
        if (wanted := self._settings.room_password) is not None:
            if not password:
                raise Errors.password_needed()
            if (tries := self._wrong_passwords.of(caller)).left() < 1:
                raise Errors.too_many_wrong_passwords()
            if not hmac.compare_digest(codes.hashed(password), codes.hashed(wanted)):
                tries.take()
                raise Errors.wrong_password()
        if not self._new_rooms.of(caller).take():
            raise Errors.too_many_new_rooms()

    def allow_background_job(self, caller: HTTPConnection) -> None:
        if not self._background_jobs.of(caller).take():
            raise Errors.too_many_background_jobs()

    @contextmanager
    def socket(self, caller: HTTPConnection) -> Iterator[None]:
        network, most = _network_of(caller), self._settings.max_sockets
        if self.sockets >= most:
            raise Errors.too_many_connections(most=most)
        if self._sockets_of[network] >= (share := (most + 1) // 2):
            raise Errors.too_many_sockets_a_network(most=share)
        self.sockets += 1
        self._sockets_of[network] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets_of[network] -= 1
            if not self._sockets_of[network]:
                del self._sockets_of[network]
