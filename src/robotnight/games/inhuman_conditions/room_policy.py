"""An evening of Inhuman Conditions: seats that rotate, the Mark of Shame, watchers' guesses, and Sealed Files."""

from collections.abc import Sequence

from msgspec.structs import replace

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules import actions, sealed_files
from robotnight.games.inhuman_conditions.rules.cards import Content, Human
from robotnight.games.inhuman_conditions.rules.options import Options
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import NightView
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import CANDIDATES, DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import WRONGFUL_STAMP, InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT
from robotnight.games.inhuman_conditions.rules.scenarios.two_roombas import ROUNDS, RoombasView
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.cards import from_packs
from robotnight.kernel.room_policy import (
    Badges,
    Interruptions,
    Predictions,
    Privacy,
    Progress,
    RoomPolicy,
    SeatHolder,
    Tables,
    Tally,
)

MARK = "mark-of-shame"
_BEST_SIZES = {"interview": 2, "calibration-night": 4, "great-debate": 6, "two-roombas": 10}
_ROOMS_APART = "Nothing may pass to the other room, so this chat is closed until the game ends."


def room_policy(options: Options) -> RoomPolicy:
    sealed = options.sealed_files
    return RoomPolicy(
        options_for=_options_for,
        rotation=lambda view: 1,
        tally=Tally(
            counts=lambda view, reason: reason != sealed_files.STOPPED,
            badges_after=_badges_after,
            shown_notes=("notes", "apology", "rampage"),
        ),
        predictions=Predictions(choices=_predictions, came_true=_came_true),
        privacy=Privacy(
            chat_closed=_ROOMS_APART if options.scenario == "two-roombas" else None,
            off_the_record=sealed,
            blanked=sealed_files.blanked,
            reactions_are_hints=options.scenario == "two-roombas",
        ),
        interruptions=Interruptions(
            on_arrival=lambda takes_seat: actions.Arrival(takes_seat) if sealed else None,
            is_urgent=lambda action: isinstance(action, actions.Seal | actions.Stop),
        ),
        tables=Tables(_BEST_SIZES[options.scenario], mixing=options.scenario == "interview", progress=_progress),
    )


def _options_for(options: Options, content: Content, holders: Sequence[SeatHolder]) -> Options:
    """Bots can only type, and are at their best as Suspects in the modules that they have lines for."""
    is_interview, ours = options.scenario == "interview", built_in()
    modules = from_packs(content.modules, ours.modules)
    others = *from_packs(content.penalties, ours.penalties), *from_packs(content.backgrounds, ours.backgrounds)
    # Sealed Files has no choice of Background to lose, so the Mark waits for a game that has one.
    marked = is_interview and not options.sealed_files and MARK in holders[SUSPECT].badges
    options = replace(options, mark_of_shame=marked, cards_first=(*modules, *others))
    bots = [holder.bot for holder in holders if holder.bot]
    if not bots:
        return options
    improvised = set(bots) == {"llm"}
    scripted = tuple(each for each in script().modules if any(module.id == each for module in content.modules))
    playable = (*scripted, *modules) if is_interview and not holders[SUSPECT].bot else scripted
    if not _module_is_chosen(options):
        deeper = {module.id for module in content.modules if module.deeper}
        playable = tuple(each for each in playable if each not in deeper)
    return replace(
        options,
        talk="text",
        modules=options.modules or (() if improvised else tuple(dict.fromkeys(playable))),
        skip_ahead=options.skip_ahead or len(holders) - len(bots) == 1,
    )


def _module_is_chosen(options: Options) -> bool:
    if options.scenario == "interview":
        return options.sealed_files or not options.quick_start
    return options.scenario == "great-debate"


def _badges_after(view: View, reason: str, seat: int, badges: Badges) -> Badges:
    if not isinstance(view.stage, InterviewView):
        return badges
    if seat == INVESTIGATOR:
        return badges | {MARK} if reason == WRONGFUL_STAMP else badges
    return badges - {MARK} if view.stage.mark_of_shame else badges


def _predictions(view: View) -> Sequence[str]:
    """A watcher judges the Suspect of an interview. In the other scenarios they name a seat that holds an Inducer."""
    if view.reveal or view.step == "draft" or any(person.malfunctioned for person in view.people):
        return ()
    holders = [f"seat-{seat}" for seat, person in enumerate(view.people) if person.modules]
    return ("human", "robot") if holders and isinstance(view.stage, InterviewView) else holders


def _came_true(view: View) -> Sequence[str]:
    """A seat is right if none holds more Robot cards. Only on Calibration Night can it hold more than one."""
    if view.reveal is None or not any(view.reveal.cards):
        return ()
    robot_cards = [sum(not isinstance(held.card, Human) for held in hand) for hand in view.reveal.cards]
    if isinstance(view.stage, InterviewView):
        return ("robot",) if robot_cards[SUSPECT] else ("human",)
    return [f"seat-{seat}" for seat, count in enumerate(robot_cards) if count == max(robot_cards)]


def _progress(view: View) -> Progress:
    match view.stage, view.step:
        case InterviewView(), "interview":
            return Progress("interview")
        case InterviewView(), "final_question" | "final_answer":
            return Progress("final_question")
        case NightView(), "conversation" | "final_statement":
            return Progress(view.step)
        case DebateView(phase=phase, done=done), "call_speaker" | "speech" | "call_questioner" | "spotlight":
            return Progress(phase, len(done), len(CANDIDATES))
        case RoombasView(round=begun), "round" | "between_rounds":
            return Progress("round", begun - (view.step == "round"), ROUNDS)
        case _, "vote" | "tie_break" | "election" | "casting_vote":
            return Progress("vote")
        case _, "verdict" | "spinal_tap" | "decision" | "over":
            return Progress("verdict")
    return Progress("paperwork")
