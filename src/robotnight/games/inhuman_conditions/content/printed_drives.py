"""Drives as the published cards word them: with the count in the text, and a third drive that is always the same."""

import re
from typing import Any, NamedTuple

from robotnight.games.inhuman_conditions.rules.cards import MOST_TIMES
from robotnight.kernel.plurals import counted
from robotnight.packs.format import Notes
from robotnight.packs.remarks import quoted

_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {"twice": 2, "thrice": 3, **{word: value for value, word in enumerate(_WORDS, start=2)}}
_TIMES_SIGN = "[x\N{MULTIPLICATION SIGN}]"
_NUMBER = re.compile(
    rf"(?<![\w-])(?P<sign>{_TIMES_SIGN} ?)?(?P<number>[0-9]{{1,4}}|{'|'.join(_NUMBERS)})"
    rf"(?P<after>{_TIMES_SIGN})?(?![\w-])"
)
_COUNTED = re.compile(r"\)? (times|different|separate|(of your )?answers|occasions)\b")
_MEASURED = re.compile(r" ((times )?(as|more|less)\b|(seconds|minutes|years|syllables|letters|or more|o.clock)\b)")
_ALL_AT_ONCE = re.compile(r"\b(in a row|at once|in (one|1|a single|the same) (answer|sentence|breath))\b")
_THIRD = re.compile(rf"\W*(perform|do) (the |your )?penalty\W+(twice|(2|two) times|{_TIMES_SIGN} ?2|2{_TIMES_SIGN})\W*")


class Count(NamedTuple):
    times: int
    sure: bool


def is_third_drive(text: str) -> bool:
    return _THIRD.fullmatch(text.casefold()) is not None


def count_in(text: str) -> Count:
    """Returns how often a drive asks to be served. A number may also say how many, or how long, within one go."""
    text = text.casefold()
    counts, others, measured = [], [], False
    for found in _NUMBER.finditer(text):
        word = found["number"]
        number = _NUMBERS.get(word) or int(word)
        if _MEASURED.match(text, found.end()):
            measured = True
        elif word in ("twice", "thrice") or found["sign"] or found["after"] or _COUNTED.match(text, found.end()):
            counts.append(number)
        elif number != 1:
            others.append(number)
    if not counts and not others:
        return Count(1, not measured)
    if _ALL_AT_ONCE.search(text) and len(counts + others) == 1:
        return Count(1, False)
    if counts:
        times = max(1, min(counts[0], MOST_TIMES))
        return Count(times, set(counts) == {times})
    return Count(others[0] if 1 < others[0] <= MOST_TIMES else 1, False)


def with_drives_read(module: Any, notes: Notes) -> Any:
    """Returns a module's JSON form, with two drives for each Violent Robot and a count for each drive."""
    match module:
        case {"violent": [*robots]}:
            return module | {"violent": [_robot(each, f"violent[{at}]", notes) for at, each in enumerate(robots)]}
    return module


def _robot(robot: Any, path: str, notes: Notes) -> Any:
    match robot:
        case {"drives": [*drives]}:
            kept = [(at, each) for at, each in enumerate(drives) if len(drives) != 3 or not _is_third(each)]
            return robot | {"drives": [_drive(each, f"{path}.drives[{at}]", notes) for at, each in kept]}
    return robot


def _is_third(drive: Any) -> bool:
    return isinstance(drive, dict) and is_third_drive(str(drive.get("text")))


def _drive(drive: Any, path: str, notes: Notes) -> Any:
    if not isinstance(drive, dict) or not isinstance(text := drive.get("text"), str):
        return drive
    times, sure = count_in(text)
    if is_third_drive(text):
        notes.warn(f"{path}.text", "Every Violent Robot has this as its third drive, so this one has it twice.")
    if "times" not in drive:
        if not sure:
            taken = f"{quoted(text)} will be complete after {counted(times, 'tap')}."
            notes.warn(f"{path}.text", f'{taken} If that is wrong, give the number, 1 to {MOST_TIMES}, under "times".')
        return drive | {"times": times}
    if sure and times > 1 and str(drive["times"]) != str(times):
        notes.warn(f"{path}.times", f'The text asks for {times}, but "times" is {drive["times"]}, and that counts.')
    return drive
