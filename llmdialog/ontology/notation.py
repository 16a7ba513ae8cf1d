"""Amounts, dates, times and ticks as they are written in tables. Each reader raises ValueError."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from llmdialog.recognisers.spelling import MONTHS, WEEKDAYS

YES = ("yes", "y", "true", "t", "1", "x", "✓", "✔", "✅", "ja", "oui", "si", "sí", "sim", "wahr", "vrai")
NO = ("no", "n", "false", "f", "0", "✗", "✘", "❌", "nein", "nee", "non", "não", "falsch", "faux")
CURRENCY_SIGNS = "£$€¥₹"
_SIGN_OF = {"gbp": "£", "pound": "£", "usd": "$", "us$": "$", "dollar": "$", "eur": "€", "euro": "€"}
_CURRENCY = (
    rf"[A-Z]{{0,2}}[{CURRENCY_SIGNS}₩₽₺]|GBP|USD|EUR|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|INR|JPY|kr\.?|Rs\.?"
)
_AMOUNT = re.compile(
    rf"(?P<minus>-)? ?(?P<before>{_CURRENCY})? ?(?P<sign>[-+])?"
    r"(?P<digits>\d[\d.,' ]{0,25}\d|[.,]?\d{1,15})(?P<power>[eE][-+]?\d\d?)?(?:[.,]-)?"
    rf" ?(?P<after>(?:[^\W\d_]|[%°/{CURRENCY_SIGNS}₩₽₺])(?:[^\W\d_]|[ ./]){{0,20}}[23]?)?",
    re.UNICODE,
)
_WRITTEN_WITH = {
    mark: re.compile(rf"(?:\d*|[1-9]\d{{0,2}}(?:[{gap}' ]\d{{2,3}})*[{gap}' ]\d{{3}})(?:[{mark}]\d+)?")
    for mark, gap in (".,", ",.")
}
_CLOCK = r"(?P<hour>\d{1,2})(?:[:.h]?(?P<minute>\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:(?P<half>[ap])\.?m\.?|h|uhr)?"
_TIME = re.compile(rf"(?:\d+[-/.]\d+[-/.]\d+[ t])?{_CLOCK}")
_AFTER_DATE = r"(?:[ t,]+\d\d?:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_AFTER_DATE}")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.])(\d\d?)\2(\d{{4}}|\d\d){_AFTER_DATE}")
_WEEKDAY = rf"(?:(?:{'|'.join(day[:3] for day in WEEKDAYS)})[a-z]*,? )?"
_MONTH = rf"(?P<month>{'|'.join(month[:3] for month in MONTHS)})[a-z]*\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_NAMED = [
    re.compile(rf"{_WEEKDAY}{order},?[ -](?P<year>\d{{4}}|\d\d){_AFTER_DATE}")
    for order in (f"{_DAY}[ -]{_MONTH}", f"{_MONTH} {_DAY}")
]


class Figure(str):
    """A number that was stored as one, so its point is a decimal point."""


class Ambiguous(ValueError):
    pass


class _Amount(NamedTuple):
    values: dict[str, float]  # by the decimal mark that it would be written with
    unit: str


def _plain(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("’", "'")
    return " ".join(cell.split())


def currency(text: str) -> str:
    """The sign for a currency's sign, code or name, or else nothing."""
    sign = _SIGN_OF.get(text.lower().removesuffix("s"), text)
    return sign if len(sign) == 1 and sign in CURRENCY_SIGNS else ""


def _amount(cell: str) -> _Amount | None:
    text = _plain(cell)
    bracketed = text[:1] + text[-1:] == "()"
    if text.lower() == "free":
        return _Amount({".": 0, ",": 0}, "")
    if not (match := _AMOUNT.fullmatch(text[1:-1] if bracketed else text)):
        return None
    digits, after = match["digits"], (match["after"] or "").strip(" .")
    if re.match(r"k\b", after, re.I) or (match["before"] and re.match(r"(m|bn)\b", after, re.I)):
        return None
    sign = -1 if bracketed or match["minus"] or match["sign"] == "-" else 1
    values = {
        mark: sign * float(re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".") + (match["power"] or ""))
        for mark in ("." if isinstance(cell, Figure) else ".,")
        if _WRITTEN_WITH[mark].fullmatch(digits)
    }
    unit = match["before"] or after
    return _Amount(values, currency(re.split(r"[ /]", unit)[0]) or unit) if values else None


def is_amount(cell: str) -> bool:
    return _amount(cell) is not None


class Amounts:
    """One column's numbers, which share a decimal mark and a unit."""

    def __init__(self, cells: Iterable[str], *, whole: bool = False, decimal_point: bool = False) -> None:
        self._parsed = {cell: _amount(cell) for cell in cells}
        typed = (amount for cell, amount in self._parsed.items() if amount and not isinstance(cell, Figure))
        marks = {next(iter(amount.values)) for amount in typed if len(amount.values) == 1}
        units = Counter(amount.unit for amount in self._parsed.values() if amount and amount.unit)
        self.unit = max(units, key=lambda unit: (units[unit], len(unit)), default="")
        self._mark = marks.pop() if len(marks) == 1 else "." if self.unit in ("£", "$") else None
        self._grouped = whole or self.unit == "€"  # so three digits after a mark are thousands
        self._decimal_point = decimal_point

    def read(self, cell: str) -> int | float:
        if not (amount := self._parsed.get(cell) or _amount(cell)):
            raise ValueError("is not a number")
        if amount.unit and amount.unit.lower().rstrip("s") != self.unit.lower().rstrip("s"):
            raise ValueError(f"is not in {self.unit}, as the rest of its column is")
        small, large = min(amount.values.values(), key=abs), max(amount.values.values(), key=abs)
        if small == large or (self._grouped and not self._mark):
            number = large
        elif self._mark or self._decimal_point:
            number = amount.values[self._mark or "."]
        else:
            raise Ambiguous(
                f"could be {small:g} or {large:g}. Write it with no thousands mark, or two decimals"
            )
        return int(number) if number % 1 == 0 and abs(number) < 1e15 else number


class Dates:
    """One column's dates, which share an order of day and month."""

    def __init__(self, cells: Iterable[str], month_first: bool | None) -> None:
        matches = filter(None, (_YEAR_LAST.fullmatch(_plain(cell).lower()) for cell in cells))
        orders = {int(match[3]) > 12 for match in matches if max(int(match[1]), int(match[3])) > 12}
        self._month_first = orders.pop() if len(orders) == 1 else None if orders else month_first
        self._settled = self._month_first is not month_first

    def read(self, cell: str) -> str:
        year, month, day = self._parts(_plain(cell).lower())
        try:
            return date(year + (2000 if year < 70 else 1900 if year < 100 else 0), month, day).isoformat()
        except ValueError:
            raise ValueError("is not in the calendar") from None

    def _parts(self, text: str) -> tuple[int, int, int]:
        if match := _YEAR_FIRST.fullmatch(text):
            return int(match[1]), int(match[2]), int(match[3])
        if match := _YEAR_LAST.fullmatch(text):
            first, second, month_first = int(match[1]), int(match[3]), self._month_first
            if max(first, second) > 12 or first == second or (match[2] == "." and not self._settled):
                month_first = second > 12
            if month_first is None:
                raise Ambiguous("could have its day or its month first. Write it like 2027-03-05")
            return (int(match[4]), first, second) if month_first else (int(match[4]), second, first)
        if match := _NAMED[0].fullmatch(text) or _NAMED[1].fullmatch(text):
            month = [name[:3] for name in MONTHS].index(match["month"]) + 1
            return int(match["year"]), month, int(match["day"])
        raise ValueError("is not a date, such as 2027-03-05")


def read_time(cell: str) -> str:
    text = _plain(cell).lower()
    if match := _TIME.fullmatch({"noon": "12pm", "midday": "12pm", "midnight": "12am"}.get(text, text)):
        hour, minute, half = int(match["hour"]), int(match["minute"] or 0), match["half"]
        if half and 1 <= hour <= 12:
            hour = hour % 12 + (12 if half == "p" else 0)
        if (hour, minute) == (24, 0):
            return "23:59"  # so that it still sorts last
        if hour < 24 and minute < 60 and (half or match["minute"] or hour > 12):
            return f"{hour:02}:{minute:02}"
    raise ValueError("is not a time, such as 19:30 or 7:30 pm")


def read_boolean(cell: str) -> bool:
    word = _plain(cell).lower().removesuffix(".0").rstrip(".\ufe0f")
    if word not in YES and word not in NO:
        raise ValueError("is not a yes or a no")
    return word in YES
