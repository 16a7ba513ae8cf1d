"""Hybrid search: likeness of meaning, and words in common."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from llmdialog.knowledge.encoder import embed
from llmdialog.knowledge.entries import Entry
from llmdialog.knowledge.keywords import Keywords
from llmdialog.knowledge.queries import queries
from llmdialog.knowledge.vectors import embed_all

KEYWORD_WEIGHT = 0.2


class Match(NamedTuple):
    entry: Entry
    score: float


class Index:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._vectors = embed_all([key for entry in entries for key in entry.keys])
        self._first_keys = np.cumsum([0, *(len(entry.keys) for entry in entries[:-1])])
        self._keywords = Keywords([" ".join(entry.keys) for entry in entries])
        embed("")  # with every vector cached, the first question would otherwise load the model

    def search(self, message: str) -> Match | None:
        if not (parts := queries(message)):
            return None
        scores = np.max([self._scores(part) for part in parts], axis=0)
        best = int(scores.argmax())
        return Match(self._entries[best], float(scores[best]))

    def _scores(self, query: str) -> NDArray[np.float64]:
        # einsum stays on this thread, where `@` would wake a BLAS thread pool.
        likeness = np.maximum.reduceat(np.einsum("ij,j->i", self._vectors, embed(query)), self._first_keys)
        return (1 - KEYWORD_WEIGHT) * likeness + KEYWORD_WEIGHT * self._keywords.coverage(query)
