from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ImportError(
            f'This adapter needs {error.name}, from the extra rl. In a clone of Robot Night, run: pip install ".[rl]"',
            name=error.name,
        ) from error
