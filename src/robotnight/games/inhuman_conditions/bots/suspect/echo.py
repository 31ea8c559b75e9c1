"""Taking up a questioner's words. Only a few plain words are ever repeated, so nothing else can ride along."""

import re

from robotnight.games.inhuman_conditions.bots.suspect.question import AUXILIARIES, Question
from robotnight.games.inhuman_conditions.bots.suspect.spelling import corrected
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stem

_MOST_WORDS, _MOST_LETTERS = 7, 44
_TURNED = {
    "your": "my", "yours": "mine", "yourself": "myself", "my": "your", "mine": "yours", "myself": "yourself",
    "me": "you", "i": "you", "am": "are",
}  # fmt: skip
_BEFORE_A_SUBJECT = (
    "when|if|that|what|because|think|where|how|why|wish|before|after|while|until|who|and|time|thing|something|"
    "game|one|place|day"
)
_AFTER_A_SUBJECT = rf"{AUXILIARIES}|\w+ed|still|once|last|always|never|really|hate|like|love|want|know|think"
_NOT_ECHOED = re.compile(
    rf"\b(?:ever|any\w*|or|not|{AUXILIARIES}) you\b|\b(?:ever|any\w*|or)\b|\b(?:the|a|an|to|of|and)$|"
    r"^(?:and|but|not|of|that(?= you)|guys|two(?= \w+$)(?!.*s$)|both)\b|\byou and\b|"
    r"^\w+(?<!ed) (?:about|with|for|from|at|that)$"
)
_HOW_MUCH = re.compile(
    r"^(?:usually|really|often|always|still|even) | (?:much|often|a lot|at all|regularly|before|yet|ever)$"
)
_NOUN = re.compile(
    r"\b(?:the|an?|your|about) ((?:[a-z]+ )?[a-z]+?)(?= (?:in|on|at|for|with|to|you|that|when|is|was)\b|$)"
)
_ASKED_OF = re.compile(rf"({AUXILIARIES}) (?:not )?(?:(?:the|your|an?) )?(\w+)")
_NEGATIVE = {"can": "can’t", "will": "won’t", "shall": "shan’t", "am": "am not", "may": "may not"}  # noqa: RUF001


def echoed(words: str, question: Question) -> str | None:
    """Returns the words as the Suspect would say them back, or None if they are not fit to be."""
    words = _HOW_MUCH.sub("", words)
    found = words.split()
    if not 0 < len(found) <= _MOST_WORDS or len(words) > _MOST_LETTERS or _NOT_ECHOED.search(words):
        return None
    if not listed("unspoken").isdisjoint(map(stem, found)):
        return None
    typed = re.findall(r"[A-Za-z]+", question.typed)
    names = {word.lower(): word for word in typed[1:] if word.istitle() and content([stem(word.lower())])}
    # A word with a letter changed may have been a real one that the script lacks.
    unmended = {corrected(w): w for w in map(str.lower, typed) if _may_be_real(w)}
    found = [unmended.get(word, word) for word in found]
    text = " ".join("YOU" if word == "you" else _TURNED.get(word) or names.get(word, word) for word in found)
    text = text.replace("YOU are", "I am").replace("YOU were", "I was").replace("thank YOU", "thank-you")
    text = re.sub(rf"(^|\b(?:{_BEFORE_A_SUBJECT}) )YOU(?= )|YOU(?= (?:{_AFTER_A_SUBJECT})\b)", r"\1I", text)
    return text.replace("YOU", "me").replace("'", "\N{RIGHT SINGLE QUOTATION MARK}")


def _may_be_real(word: str) -> bool:
    mended = corrected(word)
    return len(set(word) ^ set(mended)) > 1 or word in (f"{mended}d", f"{mended}ed")


def noun_in(question: Question) -> str | None:
    """Returns the last noun that an article or the like gives away."""
    nouns = [noun for noun in _NOUN.findall(question.text) if all(content([stem(word)]) for word in noun.split())]
    return echoed(nouns[-1], question) if nouns else None


def short_answers(question: Question, person: str) -> dict[str, str]:
    """Returns the slots `yes` and `no`: for "Were you cold?", "I was" and "I wasn't". "They" is `person`, if any."""
    found = _ASKED_OF.match(question.text)
    if not found:
        return {}
    verb, who = found.groups()
    if who == "you":
        who, verb = "I", {"are": "am", "were": "was"}.get(verb, verb)
    elif who == "i":
        who, verb = "you", {"am": "are", "was": "were"}.get(verb, verb)
    elif who == "they" and person:
        who, verb = person, {"are": "is", "were": "was", "do": "does", "have": "has"}.get(verb, verb)
    elif stem(who) in listed("people") and not who.endswith("s"):
        who, verb = "they", {"is": "are", "was": "were", "does": "do", "has": "have"}.get(verb, verb)
    elif who not in ("he", "she", "they", "we", "there"):
        plural = verb in ("are", "were", "do", "have") or who.endswith(("people", "one", "body", "ts", "ds"))
        who = (
            "he"
            if stem(who) in listed("men")
            else "she"
            if stem(who) in listed("women")
            else "they"
            if plural
            else "it"
        )
        verb = {"is": "are", "was": "were", "does": "do", "has": "have"}.get(verb, verb) if who == "they" else verb
    return {"yes": f"{who} {verb}", "no": f"{who} {_NEGATIVE.get(verb, f'{verb}n’t')}"}  # noqa: RUF001
