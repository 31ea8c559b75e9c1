"""What a seat may know, named piece by piece."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal

from msgspec import Struct

from robotnight.games.inhuman_conditions.rules import play, private_taps, talk
from robotnight.games.inhuman_conditions.rules.actions import Channel
from robotnight.games.inhuman_conditions.rules.cards import Background, Patient, Penalty, Rule, Violent
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.games.inhuman_conditions.rules.maze import Maze, task_for
from robotnight.games.inhuman_conditions.rules.private_taps import PadKind
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import NightView
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.scenario import PromptCard, Role
from robotnight.games.inhuman_conditions.rules.scenarios.two_roombas import RoombasView
from robotnight.games.inhuman_conditions.rules.table import AnyTable, Held, Line, Step

StageView = InterviewView | NightView | DebateView | RoombasView


class Clock(Struct, frozen=True):
    length: int
    ends: int | None
    """This is in game time, or None while the clock stands."""
    left: int | None
    """This is given only while the clock stands."""


class Person(Struct, frozen=True):
    role: Role
    background: Background | None
    modules: list[str]
    """These are the backs of their Inducers."""
    malfunctioned: bool


class Topic(Struct, frozen=True):
    """A module in play, with the Robot cards that can be in it."""

    id: str
    title: str
    cover: str
    robots: list[Patient | Violent]


class PadView(Struct, frozen=True):
    kind: PadKind
    text: str
    rule: Rule | None
    goal: int | None
    count: int
    hinted: bool
    """A check has spotted it in the seat's last line, and it has not been tapped since."""


class Own(Struct, frozen=True):
    """What only the holder of an Inducer knows."""

    cards: list[Held]
    pads: list[PadView]
    in_force: bool
    debt: int
    obsession_ends: int | None
    """This is in game time."""
    owes: bool
    maze: Maze | None


class Moment(Struct, frozen=True):
    """A private tap, shown afterwards."""

    seat: int
    kind: PadKind
    text: str
    at: int
    after: int
    """This many of the view's lines came before it."""


class Reveal(Struct, frozen=True):
    cards: list[list[Held]]
    timeline: list[Moment]


class View(Struct, frozen=True):
    seat: int | None
    talk: Literal["voice", "text"]
    sealed_files: bool
    step: Step
    clock: Clock | None
    people: list[Person]
    topics: list[Topic]
    penalty: Penalty | None
    perma_penalty: Penalty | None
    prompts: list[PromptCard]
    keys: dict[str, str]
    """This gives the order of each module's maze, to those who question and to Robots."""
    offered: list[Held]
    penalty_draft: list[Penalty]
    """This is shown to whoever must discard one."""
    own: Own | None
    lines: list[Line]
    channels: list[Channel]
    """The seat may type in these now."""
    stage: StageView
    reveal: Reveal | None


def views(table: AnyTable, seats: Sequence[int | None]) -> list[View]:
    """The list of people is made once, or a debate's hundred views would make ten thousand of them."""
    scenario = play.scenario_of(table)
    people = [
        Person(
            scenario.role(table, each),
            table.backgrounds.get(each),
            [held.module for held in table.hands.get(each, ())],
            each in table.malfunctioned,
        )
        for each in table.seats
    ]
    return [_view(table, seat, people) for seat in seats]


def view(table: AnyTable, seat: int | None) -> View:
    return views(table, [seat])[0]


def _view(table: AnyTable, seat: int | None, people: list[Person]) -> View:
    scenario = play.scenario_of(table)
    stage = scenario.view(table, seat)
    assert isinstance(stage, StageView)
    own = _own(table, seat) if seat is not None and seat in table.hands else None
    keyed = [module.id for module in scenario.keys(table, seat)]
    if own and own.maze and seat is not None and private_taps.is_robot(table, seat):
        keyed.append(own.cards[0].module)
    violence = "violent" in scenario.inducers
    return View(
        seat=seat,
        talk=table.options.talk,
        sealed_files=table.options.sealed_files,
        step="consent" if table.agreeing else table.step,
        clock=_clock(table),
        people=people,
        topics=[Topic(m.id, m.title, m.cover, [*m.patient, *(m.violent if violence else ())]) for m in table.modules],
        penalty=scenario.penalty(table, seat),
        perma_penalty=table.content.perma_penalty if table.options.perma_penalty else None,
        prompts=scenario.prompts(table, seat),
        keys={module: task_for(table.seed, module).key for module in keyed},
        offered=scenario.cards_on_offer(table, seat),
        penalty_draft=list(table.penalty_draft) if table.drafters[:1] == (seat,) else [],
        own=own,
        lines=talk.heard_by(table, seat),
        channels=[] if seat is None else play.channels(table, seat),
        stage=stage,
        reveal=_reveal(table, seat) if scenario.revealed(table) else None,
    )


def _clock(table: AnyTable) -> Clock | None:
    if table.clock is None:
        return None
    length = table.clock.end - table.clock.start
    if table.agreeing:
        return Clock(length, None, table.clock.end - table.now)
    return Clock(length, table.clock.end - table.ahead, None)


def _own(table: AnyTable, seat: int) -> Own:
    scenario, cards = play.scenario_of(table), table.hands[seat]
    ends = private_taps.obsession_ends(table, seat)
    return Own(
        cards=list(cards),
        pads=_pads(table, seat, scenario.penalty(table, seat)),
        in_force=play.in_force(table, seat),
        debt=private_taps.debt(table, seat),
        obsession_ends=None if ends is None else ends - table.ahead,
        owes=private_taps.owes(table, seat),
        maze=task_for(table.seed, cards[0].module).maze if scenario.has_maze(table) else None,
    )


def _pads(table: AnyTable, seat: int, penalty: Penalty | None) -> list[PadView]:
    own_lines = (index for index in reversed(range(len(table.lines))) if table.lines[index].line.seat == seat)
    last = next(own_lines, None)
    line = None if last is None else table.lines[last].line
    text = (line.text or "") if line and line.at is not None else ""
    tapped_since = {each.pad for each in table.taps.get(seat, ()) if last is not None and each.after > last}
    shown = []
    for index, (pad, count) in enumerate(
        zip(private_taps.pads_of(table, seat), private_taps.counts(table, seat), strict=True)
    ):
        source = penalty if pad.kind == "penalty" else pad.rule
        hinted = bool(
            source and text and index not in tapped_since and count != pad.goal and spots(source.checks, text)
        )
        shown.append(PadView(pad.kind, pad.text, pad.rule, pad.goal, count, hinted))
    return shown


def _reveal(table: AnyTable, seat: int | None) -> Reveal:
    heard = set(map(id, talk.heard_by(table, seat)))
    before = [0, *accumulate(id(each.line) in heard for each in table.lines)]
    timeline = [
        Moment(
            each,
            pad.kind,
            pad.text,
            tapped.at - (table.began or 0),
            before[_place(table, each, pad.kind, tapped.after)],
        )
        for each, taps in sorted(table.taps.items())
        for tapped in taps
        for pad in [private_taps.pads_of(table, each)[tapped.pad]]
    ]
    cards = [list(table.hands.get(each, ())) for each in table.seats]
    return Reveal(cards, sorted(timeline, key=lambda moment: (moment.after, moment.at)))


def _place(table: AnyTable, seat: int, kind: PadKind, lines: int) -> int:
    """A tap that counts is about its owner's last line, even if someone else has got a word in since."""
    if kind not in ("violation", "drive", "penalty"):
        return lines
    own = (index for index in reversed(range(lines)) if table.lines[index].line.seat == seat)
    last = next(own, None)
    return lines if last is None or table.lines[last].line.at is None else last + 1
