"""Every kind of card."""

from typing import NamedTuple

from robotnight.games.inhuman_conditions.kit.mazes import draw_key, draw_maze, key_of, maze_of
from robotnight.games.inhuman_conditions.rules.cards import (
    Background,
    Human,
    Inducer,
    Module,
    Patient,
    Penalty,
    Prompt,
    Rule,
)
from robotnight.games.inhuman_conditions.rules.private_taps import DRIVES_NEEDED
from robotnight.kernel.text import as_sentence
from robotnight.printing.backs import card_back
from robotnight.printing.box import Box
from robotnight.printing.pen import Pen
from robotnight.printing.prose import PAPER, SOFT_INK, Block, Text

SLATE, RED, GREEN, BLUE, OCHRE = "#23566b", "#a8221a", "#17683f", "#2148b8", "#7a5a12"
_PALE = {SLATE: "#dde8ec", RED: "#f6dedb", GREEN: "#dcefe2", BLUE: "#dbe3fa", OCHRE: "#f7edcb"}
_DEEPER = " Deeper: it asks how you think and feel, so agree on it first."
INDUCER, PROMPT, PENALTY, BACKGROUND, STAMP = (94.0, 84.0), (94.0, 63.0), (62.0, 63.0), (62.0, 42.0), (62.0, 31.0)


class OfModule(NamedTuple):
    module: Module
    place: int
    """This is the card's place among the module's Inducers, or among the Investigator's cards."""


def _frame(pen: Pen, box: Box, left: str, right: str, colour: str) -> Box:
    pen.rect(inner := box.inset(3), line=colour, weight=0.4)
    band, body = inner.split_top(6)
    pen.rect(band, colour)
    first, second = band.inset(2, 0.5).columns((2, 5), gap=2) if right else (band.inset(2, 0.5),) * 2
    pen.label(first, left.upper(), 9, "typed", PAPER, "left")
    pen.label(second, right, 8, "bold", PAPER, "right")
    return body.inset(2.5, 2)


def _examples(rule: Rule | Penalty, size: float, leads: tuple[str, str] = ("Counts:", "Doesn't:")) -> list[Block]:
    given = dict(zip(leads, (rule.example, rule.counterexample), strict=True))
    return [Text(line, size, colour=SOFT_INK, lead=lead, gap=0.15) for lead, line in given.items() if line]


def inducer(pen: Pen, box: Box, card: OfModule) -> None:
    """All Inducers have one frame and one colour, so that a glimpse of an edge tells nothing."""
    module, place = card
    deck: list[Inducer] = [*module.human, *module.patient, *module.violent]
    held = deck[place]
    body = _frame(pen, box, "Inducer", module.title, SLATE)
    kind = "You are Human" if isinstance(held, Human) else f"You are a {type(held).__name__} Robot"
    opening = [Text(kind.upper(), 12, "typed"), Text(held.text, 8.5, lead=as_sentence(held.title), gap=0.3)]
    if isinstance(held, Human):
        words, maze = body.split_left(body.width - 55, gap=2)
        advice = Text("Follow the arrow round the one loop, for the order of the letters.", 8.5, colour=SOFT_INK)
        pen.write(words, [*opening, advice], "middle")
        draw_maze(pen, Box.around(maze.centre, maze.width, maze.width), maze_of(module.id, place), RED)
        return
    foot, words = body.split_bottom(21, gap=1)
    ring, duty = foot.split_left(22, gap=2)
    draw_key(pen, ring, key_of(module.id), RED)
    if isinstance(held, Patient):
        rules = [Text(held.restriction.text, 13, "bold"), *_examples(held.restriction, 9, ("A slip:", "Safe:"))]
        how = "Each time that you slip, perform the Penalty once, afterwards."
    else:
        rules = []
        for drive in held.drives:
            rules += [Text(drive.text, 9.5, "bold", lead="☐" * drive.times), *_examples(drive, 7.5)]
        rules.append(Text("Perform the Penalty twice.", 9.5, "bold", lead="☐☐"))
        how = f"Complete {DRIVES_NEEDED} of the 3, wait ten seconds, and slap the table."
    pen.write(words, [*opening, *rules])
    pen.write(
        duty, [Text(how, 9, "bold"), Text("This ring is the maze's answer. Pretend to work it out.", 8.5)], "middle"
    )


def inducer_back(pen: Pen, box: Box, card: OfModule) -> None:
    _back(pen, box, "Inducer", card.module.title, SLATE)


def _back(pen: Pen, box: Box, kind: str, title: str, colour: str) -> None:
    words = [Text(kind.upper(), 10 if title else 13, "typed", colour, "centre")]
    card_back(pen, box, words + [Text(title, 14, "bold", align="centre")] * bool(title), colour, _PALE[colour])


INVESTIGATORS_CARDS = 8
"""They are the cover, six prompts, and a list of the Robots."""


def prompt(pen: Pen, box: Box, card: OfModule) -> None:
    module, place = card
    prompts = [*module.primary, *module.secondary]
    if place == 0:
        words, ring = (body := _frame(pen, box, "Cover sheet", module.title, SLATE)).split_left(body.width - 26, gap=2)
        pitch = module.pitch + " Best for a first game." * module.easy + _DEEPER * module.deeper
        pen.write(words, [Text(pitch, 8, colour=SOFT_INK), Text(module.cover, 9.5, lead="Read aloud:")], "middle")
        pen.label(ring.split_top(8)[0], "KEY", 9, "typed", RED)
        draw_key(pen, ring.inset(0, 10), key_of(module.id), RED)
    elif place <= len(prompts):
        _prompt(pen, box, module, prompts[place - 1], place <= len(module.primary))
    else:
        patient = [Text(each.restriction.text, 8, lead="Patient:", gap=0.25) for each in module.patient]
        violent = [Text(each.both_drives, 8, lead="Violent:", gap=0.25) for each in module.violent]
        pen.write(_frame(pen, box, "Known faults", module.title, SLATE), [*patient, *violent], "middle")


def _prompt(pen: Pen, box: Box, module: Module, card: Prompt, primary: bool) -> None:
    body = _frame(pen, box, "Primary" if primary else "Secondary", module.title, SLATE if primary else OCHRE)
    questions = [Text(question, 10.5, lead=f"{letter}.") for letter, question in zip("AB", card.questions, strict=True)]
    pen.write(body, [Text(card.directive, 13, "bold"), *questions], "middle")


def prompt_back(pen: Pen, box: Box, card: OfModule) -> None:
    _back(pen, box, "Investigator", card.module.title, OCHRE)


def penalty(pen: Pen, box: Box, card: tuple[Penalty, bool]) -> None:
    held, permanent = card
    body = _frame(pen, box, "Perma-Penalty" if permanent else "Penalty", "", BLUE if permanent else RED)
    pen.write(body, [Text(held.text, 12, "bold"), *_examples(held, 8.5)], "middle")


def penalty_back(pen: Pen, box: Box, card: tuple[Penalty, bool]) -> None:
    _back(pen, box, "Perma-Penalty" if card[1] else "Penalty", "", BLUE if card[1] else RED)


def background(pen: Pen, box: Box, card: tuple[Background, bool]) -> None:
    held, sealed = card
    body = _frame(pen, box, "Sealed file" if sealed else "Background", "", BLUE if sealed else GREEN)
    pen.write(body, [Text(held.text, 13, "bold", align="centre")], "middle")


def background_back(pen: Pen, box: Box, card: tuple[Background, bool]) -> None:
    _back(pen, box, "Sealed file" if card[1] else "Background", "", BLUE if card[1] else GREEN)


def stamp(pen: Pen, box: Box, words: str) -> None:
    colour = {"HUMAN": GREEN, "ROBOT": RED}.get(words, OCHRE)
    with pen.at(box.centre, -4):
        face = Box.around((0, 0), box.width - 9, box.height - 10)
        pen.rect(face, line=colour, weight=1.2, radius=2)
        pen.rect(face.inset(1.6), line=colour, weight=0.3, radius=1)
        pen.label(face.inset(4, 3), words, 38, "typed", colour)
