"""One cell's figures, from its trials."""

from collections.abc import Sequence

import numpy as np

from llmdialog.evaluation.bench.measures import MEASURES
from llmdialog.evaluation.bench.replies import ngrams
from llmdialog.evaluation.bench.results import Estimate
from llmdialog.evaluation.bench.trial import Trial
from llmdialog.evaluation.statistics import bootstrap_interval, middle_95, ratio, resamples, wilson_interval

Trials = Sequence[Sequence[Trial]]  # by item, then by seed


def samples_of(trials: Trials, seeds: int) -> dict[str, np.ndarray]:
    """For each measure, a row an item. Seeds are averaged, so they add precision but not sample size."""
    names = {name for item in trials for trial in item for name in trial.counts}
    samples = {
        name: np.array([np.mean([t.counts.get(name, (0, 0)) for t in item], axis=0) for item in trials])
        for name in names
    }
    if trials[0][0].wording is not None:
        samples |= {f"distinct_{n}": np.array([_distinct(item, n, seeds) for item in trials]) for n in (1, 2)}
    return {name: sample for name, sample in samples.items() if sample[:, 1].sum() > 0}


def estimates_of(trials: Trials, samples: dict[str, np.ndarray]) -> dict[str, Estimate]:
    found = {name: _estimate(name, sample) for name, sample in samples.items()}
    flat = [trial for item in trials for trial in item]
    seconds = [each for trial in flat for each in trial.turn_seconds]
    found |= {f"p{rank}_seconds": Estimate(value=float(np.percentile(seconds, rank))) for rank in (50, 95)}
    if peaks := [trial.kv_cache_peak for trial in flat if trial.kv_cache_peak is not None]:
        found["kv_cache_peak"] = Estimate(value=max(peaks))
    if flat[0].reference is not None:
        found["bleu"] = _bleu(trials)
    return {name: found[name] for name in MEASURES if name in found}


def _estimate(name: str, sample: np.ndarray) -> Estimate:
    value, units = float(ratio(sample)), int((sample[:, 1] > 0).sum())
    # Resampling twelve successes only ever gives 100%, which claims too much.
    extreme = MEASURES[name].unit == "share" and not MEASURES[name].is_cost and value in (0, 1)
    interval = wilson_interval(value * units, units) if extreme else bootstrap_interval(sample)
    return Estimate(value=value, interval=interval)


def _distinct(item: Sequence[Trial], n: int, seeds: int) -> tuple[int, int]:
    """Of one reply heard once for each seed. Greedy decoding says the same thing every time."""
    grams = [gram for trial in item for gram in ngrams(trial.wording or "", n)] * (seeds // len(item))
    return len(set(grams)), len(grams)


def _bleu(trials: Trials) -> Estimate:
    from sacrebleu.metrics import BLEU

    bleu = BLEU()

    def statistics(item: Sequence[Trial]) -> list[int]:
        score = bleu.corpus_score([t.reply or "" for t in item], [[t.reference or "" for t in item]])
        return [score.sys_len, score.ref_len, *score.counts, *score.totals]

    def corpus(sums: np.ndarray) -> float:
        length, reference_length, *grams = sums.tolist()
        return float(BLEU.compute_bleu(grams[:4], grams[4:], length, reference_length, "exp").score)

    rows = np.array([statistics(item) for item in trials])
    draws = [corpus(sums) for sums in resamples(len(rows)) @ rows]
    return Estimate(value=corpus(rows.sum(axis=0)), interval=middle_95(draws))
