from collections.abc import Iterator
from contextlib import contextmanager

_STATUS = {
    "unknown_room": 404,
    "unknown_replay": 404,
    "not_host": 403,
    "room_full": 409,
    "room_changed": 409,
    "game_in_progress": 409,
    "too_large": 413,
    "room_damaged": 500,
    "server_error": 500,
    "busy": 503,
    "client_missing": 503,
    "no_code_left": 503,
    "room_reloading": 503,
    "storage_failed": 503,
}


class Refusal(Exception):
    """Something was not done. `code` is for programs, and `message` tells a person why."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code, self.message = code, message

    @property
    def status(self) -> int:
        return _STATUS.get(self.code, 400)


@contextmanager
def refusing(code: str) -> Iterator[None]:
    """Passes on the kernel's complaint about a bad value as a refusal."""
    try:
        yield
    except ValueError as error:
        raise Refusal(code, str(error)) from None
