"""What a game tells the pack readers. It registers a `PackFormat` under the entry point `robotnight.packs`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeAlias

from robotnight.packs.draft import Draft
from robotnight.packs.grids import GridKind
from robotnight.packs.remarks import Place, Remarks, unreadable
from robotnight.packs.tables import TableKind

__all__ = ["Cells", "Deck", "Draft", "GridKind", "Notes", "PackFormat", "TableKind"]

Cells: TypeAlias = Sequence[Sequence[str | int]]


class Deck(NamedTuple):
    one: str
    many: str
    most: int
    """In all the packs that are in use together."""
    named_by: str | None = None
    """The field that a card's id is made from, if it has one."""
    titled_outside: bool = False
    """Its title may come from a line above it, or from the file's name."""

    def check_count(self, count: int, place: Place) -> None:
        if count > self.most:
            raise unreadable(place, f"A game can take {self.most} {self.many} from packs, and that makes {count}.")


class Notes(NamedTuple):
    """For remarks on one card."""

    draft: Draft
    problems: Remarks
    warnings: Remarks

    def problem(self, about: str, text: str) -> None:
        self.problems.add(self._place(about), text)

    def warn(self, about: str, text: str) -> None:
        self.warnings.add(self._place(about), text)

    def _place(self, about: str) -> Place:
        whole = self.draft.place
        inside = whole._replace(path=f"{whole.path}.{about}") if whole.path and about else whole
        return self.draft.places.get(about, inside)


class PackFormat(ABC):
    decks: ClassVar[Mapping[str, Deck]]
    """By their fields in the game's content."""
    tables: ClassVar[Sequence[TableKind]] = ()
    grid: ClassVar[GridKind | None] = None

    @abstractmethod
    def templates(self) -> Mapping[str, Cells]:
        """A filled example of each kind of sheet."""

    def complete(self, draft: Draft, notes: Notes) -> Any:
        """Its fields, with what they leave unsaid filled in. They have not been checked yet, and may be anything."""
        return draft.fields

    def examine(self, card: Any, notes: Notes) -> Any:
        """The card in its usual spelling. What is wrong with it, or would spoil a game, goes into `notes`."""
        return card

    def examine_together(self, content: Any, notes: Notes) -> None:  # noqa: B027
        """The same for all the cards that a game would have, the built-in ones too."""
