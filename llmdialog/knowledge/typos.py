"""Mend a typo towards the owner's own words. To the encoder, `guarentee` is not near `guarantee`."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from llmdialog.knowledge.encoder import is_common_word

_WORD = re.compile(r"\b[a-z]{5,}\b")
_ENDINGS = ("", "s", "d", "ed", "ing", "lation")
_SHORTHAND = {"u": "you", "r": "are", "ur": "your", "wat": "what", "pls": "please", "plz": "please"}


class Speller:
    def __init__(self, texts: Iterable[str]) -> None:
        words = {word for text in texts for word in _WORD.findall(text.lower())}
        # Stems too, since `cancle` is far from `cancellation`.
        self._words = {word.removesuffix(ending) for word in words for ending in _ENDINGS}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(filter(None, self._words)):
            self._by_initial[word[0]].append(word)

    def mend(self, text: str) -> str:
        spelt_out = " ".join(_SHORTHAND.get(word, word) for word in text.lower().split())
        return _WORD.sub(lambda match: self._nearest(match[0]), spelt_out)

    def _nearest(self, word: str) -> str:
        if word in self._words or is_common_word(word):
            return word
        slips = 2 if len(word) > 8 else 1
        near = process.extractOne(
            word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=slips
        )
        return near[0] if near else word
