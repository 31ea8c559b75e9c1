"""One real interview, with a bot in one chair and the caller in the other."""

import time
from collections.abc import Callable
from itertools import cycle
from typing import Any

import robotnight
from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.cards import Kind
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT
from robotnight.games.inhuman_conditions.rules.table import Line
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.bots import ASK_AGAIN_MS, Consultation

GAME = "inhuman-conditions"
Model = Callable[[Consultation], object]
"""It returns the model's reply, or raises ValueError."""

_THINKING_MS, _MS_TO_TYPE, _MS_TO_READ = 8000, 250, 40
"""The last two are for each character."""
_PATIENCE = 400


class Sitting:
    """Bots do the paperwork in both chairs, so it starts with the clock."""

    def __init__(self, module: str, kind: Kind, seed: int, bot_seat: int) -> None:
        options = {"talk": "text", "modules": [module], "quick_start": True}
        self.match = robotnight.Match(GAME, 2, seed, options, {"inducer": kind})
        self.kind, self.bot_seat, self.own_seat = kind, bot_seat, 1 - bot_seat
        clerks = [robotnight.bot(GAME, "sharp", 2 * seed + seat) for seat in (INVESTIGATOR, SUSPECT)]
        seats = cycle((INVESTIGATOR, SUSPECT))
        while self.view.step != "interview":
            if action := clerks[seat := next(seats)].choose(*self._sight(seat)):
                self.match.act(seat, action)
        self.bot: Any = clerks[bot_seat]
        self.finished = False
        """The bot Suspect has given the whole of its last answer."""
        self.cpu_ms, self.covered = 0.0, False
        """These are about the bot's last line: its slowest choice, and whether the script stood in for the model."""

    @property
    def view(self) -> View:
        view: View = self.match.view(self.own_seat)
        return view

    @property
    def over(self) -> bool:
        return self.finished or self.match.outcome is not None

    @property
    def talk(self) -> list[Line]:
        return [line for line in self.view.lines if line.at is not None]

    @property
    def latest(self) -> str:
        """Returns what the bot has said since the caller last spoke."""
        talk = self.talk
        since = max((at + 1 for at, line in enumerate(talk) if line.seat == self.own_seat), default=0)
        return " ".join(line.text or "" for line in talk[since:])

    def take_time_over(self, text: str) -> None:
        """Lets the time pass that a person needs to read the bot's line, and type this on a phone."""
        self.wait(_THINKING_MS + _MS_TO_READ * len(self.latest) + _MS_TO_TYPE * len(text))

    def wait(self, milliseconds: int) -> None:
        """A bot Investigator may reach for its stamp meanwhile. It says nothing, since the caller couldn't reply."""
        for _ in range(milliseconds // ASK_AGAIN_MS):
            watching = self.bot_seat == INVESTIGATOR and not self.over
            if watching and isinstance(action := self.bot.choose(*self._sight(INVESTIGATOR)), actions.Stamp):
                self.match.act(INVESTIGATOR, action)
            self.match.advance(ASK_AGAIN_MS)

    def ask(self, question: str, model: Model | None = None) -> str:
        final = self.view.step == "final_question"
        self.match.act(INVESTIGATOR, actions.FinalQuestion(question) if final else actions.Say(question))
        self.listen(model)
        return self.latest

    def listen(self, model: Model | None = None) -> None:
        """Runs the bot until it has spoken and made its taps. It may not kill, so that every transcript is whole."""
        heard, self.cpu_ms, self.covered = len(self.talk), 0, False
        for _ in range(_PATIENCE):
            if self.over:
                return
            action = self._choice(model)
            if isinstance(action, actions.Finish | actions.Malfunction):
                self.finished = True
            elif action is not None:
                self.match.act(self.bot_seat, action)
            elif len(self.talk) > heard and not (self.bot_seat == SUSPECT and self.view.step == "final_answer"):
                return
            else:
                self.match.advance(ASK_AGAIN_MS)
        raise RuntimeError(f"The bot said nothing in {_PATIENCE} seconds.")

    def _sight(self, seat: int) -> tuple[View, list[Any]]:
        return self.match.view(seat), [action for action in self.match.legal(seat) if action != actions.Kill()]

    def _choice(self, model: Model | None) -> Any:
        sight = self._sight(self.bot_seat)
        while True:
            started = time.process_time()
            action = self.bot.choose(*sight)
            self.cpu_ms = max(self.cpu_ms, 1000 * (time.process_time() - started))
            if not isinstance(action, Consultation):
                return action
            assert model is not None
            try:
                self.bot.heed(model(action))
            except ValueError:
                self.covered = True
                self.bot.do_without()
