"""A vLLM server that we start, watch and stop."""

import logging
import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import httpx
from rich.console import Console

from llmdialog.engines import has_gpu, supervisor
from llmdialog.engines.base import Completion, Engine, Request
from llmdialog.engines.cache import cached
from llmdialog.engines.decoding import Decoding
from llmdialog.engines.metrics import CacheMetrics
from llmdialog.engines.models import copy_tokenizer, model_folder, resolve_model, usual_context
from llmdialog.engines.options import EngineOptions
from llmdialog.engines.remote import ADAPTED_PREFIX, RemoteEngine
from llmdialog.engines.weights import write_merged
from llmdialog.errors import EngineError, UsageError

log = logging.getLogger(__name__)

START_SECONDS = 900  # on a GPU, the first start compiles the model
CPU_KV_CACHE_GIB = 2.0
CPU_BLOCK_SIZE = 32  # only whole blocks are reused, and vLLM's own hold 128 tokens

# The `vllm` command fails on builds whose distribution has another name.
_ENTRY_POINT = "vllm.entrypoints.launchers.api_server.entry"


class VllmEngine(Engine):
    """If the server dies, calls fail with its last words while another is started."""

    name = "vllm"

    def __init__(self, options: EngineOptions) -> None:
        if options.api_key:
            raise UsageError("An API key goes with --base-url. A managed vLLM makes its own.")
        python = _interpreter()
        model = resolve_model(options)
        if model.is_gguf:
            raise UsageError("A .gguf file runs on --engine llamacpp, not on vLLM.")
        self.model = model.name
        self.adapted = model.adapter is not None
        self.api_key = secrets.token_hex(32)

        weights = folder = model_folder(model.name)
        if model.adapter:  # a served LoRA would run at half the speed
            weights = cached(
                "f16-v1", folder, model.adapter, lambda out: write_merged(folder, model.adapter, out)
            )
        tokenizer = cached("tokenizer-v1", folder, None, lambda out: copy_tokenizer(folder, out))
        served = f"{ADAPTED_PREFIX}-{model.name}" if self.adapted else model.name
        gpu, port = has_gpu(), _free_port()
        self.base_url = f"http://127.0.0.1:{port}/v1"
        self._command = [python, "-m", _ENTRY_POINT, "--model", str(weights), "--tokenizer", str(tokenizer)]
        self._command += ["--served-model-name", served, "--host", "127.0.0.1", "--port", str(port)]
        self._command += server_flags(options, gpu=gpu, adapted=self.adapted)
        self._environment = _environment(options, gpu=gpu) | {"VLLM_API_KEY": self.api_key}
        self._timeout = options.timeout

        self._lock = threading.Lock()
        self._closed = False
        self._failure: str | None = None  # why calls cannot be served at present
        self._restarter: threading.Thread | None = None
        self._spawn()
        try:
            with Console(stderr=True).status("Starting vLLM"):
                self._client = self._attach()
        except BaseException:
            self._stop()
            raise

    def complete(self, request: Request) -> Completion:
        self._watch()
        return self._client.complete(request)

    def check(self, decoding: Decoding) -> None:
        self._client.check(decoding)

    def healthy(self) -> bool:
        with suppress(EngineError):
            self._watch()
            return self._client.healthy()
        return False

    def cache_metrics(self) -> CacheMetrics | None:
        self._watch()
        return self._client.cache_metrics()

    def server_version(self) -> str | None:
        return self._client.server_version()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._stop()
        self._client.close()

    def _watch(self) -> None:
        with self._lock:
            if self._closed:
                raise EngineError("The engine is closed.")
            if self._process.poll() is not None and not (self._restarter and self._restarter.is_alive()):
                self._failure = f"vLLM stopped and is being restarted. {self._last_words()}"
                log.warning(self._failure)
                self._stop()
                self._spawn()
                self._restarter = threading.Thread(target=self._reattach, daemon=True)
                self._restarter.start()
            if self._failure:
                raise EngineError(self._failure)

    def _reattach(self) -> None:
        try:
            self._attach().close()  # the address and the key are the same, so the old client serves
            self._failure = None
        except EngineError as error:
            self._failure = str(error)
            self._process.terminate()  # the next call tries again

    def _spawn(self) -> None:
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-I", supervisor.__file__, *self._command],
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            env=self._environment,
            start_new_session=True,  # Ctrl-C abandons a turn, and should not reach the server
        )

    def _attach(self) -> RemoteEngine:
        deadline = time.monotonic() + START_SECONDS
        with httpx.Client(trust_env=False, timeout=2) as client:
            while self._process.poll() is None:
                if time.monotonic() > deadline:
                    raise EngineError(f"vLLM was not ready in {START_SECONDS} seconds. {self._last_words()}")
                with suppress(httpx.HTTPError):
                    if client.get(self.base_url.removesuffix("v1") + "health").is_success:
                        break
                time.sleep(0.25)
            else:
                raise EngineError(f"vLLM failed to start. {self._last_words()}")
        options = EngineOptions(
            engine="vllm", base_url=self.base_url, api_key=self.api_key, timeout=START_SECONDS
        )
        engine = RemoteEngine(options)
        engine.timeout = self._timeout  # only now, because its warm-up may take longer
        self.constrains = engine.constrains
        return engine

    def _stop(self) -> None:
        if self._process.stdin:
            self._process.stdin.close()
        self._process.terminate()
        self._process.wait()
        self._log.close()

    def _last_words(self) -> str:
        """The first errors name the cause; the last line usually only points back at them."""
        if self._log.closed:
            return ""
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 100_000))
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        errors = re.findall(r"\b\w*(?:Error|Exception): .*|Value error, .*|error: .*", "\n".join(lines))
        said = list(dict.fromkeys(errors))[:3] or lines[-3:]
        return "\n".join(["It said:", *(line[:400] for line in said)]) if said else "It said nothing."


def server_flags(options: EngineOptions, *, gpu: bool, adapted: bool = True) -> list[str]:
    if options.parallel and options.max_num_seqs and options.parallel != options.max_num_seqs:
        raise UsageError("On vLLM, parallel and max_num_seqs are the same setting. Give one of them.")
    kv_cache_gib = options.kv_cache_gib or (None if gpu else CPU_KV_CACHE_GIB)
    sizes = {
        "--max-model-len": options.context_size or (None if gpu else usual_context(adapted=adapted)),
        "--block-size": options.block_size or (None if gpu else CPU_BLOCK_SIZE),
        "--max-num-seqs": options.max_num_seqs or options.parallel,
        "--max-num-batched-tokens": options.max_num_batched_tokens,
        "--kv-cache-memory-bytes": kv_cache_gib and int(kv_cache_gib * 2**30),
    }
    flags = [text for flag, size in sizes.items() if size for text in (flag, str(size))]
    for name, on in {
        "prefix-caching": options.prefix_caching,
        "chunked-prefill": options.chunked_prefill,
    }.items():
        flags.append(f"--no-enable-{name}" if on is False else f"--enable-{name}")
    flags += ["--generation-config", "vllm", "--structured-outputs-config", '{"backend":"xgrammar"}']
    flags += ["--enable-prompt-tokens-details", "--disable-uvicorn-access-log"]
    return flags if gpu else [*flags, "--dtype", "float32", "--enforce-eager"]


def _environment(options: EngineOptions, *, gpu: bool) -> dict[str, str]:
    # Its workers talk to each other over TCP, by default on the machine's outside address.
    ours = {"VLLM_NO_USAGE_STATS": "1", "VLLM_HOST_IP": "127.0.0.1", "HF_HUB_OFFLINE": "1"}
    if sys.platform == "linux":
        ours["GLOO_SOCKET_IFNAME"] = "lo"
        if not gpu:  # left alone, it keeps a core back, which halves a small machine
            cores = sorted(os.sched_getaffinity(0))
            if options.threads or len(cores) <= 4:
                ours["VLLM_CPU_OMP_THREADS_BIND"] = ",".join(map(str, cores[: options.threads]))
    if options.threads:
        ours["OMP_NUM_THREADS"] = str(options.threads)
    environment = dict(os.environ) | ours
    if options.kv_cache_gib:
        environment.pop("VLLM_CPU_KVCACHE_SPACE", None)  # it would override the flag
    return environment


def _interpreter() -> str:
    if python := os.environ.get("LLMDIALOG_VLLM_PYTHON"):
        if not (Path(python).is_file() and os.access(python, os.X_OK)):
            raise UsageError(f"LLMDIALOG_VLLM_PYTHON is {python}, which is not a Python interpreter.")
        return python
    if not find_spec("vllm"):
        raise UsageError(
            "vLLM is not installed. Run pip install 'llmdialog[vllm]', "
            "or set LLMDIALOG_VLLM_PYTHON to a Python that has it."
        )
    return sys.executable


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
