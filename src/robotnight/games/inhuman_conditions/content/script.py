"""What `sharp` has to say. Each file in `lines` holds a part of it. It is no part of a match's cards."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct


class _Lines(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Answers(_Lines, frozen=True):
    plain: list[str]
    """Someone with nothing to hide would say these."""
    dodges: list[str]
    """These steer round a restriction that the question pushes at."""


class ModuleLines(_Lines, frozen=True):
    answers: dict[str, Answers]
    """The keys are sample questions."""
    asides: dict[str, list[str]]
    """The keys are the texts of the drives that they serve. Each aside can follow any answer."""


class Character(_Lines, frozen=True):
    name: str
    introductions: list[str]
    asides: list[str]
    """Each aside refers to the Background, and can follow any answer."""


class Patter(_Lines, frozen=True):
    """Patter is for no module in particular. In the debate's lines, `{office}` and `{value}` are filled in."""

    deflections: list[str]
    """These are for a question that the script has no answer to."""
    small_talk: list[str]
    """These carry a Penalty at calibration, or an aside when nobody has asked anything."""
    nudges: list[str]
    calibration_requests: list[str]
    parting_jokes: list[str]
    stump_speeches: list[str]
    challenges: list[str]
    retorts: list[str]
    closing_remarks: list[str]
    janitor: Character


class Script(_Lines, frozen=True):
    modules: dict[str, ModuleLines]
    characters: dict[str, Character]
    """The keys are Backgrounds."""
    penalties: dict[str, list[str]]
    """Each Penalty maps to ways to perform it, in which `{}` stands for the answer that carries it."""
    patter: Patter


@cache
def script() -> Script:
    folder = files(__package__) / "lines"
    modules = {
        part.name.removeprefix("module-").removesuffix(".json"): msgspec.json.decode(part.read_bytes())
        for part in sorted(folder.iterdir(), key=lambda part: part.name)
        if part.name.startswith("module-")
    }
    rest = {
        name: msgspec.json.decode((folder / f"{name}.json").read_bytes())
        for name in ("characters", "penalties", "patter")
    }
    return msgspec.convert({"modules": modules, **rest}, Script)
