from typing import TypeVar

T = TypeVar("T")


def shallow_copy(original: T) -> T:
    """Copies several times quicker than `copy.copy`, for what is copied on every move or tick."""
    twin = object.__new__(type(original))
    twin.__dict__.update(original.__dict__)
    return twin
