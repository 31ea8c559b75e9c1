"""How long a print kit takes, as usual and at the limits of packs: `python -m benchmarks.kits`.

Each case runs `robotnight print` afresh, so its seconds include starting Python and reading the pack.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from robotnight.games.inhuman_conditions.content.pack_format import Cards
from robotnight.games.inhuman_conditions.rules import cards as inhuman
from robotnight.games.sneak_in_the_grass.content.pack_format import Levels
from robotnight.games.sneak_in_the_grass.rules import levels as sneak
from robotnight.games.sneak_in_the_grass.rules import options as lawn
from robotnight.games.sneak_in_the_grass.rules.board import GRASS, OPEN, WALL
from robotnight.games.undercover.content.pack_format import MOST_WHOLE_NUMBERS, CardsAndGardens
from robotnight.games.undercover.rules import cards as undercover
from robotnight.kernel.cards import LONGEST_TITLE

Writer = Callable[[int], str]
"""Gives a new text of so many characters."""
Decks = dict[str, Any]


def writer(alphabet: str) -> Writer:
    """Where the alphabet has a space, so has the text."""
    dice = random.Random(0)
    letters = alphabet.replace(" ", "")

    def text(length: int) -> str:
        drawn = "".join(dice.choices(alphabet, k=length))
        return re.sub("^ | $|(?<= ) ", lambda _: dice.choice(letters), drawn)

    return text


def longest_interviews(text: Writer, modules: int, penalties: int, backgrounds: int) -> Decks:
    def line() -> str:
        return text(inhuman.LONGEST_TEXT)

    def card(**fields: object) -> Decks:
        return {"title": text(inhuman.LONGEST_TITLE), "text": line(), **fields}

    def rule(**fields: object) -> Decks:
        return {"text": line(), "example": line(), "counterexample": line(), **fields}

    def module(number: int) -> Decks:
        prompts = [{"directive": line(), "questions": [line(), line()]} for _ in range(6)]
        return {
            "id": f"module-{number}",
            "title": text(inhuman.LONGEST_TITLE),
            "pitch": line(),
            "cover": line(),
            "primary": prompts[:3],
            "secondary": prompts[3:],
            "patient": [card(type="patient", restriction=rule()) for _ in range(3)],
            "violent": [card(type="violent", drives=[rule(times=inhuman.MOST_TIMES), rule()]) for _ in range(3)],
            "human": [card(type="human", tallies=["Nods", "Blinks"]) for _ in range(6)],
        }

    return {
        "modules": [module(number) for number in range(modules)],
        "penalties": [rule(id=f"penalty-{number}") for number in range(penalties)],
        "backgrounds": [{"id": f"life-{n}", "text": text(inhuman.LONGEST_TITLE)} for n in range(backgrounds)],
    }


def longest_robot_cards(text: Writer, cards: int) -> Decks:
    move = " + ".join(["(n mod 2)"] * 5)
    turn = "; ".join(f"{('left', 'right')[n % 2]} on {n} or {n + 10}" for n in range(5))
    fields = {"move": move, "wait": undercover.LONGEST_WAIT, "turn": turn}
    return {"cards": [{"id": f"card-{n}", "title": text(LONGEST_TITLE), **fields} for n in range(cards)]}


def square_garden(text: Writer, side: int, numbers: range, whole: bool = False) -> Decks:
    dice = random.Random(0)
    rows = [dice.choices(numbers, k=side) for _ in range(side)]
    return {"gardens": [{"id": "square", "title": text(LONGEST_TITLE), "rows": rows, "whole": whole}]}


def largest_levels(text: Writer, levels: int) -> Decks:
    dice, side = random.Random(0), lawn.MOST_SIDE

    def level(number: int) -> Decks:
        board = ["".join(dice.choices((OPEN, GRASS, WALL), (4, 1, 1), k=side)) for _ in range(side)]
        free = [(x, y) for y in range(side) for x in range(side) if board[y][x] == OPEN]
        warhead, *spots = dice.sample(free, 1 + lawn.MOST_PLAYERS + lawn.MOST_ROBOTS_IN_A_LEVEL)
        starts = [{"at": at, "facing": dice.choice(("north", "east", "south", "west"))} for at in spots]
        robots = [{**start, "pattern": dice.randint(1, 6)} for start in starts[lawn.MOST_PLAYERS :]]
        deal = {"board": board, "warhead": warhead, "players": starts[: lawn.MOST_PLAYERS], "robots": robots}
        names = {"id": f"level-{number}", "title": text(LONGEST_TITLE), "trick": text(sneak.LONGEST_TRICK)}
        return {**names, "deal": deal}

    return {"levels": [level(number) for number in range(levels)]}


def wordiest_faces() -> Decks:
    colours = {"type": "colour", "colours": ["red", "yellow", "green"]}
    shapes = {"type": "shape", "shapes": ["circle", "triangle", "pentagon", "hexagon"]}
    answers = [[{**colours, "negated": a}, {**shapes, "negated": b}] for a in (False, True) for b in (False, True)]
    return {"faces": [{"helper": number, "asks": "facts", "answers": answers} for number in range(1, 21)]}


class Case(NamedTuple):
    name: str
    command: str
    packs: tuple[Decks, ...] = ()


def cases() -> list[Case]:
    text = writer("etaoinshrdlucmw   ")
    interviews = longest_interviews(text, *(Cards.decks[deck].most for deck in ("modules", "penalties", "backgrounds")))
    cards = longest_robot_cards(text, CardsAndGardens.decks["cards"].most)
    striding = {"cards": [{**card, "move": "11 * n"} for card in cards["cards"]]}
    side, sixty = undercover.MOST_SIDE, "undercover --players 60 --option mode=stealth-competitive"
    largest = square_garden(text, side, range(undercover.HIGHEST_NUMBER + 1))
    whole = square_garden(text, side, range(MOST_WHOLE_NUMBERS), whole=True)
    return [
        Case("usual", "runaway-robot"),
        Case("20 wordy faces", "runaway-robot", (wordiest_faces(),)),
        Case("usual", "inhuman-conditions"),
        Case(
            "full decks of the longest text",
            "inhuman-conditions --players 20",
            ({"modules": interviews.pop("modules")}, interviews),
        ),
        Case("usual", "undercover"),
        Case("60 in Stealth", sixty),
        Case("60, 100 cards, 60 by 60 tiles", sixty, (cards, largest)),
        Case("the same, with long moves", sixty, (striding, largest)),
        Case("the same, read whole", sixty, (cards, whole)),
        Case("961 number tiles", "undercover --part tiles", (square_garden(text, 31, range(10)),)),
        Case("usual", "sneak-in-the-grass"),
        Case(
            "50 levels, 20 by 20, 40 mowers", "sneak-in-the-grass", (largest_levels(text, Levels.decks["levels"].most),)
        ),
    ]


def measure(case: Case, folder: Path) -> str:
    out = folder / "kit.pdf"
    command = [sys.executable, "-m", "robotnight", "print", *case.command.split(), "--out", str(out)]
    for number, decks in enumerate(case.packs):
        (file := folder / f"pack-{number}.json").write_bytes(msgspec.json.encode(decks))
        command += ["--pack", str(file)]
    before, began = os.times(), time.perf_counter()
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    wall, after = time.perf_counter() - began, os.times()
    if not (pages := re.search(r"(\d+) pages", ran.stdout)):
        sys.exit(ran.stderr)
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    size = out.stat().st_size / 1000
    return f"{case.command.split()[0]:19} {case.name:31} {pages[1]:>5} {size:6.0f} {cpu:6.2f} {wall:6.2f}"


def main() -> None:
    print(f"{'game':19} {'kit':31} {'pages':>5} {'kB':>6} {'CPU s':>6} {'wall s':>6}")
    with tempfile.TemporaryDirectory() as folder:
        for case in cases():
            print(measure(case, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
