"""One spelling for numbers and calendar words, with a way back to what was typed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)


def _numbered(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + i * step for i, word in enumerate(words.split())}


_UNITS = _numbered("one two three four five six seven eight nine", 1)
_TEENS = _numbered("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10)
_TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10) | {"fourty": 40}
_ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    1,
) | {"thirtieth": 30}
_NUMBERS = _UNITS | _TEENS | _TENS | _ORDINALS | {"zero": 0}

_SHORT = {name[:3]: name for name in WEEKDAYS + MONTHS} | {
    "tues": "tuesday",
    "weds": "wednesday",
    "thur": "thursday",
    "thurs": "thursday",
    "sept": "september",
    "nxt": "next",
    "qtr": "quarter",
    "tonite": "tonight",
    "2day": "today",
    "tdy": "today",
    "yday": "yesterday",
    "arvo": "afternoon",
    "morn": "morning",
    "wk": "week",
    "wks": "weeks",
    "2nite": "tonight",
    "xmas": "christmas",
    **dict.fromkeys(("tmr", "tmrw", "tmw", "tomo", "tomoz", "tomoro", "tmoro"), "tomorrow"),
    **dict.fromkeys(("2moro", "2morrow", "2mrw"), "tomorrow"),
}
_LONG = (
    *WEEKDAYS,
    *MONTHS,
    *("today", "tomorrow", "tonight", "yesterday", "morning", "afternoon", "evening", "quarter", "midnight"),
)
_NOT_TYPOS = frozenset(
    {"match", "marsh", "marco", "marc", "moving", "mooring", "mourning", "sundae", "sundry", "toddy"}
)
_NO_WEEKDAY = re.compile(
    r"wed (?:like|love|want|need|prefer|rather|be|have)\b|(?<=c')mon|(?<=in the )sun"
    r"|(?:(?<=\bi )|(?<=\b[wh]e )|(?<=\bshe )|(?<=\bthey ))sat|sat nav|sun (?:lounger|bed|cream|roof|room)"
)
_PLAIN_SIGNS = str.maketrans("’‘–—", "''--")
_HYPHEN = re.compile(r"(?<=[a-z])-(?=[a-z])")

_TENS_RE, _UNITS_RE = "|".join(_TENS), "|".join(_UNITS)
_SMALL = rf"(?:(?:{_TENS_RE})(?:[ -]?(?:{_UNITS_RE}))?|{'|'.join(_TEENS)}|{_UNITS_RE}|zero)(?=(?:ish)?\b)"
_HUNDREDS = rf"(?:(?:{_SMALL}|a) hundred(?:(?: and)? {_SMALL})?|{_SMALL})"
_WORD = re.compile(
    rf"\b(?:(?P<ordinal>(?:(?:twenty|thirty)[ -]?)?(?:{'|'.join(_ORDINALS)}))\b"
    rf"|(?P<cardinal>(?:{_HUNDREDS}|a) thousand(?:(?: and)? {_HUNDREDS})?|{_HUNDREDS})(?=(?:ish)?\b))"
    r"|(?P<and_half>(?<=\d)(?: ?½| 1/2\b(?![/-])))|(?P<half>(?:½|\b1/2)(?= (?:past|an?|hour|hr|day)\b))"
    r"|(?:\b2(?:day|nite|moro|morrow|mrw)|(?<![^\W\d])[a-z]{2,})(?![^\W\d])"
)
_FRACTIONS = {"and_half": " and a half", "half": "half"}
_NUMBER_WORD = re.compile("|".join(sorted([*_NUMBERS, "hundred", "thousand"], key=len, reverse=True)))


class Span(NamedTuple):
    start: int
    end: int


def fold(text: str) -> str:
    """Without letter case, accents or apostrophes."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return text.casefold().replace("'", "").replace("’", "")


def _number(words: str) -> int:
    total = part = 0
    for word in _NUMBER_WORD.findall(words):
        if word == "thousand":
            total, part = (part or 1) * 1000, 0
        else:
            part = (part or 1) * 100 if word == "hundred" else part + _NUMBERS[word]
    return total + part


@lru_cache(4096)
def _calendar_word(word: str) -> str:
    if word in _SHORT or len(word) < 5 or word in _NOT_TYPOS:
        return _SHORT.get(word, word)
    slips = 2 if len(word) > 6 and word.endswith(("ay", "ow")) else 1
    near = process.extractOne(word, _LONG, scorer=OSA.distance, score_cutoff=slips)
    return near[0] if near and near[0][0] == word[0] else word


class Respelled:
    """`Twenty-first of Feb` as `21th of february`."""

    def __init__(self, typed: str) -> None:
        lower = _HYPHEN.sub(" ", "".join(c.lower()[0] for c in typed).translate(_PLAIN_SIGNS))
        pieces: list[str] = []
        self._origin: list[Span] = []
        at = 0
        for match in _WORD.finditer(lower):
            word = match[0]
            if match.lastgroup in _FRACTIONS:
                new = _FRACTIONS[match.lastgroup]
            elif match.lastgroup:
                new = str(_number(word)) + ("th" if match.lastgroup == "ordinal" else "")
            elif (new := _calendar_word(word)) == word or _NO_WEEKDAY.match(lower, match.start()):
                continue
            pieces += lower[at : match.start()], new
            self._origin += [Span(i, i + 1) for i in range(at, match.start())]
            self._origin += [Span(*match.span())] * len(new)
            at = match.end()
        self._origin += [Span(i, i + 1) for i in range(at, len(lower))]
        self.text = "".join(pieces) + lower[at:]

    def find(self, pattern: re.Pattern[str]) -> Iterator[Span]:
        for match in pattern.finditer(self.text):
            yield Span(self._origin[match.start()].start, self._origin[match.end() - 1].end)


respell = lru_cache(256)(Respelled)
