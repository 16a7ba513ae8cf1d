"""Wrong booking references, counted by caller. Knowing a reference is what gives access to a booking."""

import threading
import time
from collections import Counter
from collections.abc import Hashable

MOST_WRONG_AN_HOUR = 100


class Guesses:
    def __init__(self) -> None:
        self._wrong: Counter[Hashable] = Counter()
        self._since = time.monotonic()
        self._lock = threading.Lock()

    def spent(self, caller: Hashable) -> bool:
        with self._lock:
            if time.monotonic() - self._since > 3600:
                self._wrong, self._since = Counter(), time.monotonic()
            return self._wrong[caller] >= MOST_WRONG_AN_HOUR

    def add(self, caller: Hashable, wrong: int) -> None:
        if wrong:
            with self._lock:
                self._wrong[caller] += wrong
