"""The table of figures, from whatever results and labels a folder has."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Literal

from benchmarks.conversations import folder as files
from benchmarks.conversations.as_investigator import Key
from benchmarks.conversations.as_suspect import Stamped
from benchmarks.conversations.replies import Cost, Pair

Row = tuple[str, str]
Label = Literal["sensible", "other_question", "neither"]


def table(folders: Sequence[Path]) -> str:
    rows = [(each.name, *row) for each in folders for part in (_replies, _stamps, _verdicts) for row in part(each)]
    if not rows:
        raise ValueError("There are no results or labels in those folders yet.")
    return "\n".join(f"| {' | '.join(row)} |" for row in [("set", "measure", "result"), ("---",) * 3, *rows])


def _share(found: Sequence[bool]) -> str:
    return f"{sum(found) / len(found):.0%} ({sum(found)} of {len(found)})"


def _replies(folder: Path) -> Iterator[Row]:
    for what, rows, costs_in in (("questions", "pairs", "costs"), ("follow-ups", "triples", "follow-up-costs")):
        if not (folder / f"{rows}.json").exists() or not (costs := files.read(folder / f"{costs_in}.json", list[Cost])):
            continue
        what, covered = f"`{costs[0].bot}`: {what}", {cost.id for cost in costs if cost.covered}
        if (path := folder / f"{rows}-labels.json").exists():
            labels = files.read(path, dict[str, Label])
            files.check_ids(path, labels, [pair.id for pair in files.read(folder / f"{rows}.json", list[Pair])])
            for label, told in (
                ("sensible", "answered sensibly"),
                ("other_question", "given another question's answer"),
            ):
                yield f"{what} {told}", _share([each == label and key not in covered for key, each in labels.items()])
        if costs[0].bot == "llm":
            yield f"{what} with no usable reply, which count as unanswered", _share([each.covered for each in costs])
        else:
            times = [cost.cpu_ms for cost in costs]
            yield f"{what}, CPU for a reply", f"median {median(times):.1f} ms, most {max(times):.1f} ms"


def _stamps(folder: Path) -> Iterator[Row]:
    if (path := folder / "stalling.json").exists():
        yield (
            "nonsense or stalling certified",
            _share([each.outcome == "certified" for each in files.read(path, list[Stamped])]),
        )
    stamps = files.read(path, list[Stamped]) if (path := folder / "stamps.json").exists() else []
    for kind in dict.fromkeys(each.card for each in stamps):
        wanted = "certified" if kind == "human" else "caught"
        yield (
            f"{kind.title()} Suspects {wanted}",
            _share([each.outcome == wanted for each in stamps if each.card == kind]),
        )


def _verdicts(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("verdicts*.json")):
        cards = {each.id: each.card for each in files.read(folder / "key" / "cards.json", list[Key])}
        verdicts = files.read(path, dict[str, Literal["human", "robot"]])
        files.check_ids(path, verdicts, cards)
        right = {key: (verdicts[key] == "human") == (card == "human") for key, card in cards.items()}
        yield f"transcripts named rightly ({path.name})", _share(list(right.values()))
        for kind in sorted(set(cards.values())):
            yield f"of which {kind.title()}", _share([right[key] for key, card in cards.items() if card == kind])
