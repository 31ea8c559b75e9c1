from collections.abc import Iterator
from contextlib import contextmanager

_STATUS = {
    "unknown_room": 404,
    "unknown_replay": 404,
    "room_deleted": 404,
    "password_needed": 401,
    "wrong_password": 401,
    "not_host": 403,
    "removed": 403,
    "room_locked": 403,
    "wrong_origin": 403,
    "room_worn_out": 409,
    "room_full": 409,
    "room_changed": 409,
    "game_in_progress": 409,
    "too_large": 413,
    "too_fast": 429,
    "too_many_guesses": 429,
    "too_many_sockets": 429,
    "room_damaged": 500,
    "server_error": 500,
    "busy": 503,
    "client_missing": 503,
    "no_code_left": 503,
    "room_reloading": 503,
    "server_full": 503,
    "storage_failed": 503,
    "too_slow": 503,
}


class Refusal(Exception):
    """Something was not done. `code` is for programs, and `message` tells a person why."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code, self.message = code, message

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return Refusal, (self.code, self.message)

    @property
    def status(self) -> int:
        return _STATUS.get(self.code, 400)


def reloading() -> Refusal:
    return Refusal("room_reloading", "The room is being loaded again. Try once more.")


@contextmanager
def refusing(code: str) -> Iterator[None]:
    """Passes on the kernel's complaint about a bad value as a refusal."""
    try:
        yield
    except ValueError as error:
        raise Refusal(code, str(error)) from None
