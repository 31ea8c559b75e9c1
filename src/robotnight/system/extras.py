from importlib.util import find_spec


class MissingExtra(ImportError):
    pass


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise MissingExtra(
            f'{purpose} needs the extra {extra}. In a clone of Robot Night, run: pip install ".[{extra}]"'
        )
