"""Listed values, found despite typos, plurals and missing words, through an inverted index."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA, Prefix

from llmdialog.ontology.model import Slot, spaced
from llmdialog.recognisers.spelling import Span, fold, respell
from llmdialog.recognisers.words import FUNCTION_WORDS, WORD, stems

_MOST_WORDS = 12
_MOST_NAMESAKES = 3
_FUNCTION_STEMS = frozenset(stems(" ".join(FUNCTION_WORDS)))
_OMITTABLE = frozenset(stems("a an the of and at in on for to with dr doctor mr mrs ms miss"))
# Words of names that are typed either way.
_OTHERWISE = {
    "&": ("and", "n"),
    "and": ("&", "n"),
    "street": ("st",),
    "saint": ("st",),
    "st": ("saint", "street"),
    "road": ("rd",),
    "rd": ("road",),
    "avenue": ("ave",),
    "ave": ("avenue",),
    "mount": ("mt",),
    "mt": ("mount",),
}
_VARIABLE = re.compile(rf"(?<!\S)(?:{'|'.join(_OTHERWISE)})(?![^\s.])", re.I | re.A)


class Entry(NamedTuple):
    slot: Slot
    value: str
    stems: tuple[str, ...]


class Mention(NamedTuple):
    span: Span
    slots: tuple[Slot, ...]
    whole: bool  # every word of a value was said


class Lexicon:
    def __init__(self, slots: Iterable[Slot]) -> None:
        self._postings: dict[str, set[int]] = defaultdict(set)
        self._whole: dict[str, list[Entry]] = defaultdict(list)
        self._entries: list[Entry] = []
        slots = list(slots)
        self.cues = _cues(slots)
        # "People" in "for 5 people" is the assistant's own word, and no part of The People's Palace.
        self._generic = set(stems(" ".join(spaced(f"{slot.name} {slot.domain}") for slot in slots)))
        for slot in slots:
            for value in slot.values:
                for phrase in _variants((value, *slot.synonyms.get(value, ()))):
                    entry = Entry(slot, value, stems(phrase))
                    self._whole[_key(entry.stems) or phrase].append(entry)
                    for stem in entry.stems:
                        self._postings[stem].add(len(self._entries))
                    self._entries.append(entry)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for stem in self._postings:
            if stem.isalpha():
                self._by_initial[stem[0]].append(stem)
        self._spellings = lru_cache(4096)(self._find_spellings)

    def _find_spellings(self, stem: str) -> tuple[str, ...]:
        """The indexed words that a typed word may stand for."""
        if stem in self._postings:
            return (stem,)
        if stem in _FUNCTION_STEMS or len(stem) < 3 or not stem.isalpha():
            return ()
        near = process.extract(stem, self._by_initial.get(stem[0], []), scorer=fuzz.ratio, score_cutoff=52)
        return tuple(word for word, score, _ in near if _alike(stem, word, score))

    def _holding(self, stem: str) -> set[int]:
        postings = [self._postings[word] for word in self._spellings(stem)]
        return postings[0] if len(postings) == 1 else set().union(*postings)

    def _said_whole(self, entry: Entry, said: Iterable[str]) -> bool:
        heard = {word for stem in said for word in self._spellings(stem)}
        return bool(heard) and heard >= (set(entry.stems) - _OMITTABLE or set(entry.stems))

    def find(self, text: str) -> Iterator[Mention]:
        """The longest run of words at each place that is a listed value, and any longer part of one."""
        words = list(WORD.finditer(text))
        said = list(stems(text))
        reached = {True: 0, False: 0}
        for start in range(len(words)):
            for whole, (end, entries) in self._longest(said, start).items():
                if end > max(reached[True], reached[whole]):
                    reached[whole] = end
                    slots = tuple(dict.fromkeys(entry.slot for entry in entries))
                    yield Mention(Span(words[start].start(), words[end - 1].end()), slots, whole)

    def _longest(self, said: list[str], start: int) -> dict[bool, tuple[int, list[Entry]]]:
        best: dict[bool, tuple[int, list[Entry]]] = {True: (0, []), False: (0, [])}
        holding = self._holding(said[start])
        for end in range(start + 1, min(start + _MOST_WORDS, len(said)) + 1):
            run = said[start:end]
            holding = holding & self._holding(run[-1]) if holding and len(run) > 1 else holding
            if exact := self._whole.get(_key(run)):
                best[True] = end, exact
            elif 0 < len(holding) <= 50 and _FUNCTION_STEMS.isdisjoint((run[0], run[-1])):
                entries = [e for i in sorted(holding) if len((e := self._entries[i]).stems) >= len(run)]
                if whole := [entry for entry in entries if self._said_whole(entry, run)]:
                    # A short word is as likely to be another word as a slip: "cold" is not "cola".
                    best[len(run) > 1 or run[0] in self._postings or len(run[0]) > 4] = end, whole
                elif 0 < len({entry.value for entry in entries}) <= _MOST_NAMESAKES and self._is_telling(run):
                    best[False] = end, entries
            elif not holding and len(run) > 2:
                break
        return best

    def _is_telling(self, run: list[str]) -> bool:
        """One short word that is also misspelt says too little of a longer name."""
        if len(run) == 1 and run[0] in self._generic:
            return False
        return len("".join(run)) > (2 if len(run) > 1 or run[0] in self._postings else 4)

    def read(self, slot: Slot, words: str) -> list[str]:
        """The values of a slot that the words could name: none, one, or several that fit equally."""
        return self._read(slot, words) or self._read(slot, respell(words).text)

    def _read(self, slot: Slot, words: str) -> list[str]:
        said = stems(words)
        entries = [entry for entry in self._whole.get(_key(said) or words, ()) if entry.slot is slot]
        if len(entries) > 1:
            entries = [entry for entry in entries if fold(entry.value) == fold(words)] or entries
        return list(dict.fromkeys(entry.value for entry in entries or self._loosely(slot, said)))

    def _loosely(self, slot: Slot, said: tuple[str, ...]) -> list[Entry]:
        generic = _FUNCTION_STEMS.union(stems(spaced(f"{slot.name} {slot.domain} {slot.description}")))
        own = [stem for stem in said if stem not in generic] or list(said)
        postings = sorted(map(self._holding, own), key=len)
        if not postings:
            return []
        shared = postings[0].intersection(*postings[1:])
        entries = [entry for i in sorted(shared) if (entry := self._entries[i]).slot is slot]
        if entries:
            return [entry for entry in entries if self._said_whole(entry, said)] or entries
        # More was said than the value: keep the longest values that were said in full.
        rare = sorted({i for holding in postings if len(holding) <= 1000 for i in holding})
        entries = [e for i in rare if (e := self._entries[i]).slot is slot and self._said_whole(e, said)]
        longest = max((len(entry.stems) for entry in entries), default=0)
        return [entry for entry in entries if len(entry.stems) == longest]


def _variants(phrases: Iterable[str]) -> Iterator[str]:
    for phrase in phrases:
        yield phrase
        for word in _VARIABLE.finditer(phrase) if " " in phrase else ():
            for other in _OTHERWISE[fold(word[0])]:
                yield phrase[: word.start()] + other + phrase[word.end() :]


def _cues(slots: list[Slot]) -> dict[Slot, set[str]]:
    """The words that point to each slot: its name, and what only its own description says."""
    words = {slot: telling(f"{slot.name} {slot.description}") for slot in slots}
    uses = Counter((slot.domain, word) for slot, own in words.items() for word in own | telling(slot.ask))
    cues = {}
    for slot, own in words.items():
        name = telling(slot.name)
        if slot.type == "boolean" and name & telling(slot.description):
            own = telling(slot.description.partition(" or ")[2])  # the rest only pads its name out
        cues[slot] = name | {word for word in own if uses[slot.domain, word] == 1} - telling(slot.domain)
    return cues


def telling(text: str) -> set[str]:
    return set(stems(" ".join(word for word in spaced(text).split() if word not in FUNCTION_WORDS)))


def _key(run: Iterable[str]) -> str:
    # Joined up, so that `guest house` finds `guesthouse`; 1.5 and 15 stay apart.
    return "".join(f"{stem} " if stem.isdigit() else stem for stem in run)


def _alike(typed: str, word: str, score: float) -> bool:
    shared, shorter = Prefix.similarity(typed, word), min(len(typed), len(word))
    if shared == len(typed) or (shared >= 6 and shared >= shorter - 3):
        return True  # an abbreviation, or another form of the word
    return (shorter >= 4 and OSA.distance(typed, word) <= 1) or (shorter >= 6 and score >= 80)
