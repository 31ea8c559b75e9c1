"""Inhuman Conditions on paper."""

from robotnight.games.inhuman_conditions.kit import cards, sheets
from robotnight.games.inhuman_conditions.kit.cards import OfModule
from robotnight.games.inhuman_conditions.kit.form import FORM, form
from robotnight.games.inhuman_conditions.kit.sheets import KitJob
from robotnight.games.inhuman_conditions.rules.cards import Module, modules_chosen
from robotnight.printing.book import Book
from robotnight.printing.kit import Kit, Part

_FEWEST_FORMS = 4
_MIXED = (0, 6, 9, 1, 2, 7, 10, 3, 4, 11, 8, 5)
"""Each sheet and each column has all kinds of Inducer, or a slip of the printer or the knife would mark one kind."""


def _modules(job: KitJob) -> list[Module]:
    return modules_chosen(job.content, job.options.modules)


def _inducers(book: Book, job: KitJob) -> None:
    held = [OfModule(module, at) for module in _modules(job) for at in _MIXED]
    book.cards("Inducers", cards.INDUCER, held, cards.inducer, cards.inducer_back)


def _prompts(book: Book, job: KitJob) -> None:
    held = [OfModule(module, at) for module in _modules(job) for at in range(cards.INVESTIGATORS_CARDS)]
    book.cards("Prompts", cards.PROMPT, held, cards.prompt, cards.prompt_back)


def _penalties(book: Book, job: KitJob) -> None:
    held = [(card, False) for card in job.content.penalties]
    held += [(job.content.perma_penalty, True)] if job.content.perma_penalty else []
    book.cards("Penalties", cards.PENALTY, held, cards.penalty, cards.penalty_back)


def _backgrounds(book: Book, job: KitJob) -> None:
    held = [(card, False) for card in job.content.backgrounds]
    held += [(job.content.sealed_file, True)] if job.content.sealed_file else []
    book.cards("Backgrounds", cards.BACKGROUND, held, cards.background, cards.background_back)


def _forms(book: Book, job: KitJob) -> None:
    book.cards("Forms", FORM, range(max(_FEWEST_FORMS, job.players + job.players % 2)), form)


def _stamps(book: Book, job: KitJob) -> None:
    words = ["HUMAN", "ROBOT", "MARK OF SHAME"] * 3
    book.cards("Stamp tokens", cards.STAMP, words, cards.stamp, cards.stamp)


def _parts(job: KitJob) -> list[Part]:
    _modules(job)
    return [
        Part("rules", "Rules", sheets.rules),
        Part("advanced", "Advanced rules", sheets.advanced),
        Part("scenarios", "Scenario sheets", sheets.scenarios),
        Part("licence", "Licence", sheets.licence),
        Part("inducers", "Inducers, with their mazes", _inducers),
        Part("prompts", "Prompts, with the keys", _prompts),
        Part("penalties", "Penalties", _penalties),
        Part("backgrounds", "Backgrounds", _backgrounds),
        Part("forms", "Forms", _forms),
        Part("stamps", "Stamp tokens", _stamps),
    ]


_CREDIT = "Adapted from the game by Cory O'Brien and Tommy Maranges · robots.management · CC BY-NC-SA 4.0"
KIT = Kit(_parts, _CREDIT, cards.SLATE, range(2, 21), 2)
