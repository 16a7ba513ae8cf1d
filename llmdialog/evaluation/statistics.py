"""Intervals and paired tests for ratios of sums, where the unit that is resampled is a whole conversation.

A sample is an array with a row for each unit: its part and its whole, such as right turns and turns.
"""

import math
from collections.abc import Sequence

import numpy as np

_RESAMPLES = 2000
_PERMUTATIONS = 2**15
_BLOCK = 1024  # permutations at a time, which bounds the memory
_Z = 1.959964
Interval = tuple[float, float]


def wilson_interval(successes: float, tries: float) -> Interval:
    share, pull = successes / tries, _Z**2 / tries
    spread = _Z * math.sqrt(share * (1 - share) / tries + pull / (4 * tries))
    low, high = ((share + pull / 2 + side) / (1 + pull) for side in (-spread, spread))
    return max(0.0, low), min(1.0, high)


def ratio(sample: np.ndarray) -> np.ndarray:
    """Of the sums over units. It is 0 where there was nothing to count."""
    return _divided(sample.sum(axis=-2))


def resamples(units: int) -> np.ndarray:
    """A row for each bootstrap resample, saying how often it drew each unit."""
    return np.random.default_rng(0).multinomial(units, np.full(units, 1 / units), _RESAMPLES)


def middle_95(draws: np.ndarray | Sequence[float]) -> Interval:
    low, high = np.quantile(draws, [0.025, 0.975])
    return float(low), float(high)


def bootstrap_interval(sample: np.ndarray, minus: np.ndarray | None = None) -> Interval:
    """95%, of the ratio, or of its difference from that of another sample of the same units."""
    weights = resamples(len(sample))
    weights = weights[weights @ sample[:, 1] > 0]
    return middle_95(_divided(weights @ sample) - (0 if minus is None else _divided(weights @ minus)))


def paired_p_value(first: np.ndarray, second: np.ndarray) -> float:
    """A two-sided permutation test that swaps the samples unit by unit. It is exact if few units differ."""
    gaps = (second - first)[~np.isclose(first, second).all(axis=1)]
    exact = 2 ** len(gaps) <= _PERMUTATIONS
    total, rng = min(2 ** len(gaps), _PERMUTATIONS), np.random.default_rng(0)
    observed, extreme = abs(ratio(first) - ratio(second)), 0
    for start in range(0, total, _BLOCK):
        numbers = np.arange(start, min(total, start + _BLOCK))[:, None]
        swaps = numbers >> np.arange(len(gaps)) & 1 if exact else rng.integers(2, size=(_BLOCK, len(gaps)))
        moved = swaps @ gaps
        differences = _divided(first.sum(axis=0) + moved) - _divided(second.sum(axis=0) - moved)
        extreme += int((np.abs(differences) >= observed - 1e-12).sum())
    return extreme / total if exact else (extreme + 1) / (total + 1)


def least_p_value(units: int) -> float:
    """What `paired_p_value` gives if every unit differs the same way."""
    return 2 / 2**units if 2**units <= _PERMUTATIONS else 1 / (_PERMUTATIONS + 1)


def holm(p_values: Sequence[float]) -> list[float]:
    """Corrected so that the chance of any false finding among them stays at the level that is asked for."""
    corrected, highest = list(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        corrected[index] = highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
    return corrected


def _divided(sums: np.ndarray) -> np.ndarray:
    parts, wholes = sums[..., 0], sums[..., 1]
    return np.divide(parts, wholes, out=np.zeros_like(parts, dtype=float), where=wholes > 1e-12)
