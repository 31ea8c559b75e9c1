"""Reading a typed line: the questions in it, and the kind of each."""

import re
from functools import lru_cache
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect.spelling import corrected, is_known
from robotnight.games.inhuman_conditions.bots.suspect.verbs import participles, pasts
from robotnight.games.inhuman_conditions.bots.suspect.words import content, full_words, stem
from robotnight.games.inhuman_conditions.content.script import DETAILS, Kind

AUXILIARIES = "do|does|did|is|are|am|was|were|have|has|had|can|could|will|would|should|shall|may|must"
_ASKING = "what|which|who|whose|why|when|where|how"
_PRONOUNS = frozenset(("it", "its", "that", "this", "he", "him", "his", "she", "her", "they", "them", "their", "those"))
_BREAK = re.compile(
    r"(?<=[.?!;:])\s+|(?:,? (?:and|but|also) |, ?)"
    rf"(?=(?:{_ASKING})(?:.?s)?\b|(?:{AUXILIARIES}) (?:your?|u|it|they|i)\b|any (?:tips|advice|ideas|sugg))",
    re.I,
)
_GREETING = re.compile(r"^(hello|hi|hey|hiya) there\b")
_PREAMBLE = re.compile(
    r"(?:(?:ok|okay|so|and|but|well|right|now|alright|hm+|um+|ah|oh|lol|haha|please|also|anyway|just|quickly|"
    r"honestly|seriously|cool|nice|wow|interesting|fine|great|yes|no|wait|hey|hello|hi|"
    r"i meant?(?= \w+ \w)|goodness|dear(?= \w+ you)|sorry|be honest|"
    r"before we (?:start|begin|go on)|first of all|to (?:start|begin)(?: with)?|for the record|spill|"
    r"(?:next|last|final|quick) question|"
    rf"(?:can|could|would|will) you(?= (?:please|tell me|describe|explain|give me|name))|"
    rf"tell me(?= (?:{_ASKING}|do|have) )|"
    rf"(?:i (?:want|would like|need) to know|(?:can|may) i ask|do you remember)(?= (?:{_ASKING}) )|"
    rf"(?:then(?= \w+ \w)|in|at|on|for|to|with|from|about|like(?! what$)|exactly)(?= (?:{_ASKING})\b)) )*"
)
_TAIL = re.compile(
    r"(?: (?:please|lol|haha|though|exactly|mate|dear|by the way|anyway|be honest|and why|for the record))+$"
)
_OPENINGS: dict[Kind, str] = {
    "more": r"(?:go on|carry on|keep going|continue|(?:tell me |say )?more|elaborate|"
    r"explain$|explain (?:that|yourself)$|"
    r"really$|seriously$|and$|so$|such as|like what$|what$|what else|anything else|what do you mean|meaning$|"
    r"how so$|what way|for example$|(?:tell me about|describe) (?:it|that)$|"
    r"(?:give me )?(?:more |some )?details?$|be (?:more )?specific)",
    "ending": r"(?:then what(?: happened| did you do)?$|then$|"
    r"what (?:happened|happens)(?: next| then| after.*| in the end| to .*|$)|what next|"
    r"what did you do (?:next|then|after|about)|how did .*(?:end|turn out|go|work out)$|what came of|"
    r"what did you do$|after that$)",
    "feeling": r"(?:how (?:did|does|do|would) (?:\w+ ){1,3}feel"
    r"(?: about (?:it|that|this)| after\w*| then| now| when|$)|"
    r"what (?:did|were) you feel|what did (?:it|that) feel like|how was (?:it|that)$)",
    "choice": r"(?!why|how|who|where|tell|describe|name|give|"
    r"(?:what|which) (?:\w+ ){0,2}(?:did|does|do|has|have) (?:your|the) \w+ or |"
    r"(?:have you|has any\w+|did you ever|ever|do you have|any|got)\b(?!.* yes or))"
    r".*\w or (?!not\b|so\b|something|anything|what$|two\b|less\b)\w",
    "why": r"(?:why|how come|what for$|what (?:made|makes) you (?!\w+$)|what (?:is|was) the reason)",
    "when": r"(?:when(?! (?:you|i|it|someone)\b)|what (?:time|year|day|month|age)|how long ago|since when)",
    "where": r"where",
    "who": r"(?:who|(?:was|were) (?:any\w+|some\w+) (?:else )?(?:there|with)|were you (?:alone|on your own|with))",
    "amount": rf"(?:how (?!(?:{AUXILIARIES}|about|you|to)\b)\w|rate |(?:on )?a scale|.*out of (?:10|ten)$)",
    "suppose": r"(?:what (?:would|will) you (?:do|say)|what if|how would you (?:react|handle|deal|cope)|"
    r"imagine|suppose|pretend|if (?:he|she|they|it|that) )",
    "how": r"how(?! about| do you feel about)",
    "what": r"(?:what|which|how about|how do you feel|favou?rite|best|worst)",
    "tell": r"(?:tell|describe|name|give|explain|talk|say|sing|list|show|walk|take me|share|recite|spell|count|make|"
    r"state|type|introduce|identify|"
    r"write|repeat|prove|convince|define|finish|pick|choose|think of|recall|teach|sell|admit|confess)\b",
    "yes_no": rf"(?:{AUXILIARIES}|ever|any|got)\b",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _OPENINGS.items()))
_ASKS_AT_ONCE = re.compile(rf"(?!when (?:you|i|it|someone)\b)(?:{_ASKING}|{AUXILIARIES}|ever|tell|describe)\b")
_INVERTED = re.compile(r"(?:you|he|she|they|it) (?!said|are (?:joking|kidding))\w+ \w")
_LATE_QUESTION = re.compile(
    rf"\b(?:(?:{_ASKING})(?: \w+){{0,3}} (?:{AUXILIARIES}) (?:your?|i|the)|(?:{AUXILIARIES}) you|should i|what now$)\b"
)
"""People leave out the full stop between a scene and the question about it."""
_ECHO = re.compile(r"(?<!know) (what|who|how|where|when|why)$")
"""The Suspect's own words come first in "Revenge on who?"."""
_EPISODE = re.compile(r"\b(?:an?|the last) (?:\w+ ){1,2}(?:that|when|where|which|you|went)\b.*")
_ADVICE = re.compile(
    r"(?:(?:do you have |have you got |got )?any |some )?(?:tips?|advice|ideas|suggestions?)(?: for me)?$|"
    r"what (?:works for you|(?:do|would) you (?:suggest|recommend|advise)|"
    r"should i (?:do|say|try|get (?:him|her|them)))$"
)
_ASKS_ADVICE = "any advice"
_OF_THE_PAST = re.compile(r"\b(?:was|were|did|happened)\b")


class Question(NamedTuple):
    text: str
    """This is in full, lower-case words, with typos mended and the preamble dropped."""
    kind: Kind
    stems: tuple[str, ...]
    """These cover the whole sentence, and any scene that was set for it."""
    typed: str

    @property
    def content(self) -> frozenset[str]:
        return content(self.stems)

    @property
    def points_back(self) -> bool:
        """Tells whether it leans on what was said before."""
        words = self.text.split()
        return not self.content or not _PRONOUNS.isdisjoint(words) or words[-1:] in (["there"], ["then"], ["one"])


@lru_cache(maxsize=2048)
def read(sentence: str, mend: bool = True) -> Question:
    words = full_words(" ".join(map(corrected, full_words(sentence)))) if mend else full_words(sentence)
    text = _GREETING.sub(r"\1", " ".join(words))
    text = _TAIL.sub("", text[_PREAMBLE.match(text).end() :])  # type: ignore[union-attr]
    found = tuple(map(stem, text.split()))
    if not _ASKS_AT_ONCE.match(text) and (late := _LATE_QUESTION.search(text)):
        text = text[late.start() :]
    if _ADVICE.match(text):
        text, found = _ASKS_ADVICE, ()
    elif (ever := re.match(r"ever (\w+)", text)) and ever[1] in pasts() and ever[1] not in participles():
        text = f"did you {text}"
    kind = _kind(text)
    if kind == "statement" and (echo := _ECHO.search(text)):
        kind = _kind(f"{echo[1]} is that")
    if kind == "statement" and mend and not any((len(word) > 1 and is_known(word)) or word == "i" for word in words):
        kind = "more" if sentence.strip() and not sentence.strip("?. ") else "nonsense"
    elif kind == "statement" and sentence.rstrip().endswith("?") and _INVERTED.match(text):
        kind = "yes_no"
    return Question(text, kind, found, sentence)


def _kind(text: str) -> Kind:
    found = _KIND.match(text)
    return next((kind for kind in _OPENINGS if found and found.lastgroup == kind), "statement")


def questions_in(line: str) -> list[Question]:
    """Returns what a line asks: two questions at most, or else the whole of it as one remark."""
    parts = [read(part) for part in _BREAK.split(line) if part.strip()]
    asked = [part for part in parts if part.kind not in ("statement", "nonsense")]
    asked = [part for part in asked if part.kind != "more"] or asked[:1]
    if not asked:
        return [read(line)] if len(parts) < 2 else [max(parts, key=lambda part: len(part.stems))._replace(typed=line)]
    if advice := next((part for part in asked if part.text == _ASKS_ADVICE), None):
        return [advice._replace(typed=line)]
    before = parts[: parts.index(asked[0])]
    if asked[0].kind in DETAILS and asked[0].points_back and _OF_THE_PAST.search(asked[0].text):
        # The details of an episode make sense only once it has been told.
        for part in before:
            if (episode := _EPISODE.search(part.text)) and not part.text.startswith("you "):
                return [read(f"tell me about {episode[0]}"), asked[0]]
    scene = tuple(each for part in before if len(part.stems) > 2 for each in part.stems)
    if scene and (asked[0].points_back or asked[0].kind in ("suppose", "choice")):
        asked[0] = asked[0]._replace(stems=scene + asked[0].stems, typed=line)
    return asked[:2]
