import json
import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from support import ScriptedEngine
from typer.testing import CliRunner

from llmdialog.cli import app


def reworded(request):
    """Greedy copies. Sampling adds a harmless word, and above temperature 1 drops the values."""
    template, decoding = re.findall(r"reply: (.*)", request.prompt)[-1], request.decoding
    if decoding.temperature > 1:
        return "Zebra zebra zebra."
    words = Random(decoding.seed).choices(["ok", "great", "sure", "alright", "so", "fine"], k=3)
    return " ".join([*words, template]) if decoding.temperature else template


class BenchEngine(ScriptedEngine):
    def __init__(self):
        super().__init__(lambda r: reworded(r) if r.cache_key.startswith("reword") else self.tracks(r))
        self.tracks, self.log, self.opened = lambda _: "CALL unclear;", [], []

    def complete(self, request):
        self.log.append(request)
        costs = {"cached_tokens": 8, "seconds": 0.5, "prefill_seconds": 0.1, "decode_seconds": 0.2}
        return replace(super().complete(request), **costs)

    def open(self, options):
        self.opened.append(options)
        return self

    @property
    def measured(self):
        """The requests that were not warm-up."""
        return [request for request in self.log if request.max_tokens > 8]


@pytest.fixture
def engine(monkeypatch):
    engine = BenchEngine()
    monkeypatch.setattr("llmdialog.engines.open_engine", lambda options: engine.open(options))
    # Real times would decide between settings that are alike in all else.
    monkeypatch.setattr("llmdialog.evaluation.bench.analysis.LEAST_COST_CHANGE", float("inf"))
    return engine


@pytest.fixture
def bench(engine, tmp_path):
    """Runs the command, on a sweep file if its text is given."""

    def run(sweep=None, *flags, exits=0):
        out, path = tmp_path / "out", tmp_path / "sweep.yaml"
        path.write_text(sweep or "")
        arguments = ["bench", *([str(path)] if sweep else []), "--out", str(out), *map(str, flags)]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert result.exit_code == exits, result.output
        found = SimpleNamespace(out=out, text=result.output)
        if (out / "results.json").exists():
            found.results = json.loads((out / "results.json").read_text())
            for study in found.results["studies"]:
                cells = {cell["name"]: cell for cell in study["cells"]}
                setattr(found, study["name"], SimpleNamespace(**study | {"cells": cells}))
        return found

    return run
