"""Stands between one setting and the engine: it times the calls, and keeps caches and random draws apart."""

import secrets
import threading
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from time import perf_counter

from llmdialog.engines import Completion, Decoding, Engine, Request
from llmdialog.errors import EngineError
from llmdialog.evaluation.bench.setting import Setting
from llmdialog.evaluation.bench.trial import Counts, Trial

_WARM_UP_TOKENS = 8
_POLL_SECONDS = 0.25


class Meter(Engine):
    def __init__(self, engine: Engine, setting: Setting) -> None:
        self.name, self.model = engine.name, engine.model
        self.adapted, self.constrains = engine.adapted, engine.constrains
        self._engine, self._setting, self._version = engine, setting, engine.server_version()
        # Random, because a server that we attach to remembers earlier runs.
        self._salts: dict[int | None, str] = defaultdict(lambda: secrets.token_hex(8))
        self._seed: int | None = None
        self._warming = False
        self._calls: list[Completion] = []
        self._failure: EngineError | None = None

    def check(self, decoding: Decoding) -> None:
        self._engine.check(decoding)

    def complete(self, request: Request) -> Completion:
        decoding = request.decoding
        if self._seed is not None:  # one seed for every request would give them all the same draws
            seed = zlib.crc32(f"{self._seed} {request.prompt}".encode(errors="replace")) >> 1
            decoding = decoding.model_copy(update={"seed": seed})
        request = replace(
            request,
            decoding=decoding,
            max_tokens=_WARM_UP_TOKENS if self._warming else request.max_tokens,
            # Trackers whose prompts begin differently would keep evicting each other.
            cache_key=f"{request.cache_key} {self._setting.tracker} {self._setting.examples}",
            cache_salt=self._salts[self._seed],
        )
        try:
            completion = self._engine.complete(request)
        except EngineError as error:
            self._failure = error
            raise
        self._calls.append(completion)
        return completion

    def warm(self, seed: int | None, job: Callable[[], object]) -> None:
        self._start(seed, warming=True)
        job()

    def measure(self, seed: int | None, job: Callable[[], Trial], *, watch_cache: bool = False) -> Trial:
        self._start(seed, warming=False)
        before = self._engine.cache_metrics()
        with ExitStack() as stack:
            usage = stack.enter_context(self._watching()) if watch_cache and before else []
            started = perf_counter()
            trial = job()
            elapsed = perf_counter() - started
        if self._failure:  # a reply survives a failed rewording, but a measurement does not
            raise self._failure
        calls, phases = self._calls, None
        if before and (after := self._engine.cache_metrics()):
            phases = (
                after.prefill_seconds - before.prefill_seconds,
                after.decode_seconds - before.decode_seconds,
            )
            # vLLM runs a beam search as many requests of one token each.
            phases = phases if self._setting.decoding.beam_size == 1 else None
        elif all(call.prefill_seconds is not None for call in calls):
            phases = sum(c.prefill_seconds or 0 for c in calls), sum(c.decode_seconds or 0 for c in calls)
        trial.counts |= _costs(calls, trial.turn_seconds, elapsed, phases)
        trial.engine, trial.model, trial.constrains = self.name, self.model, self.constrains
        trial.server_version = self._version
        trial.engine_seconds = sum(call.seconds for call in calls)
        trial.kv_cache_peak = max(usage, default=None)
        return trial

    def _start(self, seed: int | None, *, warming: bool) -> None:
        self._seed, self._warming, self._calls, self._failure = seed, warming, [], None

    @contextmanager
    def _watching(self) -> Iterator[list[float]]:
        """vLLM counts only the blocks of running requests, so it has to be asked while they run."""
        usage, done = list[float](), threading.Event()

        def poll() -> None:
            pause = _POLL_SECONDS / 10
            while not done.wait(pause):
                with suppress(EngineError):
                    if metrics := self._engine.cache_metrics():
                        usage.append(metrics.kv_cache_usage)
                pause = min(2 * pause, _POLL_SECONDS)

        (thread := threading.Thread(target=poll, daemon=True)).start()
        try:
            yield usage
        finally:
            done.set()
            thread.join()


def _costs(
    calls: list[Completion], turns: list[float], elapsed: float, phases: tuple[float, float] | None
) -> Counts:
    read, cached = sum(c.prompt_tokens for c in calls), sum(c.cached_tokens for c in calls)
    written = sum(c.completion_tokens for c in calls)
    costs: Counts = {
        "seconds_per_turn": (sum(turns), len(turns)),
        "turns_per_second": (len(turns), elapsed),
        "tokens_per_second": (written, elapsed),
        "cached_share": (cached, read),
    }
    if phases:
        prefill, decode = phases
        costs |= {
            "prefill_seconds": (prefill, len(calls)),
            "decode_seconds": (decode, len(calls)),
            "time_to_first_token": (sum(c.seconds for c in calls) - decode, len(calls)),
            "prefill_tokens_per_second": (read - cached, prefill),
            "decode_tokens_per_second": (written - len(calls), decode),  # prefill gives the first
        }
    return costs
