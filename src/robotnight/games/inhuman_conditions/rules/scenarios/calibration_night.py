"""Calibration Night at the Robot Factory: everyone drafts restrictions, and tries to seem to have the fewest."""

from collections import Counter
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from robotnight.games.inhuman_conditions.rules import actions, decks, private_taps, talk
from robotnight.games.inhuman_conditions.rules.actions import Action, Choose
from robotnight.games.inhuman_conditions.rules.cards import Inducer, Module
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.scenarios.scenario import (
    SAMPLE_LINE,
    Audiences,
    Needs,
    PromptCard,
    Role,
    Scenario,
    prompt_cards,
)
from robotnight.games.inhuman_conditions.rules.table import AnyTable, Held, Table
from robotnight.kernel.chance import Chance
from robotnight.kernel.errors import IllegalAction

SECONDS_A_PLAYER = 180
PROMPTS_A_MODULE = 2


class Night(Struct, frozen=True):
    piles: tuple[tuple[Held, ...], ...]
    """This is what each seat is choosing from."""
    seen: dict[int, frozenset[tuple[str, str]]]
    """These are the cards that have passed through each seat's hands, by module and title."""
    pick: int = 0
    asker: int = 0
    speaker: int = 0
    votes: dict[int, int] = {}
    tie_votes: dict[int, int] = {}


Evening: TypeAlias = Table[Night]


class Score(Struct, frozen=True):
    own: int
    chose: int
    margin: int
    """This is the points from comparing with the chosen player."""
    votes: int
    points: int


class NightView(Struct, frozen=True, tag="calibration-night"):
    asker: int
    speaker: int
    vote: int | None
    """This is the viewer's own vote."""
    scores: list[Score] | None
    tied: list[int]
    tie_votes: list[int] | None


def score(held: list[int], votes: dict[int, int], seat: int) -> Score:
    own, chosen = held[seat], held[votes[seat]]
    margin = own - chosen - (own == chosen) if own == max(held) else chosen - own
    against = list(votes.values()).count(seat)
    return Score(own, votes[seat], margin, against, own + margin - against)


class CalibrationNight(Scenario[Night]):
    seats = range(3, 7)
    skippable = ("conversation",)

    def set_up(self, table: AnyTable) -> Evening:
        table = decks.addressed_to(table, "another player")
        modules = decks.deal_modules(table, table.players)
        dealt = [Chance(table.seed, "inducers", module.id).shuffled(_prepared(module)) for module in modules]
        piles = tuple(tuple(map(Held, (m.id for m in modules), (deck[seat] for deck in dealt))) for seat in table.seats)
        return table.at("draft").but(modules=modules, stage=Night(piles, _seen({}, piles)))

    def needs(self, players: int) -> Needs:
        return Needs(modules=players, penalties=players + 1, backgrounds=players)

    def role(self, table: Evening, seat: int) -> Role:
        return "android"

    def to_act(self, table: Evening) -> list[int]:
        night = table.stage
        match table.step:
            case "draft":
                return [seat for seat in table.seats if len(table.hands.get(seat, ())) == night.pick]
            case "penalty":
                return [table.drafters[0]]
            case "background":
                return list(table.background_offers)
            case "ready":
                return [0]
            case "conversation" | "final_statement":
                return [night.speaker]
        cast = night.votes if table.step == "vote" else night.tie_votes
        return [seat for seat in table.seats if seat not in cast]

    def moves(self, table: Evening, seat: int) -> list[Action]:
        if seat not in self.to_act(table):
            return [actions.Proceed()] if table.step == "conversation" and seat == table.stage.asker else []
        match table.step:
            case "draft":
                return [actions.Keep(held.module) for held in table.stage.piles[seat]]
            case "penalty":
                return decks.discards(table, seat)
            case "background":
                return decks.background_choices(table, seat)
            case "ready":
                return [actions.Proceed()]
            case "conversation" | "final_statement":
                return [actions.Finish(SAMPLE_LINE if table.typed and talk.has_breath(table, seat) else "")]
        return [Choose(other) for other in (table.seats if table.step == "vote" else _best(table)) if other != seat]

    def apply(self, table: Evening, seat: int, action: Action) -> Evening:
        night = table.stage
        match action:
            case actions.Keep(module):
                table = _keep(table, seat, module)
                return table if self.to_act(table) else _pass_left(table)
            case actions.Discard(penalty):
                table = decks.discard(table, penalty)
                return table if table.drafters else decks.offer_backgrounds(table.at("ready"), table.seats)
            case actions.ChooseBackground(background):
                table = decks.take_background(table, seat, background)
                return table if table.background_offers else table.at("ready")
            case actions.Proceed() if table.step == "ready":
                return table.begun().at("conversation", SECONDS_A_PLAYER * table.players)
            case actions.Proceed():
                return _pass_the_floor(table)
            case actions.Finish(text):
                asking = table.step == "conversation" and seat == night.asker
                table = table if text == "" else talk.say(table, seat, text, "question" if asking else "said")
                return _pass_the_floor(table) if table.step == "conversation" else _end_statement(table, seat)
        assert isinstance(action, Choose)
        if table.step == "vote":
            table = table.staged(votes=night.votes | {seat: action.seat})
        else:
            table = table.staged(tie_votes=night.tie_votes | {seat: action.seat})
        return table if self.to_act(table) else _count_up(table)

    def time_up(self, table: Evening) -> Evening:
        return table.at("final_statement").staged(speaker=0)

    def in_force(self, table: Evening, seat: int) -> bool:
        return table.step == "conversation" or (table.step == "final_statement" and seat >= table.stage.speaker)

    def why_not(self, table: Evening, seat: int, action: Action) -> IllegalAction | None:
        if action == Choose(seat):
            return Errors.vote_for_self()
        if isinstance(action, actions.Say) and table.step == "final_statement":
            return Errors.one_statement_at_a_time()
        return None

    def audiences(self, table: Evening, seat: int) -> Audiences:
        hushed = table.step == "vote" or (table.step == "final_statement" and seat != table.stage.speaker)
        return {} if hushed else {"table": None}

    def prompts(self, table: Evening, seat: int | None) -> list[PromptCard]:
        return [
            prompt_cards(module)[index] for module in table.modules for index in _prompts_drawn(table.seed, module.id)
        ]

    def topic_sealed(self, table: Evening) -> Evening:
        """Typed, a question that has been asked is over. By voice nobody is waited for, so there is nothing to end."""
        return (
            _next_asker(table) if table.step == "conversation" and table.stage.speaker != table.stage.asker else table
        )

    def has_maze(self, table: Evening) -> bool:
        return False

    def cards_on_offer(self, table: Evening, seat: int | None) -> list[Held]:
        return list(table.stage.piles[seat]) if seat is not None and seat in self.to_act(table) else []

    def view(self, table: Evening, seat: int | None) -> NightView:
        night, counted = table.stage, self.revealed(table) and len(table.stage.votes) == table.players
        tie_broken = table.outcome is not None and len(night.tie_votes) == table.players
        return NightView(
            asker=night.asker,
            speaker=night.speaker,
            vote=None if seat is None else (night.tie_votes if table.step == "tie_break" else night.votes).get(seat),
            scores=_scores(table) if counted else None,
            tied=_best(table) if counted and len(_best(table)) > 1 else [],
            tie_votes=[night.tie_votes[each] for each in table.seats] if tie_broken else None,
        )

    def revealed(self, table: Evening) -> bool:
        return table.step in ("tie_break", "over")

    def redraw(self, table: Evening, seat: int | None, chance: Chance) -> Evening:
        def others(votes: dict[int, int], choices: list[int]) -> dict[int, int]:
            return {v: c if v == seat else chance.choice([x for x in choices if x != v]) for v, c in votes.items()}

        if table.step == "tie_break":
            return table.staged(tie_votes=others(table.stage.tie_votes, _best(table)))
        seen = frozenset() if seat is None else table.stage.seen[seat]
        swaps: dict[tuple[str, str], Inducer] = {}
        for module in table.modules:
            unseen = [card for card in _prepared(module) if (module.id, card.title) not in seen]
            swaps |= {(module.id, old.title): new for old, new in zip(unseen, chance.shuffled(unseen), strict=True)}

        def swapped(cards: tuple[Held, ...]) -> tuple[Held, ...]:
            return tuple(Held(held.module, swaps.get((held.module, held.card.title), held.card)) for held in cards)

        table = table.but(hands={each: swapped(cards) for each, cards in table.hands.items()})
        votes = others(table.stage.votes, list(table.seats))
        return table.staged(piles=tuple(map(swapped, table.stage.piles)), votes=votes)


def _prepared(module: Module) -> list[Inducer]:
    return [*module.patient, *module.human[: len(module.patient)]]


@lru_cache(maxsize=256)
def _prompts_drawn(seed: bytes, module: str) -> list[int]:
    return sorted(Chance(seed, "prompts", module).shuffled(range(3))[:PROMPTS_A_MODULE])


def _seen(
    before: dict[int, frozenset[tuple[str, str]]], piles: tuple[tuple[Held, ...], ...]
) -> dict[int, frozenset[tuple[str, str]]]:
    return {
        seat: before.get(seat, frozenset()) | {(held.module, held.card.title) for held in pile}
        for seat, pile in enumerate(piles)
    }


def _keep(table: Evening, seat: int, module: str) -> Evening:
    piles = list(table.stage.piles)
    kept = [held for held in piles[seat] if held.module == module]
    piles[seat] = tuple(held for held in piles[seat] if held.module != module)
    return table.but(hands=table.hands | {seat: (*table.hands.get(seat, ()), *kept)}).staged(piles=tuple(piles))


def _pass_left(table: Evening) -> Evening:
    """Passes each pile to the next seat up. Nobody needs to be asked about the last card."""
    night = table.stage
    piles = (night.piles[-1], *night.piles[:-1])
    table = table.staged(piles=piles, seen=_seen(night.seen, piles), pick=night.pick + 1)
    if len(piles[0]) > 1:
        return table
    for seat, (last,) in enumerate(piles):
        table = _keep(table, seat, last.module)
    return decks.start_penalty_draft(table, table.seats)


def _pass_the_floor(table: Evening) -> Evening:
    """By voice the answers go round by themselves, so only the turn to ask is passed."""
    night = table.stage
    speaker = (night.speaker + 1) % table.players
    if table.typed and speaker != night.asker:
        return table.staged(speaker=speaker)
    return _next_asker(table)


def _next_asker(table: Evening) -> Evening:
    asker = (table.stage.asker + 1) % table.players
    return table.staged(asker=asker, speaker=asker)


def _end_statement(table: Evening, seat: int) -> Evening:
    table = private_taps.last_chance_gone(table, [seat])
    return table.staged(speaker=seat + 1) if seat + 1 < table.players else table.at("vote")


def _scores(table: Evening) -> list[Score]:
    held = [private_taps.patient_cards(table, seat) for seat in table.seats]
    return [score(held, table.stage.votes, seat) for seat in table.seats]


def _best(table: Evening) -> list[int]:
    points = [each.points for each in _scores(table)]
    return [seat for seat in table.seats if points[seat] == max(points)]


def _count_up(table: Evening) -> Evening:
    if table.step == "vote":
        best = _best(table)
        return table.ended(best, None, "most_points") if len(best) == 1 else table.at("tie_break")
    votes = Counter(table.stage.tie_votes.values())
    winners = [seat for seat, count in votes.items() if count == max(votes.values())]
    return table.ended(winners, None, "tie_broken" if len(winners) == 1 else "shared")
