"""The words of an answer that are worth taking up."""

import re
from functools import cache
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.investigator import english
from robotnight.games.inhuman_conditions.bots.listening import stems_of
from robotnight.games.inhuman_conditions.bots.suspect.words import listed, stem, stems
from robotnight.games.inhuman_conditions.content.investigator_lines import NounKind, WordKind, investigator_lines

_TOKEN = re.compile(r"[£$€]?\w+(?:['’-]\w+)*%?")  # noqa: RUF001
_FIGURE = re.compile(r"(?<![\w.:,/-])(?:[£$€]\d{1,4}|\d{1,3}%)(?![\w/-]|[.:,]\d)")
"""A bare number might be an age, a year or a bus."""
_TITLE = re.compile(r"\b(?!I\b)[A-Z][a-z]+(?: [A-Z][a-z]+)*(?:(?: (?:in|of|on|the)){1,2}(?: [A-Z][a-z]+)+)+")
_NOT_ALONE = re.compile(r"(?:ed|ing|ly|[^s]s|teen|ty|ier)$")
"""Most words with these endings mean little out of their sentence."""
_LONGEST_QUOTE = 6
_POINTERS = frozenset(("the", "a", "an", "my", "our", "his", "her", "their", "some", "one", "two", "of", "by"))
_SINGLING = frozenset(("the", "a", "an", "this", "that", "one", "1", "first"))
_DENIALS = re.compile(r"no|not|never|without|like|\w+n['’]t|(?:do|did|ca|wo|have)nt")  # noqa: RUF001
_DATES = re.compile(r"(?:days?|uary|March|April|May|June|July|August|ber|Christmas|Easter)$")
_UNCOMMON = 5000
"""A word is worth remarking on if this many are commoner."""


class Pick(NamedTuple):
    kind: WordKind
    word: str
    """A noun comes with its article: "the kayak", "your brother"."""


@cache
def _nouns() -> dict[str, NounKind]:
    rows = investigator_lines().words.nouns
    return {
        form: kind for kind, row in rows.items() for noun in row.split() for form in (noun, f"{noun}s", f"{noun}es")
    }


def picks(answer: str, already: str) -> list[Pick]:
    """Returns the best first, and none that is in what the asker has already said."""
    if not listed("unspoken").isdisjoint(stems(answer)):
        return []
    # A title is quoted whole, since its words are not meant literally.
    titles = [Pick("word", title) for title in _TITLE.findall(answer) if len(title.split()) <= _LONGEST_QUOTE]
    clauses = [_TOKEN.findall(clause) for clause in english.CLAUSE_END.split(_TITLE.sub(",", answer))]
    nouns = [pick for clause in clauses for at in range(len(clause)) if (pick := _noun(clause, at))]
    nouns.sort(key=lambda pick: -(english.rank(pick.word.split()[-1]) or 0))
    names = [Pick("name", name) for clause in clauses for name in _names(clause)]
    hedges = [
        Pick("hedge", each.replace("i ", "I ")) for each in investigator_lines().words.hedges if each in answer.lower()
    ]
    figures = [Pick("figure", figure) for figure in _FIGURE.findall(answer)]
    ranks = {word: english.rank(word) or 0 for clause in clauses for word in clause if _has_weight(word)}
    used = stems_of(already)
    unusual = [word for word in ranks if ranks[word] > _UNCOMMON and stem(word) not in used]
    quotes = (_in_context(word, clauses) for word in sorted(unusual, key=lambda word: -ranks[word]))
    rare = [Pick("word", quote) for quote in quotes if quote]
    found = [*titles, *nouns, *names, *rare[:1], *figures, *hedges, *rare[1:]]
    return [pick for pick in found if stem(pick.word.split()[-1].lower().strip("£$€%")) not in used]


def _in_context(word: str, clauses: list[list[str]]) -> str:
    """Returns the word's clause if that is short enough to quote, or else the word if it can stand alone."""
    clause = next(clause for clause in clauses if word in clause)
    clause = clause[clause[0].lower() in ("and", "but", "so", "then", "or") :]
    if len(clause) <= _LONGEST_QUOTE and all(len(each) < 16 for each in clause):
        return " ".join(clause)
    return "" if _NOT_ALONE.search(word) else word


def _has_weight(word: str, letters: int = 5) -> bool:
    light = stem(word) in listed("following") or word in f"{investigator_lines().words.shrugs} dunno once".split()
    return len(word) >= letters and word.isalpha() and bool(stems_of(word)) and not light


def _noun(clause: list[str], at: int) -> Pick | None:
    lists, words = investigator_lines().words, [word.lower() for word in clause]
    word, before, after = words[at], words[max(0, at - 3) : at], words[at + 1 : at + 2]
    kind = _nouns().get(word)
    if kind is None or any(map(_DENIALS.fullmatch, before)) or (at and clause[at].istitle() and kind != "person"):
        return None
    if word.removesuffix("s") in lists.also_verbs.split() and len(words) > 1 and _POINTERS.isdisjoint(before[-2:]):
        return None
    describes = bool(after) and _has_weight(after[0], 3) and not after[0].endswith(("ed", "ly"))
    if kind == "person":
        if after == ["in"] or (after and stems_of(after[0]) and word.endswith("s")):
            return None  # These are "son in law" and "sisters birthday".
        own = not {"my", "our"}.isdisjoint(before[-2:]) or (
            word in lists.family.split() and _POINTERS.isdisjoint(before[-1:])
        )
        return Pick(kind, f"{'your' if own else 'the'} {word}")
    if describes:
        return None  # It may only describe the next word, as in "fish fingers".
    compound = before and before[-1] in _nouns() and _nouns()[before[-1]] != "person" and not before[-1].endswith("s")
    article = "" if kind == "food" and _SINGLING.isdisjoint(before) else "the "
    return Pick(kind, f"{article}{before[-1]} {word}" if compound else f"{article}{word}")


def _names(clause: list[str]) -> list[str]:
    """Returns each run of capitalised words, except at the start, where any word has a capital."""
    marked = " ".join(word if word.istitle() and word.isalpha() and len(word) > 2 else "|" for word in clause[1:])
    runs = [run.strip() for run in marked.split("|")]
    return [run for run in runs if 0 < len(run) < 25 and not _DATES.search(run) and stems_of(run)]
