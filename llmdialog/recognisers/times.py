"""Times of day."""

import re
from dataclasses import dataclass
from datetime import datetime, time

from llmdialog.recognisers.durations import DURATION, Unit, length
from llmdialog.recognisers.spelling import respell

_PART = r"morning|afternoon|evening|night"
_HALF = rf"(?P<half> ?[ap]\.?m\b\.?(?<![ap]m\.)| (?:in the|at) (?:{_PART}|eve|am|pm)\b)"
_OCLOCK = r"(?: ?o[\W]? ?clock| ?-?ish)"
_HOUR = r"(?P<hour>2[0-4]|[01]?\d)"
_MINUTE = r"(?P<minute>[0-5]\d)"
_START = r"(?<![\w£$€])(?<!\d[/.:])"
_OFFSET = r"(?:a )?(?P<offset>half|quarter|\d?[05]) (?:min\w* )?(?P<way>past|after|to|till?|(?<=quarter )of)"
_LENGTH = re.sub(r"\?P<\w+>", "?:", DURATION.pattern.replace("|day|night|week|fortnight|month|year", ""))
_FORMS = tuple(
    _START + form + r"(?!\d)(?:(?<=m)|(?!/|[.:]\d))"
    for form in (
        rf"(?:{_OFFSET} )?(?:12(?:[:.]{_MINUTE})? ?)?(?P<named>noon|mid ?day|midnight)(?:ish)?\b",
        rf"{_OFFSET} {_HOUR}{_OCLOCK}?{_HALF}?",
        rf"(?P<offset>half) {_HOUR}{_HALF}?",
        rf"(?P<half>{_PART}) {_HOUR}"
        rf"(?:[:.]{_MINUTE}|(?! (?!(?:please|pls|for|on|if|or|is)\b)[a-z]))(?! ?[ap]m)",
        rf"{_HOUR}[:.h]{_MINUTE}(?::00)?{_OCLOCK}?{_HALF}?",
        rf"{_HOUR}(?: ?|: |[;,-](?=00|15|30|45)){_MINUTE}{_HALF}",
        rf"{_HOUR} (?:(?P<minute>15|30|45)|oh (?P<odd_minute>\d))\b",
        rf"{_HOUR}{_OCLOCK}?{_HALF}",
        rf"{_HOUR}{_OCLOCK}",
        rf"(?P<wait>in) (?:about )?{_LENGTH}",
        rf"{_LENGTH} (?P<wait>from now|later|earlier)\b",
    )
)
_BARE = re.compile(rf"{_START}{_HOUR}(?:(?: ?|[;,-](?=00|15|30|45)){_MINUTE})?(?!\d|[.:]\d)")
TIME = re.compile("|".join(re.sub(r"\?P<\w+>", "?:", form) for form in _FORMS))

_AFTER_A_DAY = r"(?:(?<=day )|(?<=tomorrow ))"
_MORNING = re.compile(rf"(?<!good )\b(?:morning|breakfast|{_AFTER_A_DAY}am(?! i\b))\b")
_NOON = re.compile(r"(?<!good )\b(?:afternoon|lunch)\b")
_LATER = re.compile(
    rf"(?<!good )\b(?:evening|tonight|(?<!\d )(?<!\ba )(?<!per )night|dinner|dining|supper"
    rf"|{_AFTER_A_DAY}(?:pm|eve))\b"
)


def half_of_day(text: str) -> str | None:
    """`am`, `noon` or `pm`, unless the text speaks of both the morning and later."""
    morning, noon, later = (bool(words.search(respell(text).text)) for words in (_MORNING, _NOON, _LATER))
    return None if morning == (noon or later) else "am" if morning else "pm" if later else "noon"


def opening_hours(description: str) -> tuple[time, time] | None:
    """The range in a description such as `arrival time, noon to 10pm`."""
    ends = [Clock().read(words) for words in re.findall(TIME, respell(description).text)]
    return (ends[0], ends[1]) if len(ends) == 2 and ends[0] and ends[1] else None


@dataclass(frozen=True)
class Clock:
    """Reads a time. The fields settle whether `8` is in the morning, strongest first."""

    now: datetime | None = None
    hours: tuple[time, time] | None = None
    half: str | None = None
    not_before: time | None = None
    near: time | None = None
    usual_half: str | None = None

    def read(self, words: str) -> time | None:
        text = re.sub(r"(?<=\d) ?([ap])(?: m)?$", r"\1m", respell(words).text.strip())
        if text in ("now", "right now"):
            return self._moved(0, "from now")
        matches = [match for form in _FORMS if (match := re.search(form, text))]
        match = max(matches, key=lambda m: len(m[0])) if matches else _BARE.search(text)
        if not match:
            return None
        parts = {k: v for k, v in match.groupdict().items() if v}
        if "wait" in parts:
            return self._moved(round(length(match[0], Unit("minute", 1)) or 0), parts["wait"])
        offset = {"half": 30, "quarter": 15}.get(parts.get("offset", "")) or int(parts.get("offset", 0))
        minutes = int(parts.get("minute") or parts.get("odd_minute", 0))
        minutes += offset if parts.get("way") in (None, "past", "after") else -offset
        if "named" in parts:
            return _at(0 if parts["named"] == "midnight" else 12, minutes)
        hour, half = int(parts["hour"]), parts.get("half", "").strip()
        if hour > 12 or (parts["hour"].startswith("0") and not half):
            return _at(hour, minutes)
        am, pm = _at(hour % 12, minutes), _at(hour % 12 + 12, minutes)
        if not half:
            return self._choose(am, pm)
        small_hours = "night" in half and hour % 12 < 5
        return am if small_hours or re.search(r"\ba\.?m|morning", half) else pm

    def read_start(self, words: str, end_words: str, slack: int = 0) -> time | None:
        """The start of a range may leave its half of the day to the end: "8-10pm".

        With `slack`, it may be that many minutes after the other time, as in "9 or 8pm".
        """
        (am, pm), (end, other_end) = (
            [Clock(now=self.now, half=half).read(each) for half in ("am", "pm")]
            for each in (words, end_words)
        )
        if not (am and pm and end) or end != other_end:
            return self.read(words)
        return min(am, pm, key=lambda t: ((end.hour - t.hour) * 60 + end.minute - t.minute + slack) % 1440)

    def _moved(self, minutes: int, way: str) -> time | None:
        start = self.near if way in ("later", "earlier") else self.now
        return _at(start.hour, start.minute + (-minutes if way == "earlier" else minutes)) if start else None

    def _choose(self, am: time, pm: time) -> time:
        if self.hours:
            opens, closes = self.hours
            fits = [
                t for t in (am, pm) if (opens <= t <= closes if opens < closes else not closes < t < opens)
            ]
            if len(fits) == 1:
                return fits[0]
        if self.half:
            return _in_half(self.half, am, pm)
        if self.not_before and am < self.not_before <= pm:
            return pm
        if near := self.near:
            return min(
                (pm, am), key=lambda t: abs(t.hour - near.hour) + (12 if t.hour < 6 < near.hour else 0)
            )
        if self.usual_half:
            return _in_half(self.usual_half, am, pm)
        return am if time(7, 31) <= am < time(12) else pm


def _in_half(half: str, am: time, pm: time) -> time:
    """The morning runs up to 12 noon, and lunch can be at 11."""
    return am if (half == "am" and am.hour > 0) or (half == "noon" and am.hour >= 10) else pm


def _at(hour: int, minutes: int) -> time:
    return time(*divmod((hour * 60 + minutes) % 1440, 60))
