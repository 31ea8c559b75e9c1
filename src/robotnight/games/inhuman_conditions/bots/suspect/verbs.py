"""The everyday verbs, by which a question is split into its subject and the rest."""

import re
from functools import cache

from robotnight.games.inhuman_conditions.bots.suspect.words import stem
from robotnight.games.inhuman_conditions.content.script import script


@cache
def pasts() -> dict[str, str]:
    """Returns the past tense of each verb."""
    rows = (row.split("/") for row in script().vocabulary.verbs.split())
    return {
        verb: forms[0] if forms else re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
        for verb, *forms in rows
    }


@cache
def participles() -> frozenset[str]:
    last_forms = (row.rpartition("/")[2] for row in script().vocabulary.verbs.split() if "/" in row)
    return frozenset([*last_forms, *(past for past in pasts().values() if past.endswith("ed"))])


@cache
def verb_stems() -> frozenset[str]:
    return frozenset(map(stem, re.split("[ /]", script().vocabulary.verbs)))
