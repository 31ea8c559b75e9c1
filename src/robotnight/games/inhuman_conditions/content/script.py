"""What `sharp` has to say. Each file in `lines` holds a part of it. It is no part of a match's cards.

Any line of a module may hold the markup that `markup.py` reads, and any line a slot such as `{friend}`.
"""

from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")

Kind = Literal[
    "why", "when", "where", "who", "how", "feeling", "ending", "more", "amount", "choice", "suppose", "what", "tell",
    "yes_no", "statement", "nonsense",
]  # fmt: skip
"""The kinds of thing that can be typed at a Suspect."""
DETAILS = ("when", "where", "who", "why", "how", "feeling", "ending")


class _Lines(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Story(_Lines, frozen=True, kw_only=True):
    """The answers to the questions that may follow something that was said."""

    when: str = ""
    where: str = ""
    who: str = ""
    why: str = ""
    how: str = ""
    feeling: str = ""
    ending: str = ""
    more: list[str] = []
    things: dict[str, str] = {}
    """Each key is for someone or something that the story names, and is written like a topic's."""
    questions: list[dict[str, str]] = []
    """For each line that opens the story, these answer its likeliest follow-ups. ` / ` parts a question's wordings."""
    memory: str = ""
    """This names a memory in the same file, which supplies whatever is left out here."""


class Reply(Story, frozen=True, kw_only=True):
    say: str


class Topic(Story, frozen=True, kw_only=True):
    asks: list[str]
    """These are ways to put the question. They rank the topics whose keys are found."""
    keys: list[str]
    """One must be in the question. A space is AND, `/` is OR, and `_` joins words that must be adjacent."""
    say: list[str]
    always: bool = False
    """Its keys are enough, whatever else the line says, as with an insult."""
    others: list[Reply] = []
    """Some Suspects say one of these instead. Each Suspect keeps to its own."""


class Answers(_Lines, frozen=True):
    """The answers to a printed question. They are for different Suspects, and need not agree."""

    plain: list[str | Reply]
    """Someone with nothing to hide would say these."""
    dodges: list[str | Reply]
    """These steer round the restriction that the question pushes at."""
    asks: list[str] = []
    keys: list[str] = []


class Restriction(_Lines, frozen=True):
    text: str
    """This is the card's text, by which it is recognised."""
    signs: list[str] = []
    """These words break it, besides those that the card's checks know."""
    evasions: list[str] = []
    retired: bool = False
    """Only rooms that were opened with earlier cards hold it."""


class Drive(_Lines, frozen=True):
    text: str
    ways: list[str]
    """Each serves the drive once. `{}` is the answer, `{short}` its first sentence, and `{noun}` from the question."""
    retired: bool = False


class ModuleLines(_Lines, frozen=True):
    answers: dict[str, Answers] = {}
    """The keys are printed questions."""
    restrictions: dict[str, Restriction] = {}
    """The keys, here and in `drives`, are the tags of the markup."""
    drives: dict[str, Drive] = {}
    memories: dict[str, Topic] = {}
    topics: list[Topic] = []


class Shape(_Lines, frozen=True):
    """Replies that fit any question of one form. The pattern's named groups are slots."""

    pattern: str
    lines: list[str]
    words: list[str] = []
    """If there are any, the question must also hold one of them. It saves compiling patterns that can't match."""
    denials: list[str] = []
    """If there are any, `lines` say yes, and these say no."""
    denied_by: str = ""
    """If there is one, the answer is no just when the story being told has this pattern."""
    answered_by: str = ""
    """A line about the question's subject will do instead, if it has this pattern."""
    specific: bool = False
    """It knows the question better than any topic or story does."""
    story: bool = False
    """Each line leads into a memory."""
    unless: str = ""
    """If there is one, a question that has this pattern anywhere doesn't fit."""
    scene: str = ""
    """If there is one, the typed line must have this pattern somewhere, in lower case."""


class Vocabulary(_Lines, frozen=True):
    spellings: dict[str, str]
    """Contractions and abbreviations map to their full forms."""
    synonyms: list[str]
    """Each is a row of words that count as its first."""
    small: str
    """These words say nothing of what a question is about."""
    following: str
    """These words can ask about any story."""
    pivots: str
    """Each of these turns a question into another, as "least" does."""
    averse: str
    """These ask for something disliked."""
    fond: str
    """These ask for something liked."""
    wicked: str
    """A Suspect denies whatever has one of these in it."""
    unspoken: str
    """A Suspect never takes these up."""
    verbs: str
    """An irregular one is written with its past forms, as "go/went/gone"."""
    men: str
    women: str
    people: str
    """These could be of either sex."""


class Character(_Lines, frozen=True):
    name: str
    introductions: list[str]
    asides: list[str]
    """Each aside refers to the Background, and can follow any answer."""
    life: dict[str, str] = {}
    """These fill the slots of the same names."""
    things: dict[str, str] = {}
    questions: dict[str, dict[str, str]] = {}
    """These answer the likeliest follow-ups to the lines of `life`."""


class Patter(_Lines, frozen=True):
    """Patter is for no module in particular. In the debate's lines, `{office}` and `{value}` are filled in."""

    deflections: list[str]
    """These are for when every line that fits has been said."""
    recaps: list[str]
    """These refer to an earlier answer, without saying that the question was asked before."""
    reminders: list[str]
    """These lead into a second answer to the same question."""
    confirmations: list[str]
    """These are for a question that has been answered, when there is nothing to add."""
    never_happened: list[str]
    """These are for a question about the details of something that the Suspect has just denied."""
    retractions: list[str]
    """These are for a question about an aside. `{thing}` is what it named."""
    givings_in: list[str]
    """These lead into a memory, when the Suspect has been vague and is pressed."""
    insistings: list[str]
    """These own up to a repeat, when a drive or a Penalty is needed and its ways have run out."""
    sums: list[str]
    """These give the `{result}` of a sum."""
    hard_sums: list[str]
    trade_asides: list[str]
    """These name the Background, for a character whose own asides have run out."""
    small_talk: list[str]
    """These carry a Penalty at calibration, or an aside when nobody has asked anything."""
    nudges: list[str]
    calibration_requests: list[str]
    parting_jokes: list[str]
    stump_speeches: list[str]
    challenges: list[str]
    retorts: list[str]
    closing_remarks: list[str]
    people: list[Shape]
    """These say who `{person}` is. A pattern is sought in the sentence that named them, with NAME or FRIEND put in."""
    janitor: Character
    stranger: Character
    """This is the character for a Background from a pack."""


class Script(_Lines, frozen=True):
    modules: dict[str, ModuleLines]
    general: ModuleLines
    shapes: dict[Kind, list[Shape]]
    """The first shape that fits is used, until its lines run out."""
    shape_questions: dict[str, dict[str, str]]
    """These answer the likeliest follow-ups to lines of `shapes`, which are the keys."""
    follow_ups: list[Shape]
    """These take up a question's subject and verb. A specific one comes before any of `shapes`."""
    vocabulary: Vocabulary
    characters: dict[str, Character]
    """The keys are Backgrounds."""
    penalties: dict[str, list[str]]
    """Each Penalty maps to ways to perform it, which are written like a drive's."""
    patter: Patter


@cache
def script_files() -> dict[str, bytes]:
    parts = sorted((files(__package__) / "lines").iterdir(), key=lambda part: part.name)
    return {part.name.removesuffix(".json"): part.read_bytes() for part in parts if part.name.endswith(".json")}


def _read(name: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(script_files()[name], type=shape)
    except msgspec.DecodeError as error:
        raise ValueError(f"lines/{name}.json: {error}") from None


@cache
def script() -> Script:
    def named(prefix: str) -> dict[str, ModuleLines]:
        return {n.removeprefix(prefix): _read(n, ModuleLines) for n in script_files() if n.startswith(prefix)}

    general = named("general-").values()
    return Script(
        modules=named("module-"),
        general=ModuleLines(
            memories={name: memory for part in general for name, memory in part.memories.items()},
            topics=[topic for part in general for topic in part.topics],
        ),
        shapes=_read("shapes", dict[Kind, list[Shape]]),
        shape_questions=_read("shape-questions", dict[str, dict[str, str]]),
        follow_ups=_read("follow-ups", list[Shape]),
        vocabulary=_read("vocabulary", Vocabulary),
        characters=_read("characters", dict[str, Character]),
        penalties=_read("penalties", dict[str, list[str]]),
        patter=_read("patter", Patter),
    )
