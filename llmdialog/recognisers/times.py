"""Times of day."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from llmdialog.recognisers.spelling import respell

_PART = r"morning|afternoon|evening|night"
_HALF = rf"(?P<half> ?[ap]\.?m\b\.?(?<![ap]m\.)| (?:in the|at) (?:{_PART})\b)"
_OCLOCK = r"(?: ?o[\W]? ?clock| ?-?ish)"
_HOUR = r"(?P<hour>2[0-4]|[01]?\d)"
_MINUTE = r"(?P<minute>[0-5]\d)"
_START = r"(?<![\w£$€/.:])"
_FORMS = tuple(
    re.compile(_START + form + r"(?![\d/]|[.:]\d)")
    for form in (
        rf"(?:a )?(?P<offset>half|quarter|\d?[05]) (?:min\w* )?(?P<way>past|after|to|till) {_HOUR}{_HALF}?",
        rf"(?P<offset>half) {_HOUR}{_HALF}?",
        rf"(?P<half>{_PART}) {_HOUR}(?:[:.]{_MINUTE})?(?! ?[ap]m)",
        rf"{_HOUR}[:.h]{_MINUTE}(?::00)?{_OCLOCK}?{_HALF}?",
        rf"{_HOUR} ?{_MINUTE}{_HALF}",
        rf"{_HOUR} (?P<minute>15|30|45)\b",
        rf"{_HOUR}{_OCLOCK}?{_HALF}",
        rf"{_HOUR}{_OCLOCK}",
        r"(?P<named>noon|midday|midnight)\b",
        r"in (?P<wait>half an|an|\d{1,3}) (?P<unit>min|hour|hr)\w*",
    )
)
_BARE = re.compile(rf"{_START}{_HOUR}(?: ?{_MINUTE})?(?!\d|[.:]\d)")
TIME = re.compile("|".join(re.sub(r"\?P<\w+>", "?:", form.pattern) for form in _FORMS))

_MORNING = re.compile(r"(?<!good )\b(?:morning|breakfast)\b")
_LATER = re.compile(r"(?<!good )\b(?:afternoon|evening|tonight|night|dinner|dining|supper|lunch)\b")


def half_of_day(text: str) -> str | None:
    """`am` or `pm`, if the text speaks of only one of them."""
    morning, later = (bool(words.search(respell(text).text)) for words in (_MORNING, _LATER))
    return None if morning == later else "am" if morning else "pm"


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
        text = respell(words).text
        matches = [match for form in _FORMS if (match := form.search(text))]
        match = max(matches, key=lambda m: len(m[0])) if matches else _BARE.search(text)
        if not match:
            return None
        parts = {k: v for k, v in match.groupdict().items() if v}
        if "named" in parts:
            return time(0 if parts["named"] == "midnight" else 12)
        if "wait" in parts:
            count = {"half an": 0.5, "an": 1}.get(parts["wait"]) or int(parts["wait"])
            wait = timedelta(minutes=count * (1 if parts["unit"] == "min" else 60))
            return (self.now + wait).time().replace(second=0, microsecond=0) if self.now else None
        offset = {"half": 30, "quarter": 15}.get(parts.get("offset", "")) or int(parts.get("offset", 0))
        minutes = int(parts.get("minute", 0)) + (-offset if parts.get("way") in ("to", "till") else offset)
        hour, half = int(parts["hour"]), parts.get("half", "").strip()
        if hour > 12 or (parts["hour"].startswith("0") and not half):
            return _at(hour, minutes)
        am, pm = _at(hour % 12, minutes), _at(hour % 12 + 12, minutes)
        if not half:
            return self._choose(am, pm)
        small_hours = "night" in half and hour % 12 < 5
        return am if small_hours or re.search(r"^a\.?m|morning", half) else pm

    def _choose(self, am: time, pm: time) -> time:
        if self.hours:
            opens, closes = self.hours
            fits = [
                t for t in (am, pm) if (opens <= t <= closes if opens < closes else not closes < t < opens)
            ]
            if len(fits) == 1:
                return fits[0]
        if self.half:
            return am if self.half == "am" else pm
        if self.not_before and am < self.not_before <= pm:
            return pm
        if near := self.near:
            return min(
                (pm, am), key=lambda t: abs(t.hour - near.hour) + (12 if t.hour < 6 < near.hour else 0)
            )
        if self.usual_half:
            return am if self.usual_half == "am" else pm
        return am if time(7, 31) <= am < time(12) else pm


def _at(hour: int, minutes: int) -> time:
    return time(*divmod((hour * 60 + minutes) % 1440, 60))
