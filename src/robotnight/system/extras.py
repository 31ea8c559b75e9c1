import sys
from importlib.util import find_spec


class MissingExtra(ImportError):
    pass


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        left_out = ", which the download doesn't have" if getattr(sys, "frozen", False) else ""
        raise MissingExtra(
            f'{purpose} needs the extra {extra}{left_out}. In a clone of Robot Night, run: pip install ".[{extra}]"'
        )
