from collections.abc import Iterator
from contextlib import contextmanager


class Mistake(Exception):
    """The user can put this right. It is shown in a line or two, with exit status 2."""


@contextmanager
def bad_values_are_mistakes(prefix: str = "") -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Mistake(f"{prefix}{error}") from None
