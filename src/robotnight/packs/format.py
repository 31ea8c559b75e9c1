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
    """The packs that are in use together may have this many cards."""
    named_by: str | None = None
    """A card's id is made from this field, if the deck has ids."""
    titled_outside: bool = False
    """A card's title may come from a line above it, or from the file's name."""

    def check_count(self, count: int, place: Place) -> None:
        if count > self.most:
            raise unreadable(place, f"A game can take {self.most} {self.many} from packs, and that makes {count}.")


class Notes(NamedTuple):
    """A game notes one card's problems and warnings here, and each is given its place in the file."""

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
    """The keys are fields of the game's content."""
    tables: ClassVar[Sequence[TableKind]] = ()
    grid: ClassVar[GridKind | None] = None

    @abstractmethod
    def templates(self) -> Mapping[str, Cells]:
        """Returns a filled example of each kind of sheet."""

    def complete(self, draft: Draft, notes: Notes) -> Any:
        """Returns the draft's fields, with what they leave unsaid filled in. Unchecked, they may be anything."""
        return draft.fields

    def examine(self, card: Any, notes: Notes) -> Any:
        """Returns the card in its usual spelling. What is wrong with it, or would spoil a game, goes into `notes`."""
        return card

    def examine_together(self, content: Any, notes: Notes) -> None:  # noqa: B027
        """Notes what is wrong with the whole set of cards that a game would have, the built-in ones included."""
