"""Hybrid search: likeness of meaning, and words in common."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from llmdialog.knowledge.encoder import embed
from llmdialog.knowledge.entries import Entry
from llmdialog.knowledge.keywords import Keywords
from llmdialog.knowledge.queries import queries
from llmdialog.knowledge.typos import Speller
from llmdialog.knowledge.vectors import embed_all

KEYWORD_WEIGHT = 0.15


class Match(NamedTuple):
    entry: Entry
    score: float
    lead: float  # over the best entry that says something else


class Index:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._first_keys = np.cumsum([0, *(len(entry.keys) for entry in entries[:-1])])
        # Likeness to this mean is the mean of the two likenesses, at the cost of one.
        self._vectors = embed_all([key for entry in entries for key in entry.keys])
        self._vectors += embed_all([entry.context or key for entry in entries for key in entry.keys])
        self._vectors /= 2
        texts = [" ".join(entry.keys) for entry in entries]
        self._keywords = Keywords(texts)
        self._speller = Speller(texts)
        # Passages under one heading are not rivals, nor are FAQ entries with the same answer.
        self._subjects = np.array([hash(entry.source or entry.text) for entry in entries])
        embed("")  # with every vector cached, the first question would otherwise load the model

    def search(self, message: str) -> Match | None:
        if not (parts := queries(message)):
            return None
        scores = np.max([self._scores(self._speller.mend(part)) for part in parts], axis=0)
        best = int(scores.argmax())
        rival = scores.max(where=self._subjects != self._subjects[best], initial=0)
        return Match(self._entries[best], float(scores[best]), float(scores[best] - rival))

    def _scores(self, query: str) -> NDArray[np.float64]:
        # einsum stays on this thread, where `@` would wake a BLAS thread pool.
        likeness = np.maximum.reduceat(np.einsum("ij,j->i", self._vectors, embed(query)), self._first_keys)
        return (1 - KEYWORD_WEIGHT) * likeness + KEYWORD_WEIGHT * self._keywords.coverage(query)
