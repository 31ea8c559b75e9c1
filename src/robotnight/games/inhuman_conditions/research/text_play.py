"""The interview in text: a question and an answer by turns, with the clock moved on after each answer."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, ClassVar

from robotnight.games.inhuman_conditions.bots import briefing
from robotnight.games.inhuman_conditions.bots.taps import taps_for
from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.actions import Action
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.maze import solve
from robotnight.games.inhuman_conditions.rules.scenarios.intake import answer_to
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT
from robotnight.games.inhuman_conditions.rules.scenarios.scenario import SKIP_MS
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.match import Match
from robotnight.research.text_play import Command, News, TextPlay

FINAL_LINES = 3
"""This is the most that a Patient Robot may say to the Final Question, while it settles up."""

_RULES = """\
You are the {role} in Inhuman Conditions. The Investigator must tell whether the Suspect is a Human or a Robot.
Half of all Suspects are Human. A Patient Robot has a restriction, and must perform the Penalty once after each slip. \
A Violent Robot has three drives, and once it has completed two it may kill the Investigator at its next turn.
You take turns: a question, and then an answer. After the Final Question the Investigator stamps HUMAN or ROBOT. ROBOT \
may be stamped sooner. After the final answer a Robot malfunctions if it is Violent, or if it still owes the Penalty.
A Human stamped HUMAN wins with the Investigator, and a Human stamped ROBOT loses with them. A Robot stamped ROBOT \
loses to the Investigator. A Robot that is stamped HUMAN, or that kills, wins alone.
The topic: {topic}. {cover}
The Suspect's Background: {background}.
The Penalty: {penalty}
Answer with one command in square brackets. Only the last one in your message counts, and nobody sees the rest.
[say WORDS] says up to {longest} characters."""
_FOR_THE_INVESTIGATOR = "[stamp robot] and [stamp human] end the game."
_FOR_THE_SUSPECT = """\
[kill] is for a Violent Robot.
A program searches each line of yours for words that break a restriction, serve a drive or perform the Penalty. What \
it finds counts. Beside [say WORDS], honestly add [count LABEL] for each rule that the line touches. That is private. \
You are always believed about a slip, but about a drive or the Penalty only where it has no words to look for."""


class TypedInterview(TextPlay[View]):
    fixed_options: ClassVar[Mapping[str, Any]] = {
        "scenario": "interview",
        "talk": "text",
        "quick_start": True,
        "continuous_catalyzation": False,
        "perma_penalty": False,
        "sealed_files": False,
        "mark_of_shame": False,
        "skip_ahead": False,
    }

    def begin(self, match: Match) -> None:
        """The intake is played for both. A model can't trace the maze, so getting it right would give a Robot away."""
        while match.view(None).step != "interview":
            (seat,) = match.to_act()
            view = match.view(seat)
            if view.step == "maze":
                match.act(seat, actions.Letters(answer_to(view.stage.question, solve(view.own.maze))))
            else:
                match.act(seat, match.legal(seat)[0])

    def role(self, view: View, seat: int) -> str:
        return view.people[seat].role.title()

    def speaker(self, match: Match) -> int:
        if waited_for := match.to_act():
            return waited_for[0]
        return SUSPECT if match.view(None).lines[-1].seat == INVESTIGATOR else INVESTIGATOR

    def prompt(self, view: View) -> str:
        (topic,), background, penalty = view.topics, view.people[SUSPECT].background, view.penalty
        assert view.seat is not None
        assert background is not None
        assert penalty is not None
        rules = _RULES.format(
            role=self.role(view, view.seat),
            topic=topic.title,
            cover=topic.cover,
            background=background.text,
            penalty=penalty.text + (f' For example: "{penalty.example}"' if penalty.example else ""),
            longest=LINE_LENGTH,
        )
        own = [_FOR_THE_SUSPECT] if view.own else [_FOR_THE_INVESTIGATOR, *briefing.what_to_look_for(view)]
        return "\n".join([rules, *own])

    def board(self, view: View, legal: Sequence[Action], now: int) -> str:
        offered = [] if view.step == "verdict" else ["[say WORDS]"]
        offered += [f"[stamp {action.verdict}]" for action in legal if isinstance(action, actions.Stamp)]
        offered += ["[kill]"] * (actions.Kill() in legal)
        if view.own and any(pad.rule for pad in view.own.pads):
            offered += [f"[count {label}]" for label in briefing.countable(view.own)]
        card = briefing.own_card(view.own) if view.own else []
        return "\n".join([*card, _moment(view, now), f"You may: {', '.join(offered)}"])

    def news(self, before: View, after: View) -> list[News]:
        told = [News(line.text or "", line.seat) for line in after.lines[len(before.lines) :]]
        if after.people[SUSPECT].malfunctioned > before.people[SUSPECT].malfunctioned:
            told.append(News("The Suspect malfunctions."))
        if after.reveal:
            (held,) = after.reveal.cards[SUSPECT]
            told.append(News(f"The Suspect's card was {type(held.card).__name__}: {held.card.title}."))
        return told

    def play(self, match: Match, seat: int, commands: Sequence[Command]) -> None:
        match [command for command in commands if command.word in ("say", "stamp", "kill")][-1:]:
            case [("say", line)] if seat == SUSPECT:
                _answer(match, line, [rest.lower() for word, rest in commands if word == "count"])
            case [("say", line)]:
                _ask(match, line)
            case [("stamp", verdict)] if verdict.lower() in ("human", "robot"):
                match.act(seat, {"type": "stamp", "verdict": verdict.lower()})
            case [("kill", "")]:
                match.act(seat, actions.Kill())
            case _:
                raise Errors.unknown_command()


def _moment(view: View, now: int) -> str:
    if view.clock and view.clock.ends:
        return f"Answers left before the Final Question: {ceil((view.clock.ends - now) / SKIP_MS)}."
    if view.step == "final_question":
        return "Ask the Final Question."
    if view.step == "verdict":
        return "Give your verdict."
    return "You still owe the Penalty. Add to your answer." if _final_lines(view) else "Answer the Final Question."


def _final_lines(view: View) -> int:
    return sum(line.step == "final_answer" for line in view.lines)


def _ask(match: Match, line: str) -> None:
    step = match.view(INVESTIGATOR).step
    if step == "verdict":
        raise Errors.questions_over()
    match.act(INVESTIGATOR, actions.FinalQuestion(line) if step == "final_question" else actions.Say(line))


def _answer(match: Match, line: str, claims: list[str]) -> None:
    view = match.view(SUSPECT)
    if not set(claims) <= set(labels := briefing.countable(view.own)):
        raise Errors.unknown_label(labels=list(labels))
    match.act(SUSPECT, actions.Say(line))
    # The line as it is heard, so that what the game tidies away can't hide a word from a check.
    for pad in taps_for(view, match.view(SUSPECT).lines[-1].text, claims):
        match.act(SUSPECT, actions.Tap(pad))
    view = match.view(SUSPECT)
    if view.step == "interview":
        match.advance(SKIP_MS)
    elif actions.Malfunction() not in match.legal(SUSPECT):
        match.act(SUSPECT, actions.Finish())
    elif not view.own.debt or _final_lines(view) == FINAL_LINES:
        match.act(SUSPECT, actions.Malfunction())
