"""A length of time, in the unit that a slot counts in."""

import re
from fractions import Fraction
from typing import NamedTuple

from llmdialog.recognisers.spelling import respell


class Unit(NamedTuple):
    base: str  # only units with one base convert: a month is no fixed number of days
    size: int


_UNITS = {
    **dict.fromkeys(("minute", "min"), Unit("minute", 1)),
    **dict.fromkeys(("hour", "hr"), Unit("minute", 60)),
    **dict.fromkeys(("day", "night"), Unit("day", 1)),
    "week": Unit("day", 7),
    "fortnight": Unit("day", 14),
    "month": Unit("month", 1),
    "year": Unit("month", 12),
}
_NAMES = "|".join(_UNITS)
_AMOUNTS = {"a": 1, "an": 1, "a couple of": 2, "half a": 0.5, "half an": 0.5}
_HALF = " and a half"
DURATION = re.compile(
    rf"(?<![\w.])(?:(?P<digits>\d{{1,3}}(?:\.\d\d?)?)(?:{_HALF})?[ -]?|(?P<words>{'|'.join(_AMOUNTS)}) )"
    rf"(?P<unit>{_NAMES})s?\b(?! old)(?:{_HALF}|(?: and)? (?P<minutes>\d\d?) ?min(?:ute)?s?\b)?"
)
_COUNTED = re.compile(rf"(?<!\d )\b({_NAMES})s\b")


def counted_unit(about: str) -> Unit | None:
    """From a slot's name and description. "Price for two nights" counts no nights."""
    match = _COUNTED.search(respell(about).text)
    return _UNITS[match[1]] if match else None


def converted(words: str, unit: Unit | None) -> int | float | None:
    """None unless the words need more than their number to be read in this unit."""
    match = DURATION.search(respell(words).text)
    if not match or not unit or (said := _UNITS[match["unit"]]).base != unit.base:
        return None
    amount = Fraction(match["digits"] or _AMOUNTS[match["words"]]) + Fraction(_HALF in match[0], 2)
    length = (amount * said.size + int(match["minutes"] or 0)) / unit.size
    if said == unit and length.denominator == 1:
        return None
    return int(length) if length.denominator == 1 else round(float(length), 2)
