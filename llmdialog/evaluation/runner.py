"""Run a tracker over a data set, on its own predicted state."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from llmdialog.engines.base import Completion, Engine, Request
from llmdialog.errors import UsageError
from llmdialog.evaluation.dataset import Dataset, Dialogue
from llmdialog.evaluation.follower import Follower
from llmdialog.evaluation.predictions import Prediction, PredictionFile, read_predictions
from llmdialog.ontology.model import Assistant
from llmdialog.understanding.tracker import Tracker

_TURN: ContextVar[tuple[str, int]] = ContextVar("turn")


class Replay(Engine):
    """Answers each turn with the output that an earlier run saved for it. It calls no model."""

    name = model = "replay"
    adapted = True  # the shortest prompts, since none is read

    def __init__(self, path: Path) -> None:
        self._path = path
        self._saved = {(each.dialogue, each.turn): each for each in read_predictions(path)}

    def complete(self, request: Request) -> Completion:
        if (key := _TURN.get()) not in self._saved:
            raise UsageError(f"{self._path} has no output for turn {key[1]} of {key[0]}")
        return self._saved[key].completion or Completion(text="")

    def mark_stale(self, predictions: list[Prediction]) -> None:
        """Where the state has come out differently, the model might now say something else."""
        for each in predictions:
            saved = self._saved.get((each.dialogue, each.turn))
            each.stale = bool(saved and saved.prompt != each.prompt)


def run_tracker(
    dataset: Dataset,
    tracker_for: Callable[[Assistant], Tracker],
    *,
    batch: int = 1,
    save: Path | None = None,
    run: str = "",
    progress: Callable[[list[Prediction]], None] = lambda _: None,
) -> list[Prediction]:
    """`batch` dialogues run at once. A run goes on from `save`, if it was written under the same `run`."""
    file = PredictionFile(save, run) if save else None
    tracker_of, lock, stopped = cache(tracker_for), threading.Lock(), threading.Event()

    def work(dialogue: Dialogue) -> list[Prediction]:
        predictions = list(file.saved[dialogue.id].values()) if file else []
        if len(predictions) != len(dialogue.turns):
            with lock:
                tracker = tracker_of(dialogue.assistant)
            predictions = _follow(dialogue, Follower(dialogue, dataset.conventions), tracker, run, stopped)
            with lock:
                if file and not stopped.is_set():
                    file.add(predictions)
        with lock:
            progress(predictions)
        return predictions

    with ThreadPoolExecutor(batch) as pool:
        try:
            return [each for predictions in pool.map(work, dataset.dialogues) for each in predictions]
        finally:
            stopped.set()


def _follow(
    dialogue: Dialogue, follower: Follower, tracker: Tracker, run: str, stopped: threading.Event
) -> list[Prediction]:
    predictions = []
    for number, turn in enumerate(dialogue.turns):
        if stopped.is_set():
            break
        _TURN.set((dialogue.id, number))
        started = time.perf_counter()
        heard = tracker.track(follower.context(turn.system), turn.message)
        claims = follower.apply(turn, heard)
        predictions.append(
            Prediction(
                dialogue=dialogue.id,
                turn=number,
                said=turn.system.text,
                message=turn.message,
                state=dict(follower.labels),
                gold=dict(turn.state),
                intent=follower.intent.id if follower.intent else None,
                gold_intent=turn.intent,
                claims=claims,
                errors=heard.errors,
                seconds=time.perf_counter() - started,
                prompt=heard.prompt,
                completion=heard.completion,
                run=run,
            )
        )
    return predictions
