import threading
from collections import Counter
from itertools import pairwise

import pytest

from llmdialog.engines.metrics import CacheMetrics
from llmdialog.errors import EngineError, FileError, UnsupportedSetting, UsageError
from llmdialog.evaluation.bench import Journal
from llmdialog.evaluation.bench.runner import interleaved

SWEEP = "{seeds: 2, replies: {limit: 4, grid: {temperature: [0.5, 1.5]}}}"
TRIALS = 4 * (1 + 2 + 2)


def test_each_arm_gets_each_item_once_and_each_place_in_the_order():
    order = list(interleaved({item: list("abc") for item in range(3)}))
    assert [item for item, _ in order] == [0, 1, 2] * 3
    assert "".join(arm for _, arm in order) == "abcbcacab"


def test_no_setting_meets_a_cache_that_another_warmed(bench, engine):
    bench(SWEEP)
    measured = engine.measured
    assert len(measured) == TRIALS and engine.log[-TRIALS:] == measured
    assert all(first.prompt != second.prompt for first, second in pairwise(measured))
    salts = {request.cache_salt for request in measured}
    assert len(salts) == 5 and salts == {request.cache_salt for request in engine.log[:-TRIALS]}
    assert set(Counter((request.cache_salt, request.prompt) for request in measured).values()) == {1}

    bench(SWEEP, "--fresh")
    assert not salts & {request.cache_salt for request in engine.measured[TRIALS:]}


def test_seeds_differ_between_requests_and_repeat_between_runs(bench, engine):
    bench(SWEEP)
    bench(SWEEP, "--fresh")
    seeds = [request.decoding.seed for request in engine.measured]
    assert seeds[:TRIALS] == seeds[TRIALS:] and len(set(seeds) - {None}) == 4 * 2


def test_a_stopped_run_goes_on_without_redoing_a_trial(bench, engine):
    whole, script = bench(SWEEP).replies.cells, engine.script

    def interrupted(request):
        if len(engine.measured) == TRIALS + 8:
            raise KeyboardInterrupt
        return script(request)

    engine.script = interrupted
    stopped = bench(SWEEP, "--fresh", exits=130)
    with (stopped.out / "trials.jsonl").open("a") as file:
        file.write('{"key": "cut sh')
    engine.script, engine.log = script, []
    resumed = bench(SWEEP)
    assert len(engine.measured) == TRIALS - 7 and "already holds 7" in resumed.text
    for name, cell in resumed.replies.cells.items():
        assert cell["measures"]["distinct_2"] == whole[name]["measures"]["distinct_2"]

    engine.opened = []
    bench(SWEEP)
    assert not engine.opened


def test_only_trials_that_could_come_out_differently_are_run_again(bench, engine, tmp_path):
    tests, sweep = tmp_path / "mine.yaml", "{assistant: bike-shop, tracking: {files: mine.yaml}}"
    text = "[{name: a, turns: [{user: one thing}]}, {name: b, turns: [{user: another}]}]"
    tests.write_text(text)
    bench(sweep)
    tests.write_text(text.replace("another", "edited"))
    bench(sweep)
    assert len(engine.measured) == 3 and "edited" in engine.measured[-1].prompt
    bench(sweep, "--model", "other")
    assert len(engine.measured) == 5


def test_a_folder_is_not_shared_or_misread(bench, tmp_path):
    with Journal(tmp_path / "out"), pytest.raises(UsageError, match="another benchmark"):
        bench(SWEEP)
    (tmp_path / "out/trials.jsonl").write_text("my notes\n")
    with pytest.raises(FileError, match=r"trials.jsonl:1: not a trial"):
        bench(SWEEP)
    assert (tmp_path / "out/trials.jsonl").read_text() == "my notes\n"


def test_what_an_engine_cannot_do_is_shown_as_unsupported(bench, engine):
    def check(decoding):
        if decoding.beam_size > 1:
            raise UnsupportedSetting("beam_size", "no beams here")

    def open_engine(options):
        options.allow_only(engine="This engine")
        return engine

    engine.check, engine.open, engine.constrains = check, open_engine, False
    grid = "[{beam_size: 2}, {block_size: 32}, {constrain: false}, {presence_penalty: 1}]"
    found = bench(f"{{assistant: bike-shop, tracking: {{limit: 2, grid: {grid}}}}}")
    assert [cell["status"] for cell in found.tracking.cells.values()] == [
        "measured",
        *["unsupported"] * 3,
        "measured",
    ]
    assert "no beams here" in found.text and "ran unconstrained" in found.text
    with pytest.raises(UnsupportedSetting):
        bench(SWEEP, "--beam-size", 2)


def test_a_failing_engine_is_never_scored_and_is_tried_again(bench, engine):
    script = engine.script

    def flaky(request):
        if request.decoding.temperature == 0.5 and len(engine.measured) > 6:
            raise EngineError("too slow")
        return script(request)

    engine.script = flaky
    cells = bench(SWEEP, exits=1).replies.cells
    assert (cells["temperature=0.5"]["status"], cells["temperature=0.5"]["measures"]) == ("failed", {})
    assert cells["temperature=1.5"]["turns"] == 8
    engine.script = script
    assert bench(SWEEP).replies.cells["temperature=0.5"]["turns"] == 8


def test_engines_take_turns_so_that_drift_cancels(bench, engine):
    bench("replies: {limit: 4, baseline: {model: a}, grid: {model: [b, c]}}")
    assert "".join(options.model for options in engine.opened) == "abcba" and len(engine.measured) == 12


def test_costs_come_from_the_engines_own_timings(bench):
    measures = bench("replies: {limit: 2}").replies.cells["baseline"]["measures"]
    wanted = {"prefill_seconds": 0.1, "decode_seconds": 0.2, "time_to_first_token": 0.3, "cached_share": 0.8}
    wanted |= {"prefill_tokens_per_second": 20, "decode_tokens_per_second": 20}
    assert {name: measures[name]["value"] for name in wanted} == pytest.approx(wanted)


def test_load_runs_at_its_concurrency_and_reads_a_servers_metrics(bench, engine):
    together, polled, running = threading.Barrier(3, timeout=20), threading.Event(), set()

    def tracks(request):
        if request.max_tokens > 8:
            running.add(request.prompt)
            together.wait()
            polled.wait(20)
            running.discard(request.prompt)
        return "CALL hello;"

    def metrics():
        usage, calls = len(running) / 10, len(engine.log)
        if usage == 0.3:
            polled.set()
        hits = {"prefix_cache_queries": 0, "prefix_cache_hits": 0}
        return CacheMetrics(
            kv_cache_usage=usage, prefill_seconds=calls * 0.04, decode_seconds=calls * 0.4, **hits
        )

    engine.tracks, engine.cache_metrics = tracks, metrics
    engine.server_version = lambda: "0.32.1"
    found = bench("load: {limit: 2, baseline: {concurrency: 3}}")
    cell = found.load.cells["baseline"]
    assert found.results["versions"]["scripted server"] == "0.32.1"
    wanted = {"kv_cache_peak": 0.3, "prefill_seconds": 0.04, "time_to_first_token": 0.1}
    assert {name: cell["measures"][name]["value"] for name in wanted} == pytest.approx(wanted)
    assert cell["turns"] == len({request.prompt for request in engine.measured}) == 6
