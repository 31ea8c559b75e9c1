"""How often `sharp`, as the Suspect of Inhuman Conditions, is stamped rightly: `python -m benchmarks.interviews`.

Each deal is a typed interview in a built-in module, and is played twice. First `sharp` is the
Investigator too. Then a careless one asks as many of the sample questions, picked at random, and stamps by a coin at
the end. An Investigator who is killed has not stamped rightly.
"""

import argparse
import random
from collections.abc import Sequence
from typing import NamedTuple

import robotnight
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.actions import Action, FinalQuestion, Say, Stamp
from robotnight.games.inhuman_conditions.rules.cards import Kind
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, MINUTES
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.lab.playout import play_out

GAME = "inhuman-conditions"
KINDS: tuple[Kind, ...] = ("human", "patient", "violent")


class Careless:
    """Leaves the intake to `sharp`, spreads its questions over the five minutes, and listens to no answer."""

    def __init__(self, seed: int, questions: int) -> None:
        self._clerk, self._dice = robotnight.bot(GAME, "sharp", seed), random.Random(seed)
        self._questions, self._seconds = questions, 0

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        match view.step:
            case "interview":
                self._seconds += 1
                due = min(self._questions, 1 + self._seconds * self._questions // (MINUTES * 60))
                return Say(self._question(view)) if questions_asked(view) < due else None
            case "final_question":
                return FinalQuestion(self._question(view))
            case "final_answer" | "over":
                return None
            case "verdict":
                return self._dice.choice([action for action in legal if isinstance(action, Stamp)])
        action: Action | None = self._clerk.choose(view, legal)
        return action

    def _question(self, view: View) -> str:
        return self._dice.choice(self._dice.choice(view.prompts).prompt.questions)


class Shares(NamedTuple):
    sharp: float
    careless: float
    sharp_killed: float
    careless_killed: float
    questions: float
    """The mean number that `sharp` asked before the Final Question."""


def questions_asked(view: View) -> int:
    return sum(line.seat == INVESTIGATOR and line.step == "interview" for line in view.lines)


def interview(kind: Kind, seed: int, investigator: robotnight.Bot) -> robotnight.Match:
    options = {"talk": "text", "modules": list(script().modules), "quick_start": True}
    match = robotnight.Match(GAME, 2, seed, options, {"inducer": kind})
    play_out(match, [investigator, robotnight.bot(GAME, "sharp", 2 * seed + 1)])
    return match


def rightly_stamped(kind: Kind, games: int) -> Shares:
    sharp, careless, questions = [], [], 0
    for seed in range(games):
        view = interview(kind, seed, robotnight.bot(GAME, "sharp", 2 * seed)).view(None)
        sharp.append(view.stage.evaluation)
        questions += questions_asked(view)
        careless.append(interview(kind, seed, Careless(2 * seed, questions_asked(view))).view(None).stage.evaluation)
    counts = [forms.count(evaluation) for evaluation in ("correct", "dead") for forms in (sharp, careless)]
    return Shares(*(count / games for count in (*counts, questions)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="interviews for each kind of card")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    print(f"The sharp Suspect in {games} typed interviews for each kind of card, in {len(script().modules)} modules.")
    print("card     questions  sharp right  careless right  sharp killed  careless killed")
    for kind in KINDS:
        found = rightly_stamped(kind, games)
        print(
            f"{kind:8} {found.questions:9.1f} {found.sharp:12.1%} {found.careless:15.1%} "
            f"{found.sharp_killed:13.1%} {found.careless_killed:16.1%}"
        )


if __name__ == "__main__":
    main()
