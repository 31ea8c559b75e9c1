"""Single questions to a bot Suspect, and a follow-up to each."""

import asyncio
import copy
import os
from pathlib import Path

from msgspec import Struct

from benchmarks.conversations import folder as files
from benchmarks.conversations.sitting import GAME, Model, Sitting
from robotnight import bot
from robotnight.games.inhuman_conditions.bots.llm import LanguageModelBot
from robotnight.games.inhuman_conditions.rules.cards import Kind
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import SUSPECT
from robotnight.kernel.bots import Consultation
from robotnight.kernel.chance import seed_bytes
from robotnight.server import limits
from robotnight.server.language_model import Endpoint, ModelFailed, RationedModel

_KINDS: tuple[Kind, ...] = ("human", "patient", "human", "violent")
_UNRATIONED, _SECONDS = 1_000_000, 1800


class Question(Struct):
    module: str
    question: str


class Pair(Struct, omit_defaults=True):
    id: str
    module: str
    background: str
    question: str
    reply: str
    follow_up: str = ""
    second_reply: str = ""


class Cost(Struct):
    id: str
    bot: str
    cpu_ms: float
    covered: bool


def model_at(url: str, name: str) -> Model:
    """Asks as the server does, but waits far longer."""
    endpoint = Endpoint(url, name, os.environ.get("ROBOTNIGHT_LLM_KEY"), _SECONDS)
    rationed = RationedModel(endpoint, _UNRATIONED, lambda: None)

    def reply(consultation: Consultation) -> object:
        try:
            return asyncio.run(rationed.consult(consultation, limits.an_hour(_UNRATIONED)))
        except ModelFailed as failure:
            if failure.fault == "nonsense":
                raise ValueError(str(failure)) from None
            raise SystemExit(f"The model failed ({failure}). The same command will go on from here.") from None

    return reply


def ask(folder: Path, path: Path, seed: int, model: Model | None) -> str:
    """Each question opens an interview of its own. A module has one deal, so that a model can cache its briefing."""
    questions, modules = files.read(path, list[Question]), files.module_ids()
    for number, each in enumerate(questions, 1):
        files.check_ids(path, [each.module], modules, whole=False)
        each.question = files.typed(each.question, f"question {number}")
    resumed = files.has(folder, "ask")
    sittings = files.load(folder, "ask") if resumed else {}
    pairs = files.read(folder / "pairs.json", list[Pair]) if resumed else []
    costs = files.read(folder / "costs.json", list[Cost]) if resumed else []
    waiting = sorted(enumerate(questions, 1), key=lambda each: each[1].module)
    if [pair.question for pair in pairs] != [each.question for _, each in waiting[: len(pairs)]]:
        raise ValueError(f"{folder} has the replies to other questions. Name a new folder.")
    deals: dict[str, Sitting] = {}
    try:
        for number, each in waiting[len(pairs) :]:
            if each.module not in deals:
                at = seed * len(modules) + modules.index(each.module)
                deals[each.module] = Sitting(each.module, _KINDS[at % len(_KINDS)], at, SUSPECT)
            sitting = copy.deepcopy(deals[each.module])
            sitting.bot = LanguageModelBot(seed_bytes(number)) if model else bot(GAME, "sharp", 1000 * seed + number)
            sitting.take_time_over(each.question)
            reply, background = sitting.ask(each.question, model), sitting.view.people[SUSPECT].background
            sittings[str(number)] = sitting
            pairs.append(Pair(str(number), each.module, background.text if background else "", each.question, reply))
            costs.append(Cost(str(number), "llm" if model else "sharp", round(sitting.cpu_ms, 1), sitting.covered))
            if model:
                print(f"{len(pairs)} of {len(questions)}: {each.question} -> {reply}", flush=True)
    finally:
        files.save(folder, "ask", sittings)
        files.write(folder / "pairs.json", pairs)
        files.write(folder / "costs.json", costs)
    return f"{len(pairs)} questions and their replies are in {folder / 'pairs.json'}."


def follow(folder: Path, path: Path, model: Model | None) -> str:
    sittings, follow_ups = files.load(folder, "ask"), files.read(path, dict[str, str])
    files.check_ids(path, follow_ups, sittings, whole=False)
    follow_ups = {key: files.typed(text, key) for key, text in follow_ups.items()}
    if any(isinstance(each.bot, LanguageModelBot) != bool(model) for each in sittings.values()):
        raise ValueError("Give --llm-url and --llm-model to both `ask` and `follow`, or to neither.")
    triples, costs = [pair for pair in files.read(folder / "pairs.json", list[Pair]) if pair.id in follow_ups], []
    for triple in triples:
        sitting, triple.follow_up = sittings[triple.id], follow_ups[triple.id]
        sitting.take_time_over(triple.follow_up)
        triple.second_reply = sitting.ask(triple.follow_up, model)
        costs.append(Cost(triple.id, "llm" if model else "sharp", round(sitting.cpu_ms, 1), sitting.covered))
    files.write(folder / "triples.json", triples)
    files.write(folder / "follow-up-costs.json", costs)
    return f"{len(triples)} follow-ups and their replies are in {folder / 'triples.json'}."
