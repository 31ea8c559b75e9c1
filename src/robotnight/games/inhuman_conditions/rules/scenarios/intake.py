"""The Intake Procedure: from the Penalty draft to the start of the clock."""

from itertools import permutations

from robotnight.games.inhuman_conditions.rules import actions, decks, talk
from robotnight.games.inhuman_conditions.rules.actions import Action, AskMaze
from robotnight.games.inhuman_conditions.rules.cards import Module, performed
from robotnight.games.inhuman_conditions.rules.maze import LETTERS, following, task_for
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import (
    INVESTIGATOR,
    MINUTES,
    SUSPECT,
    Interviewing,
)
from robotnight.games.inhuman_conditions.rules.table import Step
from robotnight.kernel.chance import Chance

CALIBRATIONS = 3
MOST_RETAKES = 9
MOST_SWAPS = 4
SAMPLE_NAME = "Citizen Seven"

WAITS_FOR: dict[Step, int] = {
    "module": SUSPECT,
    "maze_question": INVESTIGATOR,
    "maze": SUSPECT,
    "background": SUSPECT,
    "assign_background": INVESTIGATOR,
    "name": SUSPECT,
    "cover": SUSPECT,
    "ready": INVESTIGATOR,
}
STEPS = ("penalty", "calibration", *WAITS_FOR)


def begin(table: Interviewing) -> Interviewing:
    table = decks.start_penalty_draft(table, [INVESTIGATOR, SUSPECT])
    if not table.options.quick_start:
        return table
    penalty, *others = table.penalty_draft
    return table.at("calibration").but(penalty=penalty, penalty_draft=(), drafters=()).staged(discarded=tuple(others))


def waits_for(table: Interviewing) -> int:
    if table.step == "penalty":
        return table.drafters[0]
    if table.step == "calibration":
        performed = not table.typed or talk.spoke_since(table, SUSPECT, table.stage.heard_up_to)
        return INVESTIGATOR if performed else SUSPECT
    return WAITS_FOR[table.step]


def moves(table: Interviewing, seat: int) -> list[Action]:
    sheet = table.stage
    may_swap = table.step == "calibration" and sheet.swaps < MOST_SWAPS
    swaps: list[Action] = [actions.Swap(card.id) for card in sheet.discarded if may_swap]
    if seat != waits_for(table):
        return swaps
    match table.step:
        case "penalty":
            return decks.discards(table, seat)
        case "calibration" if seat == SUSPECT:
            assert table.penalty is not None
            return [actions.Say(performed(table.penalty)), *swaps]
        case "calibration":
            retake = [actions.Calibrate(False)] if table.typed and sheet.retakes < MOST_RETAKES else []
            return [actions.Calibrate(True), *retake, *swaps]
        case "module":
            return [actions.ChooseModule(module.id) for module in decks.modules_in_play(table)]
        case "maze_question":
            return [*_questions(table)]
        case "maze":
            return [actions.Letters(answer) for answer in _answers(table) if answer not in sheet.attempts]
        case "background":
            return decks.background_choices(table, seat)
        case "assign_background":
            return [actions.ChooseBackground(card.id) for card in table.content.backgrounds]
        case "name":
            return [actions.Introduce(SAMPLE_NAME, "It pays the bills." if table.typed else "")]
    return [actions.Proceed()]


def apply(table: Interviewing, seat: int, action: Action) -> Interviewing:
    sheet = table.stage
    match action:
        case actions.Discard(penalty):
            gone = [card for card in table.penalty_draft if card.id == penalty]
            table = decks.discard(table, penalty).staged(discarded=(*sheet.discarded, *gone))
            return table if table.drafters else _asking(table).at("calibration")
        case actions.Calibrate(False):
            return _asking(table).staged(retakes=sheet.retakes + 1)
        case actions.Calibrate():
            table = _asking(table).staged(calibrations=sheet.calibrations + 1)
            return _to_the_module(table) if table.stage.calibrations == CALIBRATIONS else table
        case actions.Swap(penalty):
            discarded = tuple(table.penalty if card.id == penalty else card for card in sheet.discarded)
            table = table.but(penalty=next(card for card in sheet.discarded if card.id == penalty))
            return _asking(table).staged(discarded=discarded, calibrations=0, swaps=sheet.swaps + 1)
        case actions.ChooseModule(module):
            return _with_module(table, decks.module_named(table, module))
        case AskMaze():
            assert table.deal.inducer is not None
            chance = Chance(table.seed, "inducer")
            held = decks.draw_inducer(table.modules[0], table.deal.inducer, chance, table.deal.card)
            return table.at("maze").but(hands={SUSPECT: (held,)}).staged(question=action)
        case actions.Letters(letters):
            table = table.staged(attempts=(*sheet.attempts, letters))
            return _to_the_background(table) if letters == right_answer(table) else table
        case actions.ChooseBackground(background):
            return decks.take_background(table, SUSPECT, background).at("name")
        case actions.Introduce(name, text):
            table = table.staged(name=talk.typed(table, name, "A name", talk.NAME_LENGTH))
            return talk.say_or_speak(table, seat, text).at("cover" if table.typed else "ready")
    if table.step == "cover":
        return table.at("ready")
    return table.begun().at("interview", MINUTES * 60)


def key_of(table: Interviewing) -> str:
    return task_for(table.seed, table.modules[0].id).key


def answer_to(question: AskMaze, key: str) -> str:
    after = following(key, question.letter, len(key) - 1)
    return {"after": after[0], "before": after[-1], "between": after[:2]}[question.asks]


def right_answer(table: Interviewing) -> str:
    assert table.stage.question is not None
    return answer_to(table.stage.question, key_of(table))


def _asking(table: Interviewing) -> Interviewing:
    return table.staged(heard_up_to=len(table.lines))


def _to_the_module(table: Interviewing) -> Interviewing:
    """Under Sealed Files the Suspect always has the say, even in a quick start."""
    choices = decks.modules_in_play(table)
    if len(choices) == 1:
        return _with_module(table, choices[0])
    if table.options.quick_start and not table.options.sealed_files:
        return _with_module(table, decks.deal_modules(table, 1)[0])
    return table.at("module")


def _with_module(table: Interviewing, module: Module) -> Interviewing:
    return table.at("maze_question").but(modules=(module,))


def _questions(table: Interviewing) -> list[AskMaze]:
    first, second, third = Chance(table.seed, "maze questions").shuffled(LETTERS)[:3]
    single = [AskMaze("after", first), AskMaze("before", second)]
    if table.options.continuous_catalyzation:
        return [*single, AskMaze("after", third)]
    return [*single, AskMaze("between", third, following(key_of(table), third, 3)[-1])]


def _answers(table: Interviewing) -> list[str]:
    question = table.stage.question
    assert question is not None
    others = [letter for letter in LETTERS if letter not in (question.letter, question.until)]
    return ["".join(letters) for letters in permutations(others, 2 if question.asks == "between" else 1)]


def _to_the_background(table: Interviewing) -> Interviewing:
    failed, marked = len(table.stage.attempts) > 1, table.options.mark_of_shame
    if table.options.sealed_files or not (failed or marked):
        table = decks.offer_backgrounds(table, [SUSPECT])
        return table if table.background_offers else table.at("name")
    if failed and marked:
        return table.at("assign_background")
    return decks.take_background(table, SUSPECT, decks.background_deck(table)[0].id).at("name")
