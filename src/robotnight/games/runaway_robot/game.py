"""The Runaway Robot, as the kernel sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from robotnight.games.runaway_robot.bots.players import MasterBot, RandomBot, SharpBot
from robotnight.games.runaway_robot.bots.review import Review, review
from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.content.presets import PRESETS
from robotnight.games.runaway_robot.content.reference import Reference, reference
from robotnight.games.runaway_robot.rules import faces, play
from robotnight.games.runaway_robot.rules.actions import Action, Declare, Flip, Guess, Place
from robotnight.games.runaway_robot.rules.deal import CHARTS, Deal, Options, checked, shuffle_and_deal
from robotnight.games.runaway_robot.rules.preview import Preview, preview
from robotnight.games.runaway_robot.rules.redraw import redraw
from robotnight.games.runaway_robot.rules.state import State
from robotnight.games.runaway_robot.rules.view import View, view, views
from robotnight.kernel.chance import Chance
from robotnight.kernel.game import Bot, Game, Step, types_for_client


class RunawayRobot(Game[State, Action, View]):
    id = "runaway-robot"
    title = "The Runaway Robot"
    pitch = "Question each other's robots, and work out together which one ran away."
    minutes = 10
    rules_version = 1

    options_type = Options
    deal_type = Deal
    content_type = faces.Content
    action_type = Action
    client_types = types_for_client(Action, Options, View, reference=Reference, preview=Preview, review=Review)
    bots: ClassVar[Mapping[str, Callable[[bytes], Bot]]] = {"sharp": SharpBot, "master": MasterBot, "random": RandomBot}
    presets = PRESETS
    parts: ClassVar[Mapping[str, str]] = {
        "packs": "robotnight.games.runaway_robot.content.pack_format:FORMAT",
        "kits": "robotnight.games.runaway_robot.kit.kit:KIT",
        "encodings": "robotnight.games.runaway_robot.research.encoding:TableEncoding",
        "text_plays": "robotnight.games.runaway_robot.research.text_play:TypedTable",
    }
    balance_by = ("mode",)
    balance_ignores = ("hints",)
    modes = tuple({"mode": mode, "hints": hints} for mode in CHARTS for hints in (False, True))

    content = staticmethod(built_in)
    to_act = staticmethod(play.to_act)
    legal = staticmethod(play.legal)
    outcome = staticmethod(play.outcome)
    view = staticmethod(view)
    views = staticmethod(views)
    redraw = staticmethod(redraw)
    reference = staticmethod(reference)
    review = staticmethod(review)

    def seats(self, options: Options) -> range:
        return range(2, 6)

    def set_up(self, players: int, options: Options, content: faces.Content, deal: Deal | None, seed: bytes) -> State:
        if deal is None:
            return play.set_up(options, content, shuffle_and_deal(options.mode, players, Chance(seed, "deal")))
        return play.set_up(options, content, checked(deal, options.mode, players))

    def deal_of(self, state: State) -> Deal:
        return state.deal

    def turn(self, state: State) -> int:
        return sum(map(len, state.hands))

    def apply(self, state: State, seat: int, action: Action, now: int) -> State:
        return play.apply(state, seat, action)

    def preview(self, view: View, action: Action) -> Preview | None:
        return preview(view, action) if isinstance(action, Place) else None

    def describe(self, step: Step[State, Action]) -> str:
        rows = step.after.rows
        match step.action:
            case Place(helper, seat, slot):
                allows = _listed(rows[seat][slot].asked[-1].allows)
                return f"places Helper {helper} on seat {seat}, slot {slot}: it is one of {allows}"
            case Flip(seat, slot):
                return f"flips seat {seat}, slot {slot}: it is {rows[seat][slot].number}"
            case Declare(seat, slot, number):
                return f"declares seat {seat}, slot {slot} to be {number}: it is {rows[seat][slot].number}"
            case Guess(number):
                return f"guesses {number}: {'right' if number == step.after.deal.runaway else 'wrong'}"


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


GAME = RunawayRobot()
