"""The caller investigates bot Suspects, half of them Robots, and the transcripts go to a reader."""

import random
from pathlib import Path

from msgspec import Struct

from benchmarks.conversations import folder as files
from benchmarks.conversations.sitting import Sitting
from robotnight.games.inhuman_conditions.rules.cards import Kind
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT

_KINDS: tuple[Kind, ...] = ("human", "patient", "human", "violent")


class Transcript(Struct):
    id: str
    module: str
    background: str
    penalty: str
    talk: list[str]


class Key(Struct):
    id: str
    card: Kind
    rules: list[str]


def play(folder: Path, path: Path | None, count: int, seed: int) -> str:
    if path is None and not files.has(folder, "investigate"):
        kinds, modules = [_KINDS[at % len(_KINDS)] for at in range(count)], files.module_ids()
        random.Random(seed).shuffle(kinds)
        deals = {
            str(n): Sitting(modules[n % len(modules)], kind, 1000 * seed + n, SUSPECT)
            for n, kind in enumerate(kinds, 1)
        }
        files.save(folder, "investigate", deals)
    sittings = files.load(folder, "investigate")
    shown = {key: each for key, each in sittings.items() if not each.over}
    if path is not None:
        given = files.read(path, dict[str, str])
        files.check_ids(path, given, shown)
        for key, question in given.items():
            sittings[key].take_time_over(question)
            sittings[key].ask(files.typed(question, key))
        files.save(folder, "investigate", sittings)
    lines = [_prompt(key, each, whole=path is None) for key, each in shown.items()]
    if going := sum(not each.over for each in sittings.values()):
        return "\n".join([*lines, f"{going} interviews are going on. Put a question to each that isn't over."])
    files.write(folder / "transcripts.json", [_transcript(*each) for each in sittings.items()])
    files.write(folder / "key" / "cards.json", [_key(*each) for each in sittings.items()])
    return "\n".join([*lines, f"Every interview is over. They are in {folder / 'transcripts.json'}."])


def _prompt(key: str, sitting: Sitting, whole: bool) -> str:
    told = _transcript(key, sitting)
    heading = f"{key}. {told.module}. The Suspect is: {told.background}. The Penalty: {told.penalty}"
    reply = f"{key}{' (over)' if sitting.over else ''}: {sitting.latest}"
    return "\n".join([*[heading] * whole, *[reply] * bool(told.talk)])


def _transcript(key: str, sitting: Sitting) -> Transcript:
    view = sitting.view
    background = view.people[SUSPECT].background
    assert background is not None
    assert view.penalty is not None
    talk = [f"{'Q' if line.seat == INVESTIGATOR else 'A'}: {line.text}" for line in sitting.talk]
    return Transcript(key, view.topics[0].id, background.text, view.penalty.text, talk)


def _key(key: str, sitting: Sitting) -> Key:
    return Key(key, sitting.kind, [pad.text for pad in sitting.match.view(SUSPECT).own.pads if pad.rule])
