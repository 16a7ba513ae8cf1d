"""Which model and adapter the options mean, and where their files are."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from llmdialog import resources
from llmdialog.engines.options import EngineOptions
from llmdialog.errors import EngineError, FileError, UsageError

FALLBACK_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"

# Hub repositories also hold ONNX copies and training logs, several times the model's size.
_WANTED = ["*.json", "model*.safetensors", "*.jinja", "*.model", "merges.txt", "vocab.txt"]
_UNWANTED = ["*/*", "*_results.json", "trainer_state.json"]


@dataclass(frozen=True)
class Model:
    name: str
    adapter: Path | None = None

    @property
    def is_gguf(self) -> bool:
        return self.name.endswith(".gguf")


def usual_context(*, adapted: bool) -> int:
    """In tokens. With no adapter, the instructions and worked examples alone can take 2,600."""
    return 2048 if adapted else 4096


def resolve_model(options: EngineOptions) -> Model:
    general = resources.GENERAL_ADAPTER
    general_base = _base_of(general) if (general / ADAPTER_WEIGHTS).is_file() else None
    name = options.model or general_base or FALLBACK_MODEL
    if options.adapter is None:
        return Model(name, general if name == general_base else None)
    if options.adapter == "none":
        return Model(name)

    adapter = Path(options.adapter).expanduser()
    for file in (ADAPTER_CONFIG, ADAPTER_WEIGHTS):
        if not (adapter / file).is_file():
            raise UsageError(f"{adapter} is not an adapter: it has no {file}.")
    base = _base_of(adapter)
    model = Model(options.model or base, adapter)
    if model.is_gguf:
        raise UsageError("An adapter cannot be merged into a .gguf file. Name its base model instead.")
    # A folder may well be a copy of the base, and its shapes are checked in the merge.
    if model.name != base and not any(Path(each).expanduser().is_dir() for each in (model.name, base)):
        raise UsageError(f"The adapter in {adapter} was trained on {base}, not on {model.name}.")
    return model


def model_folder(name: str) -> Path:
    """A model's safetensors folder. The network is used only if the files are not here yet."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    from huggingface_hub import snapshot_download

    def snapshot(*, offline: bool) -> Path:
        found = snapshot_download(
            name, allow_patterns=_WANTED, ignore_patterns=_UNWANTED, local_files_only=offline
        )
        return Path(found)

    try:
        if _is_complete(folder := snapshot(offline=True)):
            return folder
    except (OSError, ValueError):
        pass
    try:
        folder = snapshot(offline=False)
    except Exception as error:  # the Hub client lets its HTTP libraries' own errors through
        raise _not_downloaded(name, error) from error
    if not _is_complete(folder):
        raise EngineError(f"{name} has no safetensors weights, or their download did not finish.")
    return folder


def gguf_file(name: str) -> Path:
    """A ready GGUF: a local path, or `owner/repository/file.gguf` on the Hub."""
    if (path := Path(name).expanduser()).is_file():
        return path
    if name.count("/") < 2 or name.startswith(("/", ".", "~")):
        raise UsageError(f"There is no model file {name}.")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    owner, repository, file = name.split("/", 2)
    try:
        cached = try_to_load_from_cache(f"{owner}/{repository}", file)
        return Path(cached if isinstance(cached, str) else hf_hub_download(f"{owner}/{repository}", file))
    except Exception as error:
        raise _not_downloaded(name, error) from error


def read_json(path: Path) -> dict[str, Any]:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise FileError(f"{path}: not valid JSON: {error}") from None


def weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    names = set(read_json(index)["weight_map"].values()) if index.is_file() else {"model.safetensors"}
    return [folder / name for name in sorted(names)]


def copy_tokenizer(folder: Path, out: Path) -> None:
    """Copy all but the weights, so that transformers loads tokenizer.json as it is written.

    Given a class such as GPT2Tokenizer it substitutes that class's rules for splitting text.
    """
    for file in folder.iterdir():
        if file.suffix in (".json", ".jinja", ".model", ".txt") and ".index." not in file.name:
            shutil.copyfile(file, out / file.name)
    config = out / "tokenizer_config.json"
    if config.is_file() and (out / "tokenizer.json").is_file():
        config.write_text(json.dumps(read_json(config) | {"tokenizer_class": "PreTrainedTokenizerFast"}))


def _is_complete(folder: Path) -> bool:
    return all(file.is_file() for file in [folder / "config.json", *weight_files(folder)])


def _base_of(adapter: Path) -> str:
    if not (base := read_json(adapter / ADAPTER_CONFIG).get("base_model_name_or_path")):
        raise FileError(f"{adapter / ADAPTER_CONFIG}: base_model_name_or_path is missing")
    return base


def _not_downloaded(name: str, error: Exception) -> EngineError:
    cause = str(error).strip().partition("\n")[0]
    return EngineError(f"The model {name} is not on this machine and could not be downloaded: {cause}")
