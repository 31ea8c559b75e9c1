"""Everything that the script can talk about, indexed by the stems of its keys."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import log

from msgspec.structs import replace

from robotnight.games.inhuman_conditions.bots.suspect.words import stem
from robotnight.games.inhuman_conditions.content.script import DETAILS, ModuleLines, Reply, Story, Topic, script

GENERAL = ""
"""This stands for the module of the general talk."""
_KEY_WORD = re.compile(r"[a-z0-9]+")
_NO_STORY = Story()


@dataclass(eq=False, slots=True)
class Subject:
    """Something that a Suspect can bring up, and then be asked about."""

    source: str
    module: str
    says: list[str]
    own: Story = _NO_STORY
    memory: Topic | None = None
    dodge: bool = False

    @property
    def story(self) -> Story:
        own, memory = self.own, self.memory
        if memory is None:
            return own
        details = {name: getattr(own, name) or getattr(memory, name) for name in DETAILS}
        return replace(own, **details, more=own.more + memory.more, things=memory.things | own.things)

    @property
    def follow_ups(self) -> list[str]:
        story = self.story
        return [line for name in DETAILS if (line := getattr(story, name))] + [*story.more, *story.things.values()]

    @property
    def foreseen(self) -> list[tuple[str, dict[str, str]]]:
        """Returns each line that can open it or its memory, with the answers to that line's likeliest follow-ups."""
        of_memory = zip(self.memory.say, self.memory.questions, strict=False) if self.memory else ()
        return [*zip(self.says, self.own.questions, strict=False), *of_memory]

    @property
    def later_lines(self) -> list[str]:
        foreseen = (line for _, answers in self.foreseen for line in answers.values())
        return list(dict.fromkeys([*self.follow_ups, *foreseen]))


@dataclass(eq=False, slots=True)
class Entry:
    """A question that the script knows. It has a subject for each answer that a Suspect might give."""

    module: str
    asks: list[str]
    keys: list[str]
    subjects: list[Subject]
    printed: str = ""
    always: bool = False
    is_memory: bool = False


def _entries_of(module: str, lines: ModuleLines) -> Iterator[Entry]:
    def subject(source: str, says: list[str], story: Story, dodge: bool = False) -> Subject:
        return Subject(f"{module or 'general'} {source}", module, says, story, lines.memories.get(story.memory), dodge)

    def answer(reply: str | Reply, dodge: bool) -> Subject:
        if isinstance(reply, str):
            return subject("printed", [reply], _NO_STORY, dodge)
        return subject("printed", [reply.say], reply, dodge)

    for question, answers in lines.answers.items():
        subjects = [answer(each, False) for each in answers.plain] + [answer(each, True) for each in answers.dodges]
        yield Entry(module, [*answers.asks, question], answers.keys, subjects, printed=question)
    for name, memory in lines.memories.items():
        yield Entry(module, memory.asks, memory.keys, [subject(f"memory {name}", memory.say, memory)], is_memory=True)
    for topic in lines.topics:
        told = subject(f"topic {topic.asks[0] if topic.asks else ''}", topic.say, topic)
        others = [Subject(told.source, module, [other.say], other) for other in topic.others]
        yield Entry(module, topic.asks, topic.keys, [told, *others], always=topic.always)


@cache
def entries() -> list[Entry]:
    parts = {GENERAL: script().general, **script().modules}
    return [entry for module, lines in parts.items() for entry in _entries_of(module, lines)]


@cache
def _key_words() -> list[set[str]]:
    return [set(_KEY_WORD.findall(" ".join(entry.keys).lower())) for entry in entries()]


@cache
def key_words() -> list[str]:
    return sorted(set().union(*_key_words()))


@cache
def keyed() -> dict[str, list[Entry]]:
    """Returns, for each stem, the entries that have it in a key."""
    found = defaultdict(list)
    for entry, words in zip(entries(), _key_words(), strict=True):
        for each in set(map(stem, words)):
            found[each].append(entry)
    return dict(found)


def weight(word_stem: str) -> float:
    """Returns the inverse document frequency. A word that is in no key weighs most, since it is news."""
    return log(len(entries()) / (2 + len(keyed().get(word_stem, ()))))
