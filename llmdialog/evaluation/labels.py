"""Between a tracker's values and a data set's labels, and when two labels are the same."""

import re
from collections.abc import Iterable
from functools import lru_cache

from llmdialog.ontology.model import DONTCARE, NUMERIC, Slot, Value
from llmdialog.recognisers.numbers import read_number

_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_SAME = {"true": "yes", "false": "no", "twelve": "12"} | {word: str(n) for n, word in enumerate(_WORDS)}
_CLOCK = re.compile(r"(\d\d?):(\d\d)")


@lru_cache(65536)
def normalised(label: str) -> str:
    """Every normalisation that scoring applies, to labels and predictions alike."""
    text = label.casefold().strip()
    if _CLOCK.fullmatch(text):
        return text.zfill(5)
    words = re.findall(r"[^\W_]+(?:[:.]\d+)?", re.sub(r"['’]", "", text).replace("&", " and "))
    words = words[1:] if words[1:] and words[0] in ("the", "a") else words
    return "".join(_SAME.get(word, word.removesuffix("s") if len(word) > 3 else word) for word in words)


def is_right(predicted: str | None, spellings: Iterable[str]) -> bool:
    return predicted is not None and normalised(predicted) in map(normalised, spellings)


def is_said(spellings: Iterable[str], text: str) -> bool:
    return any(normalised(label).lstrip("0") in normalised(text) for label in spellings)


def label_of(slot: Slot, value: Value, words: str = "", *, verbatim: bool = False) -> str:
    if words and verbatim and slot.type in ("date", "time", "text"):
        return words
    if slot.type == "time" and _CLOCK.fullmatch(words):
        return words.zfill(5)  # labels are on the 24-hour clock, so 5:15 is never 17:15
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):  # the data sets label "after 9" as 9
        return str(next(reversed(value.values())))
    return ", ".join(value) if isinstance(value, list) else str(value)


def value_of(slot: Slot, label: str) -> Value:
    if label == DONTCARE:
        return label
    if slot.type == "boolean":
        return normalised(label) == "yes"
    if slot.type in NUMERIC and (number := read_number(label)) is not None:
        return number
    if label in slot.value_set:
        return label
    return next((value for value in slot.values if normalised(value) == normalised(label)), label)
