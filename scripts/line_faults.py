"""What can be wrong with a module's lines for the bot Suspect of Inhuman Conditions."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import GENERAL, Entry, entries
from robotnight.games.inhuman_conditions.bots.suspect.matching import best_match, key_found, printed_entry
from robotnight.games.inhuman_conditions.bots.suspect.question import questions_in, read
from robotnight.games.inhuman_conditions.bots.suspect.words import stems
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.markup import filled, slots_in, tags_in, worded
from robotnight.games.inhuman_conditions.content.script import DETAILS, ModuleLines, script
from robotnight.games.inhuman_conditions.rules.cards import Module
from robotnight.games.inhuman_conditions.rules.checks import Words, spots

LONGEST_LINE, LONGEST_WAY = 170, 100
_LIFE = {"friend": "Robin", "town": "Kettering"}
_ANSWER = {"": "I stayed in.", "short": "I stayed in.", "noun": "shed"}
_ACCIDENTS = [Words(["sorry", "um", "er", "honestly", "to be honest", "gosh", "the cards", "your cards"])]


def faults(name: str) -> list[str]:
    (module,) = (module for module in built_in().modules if module.id == name)
    lines, own = script().modules[name], [entry for entry in entries() if entry.module == name]
    said = lines_of(own)
    said += [line for restriction in lines.restrictions.values() for line in restriction.evasions]
    found = [*_gaps(module, lines, own), *_restrictions(module, lines, said), *_drives(module, lines, said)]
    found += [*wording_faults(said, {*lines.restrictions, *lines.drives}, _LIFE), *key_faults(name)]
    return list(dict.fromkeys(found))


def lines_of(own: list[Entry]) -> list[str]:
    """A memory's lines count once, however many answers lead to it."""
    subjects = [replace(subject, memory=None) for entry in own for subject in entry.subjects]
    return [line for subject in subjects for line in (*subject.says, *subject.later_lines)]


def _gaps(module: Module, lines: ModuleLines, own: list[Entry]) -> Iterator[str]:
    primary = [question for prompt in module.primary for question in prompt.questions]
    for question in [*primary, *(question for prompt in module.secondary for question in prompt.questions)]:
        answers = lines.answers.get(question)
        if answers is None or len(answers.plain) < 4 or len(answers.dodges) < 2:
            yield f"It needs 4 plain answers and 2 dodges: {question}"
        elif question in primary and not (answers.asks and answers.keys):
            yield f"A primary question needs asks and keys: {question}"
    if len(lines.memories) < 6 or len(lines.topics) < 30:
        yield f"It needs 6 memories and 30 topics, and has {len(lines.memories)} and {len(lines.topics)}."
    for name, memory in lines.memories.items():
        if len(memory.things) < 3 or not all(getattr(memory, each) for each in DETAILS if each != "how"):
            yield f"Memory {name} needs when, where, who, why, feeling, ending and 3 things."
    for entry in own:
        for subject in entry.subjects:
            if subject.own.memory and not subject.memory:
                yield f"There is no memory called {subject.own.memory}."
            elif (entry.printed in primary or not entry.printed) and not (subject.story.why and subject.story.more):
                yield f"It needs a memory, or why and more: {subject.says[:1]}"
            if not entry.printed and not (len(subject.says) >= 2 and entry.asks and entry.keys):
                yield f"It needs asks, keys and two lines to say: {subject.source}"


def _restrictions(module: Module, lines: ModuleLines, said: list[str]) -> Iterator[str]:
    for index, card in enumerate(module.patient):
        rule = card.restriction
        tag = next((tag for tag, each in lines.restrictions.items() if each.text == rule.text), None)
        if tag is None:
            yield f"It is missing from restrictions: {rule.text}"
            continue
        known = lines.restrictions[tag]
        checks = [*rule.checks, *([Words(known.signs)] if known.signs else [])]
        if not checks:
            yield f"The card has no checks, so restriction {tag} needs signs."
        if len(known.evasions) < 4:
            yield f"Restriction {tag} needs 4 evasions."
        if (count := sum(tag in worded(line, [tag]).changed for line in said)) < 15:
            yield f"Restriction {tag} needs 15 lines with another way to say the thing, and has {count}."
        kept = [line for line in said if tag in worded(line, [tag]).changed] + known.evasions
        for question in module.primary[index].questions + module.secondary[index].questions:
            dodges = lines.answers[question].dodges if question in lines.answers else []
            kept += [each if isinstance(each, str) else each.say for each in dodges]
        for line in kept:
            if spots(checks, text := worded(line, [tag]).text):
                yield f"It should keep restriction {tag}, but the checks or signs spot it: {text}"
    printed = {card.restriction.text for card in module.patient} | {d.text for c in module.violent for d in c.drives}
    for text, retired in [(e.text, e.retired) for part in (lines.restrictions, lines.drives) for e in part.values()]:
        if retired == (text in printed):
            yield f"It must be on a card or be retired, and not both: {text}"


def _drives(module: Module, lines: ModuleLines, said: list[str]) -> Iterator[str]:
    for rule in (rule for card in module.violent for rule in card.drives):
        tag = next((tag for tag, each in lines.drives.items() if each.text == rule.text), None)
        if tag is None:
            yield f"It is missing from drives: {rule.text}"
            continue
        ways, inside = lines.drives[tag].ways, [line for line in said if tag in worded(line, [tag]).changed]
        if len(ways) < 6 or len(inside) < 4:
            yield f"Drive {tag} needs 6 ways and 4 uses inside answers, and has {len(ways)} and {len(inside)}."
        for way in ways:
            if len(way) > LONGEST_WAY or not slots_in(way) & {"", "short"}:
                yield f"A way needs {{}} or {{short}}, and at most {LONGEST_WAY} characters: {way}"
            if not slots_in(way.lower()) <= {*_ANSWER, *_LIFE}:
                yield f"It has a slot that nothing fills: {way}"
        for text in [filled(way, _ANSWER | _LIFE) for way in ways] + [worded(line, [tag]).text for line in inside]:
            if rule.checks and not spots(rule.checks, text):
                yield f"It should serve drive {tag}, but the card's checks miss it: {text}"


def wording_faults(said: list[str], tags: set[str], life: dict[str, str]) -> Iterator[str]:
    yield from (
        f"It is written twice: {line}" for line, count in Counter(said).items() if count > 1 and "{" not in line
    )
    for line in said:
        plain = filled(worded(line).text, life)
        if unknown := tags_in(line) - tags:
            yield f"There is no tag {', '.join(sorted(unknown))}: {line}"
        if re.search(r"[][|{}]", plain):
            yield f"Its markup or a slot is wrong: {line}"
        if not 12 <= len(plain) <= LONGEST_LINE:
            yield f"It has {len(plain)} characters, and may have 12 to {LONGEST_LINE}: {plain}"
        if "?" in plain or spots(_ACCIDENTS, plain):
            yield f"It performs a Penalty by accident, or mentions the cards: {plain}"
        for text in (worded(line, [tag]).text for tag in ("", *sorted(tags_in(line)))):
            if re.search(r"['\"]| [,.](?!\.)|,[,.]|^$", text):
                yield f"It has a straight quote, stray punctuation or no words: {text or line}"


def key_faults(module: str) -> Iterator[str]:
    """Each sample question must reach its own entry, or else keys are missing or collide."""
    present = [] if module == GENERAL else [module]
    for entry in (entry for entry in entries() if entry.module == module):
        for ask in (ask for ask in entry.asks if ask != entry.printed):
            question = questions_in(ask)[0]
            match = best_match(question, present) or best_match(read(ask), present)
            found = printed_entry(ask, present) or (match.entry if match else None)
            if not any(key_found(key, stems(ask)) for key in entry.keys):
                yield f"None of its entry's keys is in: {ask}"
            elif found is None:
                yield f"Ask it as one plain question: {ask}"
            elif found is not entry and found.module == module:
                yield f"Keys collide: “{ask}” goes to the entry for “{found.asks[0]}”."
