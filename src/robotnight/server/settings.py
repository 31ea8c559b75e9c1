from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from typing import Literal
from urllib.parse import unquote, urlsplit

from robotnight.server.language_model import Endpoint
from robotnight.server.limits import RoomLimits

Networks = tuple[IPv4Network | IPv6Network, ...]


@dataclass(frozen=True)
class Settings:
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    bot_pace: float = 1.0
    """Multiplies the pause before a bot's move."""
    language_model: Endpoint | None = None
    model_calls_an_hour: int = 3000
    room_password: str | None = field(default=None, repr=False)
    trusted_proxies: Networks = ()
    metrics_from: Networks = ()
    """Besides this computer."""
    max_rooms: int = 5000
    max_sockets: int = 20_000
    room_limits: RoomLimits = field(default_factory=RoomLimits)
    transport: Literal["tuned", "asgi"] = "tuned"
    keep_days: int = 365
    """How long a room is kept after its last change. 0 is for ever."""
    host_grace_seconds: float = 30
    """How long a host may be away before someone who is here gets their powers."""
    idle_seconds: float = 120
    """How long a room stays in memory with nobody in it."""
    pulse_seconds: float = 2
    """How often the database is checked while any room is in memory."""
    sweep_seconds: float = 3600
    """How often old rooms are looked for."""

    @property
    def sub_path(self) -> str:
        return unquote(urlsplit(self.public_url or "").path)
