"""Compare decoding settings on a dialogue task: `load_sweep`, `plan`, `run`, `analyse`, `write_results`."""

from llmdialog.evaluation.bench.analysis import analyse
from llmdialog.evaluation.bench.files import write_results
from llmdialog.evaluation.bench.journal import Journal
from llmdialog.evaluation.bench.planning import plan
from llmdialog.evaluation.bench.runner import run
from llmdialog.evaluation.bench.sweep import Sweep, load_sweep

__all__ = ["Journal", "Sweep", "analyse", "load_sweep", "plan", "run", "write_results"]
