"""Prometheus metrics. No label holds anything that a client chose."""

from collections.abc import Callable
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120)


class Metrics:
    def __init__(self, admitted: Callable[[], int]) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        ours: dict[str, Any] = {"namespace": "llmdialog", "registry": self.registry}
        self.requests = Counter("requests", "HTTP requests.", ["route", "status"], **ours)
        self._seconds = Histogram(
            "turn_seconds", "A turn, with its wait and storage.", ["assistant"], buckets=_BUCKETS, **ours
        )
        self._turns = Counter("turns", "Turns answered, by kind.", ["assistant", "kind"], **ours)
        self._tokens = Counter("tokens", "The model's tokens.", ["assistant", "kind"], **ours)
        self._events = Counter("events", "Events of the turn record.", ["assistant", "event"], **ours)
        self._actions = Counter("actions", "Actions run.", ["assistant", "action"], **ours)
        Gauge("turns_admitted", "Turns in progress or waiting.", **ours).set_function(admitted)

    def count_turn(self, assistant: str, record: dict[str, Any], seconds: float) -> None:
        self._seconds.labels(assistant).observe(seconds)
        self._turns.labels(assistant, "repeated" if record["repeated"] else "new").inc()
        if record["repeated"]:
            return
        self._turns.labels(assistant, "replayed").inc(record["replayed"])
        for kind in ("prompt", "cached", "completion"):
            self._tokens.labels(assistant, kind).inc(record["usage"][f"{kind}_tokens"])
        for event in record["events"]:
            self._events.labels(assistant, event).inc()
        for action in record["actions"]:
            self._actions.labels(assistant, action["name"]).inc()
