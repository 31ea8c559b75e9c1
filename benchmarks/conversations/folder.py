"""The folder of one measurement. Its JSON files are the record, and its pickles only carry interviews between calls."""

import json
import pickle
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from benchmarks.conversations.sitting import Sitting
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.kernel.text import one_line

T = TypeVar("T")


def read(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}.") from None
    except msgspec.DecodeError as error:
        raise ValueError(f"{path}: {error}") from None


def write(path: Path, rows: list[Any]) -> None:
    """Writes a row to a line, which keeps the file small and easy to read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (json.dumps(msgspec.to_builtins(row), ensure_ascii=False) for row in rows)
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


def save(folder: Path, name: str, sittings: dict[str, Sitting]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.pickle").write_bytes(pickle.dumps(sittings))


def has(folder: Path, name: str) -> bool:
    return (folder / f"{name}.pickle").exists()


def load(folder: Path, name: str) -> dict[str, Sitting]:
    if not has(folder, name):
        raise ValueError(f"{folder} has no interviews yet. Start them with `{name}`, as --help says.")
    sittings: dict[str, Sitting] = pickle.loads((folder / f"{name}.pickle").read_bytes())
    return sittings


def typed(text: str, place: str) -> str:
    return one_line(text, f"The line for {place}", LINE_LENGTH)


def check_ids(path: Path, given: Collection[str], wanted: Collection[str], whole: bool = True) -> None:
    if unknown := [each for each in given if each not in wanted]:
        raise ValueError(f"{path}: nothing is wanted for {', '.join(unknown)}. Nothing was done.")
    if whole and (missing := [each for each in wanted if each not in given]):
        raise ValueError(f"{path}: there is nothing for {', '.join(missing)}. Nothing was done.")


def module_ids() -> list[str]:
    return [module.id for module in built_in().modules]
