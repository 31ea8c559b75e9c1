"""What Prometheus is told. No label names a room or a player."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self._registry = to = CollectorRegistry()
        ProcessCollector(registry=to)
        self.rooms = Gauge("robotnight_rooms", "Rooms in memory.", registry=to)
        self.sockets = Gauge("robotnight_sockets", "Open WebSockets.", registry=to)
        self.storage_up = Gauge("robotnight_storage_up", "1 if the last test write was stored.", registry=to)
        self.refusals = Counter("robotnight_refusals", "Refused frames and requests.", ["code"], registry=to)
        self.model_calls = Counter("robotnight_model_calls", "Calls to the language model.", registry=to)
        self.loop_delay = Histogram(
            "robotnight_loop_delay_seconds", "How late a timer fires.", registry=to, buckets=_SECONDS
        )
        self._writes = Counter("robotnight_writes", "Writes asked of the database.", registry=to)
        self._failures = Counter("robotnight_failed_writes", "Writes that were not stored.", registry=to)
        self._commits = Histogram(
            "robotnight_commit_seconds",
            "How long a group of writes takes to reach the disk.",
            registry=to,
            buckets=_SECONDS,
        )

    def committed(self, writes: int, failures: int, seconds: float) -> None:
        self._writes.inc(writes)
        self._commits.observe(seconds)
        if failures:
            self._failures.inc(failures)

    def text(self) -> bytes:
        return generate_latest(self._registry)
