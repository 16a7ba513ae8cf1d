"""A bounded queue in front of the threads that take turns."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import TypeVar
from weakref import WeakValueDictionary

from llmdialog.server.errors import ApiError

Result = TypeVar("Result")


class Admission:
    """It is used only from the event loop."""

    def __init__(self, workers: int, max_queue: int) -> None:
        self.admitted = 0
        self._most = workers + max_queue
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="turn")
        self._free = asyncio.Semaphore(workers)
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(
        self, work: Callable[[], Result], *, line: str | None, abandoned: Callable[[], Awaitable[bool]]
    ) -> Result:
        """Work in the same `line` is done in order of arrival, and waits without holding a thread."""
        if self.admitted >= self._most:
            raise ApiError(429, "queue_full", "Too many turns are waiting. Try again shortly.")
        self.admitted += 1
        try:
            in_line = self._lines.setdefault(line, asyncio.Lock()) if line else None
            waits = self._free.locked() or bool(in_line and in_line.locked())
            async with in_line or nullcontext(), self._free:
                if waits and await abandoned():
                    raise ApiError(408, "request_abandoned", "The client left before its turn began.")
                return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self.admitted -= 1

    def close(self) -> None:
        self._threads.shutdown()
