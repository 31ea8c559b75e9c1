"""The Great Debate: three Candidates, one of them a Robot, and a Moderator who is there to find it."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules import actions, decks, private_taps, talk
from robotnight.games.inhuman_conditions.rules.actions import Action, Choose
from robotnight.games.inhuman_conditions.rules.cards import Kind, Module
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.maze import LETTERS, following, task_for
from robotnight.games.inhuman_conditions.rules.scenarios.scenario import (
    SAMPLE_LINE,
    Audiences,
    Needs,
    PromptCard,
    Role,
    Scenario,
    prompt_cards,
)
from robotnight.games.inhuman_conditions.rules.table import AnyTable, Held, Span, Table
from robotnight.kernel.chance import Chance
from robotnight.kernel.errors import IllegalAction

MODERATOR, TIMEKEEPER = 0, 4
CANDIDATES = (1, 2, 3)
SPEECH_SECONDS, MODERATOR_SECONDS, RIVAL_SECONDS = 30, 60, 45
ADDED_MS = 15_000
LONGEST_MS = 240_000
REACTIONS_A_SEAT = 300
PLATFORM_LENGTH = 60

Phase = Literal["introductions", "spotlight", "closing"]


class Debate(Struct, frozen=True):
    office: str | None = ""
    value: str | None = ""
    letters: str = ""
    """These are the Moderator's starting letter, and the right answers since."""
    wrong: str = ""
    """These are the wrong tries at the next letter."""
    phase: Phase = "introductions"
    done: tuple[int, ...] = ()
    speaker: int | None = None
    questioners: tuple[int, ...] = ()
    """This says who has questioned the speaker so far, the present one last."""
    yielded: bool = False
    reactions: dict[tuple[int, int, str], int] = {}
    """The key is who reacted, to whom, and how."""
    tapped: int | None = None
    votes: dict[int, int] = {}
    elected: int | None = None


Debating: TypeAlias = Table[Debate]


class DebateView(Struct, frozen=True, tag="great-debate"):
    office: str | None
    value: str | None
    letters: str
    wrong: str
    phase: Phase
    done: list[int]
    speaker: int | None
    questioner: int | None
    cheers: list[int]
    boos: list[int]
    """These go by seat, up to the last Candidate's."""
    tapped: int | None
    vote: int | None
    """This is the viewer's own vote."""
    votes: list[int] | None
    """These go by seat too, and are shown once all are in."""
    elected: int | None


class GreatDebate(Scenario[Debate]):
    seats = range(4, 101)
    inducers = ("patient", "violent")
    skippable = ("speech", "spotlight")

    def set_up(self, table: AnyTable) -> Debating:
        return decks.addressed_to(table, "the Moderator").at("platform").but(stage=Debate())

    def needs(self, players: int) -> Needs:
        return Needs(modules=1, penalties=len(CANDIDATES) + 1, backgrounds=len(CANDIDATES))

    def role(self, table: Debating, seat: int) -> Role:
        if seat == MODERATOR:
            return "moderator"
        return "candidate" if seat in CANDIDATES else "timekeeper" if seat == TIMEKEEPER else "audience"

    def to_act(self, table: Debating) -> list[int]:
        debate = table.stage
        match table.step:
            case "maze":
                return [CANDIDATES[(len(debate.letters) - 1) % len(CANDIDATES)]]
            case "penalty":
                return [table.drafters[0]]
            case "background":
                return list(table.background_offers)
            case "speech":
                return [seat for seat in CANDIDATES if seat == debate.speaker]
            case "spotlight":
                return [debate.questioners[-1]]
            case "election":
                return [seat for seat in _voters(table) if seat not in debate.votes]
        return [MODERATOR]

    def moves(self, table: Debating, seat: int) -> list[Action]:
        debate = table.stage
        if table.clock:
            return _moves_on_the_clock(table, seat, table.clock, self.to_act(table))
        if seat not in self.to_act(table):
            return []
        match table.step:
            case "platform":
                return [actions.SetPlatform(each.office, each.value) for each in table.content.platforms]
            case "module":
                return [actions.ChooseModule(module.id) for module in decks.modules_in_play(table)]
            case "maze_question":
                return [actions.AskMaze("after", letter) for letter in LETTERS]
            case "maze":
                return [actions.Letters(each) for each in LETTERS if each not in debate.wrong + debate.letters[-1]]
            case "penalty":
                return decks.discards(table, seat)
            case "background":
                return decks.background_choices(table, seat)
        left_out = {"call_speaker": debate.done, "call_questioner": (debate.speaker,)}.get(table.step, (debate.tapped,))
        return [Choose(candidate) for candidate in CANDIDATES if candidate not in left_out]

    def apply(self, table: Debating, seat: int, action: Action) -> Debating:
        debate = table.stage
        match action:
            case actions.SetPlatform(office, value):
                office = talk.typed(table, office, "An office", PLATFORM_LENGTH)
                value = talk.typed(table, value, "A value", PLATFORM_LENGTH)
                return table.at("module").staged(office=office, value=value)
            case actions.ChooseModule(module_id):
                module = decks.module_named(table, module_id)
                table = table.at("maze_question").but(modules=(module,))
                return table.but(hands=_deal(table, Chance(table.seed, "inducers")))
            case actions.AskMaze(_, letter):
                return table.at("maze").staged(letters=letter)
            case actions.Letters(letter):
                if letter != following(task_for(table.seed, table.modules[0].id).key, debate.letters[-1], 1):
                    return table.staged(wrong=debate.wrong + letter)
                table = table.staged(letters=debate.letters + letter, wrong="")
                return decks.start_penalty_draft(table, CANDIDATES) if letter == debate.letters[0] else table
            case actions.Discard(penalty):
                table = decks.discard(table, penalty)
                return table if table.drafters else decks.offer_backgrounds(table.at("call_speaker"), CANDIDATES)
            case actions.ChooseBackground(background):
                table = decks.take_background(table, seat, background)
                return table if table.background_offers else table.at("call_speaker")
            case actions.Finish(text):
                return self.time_up(table if text == "" else talk.say(table, seat, text))
            case actions.Proceed():
                return self.time_up(table)
            case actions.AddTime():
                assert table.clock is not None
                return table.but(clock=replace(table.clock, end=table.clock.end + ADDED_MS))
            case actions.Yield():
                return talk.note(table, seat, "yielded").staged(yielded=True)
            case actions.React(reaction):
                assert debate.speaker is not None
                key = (seat, debate.speaker, reaction)
                return table.staged(reactions=debate.reactions | {key: debate.reactions.get(key, 0) + 1})
        assert isinstance(action, Choose)
        return _choose(table, seat, action.seat)

    def time_up(self, table: Debating) -> Debating:
        debate = table.stage
        assert debate.speaker is not None
        if debate.questioners == (MODERATOR,):
            return table.at("call_questioner")
        if len(debate.questioners) == 2:
            (last,) = set(CANDIDATES) - {debate.speaker, *debate.questioners}
            return _question(table, last)
        if debate.phase == "closing":
            table = private_taps.last_chance_gone(table, [debate.speaker])
        table = table.at("call_speaker").staged(done=(*debate.done, debate.speaker), speaker=None, questioners=())
        if len(table.stage.done) < len(CANDIDATES):
            return table
        if debate.phase == "closing":
            return table.at("spinal_tap")
        return table.staged(done=(), phase="spotlight" if debate.phase == "introductions" else "closing")

    def in_force(self, table: Debating, seat: int) -> bool:
        return table.began is not None and not _has_closed(table, seat)

    def why_not(self, table: Debating, seat: int, action: Action) -> IllegalAction | None:
        if isinstance(action, actions.Kill):
            return Errors.no_killing()
        if isinstance(action, actions.Say) and action.channel in (None, "table"):
            return Errors.not_your_floor() if seat in CANDIDATES else Errors.audience_cannot_speak()
        if isinstance(action, actions.AddTime) and table.clock and seat in (MODERATOR, TIMEKEEPER):
            return Errors.turn_too_long(minutes=LONGEST_MS // 60_000)
        return None

    def audiences(self, table: Debating, seat: int) -> Audiences:
        debate = table.stage
        if table.began is None or seat == MODERATOR:
            return {"table": None}
        on_stage = (debate.speaker, *debate.questioners[-1:]) if table.clock else CANDIDATES
        return {"table": None} if seat in on_stage and not _has_closed(table, seat) else {}

    def prompts(self, table: Debating, seat: int | None) -> list[PromptCard]:
        return prompt_cards(table.modules[0]) if table.modules and seat == MODERATOR else []

    def keys(self, table: Debating, seat: int | None) -> list[Module]:
        return [*table.modules] if seat == MODERATOR else []

    def has_maze(self, table: Debating) -> bool:
        return table.step in ("maze_question", "maze")

    def view(self, table: Debating, seat: int | None) -> DebateView:
        debate, hidden = table.stage, seat is None and table.options.sealed_files
        heard: Counter[tuple[int, str]] = Counter()
        for (_, candidate, reaction), count in debate.reactions.items():
            heard[candidate, reaction] += count
        stage = range(max(CANDIDATES) + 1)
        counted = table.step == "casting_vote" or debate.elected is not None
        return DebateView(
            office=None if hidden else debate.office,
            value=None if hidden else debate.value,
            letters=debate.letters,
            wrong=debate.wrong,
            phase=debate.phase,
            done=list(debate.done),
            speaker=debate.speaker,
            questioner=debate.questioners[-1] if table.step == "spotlight" else None,
            cheers=[heard[each, "cheer"] for each in stage],
            boos=[heard[each, "boo"] for each in stage],
            tapped=debate.tapped,
            vote=None if seat is None else debate.votes.get(seat),
            votes=[list(debate.votes.values()).count(each) for each in stage] if counted else None,
            elected=debate.elected,
        )

    def redraw(self, table: Debating, seat: int | None, chance: Chance) -> Debating:
        debate = table.stage
        if table.step == "election":
            running = [candidate for candidate in CANDIDATES if candidate != debate.tapped]
            table = table.staged(votes={v: c if v == seat else chance.choice(running) for v, c in debate.votes.items()})
        if seat is not None and private_taps.is_robot(table, seat):
            may_be_robot = [seat]
        else:
            may_be_robot = [*table.malfunctioned] or [candidate for candidate in CANDIDATES if candidate != seat]
            table = table.but(deal=replace(table.deal, inducer=chance.choice(self.inducers)))
        if not table.hands:
            return table
        own = {each: cards for each, cards in table.hands.items() if each == seat}
        return table.but(hands=_deal(table, chance, may_be_robot) | own)


def _deal(table: Debating, chance: Chance, may_be_robot: Sequence[int] = CANDIDATES) -> dict[int, tuple[Held, ...]]:
    robot = chance.choice(may_be_robot)
    module, humans = table.modules[0], chance.shuffled(table.modules[0].human)
    kind: Kind | None = table.deal.inducer
    assert kind is not None
    hands = {candidate: (Held(module.id, humans[candidate]),) for candidate in CANDIDATES}
    return {**hands, robot: (decks.draw_inducer(module, kind, chance, table.deal.card),)}


def _has_closed(table: Debating, seat: int) -> bool:
    return table.stage.phase == "closing" and seat in table.stage.done


def _voters(table: Debating) -> list[int]:
    return [seat for seat in table.seats if seat == table.stage.tapped or seat > max(CANDIDATES)]


def _moves_on_the_clock(table: Debating, seat: int, clock: Span, floor: list[int]) -> list[Action]:
    debate = table.stage
    found: list[Action] = []
    if seat in floor:
        found.append(actions.Finish(SAMPLE_LINE if table.typed else ""))
    elif seat == debate.speaker and not debate.yielded:
        found.append(actions.Yield())
    if seat in (MODERATOR, TIMEKEEPER):
        found.append(actions.Proceed())
        if clock.end - clock.start + ADDED_MS <= LONGEST_MS:
            found.append(actions.AddTime())
    if seat > max(CANDIDATES) and sum(n for key, n in debate.reactions.items() if key[0] == seat) < REACTIONS_A_SEAT:
        found += [actions.React("cheer"), actions.React("boo")]
    return found


def _question(table: Debating, questioner: int) -> Debating:
    table = table.staged(questioners=(*table.stage.questioners, questioner), yielded=False)
    return table.at("spotlight", MODERATOR_SECONDS if questioner == MODERATOR else RIVAL_SECONDS)


def _choose(table: Debating, seat: int, candidate: int) -> Debating:
    match table.step:
        case "call_speaker":
            table = table.begun().staged(speaker=candidate)
            in_the_spotlight = table.stage.phase == "spotlight"
            return _question(table, MODERATOR) if in_the_spotlight else table.at("speech", SPEECH_SECONDS)
        case "call_questioner":
            return _question(table, candidate)
        case "spinal_tap":
            return table.at("election").staged(tapped=candidate)
        case "casting_vote":
            return _elect(table, candidate)
    table = table.staged(votes=table.stage.votes | {seat: candidate})
    if len(table.stage.votes) < len(_voters(table)):
        return table
    (leader, lead), *_ = Counter(table.stage.votes.values()).most_common()
    return table.at("casting_vote") if lead * 2 == len(table.stage.votes) else _elect(table, leader)


def _elect(table: Debating, elected: int) -> Debating:
    table, debate = table.staged(elected=elected), table.stage
    robot = next(candidate for candidate in CANDIDATES if private_taps.is_robot(table, candidate))
    audience = [
        seat
        for seat in table.seats[max(CANDIDATES) + 1 :]
        if debate.votes[seat] == elected or len({how for who, _, how in debate.reactions if who == seat}) == 2
    ]
    if robot == debate.tapped:
        return table.ended([MODERATOR, elected, *audience], "moderator", "robot_tapped")
    if robot == elected:
        return table.ended([robot, *audience], "robot", "robot_elected")
    return table.ended([robot, elected, *audience], "robot", "robot_escaped")
