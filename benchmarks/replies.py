"""What a reply costs `sharp`, as the Suspect of Inhuman Conditions: `python -m benchmarks.replies`.

The questions are the script's own samples with a typo in each, mixed with follow-ups and with questions that it has no
topic for. A first reply is timed in a new process, as after a restart, in the middle of an interview:
both after the idle seconds in which a bot loads its script, and with none.
"""

import argparse
import multiprocessing
import pickle
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.bots.scripted_mind import ScriptedMind
from robotnight.games.inhuman_conditions.bots.suspect.catalogue import entries
from robotnight.games.inhuman_conditions.bots.warming import load_a_piece
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.actions import Say, Tap
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.chance import seed_bytes
from scripts.suspect_lines import CARDS, begun

QUESTIONS = 20
OTHERS = ["why?", "who was with you", "what colour was it?", "have you ever milked a yak", "what's a good xylophone"]


def milliseconds(view: View, question: str, idled: bool) -> float:
    while idled and load_a_piece(view):
        pass
    started = time.process_time()
    ScriptedMind(seed_bytes(0)).words(view, Cue("answer", question))
    return (time.process_time() - started) * 1000


def interview(module: str, seed: int) -> tuple[list[float], tuple[View, str], int]:
    """Returns each reply's cost, the middle question with its view, and the size of the pickled mind."""
    dice, match, mind = (
        random.Random(seed),
        begun(module, CARDS[seed % len(CARDS)], seed),
        ScriptedMind(seed_bytes(seed)),
    )
    asks = [ask for entry in entries() if entry.module in (module, "") for ask in entry.asks]
    costs, asked = [], []
    for _ in range(QUESTIONS):
        ask = dice.choice(asks)
        at = dice.randrange(len(ask))
        question = dice.choice(OTHERS) if dice.random() < 0.3 else ask[:at] + ask[at + 1 :]
        match.advance(12_000)
        match.act(INVESTIGATOR, Say(question))
        asked.append((match.view(SUSPECT), question))
        started = time.process_time()
        said = mind.words(asked[-1][0], Cue("answer", question))
        costs.append((time.process_time() - started) * 1000)
        for action in (Say(said.text), *map(Tap, said.taps)):
            match.act(SUSPECT, action)
    return costs, asked[QUESTIONS // 2], len(pickle.dumps(mind))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    played = [interview(module, seed) for seed, module in enumerate(script().modules)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as fresh:
        first, cold = (
            [fresh.submit(milliseconds, *middle, idled).result() for _, middle, _ in played] for idled in (True, False)
        )
    running = [cost for costs, _, _ in played for cost in costs]
    print(f"{len(script().modules)} modules, {len(entries())} entries. A pickled mind is {played[0][2]} bytes.")
    print("reply                   count  median ms  most ms")
    for name, costs in (
        ("in a running process", running),
        ("first, after idling", first),
        ("first, at once", cold),
    ):
        print(f"{name:22} {len(costs):6} {statistics.median(costs):10.1f} {max(costs):8.1f}")


if __name__ == "__main__":
    main()
