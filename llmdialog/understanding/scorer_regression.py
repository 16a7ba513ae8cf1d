"""Multinomial logistic regression over hashed features: one of several options, or none of them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Features = NDArray[np.int32]

_BITS = 22
_PENALTY = 2.0
_RATE = 0.15
_EPOCHS = 8
_AVERAGED = 4  # the last epochs, whose mean is steadier than any one of them
_BATCH = 128  # choices


class Choice(NamedTuple):
    options: Sequence[Features]
    taken: int | None


@lru_cache(65536)
def _hashed(name: str) -> int:
    return int.from_bytes(blake2b(name.encode(errors="replace"), digest_size=4).digest()) >> (32 - _BITS)


def hashed(names: Iterable[str]) -> list[int]:
    return [_hashed(name) for name in names]


def crossed(*blocks: tuple[Sequence[int], Sequence[int]]) -> Features:
    """In each block, every name on the left is paired with every name on the right."""
    return np.array([a ^ b for left, right in blocks for a in left for b in right], np.int32)


class _Batch:
    def __init__(self, choices: Sequence[Choice]) -> None:
        options = [option for choice in choices for option in choice.options]
        self.features, self._columns = np.unique(np.concatenate(options), return_inverse=True)
        self._sizes = np.array([len(option) for option in options])
        self._starts = np.cumsum(self._sizes) - self._sizes
        self._choice = np.repeat(np.arange(len(choices)), [len(choice.options) for choice in choices])
        self._taken = np.array([i == choice.taken for choice in choices for i in range(len(choice.options))])

    def gradient(self, weights: NDArray[np.float32]) -> np.ndarray:
        odds = np.exp(np.add.reduceat(weights[self._columns], self._starts).clip(max=30))
        errors = odds / (1 + np.bincount(self._choice, odds))[self._choice] - self._taken
        return np.bincount(self._columns, np.repeat(errors, self._sizes))


class Regression:
    """Fitted by AdaGrad, with an L2 penalty. The same choices always give the same weights."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        rng = np.random.default_rng(0)
        shuffled = [choices[i] for i in rng.permutation(len(choices))]
        batches = [_Batch(shuffled[at : at + _BATCH]) for at in range(0, len(shuffled), _BATCH)]
        self._weights, squares, uses = (np.zeros(1 << _BITS, np.float32) for _ in range(3))
        for batch in batches:
            uses[batch.features] += 1
        mean = np.zeros_like(self._weights)
        for epoch in range(_EPOCHS):
            for batch in (batches[i] for i in rng.permutation(len(batches))):
                active = batch.features
                weights = self._weights[active]
                # A feature's penalty is shared among the batches that hold it.
                gradient = batch.gradient(weights) + _PENALTY * weights / uses[active]
                squares[active] += gradient**2
                self._weights[active] = weights - _RATE * gradient / np.sqrt(squares[active] + 0.1)
            mean += self._weights / _AVERAGED if epoch >= _EPOCHS - _AVERAGED else 0
        self._weights = mean

    def log_odds(self, option: Features) -> float:
        """Against taking none of the options."""
        return float(self._weights[option].sum())
