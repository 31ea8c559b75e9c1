"""The cases of an Investigator's career, and the Suspects of each rank. The client keeps the record."""

from functools import partial
from importlib.resources import files

import msgspec

from robotnight.games.inhuman_conditions.bots.scripted_mind import ScriptedMind
from robotnight.games.inhuman_conditions.bots.sharp import SharpBot
from robotnight.games.inhuman_conditions.bots.suspect.manner import Manner
from robotnight.kernel.manifest import Preset


class Case(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    modules: list[str]
    """One of these is dealt, or any everyday module if none is named."""
    penalty: str
    rules: list[str]
    """These are the options of its advanced rules."""


RANKS = msgspec.json.decode((files(__package__) / "content" / "cases.json").read_bytes(), type=list[list[Case]])


def _manner(red_herrings: int, slips: int, gives_in: int, pays: int) -> Manner:
    return Manner(
        human_dodges=2 * red_herrings,
        human_talks_round=2 * red_herrings,
        human_penalty=red_herrings,
        rambles=red_herrings,
        patient_slips=slips,
        patient_gives_in=gives_in,
        patient_pays=pays,
    )


_MANNERS = (
    _manner(red_herrings=0, slips=70, gives_in=100, pays=100),
    _manner(red_herrings=6, slips=42, gives_in=80, pays=75),
    _manner(red_herrings=7, slips=32, gives_in=60, pays=55),
    _manner(red_herrings=12, slips=20, gives_in=60, pays=45),
    _manner(red_herrings=12, slips=17, gives_in=60, pays=40),
    _manner(red_herrings=19, slips=10, gives_in=60, pays=35),
)


def _suspect(manner: Manner, seed: bytes) -> SharpBot:
    return SharpBot(seed, ScriptedMind(seed, manner))


def _preset(case: Case, bot: str) -> Preset:
    """The Inducer is left to chance, and one bot plays every kind, so that nothing public tells the card."""
    options = {"talk": "text", "quick_start": True, "modules": case.modules, **dict.fromkeys(case.rules, True)}
    return Preset((bot,), options, {"penalty": case.penalty})


SUSPECTS = {f"suspect-{rank}": partial(_suspect, manner) for rank, manner in enumerate(_MANNERS, 1)}
CASES = {case.id: _preset(case, bot) for bot, cases in zip(SUSPECTS, RANKS, strict=True) for case in cases}
