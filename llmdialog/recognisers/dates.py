"""Calendar dates, absolute and relative."""

import calendar
import re
from dataclasses import dataclass, replace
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
    "st patricks day": (3, 17),
    "paddys day": (3, 17),
    "anzac day": (4, 25),
    "stephens day": (12, 26),
}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_WEEKDAY, _MONTH = "|".join(WEEKDAYS), "|".join(MONTHS)
_TH = r" ?(?:st|nd|rd|th)"
_ENDS = r"(?= *$|[,.!?;)](?!\d))"
_WHICH_YEAR = r" (?:of )?(?P<which_year>this|next|last) year"
# Two digits are a year only where they can be no time and no count.
_YEAR = (
    rf"(?:,? (?P<year>(?:19|20)\d\d|'\d\d|0\d(?![:.]\d| ?[ap]m)|(?:2[5-9]|[3-9]\d)(?<!, \d\d){_ENDS})\b"
    rf"|{_WHICH_YEAR})?"
)
_HOLIDAY = r"(?:easter|bank holiday|mothering|black|(?<!s )(?<!all )good)"
_NAMED_DAY = rf"(?:(?:(?:this|next|{_HOLIDAY}) )?(?P<weekday>{_WEEKDAY})[,.]? )?"
_NOT_A_TIME = r"(?![:.]\d| ?[ap]\.?m\b)"
_NOT_A_RANK = (
    r"(?! (?:1|floor|option|birthday|anniversary|time(?! is)|person|thing|choice|avenue|ave|street)\b)"
)
_AMOUNT = r"(?P<count>a couple(?: of)?|a|\d{1,3}) (?P<unit>day|week|fortnight|month)s?"
_WHICH_MONTH = r"(?P<which_month>this|next|last) month"
_FORMS = tuple(
    rf"\b{form}\b"
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"{_NAMED_DAY}(?P<day>\d\d?)[-/](?P<month>{_MONTH})[-/](?P<year>\d{{4}}|\d\d)",
        rf"(?:the )?(?:(?P<nth>[1-5]){_TH}|(?P<final>last)) (?:(?P<weekday>{_WEEKDAY})|day) (?:of|in) "
        rf"(?:(?P<month>{_MONTH})|(?P<which_month>the|this|next|last) month)",
        rf"{_NAMED_DAY}(?:the )?(?<![:.])(?P<day>\d\d?)(?:{_TH}(?: in)?)?[ /-]?(?:of )?(?P<month>{_MONTH})"
        rf"(?! \d\d?{_TH}\b| (?:lane|road|street)\b){_YEAR}",
        rf"{_NAMED_DAY}(?P<month>{_MONTH})\.? ?(?:the )?(?P<day>\d\d?)(?:{_TH})?{_NOT_A_TIME}{_YEAR}",
        rf"(?!(?<=open )24/7){_NAMED_DAY}(?P<first>\d\d?)/(?P<second>\d\d?)(?:/(?P<year>\d{{4}}|\d\d))?",
        rf"{_NAMED_DAY}(?P<first>\d\d?)-(?P<second>\d\d?)-(?P<year>\d{{4}}|\d\d)",
        rf"{_NAMED_DAY}(?P<first>\d\d?)\.(?P<second>\d\d?)\.(?P<year>\d{{4}}|\d\d)",
        rf"{_WHICH_MONTH},? (?:on )?the (?P<day>[0-3]?\d){_TH}",
        rf"{_NAMED_DAY}(?:the |(?![123]th))(?P<day>[0-3]?\d){_TH}"  # a bare "second" is no date
        rf"{_NOT_A_RANK}(?: (?:of )?{_WHICH_MONTH})?",
        rf"(?P<weekday>{_WEEKDAY}) (?:the |(?=1[3-9]|[23]\d))(?P<day>[0-3]?\d)"
        rf"(?:{_ENDS}|(?= (?:please|pls|at|if|until|till)\b))",
        rf"(?:{_AMOUNT} (?:on |from )?|(?<!this )(?<!next )(?P<one>week) on )"
        rf"(?:(?:(?P<which>this|next|last) )?(?P<weekday>{_WEEKDAY})|(?P<near>today|tomorrow))"
        rf"(?!,? (?:the )?\d\d?(?:{_TH}| (?:{_MONTH})))",
        rf"(?:(?P<weekday>{_WEEKDAY}),? )?(?P<ahead>in) {_AMOUNT}",
        rf"{_AMOUNT}(?: from now|'? time|(?P<ago> ago)(?: (?:on )?(?P<weekday>{_WEEKDAY}))?)",
        rf"(?P<weekday>{_WEEKDAY}),? (?:of )?(?P<week>this|next|last) week",
        rf"(?P<weekday>{_WEEKDAY}),? (?:(?:of |in )?the week )?(?P<week>after next|before last)",
        rf"(?P<week>this|next|last) week,? (?:on )?(?P<weekday>{_WEEKDAY})",
        rf"(?:(?P<weekday>{_WEEKDAY})|(?P<near>today|tomorrow)) (?P<unit>week|fortnight)",
        rf"(?P<holiday>{_HOLIDAY}) (?:monday|friday|saturday|sunday)",
        rf"(?:(?P<which>this|next|last|following) (?:coming )?)?(?P<weekday>{_WEEKDAY})",
        rf"(?:the )?(?P<near>{'|'.join(_NEAR)})",
        r"the (?P<later>same|next|following) day(?! as| delivery)",
        "(?P<feast>" + "|".join(name.replace("s ", "'?s ") for name in _FEASTS) + ")",
    )
)
_BESIDE = re.compile(r"\bthe (?:day|night) (before|after) (?!tomorrow|yesterday)")
DATE = re.compile(
    rf"(?:{_BESIDE.pattern})?(?:" + "|".join(re.sub(r"\?P<\w+>", "?:", form) for form in _FORMS) + ")"
)
# Left over beside a date, these make it another date.
_QUALIFIER = re.compile(rf"\b(?:{_MONTH}|week|fortnight|month|year)s?\b")
_UNREAD = re.compile(rf"(?:{_WEEKDAY}|days) (?:after|before) (?:the )?(?:\d\d?{_TH}|christmas|easter)")
# Figures that are a date only because one is expected.
_FIGURES = re.compile(
    r"(\d\d?) ?[./] ?(\d\d?)|(\d\d?) ?[ ./-] ?(\d\d?) ?[ ./-] ?(\d{4}|\d\d)|(\d\d)(\d\d)((?:19|20)\d\d)"
)
_SHIFTS = {"before last": -2, "last": -1, "the": 0, "this": 0, "next": 1, "after next": 2}

_PAST = re.compile(
    r"\b(?:was|were|did|went|came|bought|paid|lost|broke|took|fell|began|born|happened"
    r"|since(?! (?:you|we|i|it)\b)"
    r"|^left|(?:i|we|it|he|she|they) (?:\w{3,}ed|had|sent|saw|left))\b(?! \w+ing)"
)
_AHEAD = re.compile(
    r"\b(?:want\w*|need\w*|like|can|could|will|would|book|hop\w+|wonder\w+|meant|said|asked|told|decided"
    r"|instead|(?:was|were) after|did you have)\b"
)


def in_past_tense(sentence: str) -> bool:
    return bool(_PAST.search(sentence.lower())) and not _AHEAD.search(sentence.lower())


@dataclass(frozen=True)
class Calendar:
    today: date
    backwards: bool = False
    month_first: bool = False
    start: date | None = None  # of a stay, when its end is read: "Sunday" or "the 14th" is counted from it
    overnight: bool = False  # the end is never the day of the start
    near: date | None = None  # the date that is being corrected

    def read(self, words: str) -> date | None:
        """None if the words hold no date. Raises ValueError if they name one that does not exist."""
        text = respell(words).text.strip()
        if beside := _BESIDE.match(text):
            found = self.read(text[beside.end() :])
            return found + timedelta(1 if beside[1] == "after" else -1) if found else None
        if not (parts := _parts(text)) or "holiday" in parts:  # those that move are not worked out
            return None
        if "feast" in parts:
            month, day = _FEASTS[parts["feast"].replace("'", "")]
            return self._in_month(month, day)
        if "later" in parts:
            start = self.start or self.near
            return start + timedelta(parts["later"] != "same") if start else None
        if "nth" in parts or "final" in parts:
            return self._nth_of_month(parts)
        if "day" not in parts and "first" not in parts:
            return self._relative(parts)
        found = self._absolute(parts)
        if not _falls_on(found, parts) and parts.keys() == {"weekday", "day"} and not self.backwards:
            found = replace(self, start=found + timedelta(1), near=None)._absolute(parts)
        if not _falls_on(found, parts):
            raise ValueError("the weekday and the date disagree")
        return found

    def read_start(self, words: str, end_words: str) -> date | None:
        """The start of a range may leave its month or week to the end: "12-14 June"."""
        own, other = _parts(respell(words).text.strip()), _parts(respell(end_words).text)
        in_month = "day" in own and own.keys() <= {"day", "weekday"} and other.keys() & {"month", "second"}
        in_week = own.keys() == {"weekday"} and "week" in other
        if (in_month or in_week) and (end := self.read(end_words)):
            return Calendar(end, backwards=True).read(words)
        return self.read(words)

    def _relative(self, parts: dict[str, str]) -> date:
        day = self.today + timedelta(_NEAR.get(parts.get("near", ""), 0))
        amount, unit = parts.get("count", "a"), parts.get("unit") or parts.get("one", "")
        count = 2 if "couple" in amount else 1 if amount == "a" else int(amount)
        if "weekday" in parts:
            weekday = WEEKDAYS.index(parts["weekday"])
            if "week" in parts or "ahead" in parts:
                day += timedelta(7 * _SHIFTS[parts.get("week", "this")] + weekday - day.weekday())
                day += timedelta(
                    7 * (day < self.today and parts.get("week") == "this" and not self.backwards)
                )
            else:
                which = "last" if "ago" in parts else parts.get("which")
                day = (replace(self, near=None) if unit else self)._weekday(weekday, which)
        if "ago" in parts or parts.get("which") == "last":
            count = -count
        if unit == "month":
            first = _month_from(day, count)
            return first.replace(day=min(day.day, _days_of(first)))
        return day + timedelta(count * _DAYS_IN.get(unit, 0))

    def _weekday(self, weekday: int, which: str | None) -> date:
        if which == "next" or (which == "following" and not (self.start or self.near)):
            return self.today + timedelta(7 + weekday - self.today.weekday())
        if which == "last" or self.backwards:
            return self.today - timedelta((self.today.weekday() - weekday) % 7 or 7)
        start = self.today + timedelta(1)
        if which == "this":
            start = self.today
        elif self.start:
            start = self.start + timedelta(self.overnight or which == "following")
        elif self.near and which == "following":
            start = self.near + timedelta(7 - self.near.weekday())
        elif self.near and (self.near - self.today).days >= 14:
            start = self.near - timedelta(3)  # "make it the Sunday", of a weekend in June
        return start + timedelta((weekday - start.weekday()) % 7)

    def _nth_of_month(self, parts: dict[str, str]) -> date:
        first = _month_from(self.today, _SHIFTS[parts.get("which_month", "this")])
        if "month" in parts:
            first = replace(self, today=first)._in_month(MONTHS.index(parts["month"]) + 1, 1)
        days = [day for i in range(_days_of(first)) if _falls_on(day := first + timedelta(i), parts)]
        if (nth := int(parts.get("nth", 0))) > len(days):
            raise ValueError("no such day")
        return days[nth - 1]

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
        if "which_year" in parts:
            return date(self.today.year + _SHIFTS[parts["which_year"]], month, day)
        if "year" not in parts:
            return self._in_month(month, day)
        year = int(parts["year"].lstrip("'"))
        if year < 100:
            year += 2000 if year + 2000 <= self.today.year + (0 if self.backwards else 15) else 1900
        return date(year, month, day)

    def _in_month(self, month: int, day: int) -> date:
        asked, now = (month, day), (self.today.month, self.today.day)
        return date(self.today.year + (-(asked > now) if self.backwards else asked < now), month, day)

    def _day_of_month(self, day: int, which: str | None) -> date:
        start = self.today if which or self.backwards else self.start or self.today
        if self.near and not (which or self.backwards or self.start):
            # "Make it the 17th" keeps the month, except that the 1st follows the 31st.
            start = max(start, self.near.replace(day=1), self.near - timedelta(24))
        shifts = (_SHIFTS[which],) if which else (0, -1, -2) if self.backwards else (0, 1, 2)
        for first in (_month_from(start, shift) for shift in shifts):
            if 1 <= day <= _days_of(first):
                found = first.replace(day=day)
                if which or (found <= start if self.backwards else found >= start):
                    return found
        raise ValueError("no such day")


def _parts(text: str) -> dict[str, str]:
    """Of the form that reads the words best. Empty if none does, or if it leaves out words that matter."""
    if re.fullmatch(r"(?:the )?\d\d?", text):
        text = f"the {text.removeprefix('the ')}th"
    elif figures := _FIGURES.fullmatch(text):
        text = "/".join(filter(None, figures.groups()))
    matches = [match for form in _FORMS if (match := re.search(form, text))]
    best = max(matches, key=lambda match: len(match[0]), default=None)
    if not best or _QUALIFIER.search(text.replace(best[0], " ", 1)) or _UNREAD.search(text):
        return {}
    if best[0] in WEEKDAYS:  # a day of the month says more: "the 20th (Saturday)"
        best = next((match for match in matches if match.groupdict().get("day")), best)
    return {name: words for name, words in best.groupdict().items() if words}


def _falls_on(day: date, parts: dict[str, str]) -> bool:
    return parts.get("weekday") in (None, WEEKDAYS[day.weekday()])


def _month_from(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def _days_of(month: date) -> int:
    return calendar.monthrange(month.year, month.month)[1]
