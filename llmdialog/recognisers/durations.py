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
    **dict.fromkeys(("hour", "hr", "h"), Unit("minute", 60)),
    **dict.fromkeys(("day", "night"), Unit("day", 1)),
    "week": Unit("day", 7),
    "fortnight": Unit("day", 14),
    "month": Unit("month", 1),
    "year": Unit("month", 12),
}
_NAMES = "|".join(_UNITS)
_AMOUNTS = {
    **dict.fromkeys(("a", "an"), 1.0),
    **dict.fromkeys(("a couple of", "a couple"), 2.0),
    **dict.fromkeys(("half a", "half an", "a half", "half"), 0.5),
    **dict.fromkeys(("a quarter of an", "quarter of an"), 0.25),
    "3 quarter of an": 0.75,  # as it is respelled
}
_HALF, _QUARTER = " and a half", " and a quarter"
_NO_RATE = r"(?<!\d )(?<!once )(?<!twice )(?<!times )"  # "£400 a week" is no length
DURATION = re.compile(
    rf"(?<![\w.])(?:(?P<digits>\d{{1,3}}(?:\.\d\d?)?)(?:{_HALF})?[ -]?"
    rf"|{_NO_RATE}(?P<words>{'|'.join(_AMOUNTS)}) (?!h\b|(?<=half )days))"
    rf"(?P<unit>{_NAMES})s?(?![a-z]| olds?\b)"
    rf"(?:{_HALF}|{_QUARTER}|(?<=[rsh])(?: and)? ?(?P<minutes>\d\d?) ?m(?:in|inute)?s?\b"
    r"|(?:(?<=[rh])|(?<=rs)) ?(?P<bare_minutes>15|30|45)(?! ?(?!please|on |at |for )\w|[:./]\d)"
    r"|(?:(?<=k)|(?<=ks))(?: and)? (?P<days>[1-6]) days?\b)?(?!\d)"
)
_COUNTED = re.compile(rf"(?<!\d )\b({_NAMES})s\b")


def counted_unit(about: str) -> Unit | None:
    """From a slot's name and description. "Price for two nights" counts no nights."""
    match = _COUNTED.search(respell(about).text)
    return _UNITS[match[1]] if match else None


def length(words: str, unit: Unit) -> int | float | None:
    """None if the words hold no length of time that converts to this unit."""
    match = DURATION.search(respell(words).text)
    if not match or (said := _UNITS[match["unit"]]).base != unit.base:
        return None
    amount = Fraction(match["digits"] or _AMOUNTS[match["words"]])
    amount += Fraction(_HALF in match[0], 2) + Fraction(_QUARTER in match[0], 4)
    total = (
        amount * said.size + int(match["minutes"] or match["bare_minutes"] or match["days"] or 0)
    ) / unit.size
    return int(total) if total.denominator == 1 else round(float(total), 2)


def converted(words: str, unit: Unit | None) -> int | float | None:
    """None unless the words need more than their number to be read in this unit."""
    match = DURATION.search(respell(words).text)
    if not match or not unit:
        return None
    total = length(words, unit)
    return None if _UNITS[match["unit"]] == unit and isinstance(total, int) else total
