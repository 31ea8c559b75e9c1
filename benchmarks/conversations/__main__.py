"""Typed interviews with the bots of Inhuman Conditions, many at a time: python -m benchmarks.conversations COMMAND.

In the game an Investigator has five minutes to tell whether a Suspect is a Human or a Robot. A Patient Robot has a
secret restriction, and must perform the Penalty after each slip. A Violent Robot has secret drives to work into its
answers. A Human has no rule, and avoids the Penalty. A measurement keeps all that it needs in one FOLDER, and each
command has its own --help.
"""

import argparse
from pathlib import Path

from benchmarks.conversations import as_investigator, as_suspect, figures, replies
from robotnight.games.inhuman_conditions.content.built_in import built_in

_LABELS = """Label every {what} in FOLDER/{name}-labels.json, as {{"ID": "LABEL", ...}}:
  sensible        a person could have given it in reply: it answers what was asked, even briefly, vaguely or with a joke
  other_question  it is a definite answer, but to a question that was not asked
  neither         it dodges, would fit any question at all, repeats the question, or makes no sense"""
_HELP = {
    "modules": "List the modules, which are an interview's topics, with their printed prompts.",
    "ask": """Put questions to a bot Suspect, each as the first of an interview, and write FOLDER/pairs.json.
FILE is [{"module": "kitchen", "question": "..."}, ...]. If it is interrupted, the same command goes on.
"""
    + _LABELS.format(what="reply", name="pairs"),
    "follow": """Put a follow-up to any of the replies in FOLDER/pairs.json, and write FOLDER/triples.json.
FILE is {"ID": "your follow-up", ...}.
"""
    + _LABELS.format(what="second_reply", name="triples"),
    "suspect": """Be the Suspect in many interviews at once, against the bot Investigator, and write FOLDER/stamps.json.
Without FILE it starts them, or shows where they stand. FILE is {"ID": "your answer", ...}, with an answer for every
interview that is going on, or null for silence. Go on until it says that all are over. A Robot's answer may be
{"say": "...", "counts": ["LABEL", ...]}, to own up to what it breaks, serves or performs.""",
    "stall": """Give the bot Investigator fixed answers, whatever it asks, and write FOLDER/stalling.json.
FILE is [["first answer", "second answer", ...], ...], with a list for each interview. A list is used round and round,
and null is silence.""",
    "investigate": """Question many bot Suspects at once, half of them Robots, and write FOLDER/transcripts.json.
Without FILE it starts them, or shows where they stand. FILE is {"ID": "your question", ...}, with a question for every
interview that is going on. Each takes a typist's time off the clock. Go on until it says that all are over.
Nobody is killed or malfunctions, since that would give the card away. A reader of the transcripts writes
FOLDER/verdicts.json, as {"ID": "human" or "robot", ...}, and must not open FOLDER/key.""",
    "report": "Print the figures for the results and labels in some folders.",
}


def _modules(robots: bool) -> str:
    lines = []
    for module in built_in().modules:
        lines.append(f"{module.id}: {module.title}. {module.pitch}")
        lines += [f"  {card.directive}: {' / '.join(card.questions)}" for card in (*module.primary, *module.secondary)]
        if robots:
            lines += [f"  A Patient Robot: {card.restriction.text}" for card in module.patient]
            lines += [f"  A Violent Robot: {card.both_drives}" for card in module.violent]
    return "\n".join(lines)


def _parser() -> argparse.ArgumentParser:
    raw = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser("python -m benchmarks.conversations", description=__doc__, formatter_class=raw)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, text in _HELP.items():
        command = commands.add_parser(name, help=text.partition("\n")[0], description=text, formatter_class=raw)
        if name == "modules":
            command.add_argument("--robots", action="store_true", help="also list the Robot cards that can be dealt")
            continue
        command.add_argument("folder", metavar="FOLDER", type=Path, nargs="+" if name == "report" else None)
        if name != "report":
            command.add_argument(
                "file", metavar="FILE", type=Path, nargs="?" if name in ("suspect", "investigate") else None
            )
        if name not in ("report", "follow"):
            command.add_argument("--seed", type=int, default=0, help="gives other deals")
        if name in ("ask", "follow"):
            command.add_argument("--llm-url", help="question `llm` at this endpoint, and not `sharp`")
            command.add_argument("--llm-model", default="default")
        if name in ("suspect", "investigate"):
            command.add_argument("--count", type=int, default=30 if name == "suspect" else 40, help="interviews")
        if name == "suspect":
            command.add_argument("--card", choices=("human", "patient", "violent"), default="human")
    return parser


def run(given: argparse.Namespace) -> str:
    model = replies.model_at(given.llm_url, given.llm_model) if getattr(given, "llm_url", None) else None
    match given.command:
        case "modules":
            return _modules(given.robots)
        case "ask":
            return replies.ask(given.folder, given.file, given.seed, model)
        case "follow":
            return replies.follow(given.folder, given.file, model)
        case "suspect":
            return as_suspect.play(given.folder, given.file, given.count, given.card, given.seed)
        case "stall":
            return as_suspect.stall(given.folder, given.file, given.seed)
        case "investigate":
            return as_investigator.play(given.folder, given.file, given.count, given.seed)
    return figures.table(given.folder)


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    try:
        print(run(parser.parse_args(arguments)))
    except ValueError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
