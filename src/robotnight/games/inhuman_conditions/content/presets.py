"""The games that Play now starts."""

from robotnight.kernel.manifest import Preset

_QUICK = {"talk": "text", "quick_start": True}
_FIRST = {"module": "kitchen", "card": 0, "penalty": "apologise"}

PRESETS = {
    "lesson": Preset(("rookie",), _QUICK, _FIRST | {"inducer": "patient"}),
    "lesson-as-suspect": Preset(("rookie",), _QUICK, _FIRST | {"inducer": "violent"}, seat=1),
    "easy": Preset(("sharp",), _QUICK),
}
