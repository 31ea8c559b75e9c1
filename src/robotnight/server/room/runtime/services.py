"""What a room needs from the process that it runs in."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from robotnight.server.language_model import RationedModel
from robotnight.server.settings import Settings

T = TypeVar("T")


class Uptime(Protocol):
    woke_at: float
    """When the last long freeze ended."""

    def seconds(self) -> float: ...


class Executor(Protocol):
    async def run(self, function: Callable[[], T]) -> T: ...


class InlineExecutor:
    """Runs work on the rooms' own thread, which costs less than sending it away if it takes only microseconds."""

    async def run(self, function: Callable[[], T]) -> T:
        return function()


class CommitWindow(Protocol):
    async def wait(self, longest: bool = False) -> None: ...


class RoomServices(Protocol):
    settings: Settings
    model: RationedModel

    @property
    def uptime(self) -> Uptime: ...

    @property
    def commit_window(self) -> CommitWindow: ...

    @property
    def workers(self) -> Executor: ...
