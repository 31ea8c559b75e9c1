"""The caller is the Suspect, and the bot investigates."""

from itertools import cycle
from pathlib import Path

from msgspec import Struct

from benchmarks.conversations import folder as files
from benchmarks.conversations.sitting import Sitting
from robotnight.games.inhuman_conditions.bots import briefing
from robotnight.games.inhuman_conditions.bots.taps import taps_for
from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.cards import Kind
from robotnight.games.inhuman_conditions.rules.private_taps import WAIT_MS
from robotnight.games.inhuman_conditions.rules.scenarios.findings import Finding
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT


class Counted(Struct):
    say: str
    counts: list[str] = []


class Stamped(Struct):
    id: str
    module: str
    card: Kind
    outcome: str
    reasons: list[Finding]
    talk: list[str]


def seated(kind: Kind, number: int, seed: int) -> Sitting:
    modules = files.module_ids()
    sitting = Sitting(modules[number % len(modules)], kind, 1000 * seed + number, INVESTIGATOR)
    sitting.listen()
    return sitting


def answer(sitting: Sitting, text: str | None, counts: list[str] | None = None) -> None:
    """A Robot taps as a language model does, and kills as soon as it may. None is silence."""
    match, final = sitting.match, sitting.view.step == "final_answer"
    if text is not None or final:
        text = text or "..."
        sitting.take_time_over(text)
        if sitting.over:
            return
        match.act(SUSPECT, actions.Say(text))
        for pad in taps_for(sitting.view, text, counts or ()):
            match.act(SUSPECT, actions.Tap(pad))
    own = sitting.view.own
    if own and own.obsession_ends is not None:
        sitting.wait(WAIT_MS)
        if not sitting.over:
            match.act(SUSPECT, actions.Kill())
    elif own and final:
        match.act(SUSPECT, actions.Malfunction() if own.owes else actions.Finish())
    sitting.listen()


def stamped(key: str, sitting: Sitting) -> Stamped:
    view, outcome = sitting.view, sitting.match.outcome
    assert outcome is not None
    assert isinstance(view.stage, InterviewView)
    talk = [f"{'Q' if line.seat == INVESTIGATOR else 'A'}: {line.text}" for line in sitting.talk]
    return Stamped(key, view.topics[0].id, sitting.kind, outcome.reason, view.stage.findings, talk)


def play(folder: Path, path: Path | None, count: int, kind: Kind, seed: int) -> str:
    if path is None and not files.has(folder, "suspect"):
        files.save(folder, "suspect", {str(number): seated(kind, number, seed) for number in range(1, count + 1)})
    sittings = files.load(folder, "suspect")
    if path is not None:
        given = files.read(path, dict[str, str | Counted | None])
        files.check_ids(path, given, [key for key, each in sittings.items() if not each.over])
        for key, line in given.items():
            text, counts = (line.say, line.counts) if isinstance(line, Counted) else (line, None)
            answer(sittings[key], None if text is None else files.typed(text, key), counts)
        files.save(folder, "suspect", sittings)
    if going := [_prompt(key, each, whole=path is None) for key, each in sittings.items() if not each.over]:
        return "\n".join([*going, f"{len(going)} interviews are going on. Answer each of them in the next file."])
    files.write(folder / "stamps.json", [stamped(*each) for each in sittings.items()])
    return f"Every interview is over. They are in {folder / 'stamps.json'}."


def _prompt(key: str, sitting: Sitting, whole: bool) -> str:
    view = sitting.view
    assert view.own is not None
    lines = [f"{key}{' (the Final Question)' if view.step == 'final_answer' else ''}: {sitting.latest}"]
    if whole:
        background = view.people[SUSPECT].background
        assert background is not None
        assert view.penalty is not None
        lines.insert(0, f"{key}. {view.topics[0].title}. You are: {background.text}. The Penalty: {view.penalty.text}")
    if sitting.kind != "human":
        lines += briefing.own_card(view.own) if whole else [f"    {briefing.progress(view.own)}"]
    return "\n".join(lines)


def stall(folder: Path, path: Path, seed: int) -> str:
    """Plays each list of lines as a Human's answers, round and round, whatever is asked."""
    results = []
    for number, lines in enumerate(files.read(path, list[list[str | None]]), 1):
        sitting, answers = seated("human", number, seed), cycle(lines or [None])
        while not sitting.over:
            text = next(answers)
            answer(sitting, None if text is None else files.typed(text, f"interview {number}"))
        results.append(stamped(str(number), sitting))
    files.write(folder / "stalling.json", results)
    return f"{len(results)} interviews are in {folder / 'stalling.json'}."
