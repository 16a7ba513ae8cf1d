"""Safetensors weights with a PEFT LoRA adapter merged in, without torch."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from gguf.utility import SafetensorsLocal
from numpy.typing import NDArray
from safetensors.numpy import save_file

from llmdialog.engines.models import (
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    copy_tokenizer,
    model_folder,
    read_json,
    resolve_model,
    weight_files,
)
from llmdialog.engines.options import EngineOptions
from llmdialog.errors import FileError, UsageError

Tensor = NDArray[np.float32]

# PEFT options under which the merged weight is no longer W + scale * B @ A.
_NOT_PLAIN_LORA = ("use_dora", "rank_pattern", "alpha_pattern", "fan_in_fan_out", "alora_invocation_tokens")


def merged_tensors(folder: Path, adapter: Path | None) -> Iterator[tuple[str, Tensor]]:
    """One tensor at a time, so that the whole model is never in memory as float32."""
    scale = _lora_scale(adapter) if adapter else 0.0
    lora = dict(_read(adapter / ADAPTER_WEIGHTS)) if adapter else {}
    for file in weight_files(folder):
        for name, weight in _read(file):
            module = f"base_model.model.{name.removesuffix('.weight')}"
            if f"{module}.lora_A.weight" in lora and f"{module}.lora_B.weight" in lora:
                delta = lora.pop(f"{module}.lora_B.weight") @ lora.pop(f"{module}.lora_A.weight")
                if delta.shape != weight.shape:
                    raise UsageError(f"The adapter in {adapter} does not fit this model: {name} differs.")
                weight += scale * delta
            yield name, weight
    if lora:
        raise UsageError(f"The adapter in {adapter} has weights that cannot be merged, such as {min(lora)}.")


def export_merged(out: str | Path, options: EngineOptions | None = None) -> Path:
    """Write the model with its adapter merged in, as a folder that vLLM or transformers loads."""
    out = Path(out)
    model = resolve_model(options or EngineOptions())
    if model.is_gguf:
        raise UsageError("A .gguf file cannot be exported. Name a safetensors model.")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{out} is not an empty folder.")
    write_merged(model_folder(model.name), model.adapter, out)
    return out


def write_merged(folder: Path, adapter: Path | None, out: Path) -> None:
    # float16 has three more bits than bfloat16, which would round much of a small delta away.
    tensors = {name: weight.astype(np.float16) for name, weight in merged_tensors(folder, adapter)}
    out.mkdir(parents=True, exist_ok=True)
    save_file(tensors, out / "model.safetensors", metadata={"format": "pt"})
    copy_tokenizer(folder, out)


def _lora_scale(adapter: Path) -> float:
    path = adapter / ADAPTER_CONFIG
    config = read_json(path)
    if config.get("peft_type", "LORA") != "LORA" or not config.get("r") or "lora_alpha" not in config:
        raise FileError(f"{path}: not a LoRA adapter with `r` and `lora_alpha`")
    for option in _NOT_PLAIN_LORA:
        if config.get(option):
            raise FileError(f"{path}: {option} cannot be merged here; use --engine transformers")
    return config["lora_alpha"] / (math.sqrt(config["r"]) if config.get("use_rslora") else config["r"])


def _read(file: Path) -> Iterator[tuple[str, Tensor]]:
    # The safetensors package cannot hand bfloat16 to numpy, and gguf's reader gives the bytes.
    try:
        for name, tensor in SafetensorsLocal(file).tensors.items():
            raw = tensor.mmap_bytes()
            if tensor.dtype == "BF16":
                values = np.left_shift(raw.view(np.uint16), 16, dtype=np.uint32).view(np.float32)
            else:
                values = raw.view({"F16": np.float16, "F32": np.float32}[tensor.dtype]).astype(np.float32)
            yield name, np.asarray(values).reshape(tensor.shape)
    except (ValueError, KeyError) as error:
        raise FileError(f"{file}: not a whole safetensors file of float weights ({error})") from None
