from pathlib import Path

import pytest

from llmdialog.errors import FileError, UsageError
from llmdialog.evaluation.bench import load_sweep, plan

EXAMPLES = sorted((Path(__file__).parents[3] / "eval/sweeps").glob("*.yaml"))


def cells(tmp_path, section):
    (tmp_path / "sweep.yaml").write_text(f"assistant: bike-shop\ntracking: {section}")
    return {cell.name: cell for cell in plan(load_sweep(tmp_path / "sweep.yaml"))[0].cells}


def test_the_examples_are_valid():
    assert EXAMPLES and all(load_sweep(path).sections for path in EXAMPLES)


def test_a_grid_is_every_combination_less_those_that_must_be_the_same(tmp_path):
    found = cells(tmp_path, "{grid: {temperature: [0, 0.7], top_p: [1, 0.9]}}")
    assert {name: (cell.reason, cell.seeds) for name, cell in found.items()} == {
        "baseline": ("", (None,)),
        "top_p=0.9": ("the same as baseline", (None,)),
        "temperature=0.7": ("", (0, 1, 2)),
        "temperature=0.7 top_p=0.9": ("", (0, 1, 2)),
    }


@pytest.mark.parametrize(
    ("point", "status"),
    [
        ("{temperature: 1.5, top_k: 1}", "equivalent"),
        ("{min_p: 0.2, top_k: 40}", "equivalent"),
        ("{logit_bias: {5: 0}}", "equivalent"),
        ("{prefix_caching: on}", "equivalent"),
        ("{logit_bias: {5: -3}}", "measured"),
        ("{presence_penalty: 1}", "measured"),
        ("{prefix_caching: off}", "measured"),
    ],
)
def test_only_what_cannot_change_the_output_is_skipped(tmp_path, point, status):
    assert [cell.status for cell in cells(tmp_path, f"{{grid: {point}}}").values()] == ["measured", status]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("tracking:\n  grid:\n    top_p: 0.5\n    temprature: [1]", ":4: .*Did you mean 'temperature'"),
        ("tracking:\n  grid:\n    - top_k: 1\n    - top_p: [0.5, 7]", ":4: top_p: should be less than"),
        ("replies:\n  baseline:\n    constrain: false", ":3: replies has no setting 'constrain'"),
        ("replies:\n  work: multiwoz", ":2: the work for replies is one of: templates, sgd"),
        ("tracking:\n  grid: {tracker: icdts}", ":2: .*Did you mean 'icdst'"),
        ("tracking:\n  grid: {base_url: x}", ":2: tracking has no setting 'base_url'"),
        ("tracking:\n  data: x.json", ":2: tracking has no use for `data`"),
        ("tracking:\n  grid: {top_k: []}", "at least 1 item"),
        ("seeds: 2\ntraking: {}", ":2: traking is unknown. Did you mean 'tracking'"),
        ("load:\n  grid: {concurrency: 100000}", ":2: concurrency: should be less than or equal to 256"),
        (f"replies:\n  grid: {{top_k: {[*range(30)]}, beam_size: {[*range(1, 30)]}}}", ":2: .* at most 500"),
        ("- 1", "should hold `name: value` lines"),
        ("", "needs at least one of"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, problem):
    (tmp_path / "sweep.yaml").write_text(text)
    with pytest.raises(FileError, match=problem):
        load_sweep(tmp_path / "sweep.yaml")


def test_flags_choose_the_work_and_the_grid(bench, engine):
    flags = ["--work", "simulate", "--assistant", "bike-shop", "--limit", 3, "--seeds", 4, "--dry-run"]
    text = bench(None, *flags, "--vary", "temperature=0,1", "--vary", "logit-bias=7:-100").text
    assert "tracking: 3 conversations, simulated users of bike-shop" in text and "replies" not in text
    assert "temperature=1 logit_bias=7:-100 (4 seeds)" in text and not engine.opened
    assert bench(None, "--vary", "concurrency=2", "--dry-run").text.startswith("load")


def test_decoding_flags_set_the_baseline_of_the_study_that_runs(bench, engine):
    found = bench("{assistant: bike-shop, seeds: 1, tracking: {limit: 2}}", "--temperature", 0.3, "--seed", 7)
    assert {request.decoding.temperature for request in engine.log} == {0.3}
    assert found.tracking.cells["baseline"]["seeds"] == found.results["seeds"] == [7]


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        (["--vary", "temperature"], "should look like"),
        (["--vary", "temperature=hot"], "temperature: should be a valid number"),
        (["--vary", "examples=5"], "needs that many labelled dialogues"),
        (["--work", "sgd"], "--data PATH"),
        (["--data", "x.json"], "go with --work"),
        (["--study", "replys"], "Did you mean 'replies'"),
    ],
)
def test_a_bad_flag_is_refused_before_a_model_is_loaded(bench, engine, flags, problem):
    with pytest.raises(UsageError, match=problem):
        bench(None, *flags)
    assert not engine.opened
