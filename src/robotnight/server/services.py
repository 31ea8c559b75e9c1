"""What the rooms of one server process share."""

from sqlalchemy import Engine

from robotnight.server import limits
from robotnight.server.language_model import RationedModel
from robotnight.server.metrics import Metrics
from robotnight.server.settings import Settings
from robotnight.server.uptime import Uptime
from robotnight.server.workers import BackRoom, Workers
from robotnight.storage.store import Store


class Services:
    def __init__(self, engine: Engine, settings: Settings) -> None:
        self.settings, self.metrics = settings, Metrics()
        self.store = Store(engine, self.metrics.committed)
        self.uptime = Uptime()
        self.workers = Workers()
        self.back_room = BackRoom("packs and kits", limits.PAPERWORK_WAITING)
        self.archive = BackRoom("replays", limits.REPLAYS_WAITING)
        self.model = RationedModel(settings.language_model, settings.model_calls_an_hour, self.metrics.model_calls.inc)

    async def close(self) -> None:
        self.uptime.close()
        await self.store.close()
        for workers in (self.workers, self.back_room, self.archive):
            workers.close()
