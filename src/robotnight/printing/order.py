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
    """A one-sided kit has no backs, and no blank pages."""
    parts: Annotated[list[str], Meta(min_length=1, max_length=30)] | None = None
    """Null asks for the usual parts."""
    ticked: Annotated[dict[str, bool], Meta(max_length=30)] = {}
    """This adds parts to the usual ones, or leaves them out. Unlike `parts`, it may name one that this kit lacks."""


class PartInfo(Struct, frozen=True):
    id: str
    title: str
    pages: int
    """A part that wasn't printed has 0 pages."""


class Printed(Struct, frozen=True):
    pdf: bytes
    pages: int
    samples: dict[str, int]
    """Each caption maps to the first page that has it, counting from 0."""
    parts: list[PartInfo]
    players: int
    player_counts: list[int]
    options: dict[str, Any]
    warnings: list[str]
