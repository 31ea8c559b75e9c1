"""Checks the bot Suspect's lines for a module, or tries questions: `python -m scripts.suspect_lines kitchen`."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import robotnight
from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.bots.suspect.speech import Speech, speak
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.actions import Say, Tap
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT
from robotnight.kernel.chance import Chance, seed_bytes
from scripts.line_faults import faults

GAME = "inhuman-conditions"
CARDS = ["human", *(f"{kind}{number}" for kind in ("patient", "violent") for number in (1, 2, 3))]
_ASKING_MS = 280_000


def begun(module: str, card: str = "human", seed: int = 0, **options: Any) -> robotnight.Match:
    """Returns a typed interview whose clock has just started."""
    deal = {"inducer": card.rstrip("123"), "card": 0 if card == "human" else int(card[-1]) - 1}
    match = robotnight.Match(GAME, 2, seed, {"talk": "text", "modules": [module], "quick_start": True, **options}, deal)
    bots = [robotnight.bot(GAME, "sharp", 2 * seed + seat) for seat in (INVESTIGATOR, SUSPECT)]
    while match.view(None).step != "interview":
        for seat, bot in enumerate(bots):
            if match.view(None).step != "interview" and (action := bot.choose(match.view(seat), match.legal(seat))):
                match.act(seat, action)
    return match


def replies(match: robotnight.Match, questions: Iterable[str], seed: int = 0) -> Iterator[Speech]:
    """Puts the questions to the Suspect, evenly spread over the interview."""
    questions, chance = list(questions), Chance(seed_bytes(seed), "lines")
    for question in questions:
        match.advance(_ASKING_MS // len(questions))
        match.act(INVESTIGATOR, Say(question))
        speech = speak(match.view(SUSPECT), Cue("answer", question), chance)
        for action in (Say(speech.utterance.text), *map(Tap, speech.utterance.taps)):
            match.act(SUSPECT, action)
        yield speech


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("module")
    parser.add_argument("questions", nargs="*", help="with none, the module's faults are listed")
    parser.add_argument("--file", type=Path, help="more questions, one on each line")
    parser.add_argument("--card", choices=CARDS, default="human")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_intermixed_args()
    try:
        if asked.module not in script().modules:
            parser.error(f"there is no lines/module-{asked.module}.json")
    except ValueError as error:
        sys.exit(str(error))
    questions = asked.questions + (asked.file.read_text("utf-8").splitlines() if asked.file else [])
    if questions := [question for question in questions if question.strip()]:
        match = begun(asked.module, asked.card, asked.seed)
        for question, (said, source) in zip(questions, replies(match, questions, asked.seed), strict=True):
            taps = "".join(f", taps {match.view(SUSPECT).own.pads[pad].kind}" for pad in said.taps)
            print(f"> {question}\n  {said.text}  ({source}{taps})")
        return
    found = faults(asked.module)
    print(*found, f"{len(found) or 'No'} faults.", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
