"""Two Roombas and a Broom, by Alan Gerding: sort the janitors into two rooms, and set one room free."""

from functools import lru_cache
from itertools import permutations
from typing import TypeAlias

from msgspec import Struct

from robotnight.games.inhuman_conditions.rules import actions, decks, private_taps
from robotnight.games.inhuman_conditions.rules.actions import Action, Channel, Room, Send
from robotnight.games.inhuman_conditions.rules.cards import Background, Kind, Module, Penalty
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.maze import LETTERS
from robotnight.games.inhuman_conditions.rules.scenarios.scenario import (
    Audiences,
    Needs,
    PromptCard,
    Role,
    Scenario,
    prompt_cards,
)
from robotnight.games.inhuman_conditions.rules.table import AnyTable, Table
from robotnight.kernel.chance import Chance
from robotnight.kernel.errors import IllegalAction

ROOMS: tuple[Room, Room] = ("a", "b")
LEADS = (0, 1)
"""These lead room a and room b."""
GO_BETWEEN = 2
ROUNDS, ROUND_SECONDS, DECISION_SECONDS = 3, 300, 60
WALKS_BETWEEN_ROUNDS = 20
"""No clock runs then, so listed play must be brought to an end some other way."""
JANITOR = Background("janitor", "Janitor")

_TWINS: tuple[Kind, Kind] = ("human", "patient")
_ASIDES: dict[Room, Channel] = {"a": "a-aside", "b": "b-aside"}
_MAZE_ANSWERS: list[Action] = [actions.Letters("".join(three)) for three in permutations(LETTERS[1:], 3)]


class Factory(Struct, frozen=True):
    rooms: dict[int, Room]
    """This says where everyone is, the Investigators too."""
    penalties: tuple[Penalty, ...]
    """Once the vote is over, these are room a's Penalty and room b's."""
    drawn: int = 2
    ballots: dict[int, tuple[str, ...]] = {}
    answers: dict[int, str] = {}
    ready: frozenset[int] = frozenset()
    round: int = 0
    leaving: frozenset[int] = frozenset()
    moved: frozenset[int] = frozenset()
    walks: int = 0
    picks: dict[int, Room] = {}
    freed: Room | None = None


Sorting: TypeAlias = Table[Factory]


class RoombasView(Struct, frozen=True, tag="two-roombas"):
    rooms: list[Room]
    """These go by seat."""
    penalties: list[Penalty]
    replaced: int
    answers: list[str | None]
    """These are the maze answers that the viewer heard, by seat."""
    round: int
    leaving: list[int]
    """These are the viewing Lead Investigator's choice so far."""
    may_leave: int
    moved: list[int]
    """This says who changed rooms after the last round."""
    picks: list[Room | None]
    """These go by seat, and say which room each Investigator would set free."""
    freed: Room | None


def investigators(players: int) -> range:
    return range(2 + players % 2)


def suspects(players: int) -> range:
    return range(2 + players % 2, players)


class TwoRoombas(Scenario[Factory]):
    seats = range(6, 21)
    skippable = ("round",)

    def set_up(self, table: AnyTable) -> Sorting:
        modules, janitors = decks.deal_modules(table, self.needs(table.players).modules), suspects(table.players)
        chance = Chance(table.seed, "inducers")
        cards = [decks.draw_inducer(module, kind, chance) for module in modules for kind in _TWINS]
        hands = {seat: (held,) for seat, held in zip(janitors, chance.shuffled(cards), strict=True)}
        order = [*investigators(table.players), *Chance(table.seed, "rooms").shuffled(janitors)]
        factory = Factory(
            {seat: ROOMS[index % 2] for index, seat in enumerate(order)}, (*decks.penalty_deck(table)[:2],)
        )
        background = table.content.sealed_file if table.options.sealed_files else JANITOR
        table = table.but(modules=modules, hands=hands, backgrounds=dict.fromkeys(janitors, background), stage=factory)
        return table.at("penalty_vote")

    def needs(self, players: int) -> Needs:
        return Needs(modules=len(suspects(players)) // 2, penalties=len(ROOMS), backgrounds=0)

    def role(self, table: Sorting, seat: int) -> Role:
        return "investigator" if seat in LEADS else "suspect" if seat in table.hands else "go_between"

    def to_act(self, table: Sorting) -> list[int]:
        factory = table.stage
        match table.step:
            case "penalty_vote":
                return [seat for seat in table.seats if seat not in factory.ballots]
            case "maze":
                return [seat for seat in suspects(table.players) if seat not in factory.answers]
            case "between_rounds":
                return [seat for seat in LEADS if seat not in factory.ready]
            case "decision":
                deciding = list(investigators(table.players))
                return [seat for seat in deciding if seat not in factory.picks] or deciding
        return []

    def moves(self, table: Sorting, seat: int) -> list[Action]:
        factory = table.stage
        if self.role(table, seat) == "go_between" and table.step in ("round", "between_rounds"):
            free = table.step == "round" or factory.walks < WALKS_BETWEEN_ROUNDS
            return [actions.Walk(_other(factory.rooms[seat]))] if free else []
        if table.step == "round":
            here = _suspects_in(table, factory.rooms[seat]) if seat in LEADS else []
            full = len(factory.leaving.intersection(here)) >= len(here) // 2
            return [Send(each, each not in factory.leaving) for each in here if each in factory.leaving or not full]
        if table.step == "decision" and seat not in table.hands:
            return [actions.Free(room) for room in ROOMS if room != factory.picks.get(seat)]
        if seat not in self.to_act(table):
            return []
        if table.step == "penalty_vote":
            first, second = (card.id for card in factory.penalties)
            return [actions.Reject(each) for each in [(), (first,), (second,), (first, second)]]
        return _MAZE_ANSWERS if table.step == "maze" else [actions.Proceed()]

    def apply(self, table: Sorting, seat: int, action: Action) -> Sorting:
        factory = table.stage
        match action:
            case actions.Reject(penalties):
                table = table.staged(ballots=factory.ballots | {seat: penalties})
                return table if self.to_act(table) else _count_ballots(table)
            case actions.Letters(letters):
                table = table.staged(answers=factory.answers | {seat: letters})
                return table if self.to_act(table) else table.at("between_rounds")
            case actions.Proceed():
                table = table.staged(ready=factory.ready | {seat})
                if self.to_act(table):
                    return table
                return table.begun().at("round", ROUND_SECONDS).staged(round=factory.round + 1, ready=frozenset())
            case Send(suspect):
                return table.staged(leaving=factory.leaving ^ {suspect})
            case actions.Walk(room):
                return table.staged(rooms=factory.rooms | {seat: room}, walks=factory.walks + 1)
        assert isinstance(action, actions.Free)
        table = table.staged(picks=factory.picks | {seat: action.room})
        if any(table.stage.picks.get(each) != action.room for each in investigators(table.players)):
            return table
        freed = _suspects_in(table, action.room)
        if any(private_taps.is_robot(table, each) for each in freed):
            return table.staged(freed=action.room).ended(freed, "robots", "robot_freed")
        winners = [*investigators(table.players), *freed]
        return table.staged(freed=action.room).ended(winners, "investigators", "robots_locked_up")

    def time_up(self, table: Sorting) -> Sorting:
        factory = table.stage
        if table.step == "decision":
            room = Chance(table.seed, "coin").choice(ROOMS)
            return table.staged(freed=room).ended(_suspects_in(table, room), "robots", "no_agreement")
        rooms = factory.rooms | {seat: _other(factory.rooms[seat]) for seat in factory.leaving}
        table = table.staged(rooms=rooms, moved=factory.leaving, leaving=frozenset(), walks=0)
        if factory.round < ROUNDS:
            return table.at("between_rounds")
        return private_taps.last_chance_gone(table, list(table.hands)).at("decision", DECISION_SECONDS)

    def in_force(self, table: Sorting, seat: int) -> bool:
        return table.step == "round"

    def why_not(self, table: Sorting, seat: int, action: Action) -> IllegalAction | None:
        rooms = table.stage.rooms
        match action:
            case actions.Say(_, channel) if channel == _other(rooms[seat]):
                return Errors.other_room()
            case actions.Say() if seat in table.hands and table.step in ("between_rounds", "decision"):
                return Errors.between_rounds()
            case actions.Say(_, channel) if seat in table.hands and channel in ("investigators", *_ASIDES.values()):
                return Errors.investigators_channel()
            case actions.Say(_, "investigators") if table.players % 2:
                return Errors.speak_through_the_third()
            case actions.Say():
                return Errors.not_with_you()
            case Send(suspect, True) if table.step == "round" and seat in LEADS:
                here = _suspects_in(table, rooms[seat])
                if suspect not in here:
                    return Errors.not_in_your_room()
                if suspect not in table.stage.leaving:
                    return Errors.too_many_leaving(most=len(here) // 2, suspects=len(here))
            case actions.Walk() if seat in table.hands:
                return Errors.suspect_cannot_walk()
        return None

    def audiences(self, table: Sorting, seat: int) -> Audiences:
        if table.step == "penalty_vote":
            return {"table": None}
        rooms, officers = table.stage.rooms, frozenset(investigators(table.players))
        room = rooms[seat]
        if table.step == "decision":
            return {"investigators": officers} if seat in officers else {}
        aloud: dict[Channel, frozenset[int] | None] = {room: frozenset(s for s in rooms if rooms[s] == room)}
        if seat not in officers:
            return {} if table.step == "between_rounds" else aloud
        if GO_BETWEEN not in officers:
            return aloud | {"investigators": officers}
        pair = frozenset({LEADS[ROOMS.index(room)], GO_BETWEEN})
        return aloud | {_ASIDES[room]: pair} if rooms[GO_BETWEEN] == room else aloud

    def penalty(self, table: Sorting, seat: int | None) -> Penalty | None:
        if seat is None or table.step == "penalty_vote":
            return None
        return table.stage.penalties[ROOMS.index(table.stage.rooms[seat])]

    def prompts(self, table: Sorting, seat: int | None) -> list[PromptCard]:
        """The third Investigator borrows those of the room that they are in."""
        if seat is None or seat in table.hands:
            return []
        side = ROOMS.index(table.stage.rooms[seat])
        return [prompt_cards(m)[index] for m in table.modules for index in _prompts_dealt(table.seed, m.id)[side]]

    def keys(self, table: Sorting, seat: int | None) -> list[Module]:
        return [] if seat is None or seat in table.hands else [*table.modules]

    def view(self, table: Sorting, seat: int | None) -> RoombasView:
        factory = table.stage
        here = [] if seat is None else _suspects_in(table, factory.rooms[seat])
        officer = seat is not None and seat not in table.hands
        heard = factory.answers if factory.round == 0 else {}
        return RoombasView(
            rooms=[factory.rooms[each] for each in table.seats],
            penalties=list(factory.penalties),
            replaced=factory.drawn - 2,
            answers=[heard.get(each) if each in here else None for each in table.seats],
            round=factory.round,
            leaving=[each for each in here if seat in LEADS and each in factory.leaving],
            may_leave=len(here) // 2,
            moved=sorted(factory.moved),
            picks=[factory.picks.get(each) for each in investigators(table.players) if officer or table.outcome],
            freed=factory.freed,
        )

    def redraw(self, table: Sorting, seat: int | None, chance: Chance) -> Sorting:
        """Each module has one Human and one Robot, and its icon is on their backs."""
        factory, hands = table.stage, dict(table.hands)
        for module in table.modules:
            twins = [each for each, (held,) in table.hands.items() if held.module == module.id]
            if seat in twins or table.malfunctioned.intersection(twins):
                twins.sort(key=lambda twin: private_taps.is_robot(table, twin))
            else:
                twins = chance.shuffled(twins)
            drawn = zip(twins, _TWINS, strict=True)
            hands |= {twin: (decks.draw_inducer(module, kind, chance),) for twin, kind in drawn if twin != seat}
        unheard = [each for each in factory.answers if seat is None or factory.rooms[each] != factory.rooms[seat]]
        turned = (seat is None or seat in table.hands) and chance.below(2)
        own_room = _suspects_in(table, factory.rooms[seat]) if seat is not None and seat in LEADS else []
        return table.but(hands=hands).staged(
            ballots={voter: ballot if voter == seat else () for voter, ballot in factory.ballots.items()},
            answers=factory.answers | {each: "".join(chance.shuffled(LETTERS[1:])[:3]) for each in unheard},
            leaving=factory.leaving.intersection(own_room),
            picks={each: _other(room) if turned else room for each, room in factory.picks.items()},
        )


def _other(room: Room) -> Room:
    return "b" if room == "a" else "a"


def _suspects_in(table: Sorting, room: Room) -> list[int]:
    return [seat for seat in suspects(table.players) if table.stage.rooms[seat] == room]


@lru_cache(maxsize=256)
def _prompts_dealt(seed: bytes, module: str) -> list[tuple[int, int]]:
    """Returns a primary and a secondary prompt for each room."""
    chance = Chance(seed, "prompts", module)
    return list(zip(chance.shuffled(range(3)), chance.shuffled(range(3, 6)), strict=True))[:2]


def _count_ballots(table: Sorting) -> Sorting:
    """A Penalty that a majority rejects is replaced, for as long as the deck lasts."""
    factory, deck = table.stage, decks.penalty_deck(table)
    penalties, drawn = list(factory.penalties), factory.drawn
    for index, card in enumerate(factory.penalties):
        if 2 * sum(card.id in ballot for ballot in factory.ballots.values()) > table.players and drawn < len(deck):
            penalties[index], drawn = deck[drawn], drawn + 1
    if drawn > factory.drawn:
        return table.staged(penalties=tuple(penalties), drawn=drawn, ballots={})
    return table.at("maze").staged(penalties=tuple(Chance(table.seed, "room penalties").shuffled(penalties)))
