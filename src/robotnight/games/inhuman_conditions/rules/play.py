"""The rules that every scenario shares, and the way in to each one's own."""

from typing import Any

from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules import actions, decks, private_taps, sealed_files, talk
from robotnight.games.inhuman_conditions.rules.actions import Action, Channel, Say
from robotnight.games.inhuman_conditions.rules.cards import Content, check_ids
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.options import Deal, Options, ScenarioId
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import CalibrationNight
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import GreatDebate
from robotnight.games.inhuman_conditions.rules.scenarios.interview import Interview
from robotnight.games.inhuman_conditions.rules.scenarios.scenario import SAMPLE_LINE, SKIP_MS, Audiences, Scenario
from robotnight.games.inhuman_conditions.rules.scenarios.two_roombas import TwoRoombas
from robotnight.games.inhuman_conditions.rules.table import AnyTable, Table
from robotnight.kernel.cards import find_card
from robotnight.kernel.chance import Chance
from robotnight.kernel.errors import IllegalAction

SCENARIOS: dict[ScenarioId, Scenario[Any]] = {
    "interview": Interview(),
    "calibration-night": CalibrationNight(),
    "great-debate": GreatDebate(),
    "two-roombas": TwoRoombas(),
}
_ONE_SEAL_MS = 2000
"""A seal can never be refused, so a second this soon is taken for the same one."""


def scenario_of(table: AnyTable) -> Scenario[Any]:
    return SCENARIOS[table.options.scenario]


def set_up(players: int, options: Options, content: Content, deal: Deal, seed: bytes) -> AnyTable:
    table = Table(options, content, deal, seed, players, stage=None)
    scenario = scenario_of(table)
    _check(table, scenario)
    if scenario.inducers and deal.inducer is None:
        table = table.but(deal=replace(deal, inducer=Chance(seed, "kind").choice(scenario.inducers)))
    dealt = scenario.set_up(table)
    return sealed_files.ask_everyone(dealt) if options.sealed_files else dealt


def _check(table: AnyTable, scenario: Scenario[Any]) -> None:
    content, deal = table.content, table.deal
    check_ids(content)
    decks.modules_in_play(table)
    penalties = [card.id for card in decks.penalty_deck(table)]
    drawn = scenario.needs(table.players)
    needs = {
        "modules": (len(content.modules), drawn.modules),
        "penalties": (len(penalties), drawn.penalties),
        "backgrounds": (len(content.backgrounds), drawn.backgrounds * decks.BACKGROUNDS_OFFERED),
        "platforms": (len(content.platforms), 1),
        "handshakes": (len(content.handshakes), 1),
        "perma_penalty": (int(content.perma_penalty is not None), 1),
        "sealed_file": (int(content.sealed_file is not None), 1),
    }
    for deck, (count, needed) in needs.items():
        if count < needed:
            raise ValueError(f"content.{deck}: this game needs {needed} that it can use, and has {count}.")
    if deal.inducer not in (None, *scenario.inducers):
        kinds = ", ".join(dict.fromkeys(scenario.inducers)) or "no kind"
        raise ValueError(f"deal.inducer: in {table.options.scenario} a deal can fix {kinds}, not {deal.inducer}.")
    if deal.card is not None and not scenario.inducers:
        raise ValueError(f"deal.card: in {table.options.scenario} a deal can't fix a card.")
    if deal.module is not None:
        find_card(content.modules, deal.module, "deal.module", "module")
    if deal.penalty not in (None, *penalties):
        raise ValueError(f"deal.penalty: this game's deck has no Penalty {deal.penalty}.")


def to_act(table: AnyTable) -> list[int]:
    return [] if table.outcome else sorted(table.agreeing) or scenario_of(table).to_act(table)


def in_force(table: AnyTable, seat: int) -> bool:
    playing = not table.outcome and not table.agreeing
    return playing and seat in table.hands and scenario_of(table).in_force(table, seat)


def audiences(table: AnyTable, seat: int) -> Audiences:
    return {} if table.outcome or table.agreeing else scenario_of(table).audiences(table, seat)


def channels(table: AnyTable, seat: int) -> list[Channel]:
    open_to = list(audiences(table, seat))
    return open_to if table.typed and open_to and _has_a_line_left(table, seat) else []


def legal(table: AnyTable, seat: int) -> list[Action]:
    """Talk that leads nowhere is listed only while a clock runs, so that listed play always ends."""
    if table.outcome:
        return []
    if table.agreeing:
        return sealed_files.moves(table, seat)
    may_talk = table.typed and table.clock and talk.has_breath(table, seat)
    return [
        *(Say(SAMPLE_LINE, channel) for channel in (audiences(table, seat) if may_talk else ())),
        *(private_taps.moves(table, seat) if in_force(table, seat) else ()),
        *scenario_of(table).moves(table, seat),
        *([actions.SkipAhead()] if _may_skip(table) else ()),
        *sealed_files.moves(table, seat),
    ]


def apply(table: AnyTable, seat: int, action: Action, now: int) -> AnyTable:
    table = table.but(ahead=table.now - now) if table.agreeing else table.but(now=now + table.ahead)
    if isinstance(action, actions.Safety):
        return _keep_safe(table, seat, action)
    if table.agreeing:
        raise Errors.not_all_agreed()
    scenario = scenario_of(table)
    match action:
        case Say():
            return _say(table, seat, action)
        case actions.Tap() | actions.Undo() if not in_force(table, seat):
            raise _why_not_in_force(table, seat)
        case actions.Tap(pad):
            return private_taps.tap(table, seat, pad)
        case actions.Undo():
            return private_taps.undo(table, seat)
        case actions.SkipAhead() if _may_skip(table):
            assert table.clock is not None
            skip = min(SKIP_MS, table.clock.end - table.now)
            return table.but(ahead=table.ahead + skip, skips=table.skips + 1)
        case actions.SkipAhead() if not table.options.skip_ahead:
            raise Errors.no_skipping()
    moves = scenario.moves(table, seat)
    listed = replace(action, reasons=()) if isinstance(action, actions.Stamp) else action
    if listed in moves or (isinstance(action, actions.Typed) and type(action) in map(type, moves)):
        return scenario.apply(table, seat, action)
    raise _why_not(table, seat, action, moves)


def deadline(table: AnyTable) -> int | None:
    due = _next_due(table)
    return None if due is None else due - table.ahead


def pass_deadline(table: AnyTable) -> AnyTable:
    due, scenario = _next_due(table), scenario_of(table)
    table = table.but(now=due)
    if due == scenario.next_event(table):
        table = scenario.event(table)
    return scenario.time_up(table) if table.clock and due == table.clock.end else table


def _next_due(table: AnyTable) -> int | None:
    if table.agreeing:
        return None
    waits = [end for seat in table.taps if (end := private_taps.obsession_ends(table, seat)) and end > table.now]
    timed = [table.clock.end if table.clock else None, scenario_of(table).next_event(table), *waits]
    return min((due for due in timed if due is not None), default=None)


def _may_skip(table: AnyTable) -> bool:
    return table.options.skip_ahead and scenario_of(table).may_skip(table)


def _has_a_line_left(table: AnyTable, seat: int) -> bool:
    """A line that the game waits for is never one too many."""
    return talk.has_breath(table, seat) or Say in map(type, scenario_of(table).moves(table, seat))


def _say(table: AnyTable, seat: int, action: Say) -> AnyTable:
    open_to = audiences(table, seat)
    channel = action.channel or next(iter(open_to), "table")
    if table.typed and channel not in open_to:
        raise scenario_of(table).why_not(table, seat, action) or Errors.cannot_speak_there()
    if not _has_a_line_left(table, seat):
        raise Errors.no_line_left(most=talk.LINES_A_SEAT)
    return talk.say(table, seat, action.text, "said", channel, open_to.get(channel))


def _keep_safe(table: AnyTable, seat: int, action: actions.Safety) -> AnyTable:
    if not table.options.sealed_files:
        raise Errors.no_sealed_files()
    match action:
        case actions.Agree():
            return sealed_files.agree(table, seat)
        case actions.Arrival(takes_seat):
            return sealed_files.ask_everyone(sealed_files.keep_from(table, seat) if takes_seat else table)
        case actions.Stop():
            return sealed_files.stop(table)
    scenario = scenario_of(table)
    repeated = any(last.kind == "sealed" and last.seat == seat for last in talk.heard_by(table, seat)[-1:])
    if repeated and table.now - table.sealed_at[seat] < _ONE_SEAL_MS and table.step != "final_answer":
        return table
    channel, audience = next(iter(scenario.audiences(table, seat).items()), ("table", None))
    table = talk.note(table, seat, "sealed", "", channel, audience).but(sealed_at=table.sealed_at | {seat: table.now})
    return scenario.topic_sealed(table)


def _why_not_in_force(table: AnyTable, seat: int) -> IllegalAction:
    if seat not in table.hands:
        return Errors.no_inducer()
    return Errors.clock_not_started() if table.began is None else Errors.not_in_force()


def _why_not(table: AnyTable, seat: int, action: Action, moves: list[Action]) -> IllegalAction:
    if reason := scenario_of(table).why_not(table, seat, action):
        return reason
    if type(action) in map(type, moves):
        return Errors.not_a_choice()
    return Errors.wrong_step(step=table.step.replace("_", " "))
