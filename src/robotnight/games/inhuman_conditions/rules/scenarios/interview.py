"""The interview: five minutes, a Final Question, and a stamp."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules import actions, decks, private_taps, talk
from robotnight.games.inhuman_conditions.rules.actions import Action, AskMaze, Stamp
from robotnight.games.inhuman_conditions.rules.cards import Module, Penalty
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.scenarios import catalyzation, findings, hindsight, intake
from robotnight.games.inhuman_conditions.rules.scenarios.findings import Finding
from robotnight.games.inhuman_conditions.rules.scenarios.hindsight import Clue
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import (
    INVESTIGATOR,
    SUSPECT,
    Interviewing,
    Minute,
    Sheet,
)
from robotnight.games.inhuman_conditions.rules.scenarios.scenario import (
    SAMPLE_LINE,
    SKIP_MS,
    Audiences,
    Needs,
    PromptCard,
    Role,
    Scenario,
    prompt_cards,
)
from robotnight.games.inhuman_conditions.rules.table import AnyTable
from robotnight.kernel.chance import Chance
from robotnight.kernel.errors import IllegalAction

Evaluation = Literal["correct", "incorrect", "dead"]

WRONGFUL_STAMP = "wrongful_stamp"
_EVALUATIONS: dict[str, Evaluation] = {
    "certified": "correct",
    "caught": "correct",
    "recycled": "correct",
    WRONGFUL_STAMP: "incorrect",
    "fooled": "incorrect",
    "killed": "dead",
}
_TALKING = ("interview", "final_question", "final_answer")


class Catalyzation(Struct, frozen=True):
    start: str | None
    """This is the Suspect's initial position."""
    minutes: list[Minute]
    minute: int
    expected: str | None
    """These are the five letters, for the Investigator."""


class Skips(Struct, frozen=True):
    earned: int
    """The Suspect's answers have earned this many that are not yet used."""
    length: int


class InterviewView(Struct, frozen=True, tag="interview"):
    discarded: list[Penalty]
    calibrations: int
    question: AskMaze | None
    attempts: list[str]
    first_try: bool | None
    name: str | None
    mark_of_shame: bool
    catalyzation: Catalyzation | None
    stamp: Literal["human", "robot"] | None
    evaluation: Evaluation | None
    handshake: str | None
    """This is how a Robot that got its HUMAN stamp shakes hands."""
    findings: list[Finding]
    """These are the reasons that came with the stamp."""
    clues: list[Clue]
    """These are given once a Human has been stamped ROBOT."""
    skips: Skips | None
    """This is given while the clock runs in a typed interview that allows skipping."""


class Interview(Scenario[Sheet]):
    seats = range(2, 3)
    inducers = ("human", "human", "patient", "violent")

    def set_up(self, table: AnyTable) -> Interviewing:
        return intake.begin(table.but(stage=Sheet()))

    def needs(self, players: int) -> Needs:
        return Needs(modules=1, penalties=3, backgrounds=1)

    def role(self, table: Interviewing, seat: int) -> Role:
        return "investigator" if seat == INVESTIGATOR else "suspect"

    def to_act(self, table: Interviewing) -> list[int]:
        if table.step in intake.STEPS:
            return [intake.waits_for(table)]
        if table.step == "interview":
            return [SUSPECT] if catalyzation.letter_due(table) else []
        return [SUSPECT if table.step == "final_answer" else INVESTIGATOR]

    def moves(self, table: Interviewing, seat: int) -> list[Action]:
        if table.step in intake.STEPS:
            return intake.moves(table, seat)
        own = _suspects_moves(table) if seat == SUSPECT else _investigators_moves(table)
        return [*own, *catalyzation.moves(table, seat)]

    def apply(self, table: Interviewing, seat: int, action: Action) -> Interviewing:
        if table.step in intake.STEPS:
            return intake.apply(table, seat, action)
        match action:
            case actions.FinalQuestion(text):
                table = talk.say_or_speak(table, seat, text, "question")
                return table.at("final_answer").staged(heard_up_to=len(table.lines))
            case actions.Finish(""):
                answered = talk.spoke_since(table, seat, table.stage.heard_up_to)
                if table.typed and talk.has_breath(table, seat) and not answered:
                    raise Errors.no_answer_yet()
                return table.at("verdict")
            case actions.Finish(text):
                return talk.say(table, seat, text).at("verdict")
            case actions.Malfunction():
                return table.at("verdict").but(malfunctioned=frozenset({SUSPECT}))
            case actions.Kill():
                return table.ended([SUSPECT], "robot", "killed")
            case Stamp(verdict, reasons):
                return _certify(table.staged(stamp=verdict, reasons=findings.filed(table, reasons)))
        assert isinstance(action, actions.Letters | actions.Strike | actions.Recycle)
        return catalyzation.apply(table, action)

    def time_up(self, table: Interviewing) -> Interviewing:
        return table.at("final_question")

    def next_event(self, table: Interviewing) -> int | None:
        return catalyzation.minute_ends(table)

    def event(self, table: Interviewing) -> Interviewing:
        return catalyzation.close_minute(table)

    def in_force(self, table: Interviewing, seat: int) -> bool:
        return table.step in _TALKING

    def why_not(self, table: Interviewing, seat: int, action: Action) -> IllegalAction | None:
        if isinstance(action, actions.SkipAhead) and table.step == "interview":
            return Errors.skip_needs_letter() if catalyzation.letter_due(table) else Errors.skip_needs_answer()
        if isinstance(action, Stamp | actions.FinalQuestion | actions.Strike | actions.Recycle):
            return _why_not_investigate(table, action) if seat == INVESTIGATOR else Errors.investigator_only()
        if isinstance(action, actions.Kill | actions.Malfunction | actions.Finish | actions.Letters):
            return _why_not_respond(table, action) if seat == SUSPECT else Errors.suspect_only()
        return None

    def audiences(self, table: Interviewing, seat: int) -> Audiences:
        """Once the answer is finished the Inducer no longer binds, so the Suspect has had their say."""
        return {} if table.step == "verdict" and seat == SUSPECT else {"table": None}

    def prompts(self, table: Interviewing, seat: int | None) -> list[PromptCard]:
        return prompt_cards(table.modules[0]) if table.modules and seat == INVESTIGATOR else []

    def keys(self, table: Interviewing, seat: int | None) -> list[Module]:
        return [*table.modules] if seat == INVESTIGATOR else []

    def has_maze(self, table: Interviewing) -> bool:
        return table.step == "maze" or table.options.continuous_catalyzation

    def may_skip(self, table: Interviewing) -> bool:
        """Each answer earns one skip, so that a Violent Robot has as many answers as it would by voice."""
        answered = not table.typed or _skips_earned(table) > 0
        return table.step == "interview" and answered and not catalyzation.letter_due(table)

    def topic_sealed(self, table: Interviewing) -> Interviewing:
        return table.at("final_question") if table.step == "final_answer" else table

    def view(self, table: Interviewing, seat: int | None) -> InterviewView:
        sheet, reason = table.stage, table.outcome.reason if table.outcome else ""
        solved = bool(sheet.attempts) and sheet.attempts[-1] == intake.right_answer(table)
        skipping = table.options.skip_ahead and table.typed and table.step == "interview"
        return InterviewView(
            discarded=[] if table.step == "penalty" else list(sheet.discarded),
            calibrations=sheet.calibrations,
            question=sheet.question,
            attempts=list(sheet.attempts),
            first_try=(solved and len(sheet.attempts) == 1) if sheet.attempts else None,
            name=None if seat is None and table.options.sealed_files else sheet.name,
            mark_of_shame=table.options.mark_of_shame,
            catalyzation=_catalyzation(table, seat, solved) if table.options.continuous_catalyzation else None,
            stamp=sheet.stamp,
            evaluation=_EVALUATIONS.get(reason),
            handshake=Chance(table.seed, "handshake").choice(table.content.handshakes) if reason == "fooled" else None,
            findings=findings.shown_to(table, seat),
            clues=hindsight.clues(table) if reason == WRONGFUL_STAMP else [],
            skips=Skips(_skips_earned(table), SKIP_MS) if skipping else None,
        )

    def redraw(self, table: Interviewing, seat: int | None, chance: Chance) -> Interviewing:
        if seat == SUSPECT and table.hands:
            return table
        ruled_out = "human" if table.malfunctioned else "violent" if table.step == "verdict" else None
        kind = chance.choice([kind for kind in self.inducers if kind != ruled_out])
        hands = {SUSPECT: (decks.draw_inducer(table.modules[0], kind, chance),)} if table.hands else {}
        return table.but(deal=replace(table.deal, inducer=kind), hands=hands)


def _skips_earned(table: Interviewing) -> int:
    said = (each.line for each in table.lines if each.line.step == "interview" and each.line.kind == "said")
    return sum(line.seat == SUSPECT for line in said) - table.skips


def _catalyzation(table: Interviewing, seat: int | None, solved: bool) -> Catalyzation:
    return Catalyzation(
        start=table.stage.attempts[-1] if solved else None,
        minutes=list(table.stage.minutes),
        minute=table.stage.minute,
        expected=catalyzation.expected(table) if solved and (seat == INVESTIGATOR or table.outcome) else None,
    )


def _investigators_moves(table: Interviewing) -> list[Action]:
    if table.step == "final_question":
        question = table.modules[0].primary[0].questions[0] if table.typed else ""
        return [actions.FinalQuestion(question), Stamp("robot")]
    if table.step == "verdict" and not table.malfunctioned:
        return [Stamp("human"), Stamp("robot")]
    return [Stamp("robot")]


def _suspects_moves(table: Interviewing) -> list[Action]:
    may_kill = table.step in _TALKING and private_taps.obsession_complete(table, SUSPECT)
    kill: list[Action] = [actions.Kill()] if may_kill else []
    if table.step != "final_answer":
        return kill
    if private_taps.is_violent(table, SUSPECT) or private_taps.owes(table, SUSPECT):
        return [*kill, actions.Malfunction()]
    return [actions.Finish(SAMPLE_LINE if table.typed else "")]


def _certify(table: Interviewing) -> Interviewing:
    match table.stage.stamp, private_taps.is_robot(table, SUSPECT):
        case "human", False:
            return table.ended([INVESTIGATOR, SUSPECT], "humans", "certified")
        case "human", True:
            return table.ended([SUSPECT], "robot", "fooled")
        case _, True:
            return table.ended([INVESTIGATOR], "investigator", "caught")
    return table.ended([], None, WRONGFUL_STAMP)


def _why_not_investigate(table: Interviewing, action: Action) -> IllegalAction | None:
    if table.step in intake.STEPS:
        return Errors.not_started()
    match action:
        case _ if table.malfunctioned:
            return Errors.only_robot_stamp()
        case Stamp():
            return Errors.still_answering() if table.step == "final_answer" else Errors.stamp_too_soon()
        case actions.FinalQuestion():
            return Errors.no_final_question()
        case _ if not table.options.continuous_catalyzation:
            return Errors.no_catalyzation()
        case actions.Strike():
            return Errors.no_cause_to_strike()
    return Errors.too_few_strikes()


def _why_not_respond(table: Interviewing, action: Action) -> IllegalAction | None:
    violent, debt = private_taps.is_violent(table, SUSPECT), private_taps.debt(table, SUSPECT)
    match action:
        case actions.Letters() if table.step == "maze":
            return Errors.bad_maze_answer()
        case actions.Letters() if table.step == "interview" and table.options.continuous_catalyzation:
            return Errors.bad_letter()
        case _ if table.step in intake.STEPS:
            return Errors.clock_not_started() if isinstance(action, actions.Kill) else None
        case actions.Kill() if not violent:
            return Errors.not_violent()
        case actions.Kill() if table.malfunctioned:
            return Errors.malfunctioned()
        case actions.Kill() if private_taps.obsession_ends(table, SUSPECT) is None:
            return Errors.too_few_drives()
        case actions.Kill():
            return Errors.kill_too_soon()
        case _ if table.step != "final_answer":
            return None
        case actions.Finish() if violent:
            return Errors.violent_cannot_finish()
        case actions.Finish():
            return Errors.penalty_owed(debt=debt)
        case actions.Malfunction():
            return Errors.nothing_owed()
    return None
