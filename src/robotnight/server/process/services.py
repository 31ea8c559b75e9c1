"""What the rooms of one server process share."""

from sqlalchemy import Engine

from robotnight.server import limits
from robotnight.server.language_model import RationedModel
from robotnight.server.process.commit_window import CommitWindow
from robotnight.server.process.metrics import Metrics
from robotnight.server.process.tunnel import Tunnel
from robotnight.server.process.uptime import Uptime
from robotnight.server.process.workers import BackgroundPool, Workers
from robotnight.server.settings import Settings
from robotnight.storage.store import Store


class Services:
    def __init__(self, engine: Engine, settings: Settings) -> None:
        self.settings, self.metrics = settings, Metrics()
        self.store = Store(engine, self.metrics.committed)
        self.uptime, self.commit_window = Uptime(), CommitWindow()
        self.workers = Workers()
        self.pack_pool = BackgroundPool("packs and kits", limits.PACK_JOBS_WAITING)
        self.replay_pool = BackgroundPool("replays", limits.REPLAYS_WAITING)
        self.model = RationedModel(settings.language_model, settings.model_calls_an_hour, self.metrics.model_calls.inc)
        behind_a_proxy = settings.public_url or settings.trusted_proxies
        self.tunnel = None if behind_a_proxy else Tunnel(settings.host, settings.port)

    async def close(self) -> None:
        if self.tunnel:
            await self.tunnel.stop()
        self.uptime.close()
        await self.store.close()
        for workers in (self.workers, self.pack_pool, self.replay_pool):
            workers.close()
