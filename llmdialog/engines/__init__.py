"""Language-model engines behind one interface. Importing this loads none of them."""

import os
import shutil
import subprocess
from importlib.util import find_spec

from llmdialog.engines.base import Completion, Engine, Message, Request, Token
from llmdialog.engines.decoding import Decoding, Settings, load_settings
from llmdialog.engines.options import EngineName, EngineOptions
from llmdialog.errors import UsageError

__all__ = [
    "Completion",
    "Decoding",
    "Engine",
    "EngineOptions",
    "Message",
    "Request",
    "Settings",
    "Token",
    "choose_engine",
    "load_settings",
    "open_engine",
]


def open_engine(options: EngineOptions | None = None) -> Engine:
    """Load the model, start its server or attach to one. The caller closes the engine."""
    options = options or EngineOptions()
    match choose_engine(options):
        case "openai":
            from llmdialog.engines.remote import RemoteEngine

            return RemoteEngine(options)
        case "vllm":
            from llmdialog.engines.vllm import VllmEngine

            return VllmEngine(options)
        case "transformers":
            if not all(map(find_spec, ["torch", "transformers", "peft"])):
                raise UsageError("This engine needs an extra: pip install 'llmdialog[transformers]'")
            from llmdialog.engines.transformers import TransformersEngine

            return TransformersEngine(options)
        case "llamacpp":
            from llmdialog.engines.llamacpp import LlamaCppEngine

            return LlamaCppEngine(options)


def choose_engine(options: EngineOptions) -> EngineName:
    if options.base_url:
        if options.engine == "transformers":
            raise UsageError("The transformers engine runs in this process, so it takes no --base-url.")
        return "openai"
    if options.engine:
        return options.engine
    is_gguf = (options.model or "").endswith(".gguf")
    has_vllm = os.environ.get("LLMDIALOG_VLLM_PYTHON") or find_spec("vllm")
    return "vllm" if has_vllm and not is_gguf and has_gpu() else "llamacpp"


def has_gpu() -> bool:
    """Asks the driver's tool, because asking torch takes seconds."""
    if os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1") or not shutil.which("nvidia-smi"):
        return False
    try:
        listing = subprocess.run(["nvidia-smi", "--list-gpus"], capture_output=True, timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return listing.stdout.startswith(b"GPU ")
