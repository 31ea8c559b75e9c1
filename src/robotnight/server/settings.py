from dataclasses import dataclass

from robotnight.server.language_model import Endpoint


@dataclass(frozen=True)
class Settings:
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    bot_pace: float = 1.0
    """Multiplies the pause before a bot's move."""
    language_model: Endpoint | None = None
    host_grace_seconds: float = 30
    """How long a host may be away before someone who is here gets their powers."""
    idle_seconds: float = 120
    """How long a room stays in memory with nobody in it."""
