"""What a run ran on."""

import platform
import re
import subprocess
from importlib import metadata
from pathlib import Path
from typing import Any

import psutil

from llmdialog.engines import has_gpu
from llmdialog.resources import PROMPTS

_PACKAGES = ("llmdialog", "xllamacpp", "vllm", "transformers", "torch", "sacrebleu", "numpy")


def hardware() -> dict[str, Any]:
    return {
        "processor": _processor(),
        "cores": psutil.cpu_count(logical=False),
        "threads": psutil.cpu_count(),
        "memory_gib": round(psutil.virtual_memory().total / 2**30, 1),
        "gpus": _gpus() if has_gpu() else [],
        "system": platform.platform(terse=False),
    }


def versions() -> dict[str, str]:
    found = {name: each.version for name in _PACKAGES for each in metadata.distributions(name=name)}
    return {"python": platform.python_version(), **found}


def product_identity() -> object:
    """Trials from another version, other prompts or another machine are not reused."""
    prompts = [path.read_bytes() for path in sorted(PROMPTS.iterdir()) if path.is_file()]
    return versions(), prompts, _processor(), psutil.cpu_count()


def _processor() -> str:
    about = Path("/proc/cpuinfo")
    found = about.exists() and re.search(r"model name\s*: (.*)", about.read_text())
    return found[1] if found else platform.processor() or platform.machine()


def _gpus() -> list[str]:
    query = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader"]
    return subprocess.run(query, capture_output=True, text=True, timeout=10).stdout.splitlines()
