"""What a game tells the press. It registers a `Kit` under the entry point `robotnight.kits`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from robotnight.printing.book import Book

OptionsT = TypeVar("OptionsT")
ContentT = TypeVar("ContentT")


class Job(Struct, Generic[OptionsT, ContentT], frozen=True):
    players: int
    options: OptionsT
    content: ContentT
    """The content includes any packs."""


class Part(NamedTuple):
    id: str
    title: str
    draw: Callable[[Book, Any], None]
    usual: bool = True


class Kit(NamedTuple):
    parts: Callable[[Job[Any, Any]], Sequence[Part]]
    """This returns the parts that a job could have, or raises ValueError if the job makes no sense."""
    credit: str
    """The credit goes at the foot of each page."""
    accent: str
    player_counts: range
    usual_players: int
    usual_options: Mapping[str, Any] = {}
    settle: Callable[[Job[Any, Any], Collection[str]], Any] = lambda job, chosen: job.options
    """This returns the options that will be printed, given the names of those that were chosen."""
