"""The embedded engine: llama.cpp in this process, on quantised weights."""

import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import psutil

from llmdialog.engines.base import Completion, Engine, Request
from llmdialog.engines.cache import cached
from llmdialog.engines.decoding import Decoding
from llmdialog.engines.models import Model, gguf_file, model_folder, resolve_model, usual_context
from llmdialog.engines.native import xllamacpp
from llmdialog.engines.options import EngineOptions
from llmdialog.engines.penalties import generate_penalised
from llmdialog.engines.prefixes import Prefixes
from llmdialog.engines.protocol import (
    OUTPUT_PENALTIES,
    Json,
    check_decoding,
    check_token_ids,
    error_message,
    read_completion,
    request_body,
)
from llmdialog.engines.slots import Slots
from llmdialog.errors import EngineError, UnsupportedSetting

# The KV cache is allocated up front: 40 KB a token for the 360M model, so 330 MB in all.
PARALLEL = 4


class LlamaCppEngine(Engine):
    name = "llamacpp"

    def __init__(self, options: EngineOptions) -> None:
        options.allow_only("adapter", "parallel", "context_size", "threads", engine="llama.cpp")
        model = resolve_model(options)
        self.model = model.name
        self.adapted = model.adapter is not None
        self._timeout = options.timeout
        self._context_size = options.context_size or usual_context(adapted=self.adapted)
        parallel = options.parallel or PARALLEL
        path = gguf_path(model)
        params = _params(path, parallel, self._context_size, options.threads)
        (self._key,) = params.api_keys
        self._prefixes = Prefixes(path, params)
        try:
            self._server = xllamacpp.Server(params)
        except (RuntimeError, MemoryError) as error:
            raise EngineError(f"llama.cpp could not load {path}: {error}") from error
        self._slots = Slots(parallel)
        # The native call blocks and swallows KeyboardInterrupt, so callers wait on a worker.
        self._workers = ThreadPoolExecutor(parallel, thread_name_prefix="llamacpp")
        self._closed = False

    def complete(self, request: Request) -> Completion:
        self.check(request.decoding)
        if request.grammar and (penalties := _penalties(request.decoding)):
            raise UnsupportedSetting(
                penalties[0], "with a grammar, llama.cpp would count the prompt's tokens too"
            )
        started = time.perf_counter()
        abandoned = threading.Event()
        try:
            job = self._workers.submit(self._generate, request, abandoned)
        except RuntimeError:
            raise EngineError("The engine is closed.") from None
        try:
            reply = job.result(self._timeout)
        except TimeoutError:
            raise EngineError(f"The model did not finish within {self._timeout:g} seconds.") from None
        finally:
            abandoned.set()
        return read_completion(reply, request, time.perf_counter() - started)

    def check(self, decoding: Decoding) -> None:
        check_decoding("llamacpp", _without_penalties(decoding))
        if decoding.logit_bias and not self._closed:  # llama.cpp skips ids that it does not have
            check_token_ids(decoding, self._vocabulary_size)

    def healthy(self) -> bool:
        return not self._closed

    def close(self) -> None:
        self._closed = True
        self._workers.shutdown()
        self._server = None  # it has no close(), and stops with its last reference

    @cached_property
    def _vocabulary_size(self) -> int:
        import httpx

        headers = {"Authorization": f"Bearer {self._key}"}
        models = httpx.get(f"{self._server.listening_address}/v1/models", headers=headers, trust_env=False)
        return models.json()["data"][0]["meta"]["n_vocab"]

    def _generate(self, request: Request, abandoned: threading.Event) -> Json:
        native = replace(request, decoding=_without_penalties(request.decoding))
        body = request_body("llamacpp", native, context_size=self._context_size)
        with self._slots.take(request.cache_key) as slot:
            body["id_slot"] = slot
            read = partial(self._read_prefix, request, slot, abandoned)
            self._prefixes.load(self._server.listening_address, slot, request.prefix, read)
            if _penalties(request.decoding):
                return generate_penalised(partial(self._call, abandoned), body, request, self._context_size)
            # Only a streamed call can be stopped half way.
            return self._call(abandoned, body | {"stream": True, "stream_options": {"include_usage": True}})

    def _read_prefix(self, request: Request, slot: int, abandoned: threading.Event) -> None:
        alone = Request(prompt=request.prefix or "", max_tokens=1)
        body = request_body("llamacpp", alone, context_size=self._context_size)
        self._call(abandoned, body | {"id_slot": slot})

    def _call(self, abandoned: threading.Event, body: Json) -> Json:
        chunks: list[Json] = []

        def receive(chunk: Json | list[Json]) -> bool:
            chunks.extend(chunk if isinstance(chunk, list) else [chunk])
            return abandoned.is_set() or self._closed

        if abandoned.is_set() or self._closed:
            raise EngineError("The engine was closed before it could answer.")
        route = "handle_chat_completions" if "messages" in body else "handle_completions"
        try:
            getattr(self._server, route)(body, receive)
        except (RuntimeError, ValueError, TypeError, IndexError) as error:
            raise EngineError(f"llama.cpp refused the request: {error}") from None
        for chunk in chunks:
            if "error" in chunk:
                raise EngineError(f"llama.cpp refused the request: {error_message(chunk['error'])}")
        return _join(chunks) if body.get("stream") else chunks[0]


def _penalties(decoding: Decoding) -> list[str]:
    return [name for name in OUTPUT_PENALTIES if getattr(decoding, name)]


def _without_penalties(decoding: Decoding) -> Decoding:
    return decoding.model_copy(update=dict.fromkeys(OUTPUT_PENALTIES, 0.0))


def _join(chunks: list[Json]) -> Json:
    """The reply that an unstreamed call would have given."""
    choice: Json = {"text": "", "logprobs": {"content": []}}
    reply: Json = {}
    for chunk in chunks:
        reply |= chunk
        for part in chunk.get("choices", ()):
            choice["text"] += part.get("text") or part.get("delta", {}).get("content") or ""
            choice["logprobs"]["content"] += (part.get("logprobs") or {}).get("content", [])
            choice["finish_reason"] = part.get("finish_reason")
    return reply | {"choices": [choice]}


def gguf_path(model: Model) -> Path:
    if model.is_gguf:
        return gguf_file(model.name)
    folder = model_folder(model.name)

    def convert(out: Path) -> None:
        from llmdialog.engines.convert import write_gguf

        write_gguf(folder, model.adapter, out / "model.gguf")

    return cached("gguf-q8_0-v1", folder, model.adapter, convert) / "model.gguf"


def _params(path: Path, parallel: int, context_size: int, threads: int | None) -> xllamacpp.CommonParams:
    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.n_parallel = parallel
    params.n_ctx = parallel * context_size
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads or _cores()
    if len(xllamacpp.get_device_info()) == 1:
        # On a CPU, flash attention makes a turn of under 64 new tokens 12 to 30% slower.
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        params.n_ubatch = 256  # as fast as 512, in half the scratch memory
    params.fit_params = False
    params.cache_ram_mib = 0  # by default, evicted prompts pile up to 8 GB
    params.enable_reasoning = 0
    params.verbosity = 0

    # It always listens on a loopback port, though we call it directly. Nobody else gets the key.
    params.api_keys = [secrets.token_hex(32)]
    params.cors_origins = "localhost"
    params.ui = False
    params.endpoint_slots = False
    return params


def _cores() -> int:
    """More threads than free physical cores makes llama.cpp many times slower."""
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count()
    return min(psutil.cpu_count(logical=False) or allowed or 1, allowed or 1)
