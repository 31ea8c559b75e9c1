"""The games that Play now starts."""

from robotnight.kernel.game import Preset

_QUICK = {"talk": "text", "quick_start": True}
_FIRST = _QUICK | {"modules": ["kitchen"]}

PRESETS = {
    "lesson": Preset(("sharp",), _FIRST, {"inducer": "patient", "card": 0, "penalty": "apologise"}),
    "lesson-as-suspect": Preset(("sharp",), _FIRST, {"inducer": "violent", "card": 0, "penalty": "apologise"}, seat=1),
    "easy": Preset(("sharp",), _QUICK),
}
