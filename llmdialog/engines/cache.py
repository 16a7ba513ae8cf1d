"""Converted and merged models, kept on disk under a hash of what they were made from."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from rich.console import Console

from llmdialog.engines.models import ADAPTER_CONFIG, ADAPTER_WEIGHTS, weight_files
from llmdialog.errors import EngineError, UsageError
from llmdialog.resources import cache_folder

KEEP = 8  # each training checkpoint that is tried adds a whole model


def cached(recipe: str, folder: Path, adapter: Path | None, build: Callable[[Path], object]) -> Path:
    """The folder that `build` fills from this model and adapter. It appears whole or not at all."""
    root = cache_folder() / "models"
    entry = root / f"{recipe}-{_fingerprint(folder, adapter)}"
    if entry.is_dir():
        with suppress(OSError):  # a read-only cache still serves
            os.utime(entry)
        return entry
    try:
        root.mkdir(parents=True, exist_ok=True)
        with Console(stderr=True).status("Preparing the model (once)"), FileLock(root / ".lock"):
            if not entry.is_dir():
                _prune(root)
                with tempfile.TemporaryDirectory(dir=root, prefix=".partial-") as scratch:
                    (draft := Path(scratch, "model")).mkdir()
                    build(draft)
                    draft.rename(entry)
    except OSError as error:
        raise EngineError(f"Could not write the model to {root}: {error}") from error
    return entry


def _prune(root: Path) -> None:
    """Runs under the lock, so any partial folder was left by a process that died."""
    entries = sorted(root.glob("[!.]*"), key=lambda entry: entry.stat().st_mtime, reverse=True)
    for stale in [*entries[KEEP - 1 :], *root.glob(".partial-*")]:
        shutil.rmtree(stale, ignore_errors=True)


def _fingerprint(folder: Path, adapter: Path | None) -> str:
    files = [folder / "config.json", *weight_files(folder)]
    files += sorted([*folder.glob("tokenizer*"), *folder.glob("*.jinja")])
    if adapter:
        files += [adapter / ADAPTER_CONFIG, adapter / ADAPTER_WEIGHTS]
    return hashlib.sha256(" ".join(map(_digest, files)).encode()).hexdigest()[:20]


def _digest(file: Path) -> str:
    if not file.is_file():
        raise UsageError(f"{file.parent} is not a model folder: it has no {file.name}.")
    if file.is_symlink() and file.resolve().parent.name == "blobs":
        return file.resolve().name  # the Hub's cache names each file by its hash
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
