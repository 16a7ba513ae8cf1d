"""Score a tracker on a labelled data set: `load_dataset`, then `run_tracker`, then `score`."""

from llmdialog.evaluation.dataset import Dataset
from llmdialog.evaluation.examples import examples_for
from llmdialog.evaluation.loading import load_dataset
from llmdialog.evaluation.metrics import Metrics, score
from llmdialog.evaluation.predictions import Prediction
from llmdialog.evaluation.runner import Replay, run_tracker
from llmdialog.evaluation.trackers import TRACKERS, engine_options_for, make_tracker

__all__ = [
    "TRACKERS",
    "Dataset",
    "Metrics",
    "Prediction",
    "Replay",
    "engine_options_for",
    "examples_for",
    "load_dataset",
    "make_tracker",
    "run_tracker",
    "score",
]
