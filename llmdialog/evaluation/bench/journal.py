"""Finished trials, a line each, so that a run goes on where it stopped."""

from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from llmdialog.errors import FileError, UsageError
from llmdialog.evaluation.bench.trial import Trial


class _Line(BaseModel):
    key: str
    result: Trial | str  # text is why a cell is unsupported


class Journal:
    def __init__(self, folder: Path, *, fresh: bool = False) -> None:
        self.trials: dict[str, Trial] = {}
        self.unsupported: dict[str, str] = {}
        path, self._lock = folder / "trials.jsonl", FileLock(folder / ".lock")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
            # A last line that a crash cut short has no line end.
            lines = path.read_bytes().split(b"\n")[:-1] if path.exists() and not fresh else []
            for number, line in enumerate(lines, 1):
                try:
                    self._keep(_Line.model_validate_json(line))
                except ValidationError:
                    self._lock.release()
                    raise FileError(f"{path}:{number}: not a trial. Start again with --fresh.") from None
            self._file = path.open("ab")
            self._file.truncate(sum(len(line) + 1 for line in lines))
        except Timeout:
            raise UsageError(f"another benchmark is writing to {folder}") from None
        except OSError as error:
            raise FileError(f"{error.filename}: {error.strerror}") from None

    def add(self, key: str, result: Trial | str) -> None:
        line = _Line(key=key, result=result)
        self._file.write(line.model_dump_json().encode() + b"\n")
        self._file.flush()
        self._keep(line)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
        self._lock.release()

    def _keep(self, line: _Line) -> None:
        if isinstance(line.result, str):
            self.unsupported[line.key] = line.result
        else:
            self.trials[line.key] = line.result
