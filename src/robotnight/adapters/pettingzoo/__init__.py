"""The games as PettingZoo environments. Each is an attribute with a versioned name, and in PettingZoo's registry."""

from typing import Any

from robotnight.system.extras import require

require("pettingzoo", "rl", "The adapter for PettingZoo")

from robotnight.adapters.pettingzoo.registration import register as _register  # noqa: E402

_MODULES = _register(__name__)
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return _MODULES[name]
    # Python replaces an AttributeError's message in `from ... import`, which is how a wrong version is asked for.
    error = ImportError if name.rpartition("_v")[2].isdigit() else AttributeError
    raise error(f"There is no environment {name}. The environments are: {', '.join(_MODULES)}.")
