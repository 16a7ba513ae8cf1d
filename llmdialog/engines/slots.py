"""Hands out llama.cpp's slots so that each cache key returns to the prefix it left."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Slots:
    """llama.cpp picks by common prefix, so two prompts that open alike keep evicting each other."""

    def __init__(self, count: int) -> None:
        self._idle: dict[int, str | None] = dict.fromkeys(range(count))  # least recently used first
        self._freed = threading.Condition()

    @contextmanager
    def take(self, key: str) -> Iterator[int]:
        with self._freed:
            self._freed.wait_for(lambda: self._idle)
            slot = self._best(key)
            del self._idle[slot]
        try:
            yield slot
        finally:
            with self._freed:
                self._idle[slot] = key
                self._freed.notify()

    def _best(self, key: str) -> int:
        keys = list(self._idle.values())
        if key in keys:
            return next(slot for slot in reversed(self._idle) if self._idle[slot] == key)
        # An unused slot, else one whose prefix another slot also holds, else the stalest.
        return min(self._idle, key=lambda s: (self._idle[s] is not None, keys.count(self._idle[s]) == 1))
