"""What is asked of a print kit, and what comes back."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Paper = Literal["a4", "letter"]


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    players: int | None = None
    options: dict[str, Any] = {}
    paper: Paper = "a4"
    ink_saving: bool = False
    two_sided: bool = True
    """Otherwise there are no backs, and no blank pages."""
    parts: Annotated[list[str], Meta(min_length=1, max_length=30)] | None = None
    """Null is the usual ones."""
    ticked: Annotated[dict[str, bool], Meta(max_length=30)] = {}
    """Parts to add to the usual ones, or to leave out. Unlike `parts`, it may name one that this kit lacks."""


class PartInfo(Struct, frozen=True):
    id: str
    title: str
    pages: int
    """0 if it wasn't printed."""


class Printed(Struct, frozen=True):
    pdf: bytes
    pages: int
    samples: dict[str, int]
    """The first page of each kind, counting from 0, by its caption."""
    parts: list[PartInfo]
    players: int
    player_counts: list[int]
    options: dict[str, Any]
    warnings: list[str]
