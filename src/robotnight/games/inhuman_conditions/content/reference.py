"""The cards that anyone may look up."""

from msgspec import Struct

from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.cards import Background, Content


class ModuleEntry(Struct, frozen=True):
    id: str
    title: str
    pitch: str
    easy: bool
    scripted: bool
    """A module is scripted if `sharp` has answers to its questions."""
    deeper: bool


class Reference(Struct, frozen=True):
    modules: list[ModuleEntry]
    backgrounds: list[Background]


def reference(content: Content) -> Reference:
    modules = [ModuleEntry(m.id, m.title, m.pitch, m.easy, m.id in script().modules, m.deeper) for m in content.modules]
    return Reference(modules, content.backgrounds)
