"""What a tracker made of each turn, and the file that keeps it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from llmdialog.engines.base import Completion
from llmdialog.errors import FileError, UsageError
from llmdialog.evaluation.follower import Claim


class Prediction(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")  # a log-probability can be minus infinity

    dialogue: str
    turn: int
    said: str = ""
    message: str = ""
    state: dict[str, str]
    gold: dict[str, tuple[str, ...]]
    intent: str | None = None
    gold_intent: str | None = None
    claims: list[Claim] = []
    errors: list[str] = []  # what was invalid in the model's output
    seconds: float = 0
    prompt: str = ""
    completion: Completion | None = None
    stale: bool = False  # it was re-scored from an output that answered another prompt
    run: str = ""  # a digest of the settings


def run_digest(*settings: object, files: Iterable[Path | None] = ()) -> str:
    """Tells runs apart by their settings and by the content of their files."""
    digest = hashlib.sha256(repr(settings).encode())
    for path in filter(None, files):
        for file in sorted(each for each in path.iterdir() if each.is_file()) if path.is_dir() else [path]:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def read_predictions(path: Path) -> list[Prediction]:
    """A last line that a crash cut short is left out."""
    try:
        *lines, rest = path.read_bytes().split(b"\n")
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    if rest and not b'{"dialogue"'.startswith(rest[:11]):
        lines.append(rest)
    predictions = []
    for number, line in enumerate(lines, 1):
        try:
            predictions.append(Prediction.model_validate_json(line))
        except ValidationError:
            raise FileError(f"{path}:{number}: not a prediction that `llmdialog eval` wrote") from None
    return predictions


class PredictionFile:
    """One turn a line, added a dialogue at a time, so that a run can go on where it stopped."""

    def __init__(self, path: Path, run: str) -> None:
        self._path = path
        self.saved: dict[str, dict[int, Prediction]] = defaultdict(dict)
        for prediction in read_predictions(path) if path.exists() else ():
            if prediction.run != run:
                raise UsageError(f"{path} is from a run with other settings: name another file, or delete it")
            self.saved[prediction.dialogue][prediction.turn] = prediction
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a+b") as file:
                file.truncate(path.read_bytes().rfind(b"\n") + 1)
        except OSError as error:
            raise FileError(f"{path}: {error.strerror}") from None

    def add(self, predictions: list[Prediction]) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.write("".join(each.model_dump_json() + "\n" for each in predictions))
