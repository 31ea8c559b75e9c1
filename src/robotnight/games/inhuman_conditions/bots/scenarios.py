"""A bot in any seat of the three scenarios."""

from math import prod

from robotnight.games.inhuman_conditions.bots.core import READING, BotCore
from robotnight.games.inhuman_conditions.bots.listening import sample_question
from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.actions import Action, Choose, Finish, Room, Say
from robotnight.games.inhuman_conditions.rules.maze import following
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import NightView
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import MODERATOR, DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.two_roombas import LEADS, ROOMS, RoombasView

_SPOKEN_TURN = 40
_PATIENCE = 90


def _most_suspected(bot: BotCore, choices: list[Choose]) -> Choose:
    suspicions = bot.mind.suspicions(bot.view, [choice.seat for choice in choices])
    exposed = [bot.view.people[choice.seat].malfunctioned for choice in choices]
    ranked = bot.chance.shuffled(range(len(choices)))
    return choices[max(ranked, key=lambda index: (exposed[index], suspicions[index]))]


class NightStrategy:
    def turn(self, stage: NightView) -> object:
        return stage.asker, stage.speaker

    def choose(self, bot: BotCore, stage: NightView) -> Action | None:
        view = bot.view
        if choices := bot.offered(Choose):
            return _most_suspected(bot, choices) if view.step == "vote" else bot.chance.choice(choices)
        if not bot.offered(Finish):
            return bot.any_of(actions.Proceed) if view.step == "ready" or bot.quiet > _PATIENCE else None
        if view.step == "final_statement":
            return bot.last_word(Cue("parting_joke"), Finish())
        if Finish() in bot.legal:
            return Finish() if bot.waited >= _SPOKEN_TURN else None
        if bot.quiet < READING + bot.jitter // 3:
            return None
        if view.seat == stage.asker:
            return Finish(bot.words(Cue("ask")))
        question = next((line.text for line in reversed(view.lines) if line.kind == "question"), None)
        return Finish(bot.words(Cue("answer", question or "")))


class DebateStrategy:
    _QUESTIONS = 2
    _MOST_MS = 90_000

    def __init__(self) -> None:
        self._reacted_to = 0

    def turn(self, stage: DebateView) -> object:
        return stage.phase, stage.speaker, stage.questioner, stage.letters

    def choose(self, bot: BotCore, stage: DebateView) -> Action | None:
        view = bot.view
        if choices := bot.offered(Choose):
            if bot.waited < READING // 2:
                return None
            return _most_suspected(bot, choices) if view.step == "spinal_tap" else bot.chance.choice(choices)
        if bot.offered(actions.Letters):
            return actions.Letters(following(bot.key(), stage.letters[-1], 1)) if bot.waited >= 2 else None
        if view.clock is None:
            return None
        lines = bot.this_turn
        if view.seat == MODERATOR and self._should_add_time(bot, stage, view.clock.length):
            return actions.AddTime()
        if view.seat == stage.questioner:
            return self._question(bot, stage)
        if view.seat != stage.speaker:
            return self._react(bot, stage)
        if view.step == "spotlight":
            asked = [line for line in lines if line.seat != view.seat and line.text and line is lines[-1]]
            return bot.say(Cue("retort", asked[0].text or "")) if asked and bot.quiet >= READING // 2 else None
        if stage.phase == "closing":
            return bot.last_word(Cue("closing_remarks"), Finish())
        if view.channels and not bot.own(lines):
            return bot.say(Cue("stump_speech"))
        return Finish() if bot.quiet >= READING else None

    def _should_add_time(self, bot: BotCore, stage: DebateView, length: int) -> bool:
        """Typing is slower than speech, so someone who hasn't got a word in yet is given longer."""
        silent = bot.view.talk == "text" and not any(line.seat == stage.speaker for line in bot.this_turn)
        return silent and length < self._MOST_MS and bot.waited >= length // 1000 - 6 and actions.AddTime() in bot.legal

    def _question(self, bot: BotCore, stage: DebateView) -> Action | None:
        lines = bot.this_turn
        if not bot.view.channels or (lines and (lines[-1].seat == bot.view.seat or bot.quiet < READING)):
            return None
        if len(bot.own(lines)) >= self._QUESTIONS + (bot.view.seat == MODERATOR):
            return Finish()
        return bot.say(Cue("ask" if bot.view.seat == MODERATOR else "challenge"))

    def _react(self, bot: BotCore, stage: DebateView) -> Action | None:
        lines = bot.view.lines
        if len(lines) == self._reacted_to or not bot.this_turn or lines[-1].seat != stage.speaker:
            return None
        self._reacted_to = len(lines)
        return bot.any_of(actions.React) if bot.chance.below(2) else None


class RoombasStrategy:
    """As an Investigator, the bot's plan is to clear room a of Robots."""

    _PLAN = "Let’s keep the Humans in room A, and send anyone doubtful to room B."  # noqa: RUF001
    _DOUBTFUL, _TRUSTED = 0.25, 0.04
    _ANSWERS_A_QUESTION = 3
    """With any more answers, a full room would run out of stories."""
    _QUESTION_EVERY, _WALK_EVERY = 35, 75

    def __init__(self) -> None:
        self._leaving: tuple[int, set[int]] = (-1, set())
        self._asked_at = 0
        self._answered = -1
        self._delay = 0

    def turn(self, stage: RoombasView) -> object:
        return stage.round

    def choose(self, bot: BotCore, stage: RoombasView) -> Action | None:
        view = bot.view
        if bot.offered(actions.Letters):
            return actions.Letters(following(bot.key(), "A", 3)) if bot.has_solved_the_maze() else None
        if bot.offered(actions.Free):
            return _decide(bot, stage)
        if view.step != "round":
            return bot.any_of(actions.Proceed) if bot.waited >= READING else None
        if view.own:
            return self._answer(bot)
        if view.seat not in LEADS:
            return bot.any_of(actions.Walk) if bot.waited % self._WALK_EVERY == self._WALK_EVERY - 1 else None
        return self._send(bot, stage) or self._question(bot)

    def _answer(self, bot: BotCore) -> Action | None:
        """Answers each question once, after a pause of its own so that the room doesn't answer in chorus."""
        view = bot.view
        if not view.channels:
            return None
        for index in reversed(range(self._answered + 1, len(view.lines))):
            line = view.lines[index]
            if line.kind == "sealed" or line.step != "round" or len(view.lines) - index > self._ANSWERS_A_QUESTION:
                break
            if (
                line.text
                and line.seat != view.seat
                and (not view.people[line.seat].modules or sample_question(line.text))
            ):
                self._delay = self._delay - 1 if self._delay else 4 + bot.chance.below(18)
                if self._delay:
                    return None
                self._answered = index
                return Say(bot.words(Cue("answer", line.text)))
        self._answered, self._delay = len(view.lines) - 1, 0
        return None

    def _question(self, bot: BotCore) -> Action | None:
        view = bot.view
        if len(view.channels) > 1 and not any(line.text == self._PLAN for line in view.lines):
            return Say(self._PLAN, view.channels[-1])
        self._asked_at += 1
        due = self._asked_at >= self._QUESTION_EVERY or not any(
            line.step == "round" for line in bot.own(view.lines) if line.channel in ROOMS
        )
        if not view.channels or not due or bot.quiet < 2:
            return None
        question = bot.say(Cue("ask"))
        self._asked_at = 0
        return question

    def _send(self, bot: BotCore, stage: RoombasView) -> Action | None:
        view = bot.view
        assert view.seat is not None
        here = _suspects_in(bot, stage, stage.rooms[view.seat])
        # It thinks again once the answers to a question are in, rather than after each.
        if self._leaving[0] != len(view.lines) and bot.quiet >= 2 * READING:
            doubts = dict(zip(here, bot.mind.suspicions(view, here), strict=True))
            if view.seat == LEADS[0]:
                wanted = sorted((seat for seat in here if doubts[seat] > self._DOUBTFUL), key=lambda s: -doubts[s])
            else:
                wanted = sorted((seat for seat in here if doubts[seat] < self._TRUSTED), key=doubts.__getitem__)
            self._leaving = len(view.lines), set(wanted[: stage.may_leave])
        return next(
            (each for each in bot.offered(actions.Send) if each.leaving == (each.seat in self._leaving[1])), None
        )


def _suspects_in(bot: BotCore, stage: RoombasView, room: Room) -> list[int]:
    return [seat for seat, person in enumerate(bot.view.people) if person.modules and stage.rooms[seat] == room]


def _decide(bot: BotCore, stage: RoombasView) -> Action | None:
    """To disagree is to lose, so the others soon follow the first Investigator, who in the end gives way."""
    seat, picks = bot.view.seat, stage.picks
    assert seat is not None
    if picks[seat] is None:
        rooms = {room: _suspects_in(bot, stage, room) for room in ROOMS}
        everyone = [*rooms["a"], *rooms["b"]]
        doubts = dict(zip(everyone, bot.mind.suspicions(bot.view, everyone), strict=True))
        exposed = {room: any(bot.view.people[each].malfunctioned for each in rooms[room]) for room in ROOMS}
        return actions.Free(max(ROOMS, key=lambda room: (not exposed[room], prod(1 - doubts[s] for s in rooms[room]))))
    others = [pick for pick in (picks[1:] if seat == LEADS[0] else picks[:1]) if pick not in (None, picks[seat])]
    return bot.any_of(actions.Free) if others and bot.waited >= (25 if seat == LEADS[0] else 8) else None
