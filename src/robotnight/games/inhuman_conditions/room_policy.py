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
from robotnight.kernel.house import HouseRules, Sitter

MARK = "mark-of-shame"


class Ministry(HouseRules):
    shown_notes = ("notes", "apology", "rampage")

    def options_for(self, options: Options, content: Content, sitters: Sequence[Sitter]) -> Options:
        """Bots can only type, and are at their best as Suspects in the modules that they have lines for."""
        is_interview, ours = options.scenario == "interview", built_in()
        modules = from_packs(content.modules, ours.modules)
        others = *from_packs(content.penalties, ours.penalties), *from_packs(content.backgrounds, ours.backgrounds)
        marked = is_interview and MARK in sitters[SUSPECT].badges
        options = replace(options, mark_of_shame=marked, cards_first=(*modules, *others))
        bots = [sitter.bot for sitter in sitters if sitter.bot]
        if not bots:
            return options
        improvised = set(bots) == {"llm"}
        scripted = tuple(each for each in script().modules if any(module.id == each for module in content.modules))
        playable = (*scripted, *modules) if is_interview and not sitters[SUSPECT].bot else scripted
        return replace(
            options,
            talk="text",
            modules=options.modules or (() if improvised else tuple(dict.fromkeys(playable))),
            skip_ahead=options.skip_ahead or len(sitters) - len(bots) == 1,
        )

    def rotates(self, options: Options) -> bool:
        return True

    def is_tallied(self, view: View, reason: str) -> bool:
        return reason != sealed_files.STOPPED

    def badges_after(self, view: View, reason: str, seat: int, badges: frozenset[str]) -> frozenset[str]:
        if not isinstance(view.stage, InterviewView):
            return badges
        if seat == INVESTIGATOR:
            return badges | {MARK} if reason == WRONGFUL_STAMP else badges
        return badges - {MARK} if view.stage.mark_of_shame else badges

    def predictions(self, view: View) -> Sequence[str]:
        undecided = view.reveal is None and not any(person.malfunctioned for person in view.people)
        dealt = isinstance(view.stage, InterviewView) and view.people[SUSPECT].modules
        return ("human", "robot") if dealt and undecided else ()

    def came_true(self, view: View) -> str | None:
        if not isinstance(view.stage, InterviewView) or view.reveal is None or not view.reveal.cards[SUSPECT]:
            return None
        return "human" if isinstance(view.reveal.cards[SUSPECT][0].card, Human) else "robot"

    def chat_closed(self, options: Options) -> str | None:
        two_rooms = options.scenario == "two-roombas"
        return "Nothing may pass to the other room, so this chat is closed until the game ends." if two_rooms else None

    def off_the_record(self, options: Options) -> bool:
        return options.sealed_files

    blanked = staticmethod(sealed_files.blanked)

    def on_arrival(self, options: Options, takes_seat: bool) -> actions.Arrival | None:
        return actions.Arrival(takes_seat) if options.sealed_files else None

    def is_urgent(self, action: actions.Action) -> bool:
        return isinstance(action, actions.Seal | actions.Stop)
