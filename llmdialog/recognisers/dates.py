"""Calendar dates, absolute and relative."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from llmdialog.recognisers.spelling import MONTHS, WEEKDAYS, respell

_NEAR = {
    "day after tomorrow": 2,
    "day before yesterday": -2,
    "tomorrow": 1,
    "yesterday": -1,
    "last night": -1,
    **dict.fromkeys(("today", "tonight", "this morning", "this afternoon", "this evening"), 0),
}
_FEASTS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "boxing day": (12, 26),
    "new years eve": (12, 31),
    "new years day": (1, 1),
    "valentines day": (2, 14),
    "halloween": (10, 31),
}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_WEEKDAY, _MONTH = "|".join(WEEKDAYS), "|".join(MONTHS)
_TH = r" ?(?:st|nd|rd|th)"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d)\b)?"
_NAMED_DAY = rf"(?:(?P<weekday>{_WEEKDAY}),? )?"
_NOT_A_TIME = r"(?![:.]\d| ?[ap]\.?m\b)"
_FORMS = tuple(
    re.compile(rf"\b{form}\b")
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"{_NAMED_DAY}(?:the )?(?<![:.])(?P<day>\d\d?)(?:{_TH})?[ -]?(?:of )?(?P<month>{_MONTH}){_YEAR}",
        rf"{_NAMED_DAY}(?P<month>{_MONTH})\.? (?:the )?(?P<day>\d\d?)(?:{_TH})?{_NOT_A_TIME}{_YEAR}",
        rf"{_NAMED_DAY}(?P<first>\d\d?)(?:/|-(?=\d\d?-\d\d)|\.(?=\d\d?\.\d\d))(?P<second>\d\d?)"
        r"(?:[-/.](?P<year>\d{4}|\d\d))?",
        rf"{_NAMED_DAY}(?:the |(?![123]th))(?P<day>[0-3]?\d){_TH}"  # a bare "second" is no date
        r"(?! (?:1|floor|option|birthday|anniversary)\b)"
        r"(?: (?:of )?(?P<which_month>this|next|last) month)?",
        rf"(?P<count>a|\d\d?) (?P<unit>day|week|fortnight)s? (?:on |from )?"
        rf"(?:(?P<weekday>{_WEEKDAY})|(?P<near>today|tomorrow))",
        r"in (?P<count>a|\d{1,3}) (?P<unit>day|week|fortnight)s?",
        r"(?P<count>a|\d{1,3}) (?P<unit>day|week|fortnight)s? (?:from now|(?P<ago>ago))",
        rf"(?P<weekday>{_WEEKDAY}),? (?:of )?(?P<which>this|next|last) week",
        rf"(?P<weekday>{_WEEKDAY}) (?P<unit>week)",
        rf"(?:(?P<which>this|next|last) (?:week,? (?:on )?|coming )?)?(?P<weekday>{_WEEKDAY})",
        rf"(?:the )?(?P<near>{'|'.join(_NEAR)})",
        "(?P<feast>" + "|".join(name.replace("s ", "'?s ") for name in _FEASTS) + ")",
    )
)
DATE = re.compile("|".join(re.sub(r"\?P<\w+>", "?:", form.pattern) for form in _FORMS))

_PAST = re.compile(
    r"\b(?:was|were|did|went|came|bought|paid|lost|broke|took|left|fell|began|born|since|happened"
    r"|(?:i|we|it|he|she|they) (?:\w{3,}ed|had|sent|saw))\b(?! \w+ing)"
)
_AHEAD = re.compile(r"\b(?:want\w*|need\w*|like|can|could|will|would|book|hop\w+|wonder\w+|meant|said)\b")


def in_past_tense(sentence: str) -> bool:
    return bool(_PAST.search(sentence.lower())) and not _AHEAD.search(sentence.lower())


@dataclass(frozen=True)
class Calendar:
    today: date
    backwards: bool = False
    month_first: bool = False
    start: date | None = None  # where "Sunday" or "the 14th" is counted from, if not from today

    def read(self, words: str) -> date | None:
        """None if the words hold no date. Raises ValueError if they name one that does not exist."""
        text = respell(words).text.strip()
        if re.fullmatch(r"(?:the )?\d\d?", text):
            text = f"the {text.removeprefix('the ')}th"
        matches = [match for form in _FORMS if (match := form.search(text))]
        if not matches:
            return None
        parts = {k: v for k, v in max(matches, key=lambda m: len(m[0])).groupdict().items() if v}
        if "feast" in parts:
            month, day = _FEASTS[parts["feast"].replace("'", "")]
            return self._in_month(month, day)
        if "day" not in parts and "first" not in parts:
            return self._relative(parts)
        found = self._absolute(parts)
        if parts.get("weekday", WEEKDAYS[found.weekday()]) != WEEKDAYS[found.weekday()]:
            raise ValueError("the weekday and the date disagree")
        return found

    def _relative(self, parts: dict[str, str]) -> date:
        day = self.today + timedelta(_NEAR.get(parts.get("near", ""), 0))
        if "weekday" in parts:
            day = self._weekday(WEEKDAYS.index(parts["weekday"]), parts.get("which"))
        count = int(parts.get("count", "a").replace("a", "1")) * (-1 if "ago" in parts else 1)
        return day + timedelta(count * _DAYS_IN.get(parts.get("unit", ""), 0))

    def _weekday(self, weekday: int, which: str | None) -> date:
        if which == "next":
            return self.today + timedelta(7 + weekday - self.today.weekday())
        if which == "last" or self.backwards:
            return self.today - timedelta((self.today.weekday() - weekday) % 7 or 7)
        if which == "this":
            return self.today + timedelta((weekday - self.today.weekday()) % 7)
        start = self.start or self.today + timedelta(1)
        return start + timedelta((weekday - start.weekday()) % 7)

    def _absolute(self, parts: dict[str, str]) -> date:
        if "first" in parts:
            first, second = int(parts["first"]), int(parts["second"])
            swapped = second > 12 or (self.month_first and first <= 12)
            day, month = (second, first) if swapped else (first, second)
        elif "month" in parts:
            name = parts["month"]
            day, month = int(parts["day"]), int(name) if name.isdigit() else MONTHS.index(name) + 1
        else:
            return self._day_of_month(int(parts["day"]), parts.get("which_month"))
        if "year" not in parts:
            return self._in_month(month, day)
        year = int(parts["year"])
        if year < 100:
            year += 2000 if year + 2000 <= self.today.year + (0 if self.backwards else 15) else 1900
        return date(year, month, day)

    def _in_month(self, month: int, day: int) -> date:
        asked, now = (month, day), (self.today.month, self.today.day)
        return date(self.today.year + (-(asked > now) if self.backwards else asked < now), month, day)

    def _day_of_month(self, day: int, which: str | None) -> date:
        start = self.today if which or self.backwards else self.start or self.today
        shifts = {"this": (0,), "next": (1,), "last": (-1,)}.get(which or "")
        for shift in shifts or ((0, -1, -2) if self.backwards else (0, 1, 2)):
            year, month = divmod(start.year * 12 + start.month - 1 + shift, 12)
            if 1 <= day <= calendar.monthrange(year, month + 1)[1]:
                found = date(year, month + 1, day)
                if which or (found <= start if self.backwards else found >= start):
                    return found
        raise ValueError("no such day")
