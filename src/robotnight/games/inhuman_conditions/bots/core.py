"""What a bot does in every scenario: keeping time, the choices before the clock starts, and speaking."""

from collections.abc import Sequence
from typing import TypeVar

from robotnight.games.inhuman_conditions.bots.mind import Cue, Mind, Utterance
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.actions import Action, Finish, Say
from robotnight.games.inhuman_conditions.rules.cards import Patient
from robotnight.games.inhuman_conditions.rules.maze import solve
from robotnight.games.inhuman_conditions.rules.table import Line
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.chance import Chance

ActionT = TypeVar("ActionT", bound=Action)

TYPING = 1
READING = 4
"""These seconds are enough for the bot's private taps too, so that they delay nothing that others can see."""
_MOST_AMENDS = 3


class BotCore:
    """A bot counts the seconds: a view holds no present time, but one that chose nothing is asked again in a second."""

    def __init__(self, seed: bytes, mind: Mind) -> None:
        self.chance, self.mind = Chance(seed, "habits"), mind
        self.view: View
        self.legal: Sequence[Action] = ()
        self.quiet = 0
        """This counts the seconds since anything was said, or the turn moved on."""
        self.waited = 0
        """This counts the seconds since the turn moved on."""
        self.jitter = 0
        """The jitter is from 0 to 9, drawn afresh for each turn, so that bots don't act in step."""
        self._turn: object = None
        self._first_line = 0
        self._heard = 0
        self._said: Utterance | None = None

    def observe(self, view: View, legal: Sequence[Action], turn: object) -> None:
        self.view, self.legal = view, legal
        self.quiet, self.waited = self.quiet + 1, self.waited + 1
        if (view.step, turn) != self._turn:
            self._first_line = len(view.lines) if self._turn else _start_of_step(view)
            self._turn, self.quiet, self.waited, self.jitter = (view.step, turn), 0, 0, self.chance.below(10)
        if len(view.lines) != self._heard:
            self._heard, self.quiet = len(view.lines), 0

    def drop_view(self) -> None:
        """Lets go of the view, which would otherwise travel with the bot."""
        del self.view
        self.legal = ()

    @property
    def this_turn(self) -> list[Line]:
        return self.view.lines[self._first_line :]

    def own(self, lines: list[Line]) -> list[Line]:
        return [line for line in lines if line.seat == self.view.seat]

    def offered(self, kind: type[ActionT]) -> list[ActionT]:
        return [action for action in self.legal if isinstance(action, kind)]

    def any_of(self, kind: type[ActionT]) -> ActionT | None:
        choices = self.offered(kind)
        return self.chance.choice(choices) if choices else None

    def words(self, cue: Cue) -> str:
        self._said = self.mind.words(self.view, cue)
        return self._said.text

    def say(self, cue: Cue) -> Action | None:
        return Say(self.words(cue)) if self.view.channels and self.quiet >= TYPING else None

    def tap_due(self) -> Action | None:
        """Returns the next tap that goes with the bot's last line, if that line got through."""
        said, own = self._said, self.view.own
        if not said or not said.taps:
            return None
        last = self.own(self.view.lines)[-1:]
        if not (own and own.in_force and last and last[0].text == said.text):
            self._said = None
            return None
        self._said = said._replace(taps=said.taps[1:])
        return actions.Tap(said.taps[0])

    def last_word(self, cue: Cue, give_up: Action, pause: int = READING) -> Action | None:
        """Says its piece, goes on while it owes something, and finishes."""
        own, spoken = self.view.own, len(self.own(self.this_turn))
        assert own is not None
        if self.view.channels and not spoken:
            return self.say(cue._replace(last_chance=True))
        if self.quiet < pause or (own.owes and own.obsession_ends is not None):
            return None
        if own.owes and self.view.channels and spoken <= _MOST_AMENDS:
            return self.say(Cue("make_amends", last_chance=True))
        return give_up if own.owes else Finish()

    def key(self) -> str:
        own = self.view.own
        assert own is not None
        assert own.maze is not None
        return self.view.keys.get(own.cards[0].module) or solve(own.maze)

    def has_solved_the_maze(self) -> bool:
        """A Robot takes as long over it as a Human."""
        return self.waited >= 3 + self.jitter // 3

    def routine_choice(self) -> Action | None:
        """Makes a choice before the clock starts, steering towards the cards that the bot has lines and checks for."""
        if discards := self.chance.shuffled(self.offered(actions.Discard)):
            # It keeps a Penalty that it can spot, and above all one from a pack, which its owner is waiting for.
            checked = {card.id: bool(card.checks) for card in built_in().penalties}
            return min(discards, key=lambda card: (card.penalty not in checked, checked.get(card.penalty, False)))
        if modules := self.chance.shuffled(self.offered(actions.ChooseModule)):
            return max(modules, key=lambda choice: choice.module in script().modules)
        if self.offered(actions.Keep):
            held = self.chance.shuffled(self.view.offered)
            return actions.Keep(
                min(held, key=lambda h: isinstance(h.card, Patient) and not h.card.restriction.checks).module
            )
        for kind in (actions.Agree, actions.AskMaze, actions.ChooseBackground, actions.SetPlatform):
            if choice := self.any_of(kind):
                return choice
        return next(iter(self.offered(actions.Reject)), None)


def _start_of_step(view: View) -> int:
    """Returns the index of the step's first line, for a bot that takes over in the middle."""
    return max((index + 1 for index, line in enumerate(view.lines) if line.step != view.step), default=0)
