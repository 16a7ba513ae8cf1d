"""How much of a question's wording each entry has."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from llmdialog.recognisers.spelling import fold

_COMMON = frozenset(
    re.findall(
        r"\w+",
        """a about actually after all also am an and any anything are as at be been before btw but by can
        cant could did do does doing dont for from get go going got guys had has have hello hey hi how
        i id if ill im in into is isnt it its ive just know let like lot me much my need no not of oh
        ok okay on one or our out please pls r should so some still tell than thanks that the their
        them then there theres these they this to too u up ur us want was way we were what whats when
        where wheres which who why will with wont would ya yeah yes you your youre""",
    )
)
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|ies|es|(?<!s)s|e|y)$")


def terms(text: str) -> set[str]:
    return {_stem(word) for word in re.findall(r"\w+", fold(text)) if word not in _COMMON}


def _stem(word: str) -> str:
    return re.sub(r"([a-z])\1$", r"\1", _ENDING.sub("", word))


class Keywords:
    """Unlike BM25's, this score runs from 0 to 1 at any size of index, so a threshold can rest on it."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._count = len(texts)
        holders = defaultdict(list)
        for position, text in enumerate(texts):
            for term in terms(text):
                holders[term].append(position)
        self._holders = {term: np.array(positions) for term, positions in holders.items()}

    def coverage(self, query: str) -> NDArray[np.float64]:
        """For each text, the share of the query's terms that it has, with rare terms counting more."""
        found, total = np.zeros(self._count), 0.0
        for term in terms(query):
            holders = self._holders.get(term)
            weight = math.log(1 + self._count / (1 if holders is None else len(holders)))
            total += weight
            if holders is not None:
                found[holders] += weight
        return found / total if total else found
