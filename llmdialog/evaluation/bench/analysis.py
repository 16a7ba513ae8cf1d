"""From finished trials to results: figures, tests against the baseline, and samples."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import numpy as np

from llmdialog.engines import Decoding, Settings
from llmdialog.evaluation.bench import machine
from llmdialog.evaluation.bench.estimates import Trials, estimates_of, samples_of
from llmdialog.evaluation.bench.journal import Journal
from llmdialog.evaluation.bench.measures import MEASURES, OBJECTIVES
from llmdialog.evaluation.bench.planning import Cell, Study
from llmdialog.evaluation.bench.recommendation import recommend
from llmdialog.evaluation.bench.results import CellResult, Comparison, Results, Sample, StudyResult
from llmdialog.evaluation.bench.setting import DECODING_KNOBS
from llmdialog.evaluation.bench.sweep import Sweep
from llmdialog.evaluation.bench.trial import Output
from llmdialog.evaluation.statistics import bootstrap_interval, holm, least_p_value, paired_p_value, ratio

ALPHA = 0.05
LEAST_COST_CHANGE = 0.05  # timing is steady enough to prove differences that nobody would feel
_SAMPLES = 8


def analyse(sweep: Sweep, studies: Sequence[Study], journal: Journal) -> Results:
    results = [_study(study, journal, sweep.seeds) for study in studies]
    sections = {}
    for study in (each for each in results if each.name != "load"):
        chosen = next((cell.setting for cell in study.cells if cell.name == study.recommendation.cell), {})
        sections[str(study.name)] = Decoding(**{name: chosen[name] for name in DECODING_KNOBS if chosen})
    trials = [
        (study.name, journal.trials[key])
        for study in studies
        for cell in study.live
        for key, _ in study.trials(cell)
    ]
    servers = {f"{t.engine} server": t.server_version for _, t in trials if t.server_version}
    serial = [trial for name, trial in trials if name != "load"]
    engine_seconds = sum(trial.engine_seconds for trial in serial)
    return Results(
        finished=datetime.now(UTC).isoformat(timespec="seconds"),
        hardware=machine.hardware(),
        versions=machine.versions() | servers,
        seeds=list(range(sweep.seed, sweep.seed + sweep.seeds)),
        harness_overhead=sum(t.harness_seconds for t in serial) / engine_seconds if engine_seconds else None,
        settings=Settings(**sections),
        studies=results,
    )


def _study(study: Study, journal: Journal, seeds: int) -> StudyResult:
    items = range(len(study.work.items))
    trials: dict[Cell, Trials] = {
        cell: [[journal.trials[study.trial_key(cell, seed, index)] for seed in cell.seeds] for index in items]
        for cell in study.live
    }
    samples = {cell: samples_of(each, seeds) for cell, each in trials.items()}
    baseline = samples[study.cells[0]]
    objectives = [name for name in OBJECTIVES[study.name] if all(name in each for each in samples.values())]
    cells = []
    for cell in study.cells:
        result = CellResult(
            name=cell.name, status=cell.status, reason=cell.reason, setting=cell.setting.knobs()
        )
        if cell in trials:
            first = trials[cell][0][0]
            result.engine, result.model = first.engine, first.model
            result.seeds = [seed for seed in cell.seeds if seed is not None]
            result.turns = sum(len(trial.turn_seconds) for item in trials[cell] for trial in item)
            result.measures = estimates_of(trials[cell], samples[cell])
            if samples[cell] is not baseline:
                result.comparisons = {
                    name: _compared(samples[cell][name], baseline[name]) for name in objectives
                }
        cells.append(result)
    needed = _judge(cells, len(items))
    return StudyResult(
        name=study.name,
        work=study.work.description,
        unit=study.work.unit,
        items=len(items),
        baseline=study.cells[0].setting.summary(),
        varied=study.varied,
        objectives=objectives,
        cells=cells,
        samples=_samples(trials),
        notes=list(dict.fromkeys(_notes(study, trials, needed))),
        recommendation=recommend(study, cells, objectives),
    )


def _compared(sample: np.ndarray, baseline: np.ndarray) -> Comparison:
    return Comparison(
        difference=float(ratio(sample) - ratio(baseline)),
        interval=bootstrap_interval(sample, minus=baseline),
        p_value=paired_p_value(baseline, sample),
    )


def _judge(cells: list[CellResult], items: int) -> int | None:
    """Sets each verdict. Gives the fewest items that must differ for a difference to be found, if any can."""
    tests = [(name, comparison) for cell in cells for name, comparison in cell.comparisons.items()]
    needed = next((n for n in range(1, items + 1) if least_p_value(n) * len(tests) < ALPHA), None)
    for (name, test), p_value in zip(tests, holm([test.p_value for _, test in tests]), strict=True):
        measure, test.corrected_p_value = MEASURES[name], p_value
        slight = measure.is_cost and abs(test.difference) < LEAST_COST_CHANGE * cells[0].measures[name].value
        gains, (low, high) = test.difference * measure.better > 0, test.interval
        if p_value < ALPHA and not slight:
            test.verdict = "better" if gains else "worse"
        elif not needed:
            test.verdict = "too few to tell"
        elif not slight and not low <= 0 <= high:
            test.verdict = "perhaps better" if gains else "perhaps worse"
    return needed


def _notes(study: Study, trials: dict[Cell, Trials], needed: int | None) -> Iterator[str]:
    unit, items = study.work.unit, len(study.work.items)
    if len(trials) > 1 and not needed:
        yield f"{items} {unit} are too few to prove a difference. Raise the limit, or compare less."
    elif len(trials) > 1 and needed and needed > items / 4:
        yield (
            f"A difference can only be proved if it shows in at least {needed} of these {items} {unit}."
            " The intervals say how much could be hidden."
        )
    for cell, each in trials.items():
        first, setting = each[0][0], cell.setting
        if study.name != "replies" and setting.constrain and not first.constrains:
            yield f"{first.engine} takes no grammar, so it ran unconstrained."
        if study.name != "replies" and setting.decoding.beam_size > 1:
            yield "Beam search runs without the grammar. Compare it with constrain=off too."
        if setting.options.base_url and first.engine != "vllm":
            yield "This server's cache cannot be divided, so one setting may have sped up another."


def _samples(trials: dict[Cell, Trials]) -> list[Sample]:
    """The inputs on which the cells disagree the most."""
    found: dict[tuple[int, int, str], dict[str, list[Output]]] = defaultdict(lambda: defaultdict(list))
    for cell, items in trials.items():
        for index, item in enumerate(items):
            for position, output in (each for trial in item for each in enumerate(trial.outputs)):
                found[index, position, output.prompt][cell.name].append(output)
    shared = [
        Sample(prompt=key[2], outputs=outputs)
        for key, outputs in found.items()
        if len(outputs) == len(trials)
    ]
    shared.sort(key=lambda sample: -len({o.text for outputs in sample.outputs.values() for o in outputs}))
    return list({sample.prompt: sample for sample in shared[:_SAMPLES]}.values())
