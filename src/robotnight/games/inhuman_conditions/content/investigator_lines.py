"""What `sharp` says when it is the one asking, and the words that it listens for."""

from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from robotnight.games.inhuman_conditions.content.script import script_files

Fault = Literal[
    "nonsense", "jumble", "repetition", "echo", "refusal", "shrug", "question", "one_word", "off_topic", "silence"
]
"""The ways in which an answer can fail to be one."""
NounKind = Literal["person", "animal", "food", "vehicle", "place", "thing"]
WordKind = NounKind | Literal["name", "figure", "hedge", "word"]
Occasion = Literal[
    "opening",
    "final",
    "sealed",
    "tender",
    "warning",
    "penalty",
    "drive",
    "named_drive",
    "avoided",
    "laugh",
    "asks_back",
    "long",
    "plain",
    "control",
    "passed",
]


class _Lines(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Control(_Lines, frozen=True):
    """A question that anyone who has read it can answer. Naming either thing will do, rightly or not."""

    ask: str
    things: list[str]


class Fit(_Lines, frozen=True):
    """When a secondary question or a follow-up makes sense. Each field is a pattern, and an empty one sets no limit."""

    ask: str
    after: str = ""
    """One of the last two questions must match this."""
    not_after: str = ""
    """Neither may match this, since it asked the same thing or left nothing to ask about."""
    needs: str = ""
    """The last answer must match this."""
    unless: str = ""
    """An answer that matches this has already covered it."""


class WordLists(_Lines, frozen=True):
    """Each is a row of words, or else a pattern for a line in full, lower-case words."""

    nouns: dict[NounKind, str]
    also_verbs: str
    """These are nouns only after a word such as "the"."""
    family: str
    chat: str
    """People type these, though a dictionary may lack them."""
    shrugs: str
    blanks: str
    """Without one of these, a whole sentence of small words is no shrug."""
    denial: str
    hedges: list[str]
    refusal: str
    tender: str
    laugh: str


class InvestigatorLines(_Lines, frozen=True):
    retakes: list[str]
    remarks: dict[Occasion, list[str]]
    """A remark comes before a question."""
    mentions: dict[WordKind, list[str]]
    """These are remarks on a `{word}` of the last answer. Those for a thing must suit any noun, in any sense."""
    follow_ups: dict[WordKind, list[str]]
    presses: dict[Fault, list[str]]
    """These ask for a better answer to the same question."""
    challenges: dict[Fault, list[str]]
    controls: list[Control]
    questions: list[str]
    """These suit any module, for when its printed questions have run out."""
    fits: list[Fit]
    words: WordLists


@cache
def investigator_lines() -> InvestigatorLines:
    return msgspec.json.decode(script_files()["investigator"], type=InvestigatorLines)
