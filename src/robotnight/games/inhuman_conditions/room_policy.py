"""An evening of Inhuman Conditions: seats that rotate, the Mark of Shame, watchers' guesses, and Sealed Files."""

from collections.abc import Sequence

from msgspec.structs import replace

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules import actions, sealed_files
from robotnight.games.inhuman_conditions.rules.cards import Content, Human
from robotnight.games.inhuman_conditions.rules.options import Options
from robotnight.games.inhuman_conditions.rules.scenarios.interview import WRONGFUL_STAMP, InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.cards import from_packs
from robotnight.kernel.room_policy import (
    Badges,
    Interruptions,
    Predictions,
    Privacy,
    RoomPolicy,
    SeatHolder,
    Tally,
)

MARK = "mark-of-shame"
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
        ),
        interruptions=Interruptions(
            on_arrival=lambda takes_seat: actions.Arrival(takes_seat) if sealed else None,
            is_urgent=lambda action: isinstance(action, actions.Seal | actions.Stop),
        ),
    )


def _options_for(options: Options, content: Content, holders: Sequence[SeatHolder]) -> Options:
    """Bots can only type, and are at their best as Suspects in the modules that they have lines for."""
    is_interview, ours = options.scenario == "interview", built_in()
    modules = from_packs(content.modules, ours.modules)
    others = *from_packs(content.penalties, ours.penalties), *from_packs(content.backgrounds, ours.backgrounds)
    marked = is_interview and MARK in holders[SUSPECT].badges
    options = replace(options, mark_of_shame=marked, cards_first=(*modules, *others))
    bots = [holder.bot for holder in holders if holder.bot]
    if not bots:
        return options
    improvised = set(bots) == {"llm"}
    scripted = tuple(each for each in script().modules if any(module.id == each for module in content.modules))
    playable = (*scripted, *modules) if is_interview and not holders[SUSPECT].bot else scripted
    return replace(
        options,
        talk="text",
        modules=options.modules or (() if improvised else tuple(dict.fromkeys(playable))),
        skip_ahead=options.skip_ahead or len(holders) - len(bots) == 1,
    )


def _badges_after(view: View, reason: str, seat: int, badges: Badges) -> Badges:
    if not isinstance(view.stage, InterviewView):
        return badges
    if seat == INVESTIGATOR:
        return badges | {MARK} if reason == WRONGFUL_STAMP else badges
    return badges - {MARK} if view.stage.mark_of_shame else badges


def _predictions(view: View) -> Sequence[str]:
    undecided = view.reveal is None and not any(person.malfunctioned for person in view.people)
    dealt = isinstance(view.stage, InterviewView) and view.people[SUSPECT].modules
    return ("human", "robot") if dealt and undecided else ()


def _came_true(view: View) -> str | None:
    if not isinstance(view.stage, InterviewView) or view.reveal is None or not view.reveal.cards[SUSPECT]:
        return None
    return "human" if isinstance(view.reveal.cards[SUSPECT][0].card, Human) else "robot"
