"""What a Suspect has said so far. It is read from the transcript, so a bot that is made afresh knows it too."""

from collections.abc import Iterable
from functools import cache, lru_cache
from zlib import crc32

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import Entry, Subject, entries
from robotnight.games.inhuman_conditions.bots.suspect.forms import is_specific
from robotnight.games.inhuman_conditions.bots.suspect.life import character_of, life_of
from robotnight.games.inhuman_conditions.bots.suspect.matching import printed_entry
from robotnight.games.inhuman_conditions.bots.suspect.question import Question, questions_in
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stems
from robotnight.games.inhuman_conditions.content.markup import filled, marks, worded
from robotnight.games.inhuman_conditions.rules.view import View

_START = 12
_SAME_QUESTION = 0.6
_REMEMBERED = 12
"""It can be asked about the subjects of this many of its answers."""


class Recall:
    def __init__(self, view: View) -> None:
        self.character, self.life = character_of(view), life_of(view)
        self.present = [topic.id for topic in view.topics]
        self.exchanges: list[tuple[str, str]] = []
        """Each is what someone else last said, and the Suspect's next line."""
        asked = ""
        for line in view.lines:
            if line.text and line.seat == view.seat:
                self.exchanges.append((asked if line.at is not None else "", line.text))
            elif line.text and (line.kind == "question" or not view.people[line.seat].modules or "?" in line.text):
                asked = line.text
        self._pending = asked
        self.own = "\n".join(answer for _, answer in self.exchanges)
        self.everyone = "\n".join(line.text for line in view.lines if line.text)
        self.subjects: list[Subject] = []
        """The latest comes first."""
        self.current: Subject | None = None
        self.last = ""
        since: list[str] = []
        for asked, answer in self.exchanges[-_REMEMBERED:]:
            subject = self._subject_of(asked, answer)
            since = [] if subject else [*since, asked]
            self.note(answer, subject or self.current)
        if not all(map(_keeps_to_the_subject, reversed(since))):
            self.current = None

    def note(self, answer: str, subject: Subject | None) -> None:
        self.current, self.last = subject, answer
        if subject:
            self.subjects = [subject, *(each for each in self.subjects if each is not subject)]

    def is_in(self, line: str, text: str) -> bool:
        return any(mark in text for mark in marks(filled(line, self.life)))

    def plain(self, line: str) -> str:
        """Returns the line as this character would say it with no card."""
        return worded(filled(line, self.life)).text

    def has_said(self, line: str) -> bool:
        return self.is_in(line, self.own)

    def fresh(self, lines: Iterable[str]) -> list[str]:
        """Returns the lines that nobody has said, or failing that, those that only others have."""
        unsaid = [line for line in lines if line and not self.has_said(line)]
        return [line for line in unsaid if not self.is_in(line, self.everyone)] or unsaid

    def was_asked(self, question: Question) -> bool:
        """A question that points back is a new one each time, unless it comes twice running."""
        earlier = self.exchanges[-1:] if question.points_back else self.exchanges[-3 * _REMEMBERED :]
        return any(question.stems == each.stems for asked, _ in earlier if asked for each in questions_in(asked))

    def is_asked_again(self) -> bool:
        """Tells whether the present question is, more or less, one that it has answered."""
        now = content(stems(self._pending))
        earlier = (content(stems(asked)) for asked, _ in self.exchanges if asked)
        return any(len(now & each) >= _SAME_QUESTION * len(now | each) for each in earlier)

    def own_subject(self, entry: Entry) -> Subject:
        """Returns the one of a topic's answers that is this character's."""
        return entry.subjects[crc32(f"{self.character.name} {entry.asks[:1]}".encode()) % len(entry.subjects)]

    def _subject_of(self, asked: str, answer: str) -> Subject | None:
        if told := _told_in(answer) or next((each for line, each in _of_life() if self.is_in(line, answer)), None):
            if told.follow_ups or not self.current or printed_entry(asked) is None:
                return told
            return self.current  # A secondary question is about whatever came before it.
        for subject in self.subjects:
            if any(self.is_in(line, answer) for line in subject.later_lines):
                return subject
        return None


def _keeps_to_the_subject(asked: str) -> bool:
    question = questions_in(asked)[0]
    return question.points_back or question.content <= listed("following") or is_specific(question)


@cache
def openings() -> list[tuple[str, str, Subject]]:
    """Returns each line that opens a subject, after the few letters that it starts with however it is worded."""
    subjects = [subject for entry in entries() for subject in entry.subjects]
    return [(line[:_START].partition("[")[0].partition("{")[0], line, each) for each in subjects for line in each.says]


@cache
def _of_life() -> list[tuple[str, Subject]]:
    """Returns the openings that are known only once the character's life is filled in."""
    general = [subject for entry in entries() if not entry.module for subject in entry.subjects]
    return [(line, subject) for subject in general for line in subject.says if line.startswith("{")]


@lru_cache(maxsize=1024)
def _told_in(answer: str) -> Subject | None:
    found = [
        (len(mark), answer.index(mark), subject)
        for start, line, subject in openings()
        if start in answer
        for mark in marks(line)
        if len(mark) >= _START and mark in answer
    ]
    return max(found, key=lambda each: each[:2])[2] if found else None
