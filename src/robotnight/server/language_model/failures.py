"""The ways in which a consultation fails. Each kind has its own remedy."""

from typing import Literal

Fault = Literal["slow", "refused", "nonsense", "spent"]
Field = Literal["max_tokens", "cap", "reasoning_effort", "response_format"]
"""What an endpoint minds in a request. `max_tokens` is that name for the cap, and `cap` is its size."""


class ModelFailed(Exception):
    """The message is for the host's log. It holds no sentence that the endpoint sent, which could quote a secret."""

    def __init__(self, fault: Fault, message: str, *, lasting: bool = False) -> None:
        super().__init__(message)
        self.fault = fault
        self.lasting = lasting
        """Whether the rest of the game would go the same way, as with a wrong key."""


class Unavailable(ModelFailed):
    """The same request may succeed in a moment."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__("refused", message)
        self.retry_after = retry_after


class NotAsked(ModelFailed):
    """No request was made, because the wait that the endpoint asked for is not over."""


class FieldRefused(ModelFailed):
    """The request may succeed in another form. `field` is None if the endpoint didn't say what it minds."""

    def __init__(self, message: str, field: Field | None) -> None:
        super().__init__("refused", message)
        self.field = field


class OutOfTokens(ModelFailed):
    """The model reached the cap before it finished its reply, as one that thinks first does."""

    def __init__(self, message: str) -> None:
        super().__init__("nonsense", message)
