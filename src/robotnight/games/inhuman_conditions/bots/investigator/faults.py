"""Whether an answer is an answer at all. Being short, vague or badly spelt is no fault."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from robotnight.games.inhuman_conditions.bots.investigator import english
from robotnight.games.inhuman_conditions.bots.listening import known_answers, stems_of
from robotnight.games.inhuman_conditions.bots.suspect.question import AUXILIARIES
from robotnight.games.inhuman_conditions.bots.suspect.words import full_words, listed, stem, stems
from robotnight.games.inhuman_conditions.content.investigator_lines import Control, Fault, investigator_lines

_LEAST_ENGLISH = 0.45
_LEAST_FLOW, _FEWEST_PAIRS = 0.21, 4
_SHORT = 8
"""A longer answer has something in it besides its refusal or its question."""
_MOSTLY = 0.8
_YES_OR_NO = re.compile(rf"(?:^|[.?!]”? )(?:and |so )?(?:{AUXILIARIES}|any) [^.?]*\?", re.I)
_HOW_MUCH = re.compile(r"how (?:much|many|long|often|old|late)|figure|price|score|percent", re.I)
_YEA_OR_NAY = re.compile(r"(?:yes|no|nope|nah|never|none|sure|ok|okay|not really|(?:probably|of course)(?: not)?$)\b")
_ASKS_BACK = re.compile(
    rf"(?:(?:why|what|who|how|where|when|which)(?: (?:{AUXILIARIES}|about|not)\b|$)|"
    rf"(?:{AUXILIARIES}) (?:you|i)\b|you first)"
)
_EITHER = frozenset(("neither", "both", "either", "first", "second", "former", "latter"))


def is_closed(question: str) -> bool:
    """Tells whether a yes, a no or a figure answers it."""
    return bool(_YES_OR_NO.search(question) or _HOW_MUCH.search(question))


def fault_in(text: str, asked: str, earlier: Sequence[str]) -> Fault | None:
    own = _own_fault(text, asked)
    if control := control_in(asked):
        return None if own != "echo" and _names_one(text, control) else own if own == "nonsense" else "off_topic"
    if len(words := full_words(text)) <= 3 and _says_yes_or_no(words, asked):
        return None
    # Terse English can look like a jumble by chance, but seldom twice.
    if own == "jumble" and not any(map(_is_jumbled, earlier)):
        own = None
    # Anyone may say "no" twice, but not twice running, or three times.
    repeats = [_says_the_same(text, each) for each in earlier]
    repeated = any(repeats) if len(words) > 3 else any(repeats[-1:]) or sum(repeats) > 1
    return "repetition" if repeated and own != "nonsense" else own


def control_in(asked: str) -> Control | None:
    return next((control for control in investigator_lines().controls if control.ask in asked), None)


@lru_cache(maxsize=1024)
def takes_up(text: str, asked: str, printed: str | None) -> bool:
    """Tells whether an answer shares a word with its question, or a less common one with the script's answers to it."""
    samples = known_answers().get(printed or "")
    expected = frozenset().union(*map(stems_of, samples.plain)) - listed("following") if samples else frozenset()
    return not stems_of(text).isdisjoint(expected | stems_of(printed or asked))


@lru_cache(maxsize=1024)
def _own_fault(text: str, asked: str) -> Fault | None:
    words, lists = full_words(text), investigator_lines().words
    if _is_nonsense(words):
        return "nonsense"
    said = stems(text)
    if len(said) > 3 and sum(each in stems(asked) for each in said) > _MOSTLY * len(said) and " or " not in asked:
        return "echo"
    if len(words) <= _SHORT:
        if re.search(lists.refusal, " ".join(words)):
            return "refusal"
        if _ASKS_BACK.match(" ".join(words)) and not english.CLAUSE_END.search(text.rstrip("?!. ")):
            return "question"
        shrugs = lists.shrugs.split()
        empty = all(word in shrugs or stem(word) in listed("small") for word in words)
        signs = shrugs if len(words) <= 3 else lists.blanks.split()
        if empty and any(word in signs for word in words) and not _says_yes_or_no(words, asked):
            return "shrug"
    if _is_jumbled(text):
        return "jumble"
    return "one_word" if len(text.split()) == 1 else None


def _says_yes_or_no(words: list[str], asked: str) -> bool:
    said = " ".join(words)
    return bool(_YES_OR_NO.search(asked) and _YEA_OR_NAY.match(said)) and not re.match("no (?:idea|clue|comment)", said)


@lru_cache(maxsize=1024)
def _is_jumbled(text: str) -> bool:
    """Notes and lists have no grammar to speak of, so it takes a long clause to tell."""
    flow = english.flow(text)
    long = any(len(english.flow(clause)) >= _FEWEST_PAIRS for clause in english.CLAUSE_END.split(text))
    return long and sum(flow) < _LEAST_FLOW * len(flow)


def _is_nonsense(words: list[str]) -> bool:
    if not words or (len(words) > 3 and len(set(words)) <= len(words) / 2.5):
        return True
    spelt = [word for word in words if not word[0].isdigit()]
    if len(words) == 1:
        return any(map(english.is_mash, spelt))
    # A few strange words may be names, and one that is a slip away from English may be a typo.
    credits = [english.wordiness(word) for word in spelt]
    if len(spelt) > 3 or any(map(english.is_mash, spelt)):
        return sum(credits) < _LEAST_ENGLISH * len(spelt)
    return len(spelt) == 3 and max(credits) < 1


def _says_the_same(text: str, other: str) -> bool:
    one, two = stems_of(text), stems_of(other)
    shared = len(one & two)
    reworded = shared > 1 and shared >= 0.66 * len(one | two)
    return set(stems(text)) == set(stems(other)) or reworded or (shared > 3 and shared >= _MOSTLY * len(two))


def _names_one(text: str, control: Control) -> bool:
    words = full_words(text)
    named = any(OSA.distance(word, thing) <= len(thing) // 4 for word in words for thing in control.things)
    return named or (len(words) <= _SHORT // 2 and not _EITHER.isdisjoint(words))
