"""The KV cache of fixed prompt prefixes, kept on disk. Loading one is far quicker than reading its text."""

import hashlib
import json
import secrets
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from llmdialog.engines.base import Message
from llmdialog.engines.native import xllamacpp
from llmdialog.resources import cache_folder

MOST_BYTES = 500 * 2**20  # the default model takes about 20 MB for an assistant's tables


class Prefixes:
    """A folder that is read-only, full or damaged costs time, never an answer."""

    def __init__(self, model: Path, params: xllamacpp.CommonParams) -> None:
        self._folder = cache_folder() / "prefixes"
        file = model.stat()
        self._model = str(model), file.st_size, file.st_mtime_ns, xllamacpp.__version__, params.n_parallel
        self._held: dict[int, str] = {}  # by slot
        (self._key,) = params.api_keys
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            params.slot_save_path = f"{self._folder}/"

    def load(
        self, address: str, slot: int, prefix: str | list[Message] | None, read: Callable[[], object]
    ) -> None:
        """Have the slot hold `prefix`. `read` makes the model read it, with no user's words after it."""
        if not prefix:
            self._held.pop(slot, None)
            return
        name = hashlib.sha256(json.dumps([self._model, prefix]).encode()).hexdigest()[:32]
        if self._held.get(slot) == name:
            return
        file = self._folder / name
        if file.exists() and self._ask(address, slot, "restore", name):
            with suppress(OSError):
                file.touch()
        else:
            read()
            if self._ask(address, slot, "save", partial := f"{name}-{secrets.token_hex(4)}"):
                with suppress(OSError):
                    (self._folder / partial).replace(file)
                    self._prune()
        self._held[slot] = name

    def _ask(self, address: str, slot: int, action: str, name: str) -> bool:
        # The bindings have no call for this. httpx would take longer to import than a prefix to load.
        body, headers = json.dumps({"filename": name}), {"Authorization": f"Bearer {self._key}"}
        with suppress(OSError, HTTPException), closing(HTTPConnection(address.partition("//")[2])) as server:
            server.request("POST", f"/slots/{slot}?action={action}", body, headers)
            return server.getresponse().status == 200
        return False

    def _prune(self) -> None:
        total = 0
        for file in sorted(self._folder.iterdir(), key=lambda file: -file.stat().st_mtime):
            if (total := total + file.stat().st_size) > MOST_BYTES:
                file.unlink()
