"""From the words that the model chose for a slot to the slot's value."""

import re
from dataclasses import dataclass
from datetime import date, time
from functools import cache
from typing import Literal, TypeAlias

from llmdialog.ontology.model import NUMERIC, Assistant, Scalar, Slot, spaced
from llmdialog.recognisers.codes import read_code
from llmdialog.recognisers.contacts import read_email, read_phone
from llmdialog.recognisers.dates import DATE, Calendar, in_past_tense
from llmdialog.recognisers.durations import DURATION, Unit, counted_unit, length
from llmdialog.recognisers.numbers import read_money, read_number
from llmdialog.recognisers.spelling import respell
from llmdialog.recognisers.times import TIME, Clock, half_of_day, opening_hours
from llmdialog.understanding.context import Context
from llmdialog.understanding.lexicon import Lexicon

MOST_TEXT = 500
_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}
_JOINER = re.compile(r" ?(-|(?:to|until|till?|through|thru|and|or|&) ) ?")
_CLAUSE_END = re.compile(r"[.!?;,] | but | so ")
_GREETING = re.compile(r"^\W*(?:morning|afternoon|evening)\b(?: all| there)?[,.!]", re.I)

Reason: TypeAlias = Literal[
    "unsupported",  # the conversation does not bear it out
    "unknown",  # not one of the listed values
    "ambiguous",
    "malformed",
    "no_such_date",
    "out_of_range",
    "past",
    "future",
    "closed",
    "not_after",
    "not_unlike",
    "needs_value",  # no preference, where one is needed
    "refused",  # by a back end
]


class Invalid(Exception):
    def __init__(self, reason: Reason, options: tuple[Scalar, ...] = ()) -> None:
        self.reason = reason
        self.options = options


@dataclass(frozen=True)
class Reader:
    """Reads values out of one message."""

    assistant: Assistant
    lexicon: Lexicon
    context: Context
    message: str

    def read(self, slot: Slot, words: str) -> Scalar:
        """The value, or one item of a list. Raises `Invalid`."""
        value: Scalar | None
        match slot.type:
            case "enum" | "list" if slot.values:
                value = self._listed(slot, words)
            case "integer" | "number":
                value = _number(slot, words)
                if slot.type == "integer" and not isinstance(value, int):
                    value = None
            case "boolean":
                value = _BOOLEANS.get(words.strip().lower())
            case "date":
                value = self._date(slot, words)
            case "time":
                value = self._time(slot, words)
            case "phone":
                value = read_phone(words, self.assistant.region)
            case "email":
                value = read_email(words)
            case _:
                value = _text(slot, words)
        if value is None:
            raise Invalid("malformed")
        return value

    def _listed(self, slot: Slot, words: str) -> str:
        values = self.lexicon.read(slot, words)
        for shown in (self.context.choices, self.context.offered):
            values = [value for value in values if value in shown] or values
        if len(values) != 1:
            raise Invalid("ambiguous", tuple(values)) if values else Invalid("unknown")
        return values[0]

    def _date(self, slot: Slot, words: str) -> str | None:
        today = self.context.now.date()
        before, after = self._around(words)
        clause = _CLAUSE_END.split(before)[-1] + words + _CLAUSE_END.split(after)[0]
        # "I booked for Friday" tells of a booking that is still to come.
        told = in_past_tense(clause) and not before.lower().endswith("for ")
        backwards = slot.dates == "past" or (slot.dates is None and (told or _asks_of_the_past(slot)))
        earlier, old = self._earlier(slot), self._held(slot)
        calendar = Calendar(
            today,
            backwards,
            month_first=self.assistant.region == "US",
            start=max(today, date.fromisoformat(earlier)) if earlier else None,
            overnight=bool(slot.after),
            near=date.fromisoformat(old) if old else None,
        )
        _, end = _range_end(after, DATE)
        try:
            found = calendar.read_start(words, end) if end else calendar.read(words)
        except (ValueError, OverflowError):
            raise Invalid("no_such_date") from None
        return found.isoformat() if found else None

    def _time(self, slot: Slot, words: str) -> str | None:
        domain, now = self.assistant.domains[slot.domain], self.context.now
        hours = _described_hours(slot)
        if slot.minimum is not None and slot.maximum is not None:
            hours = time.fromisoformat(str(slot.minimum)), time.fromisoformat(str(slot.maximum))
        days = [self._held(other) for other in domain.slots.values() if other.type == "date"]
        not_before = now.time() if all(day == now.date().isoformat() for day in days) else None
        if earlier := self._earlier(slot):
            not_before = time.fromisoformat(earlier)
        old = self._held(slot)
        opening = not (self.context.asks or self.context.confirming)
        clock = Clock(
            now=now,
            hours=hours,
            half=half_of_day(_GREETING.sub("", self.message) if opening else self.message),
            not_before=not_before,
            near=time.fromisoformat(old) if old else None,
            usual_half=half_of_day(f"{_about(slot)} {domain.description}"),
        )
        joiner, end = _range_end(self._around(words)[1], TIME)
        found = clock.read_start(words, end, slack=120 if joiner == "or" else 0) if end else clock.read(words)
        return found.strftime("%H:%M") if found else None

    def _around(self, words: str) -> tuple[str, str]:
        """The message before and after the words. Both are empty if the words came from elsewhere."""
        match = re.search(rf"(?<!\w){re.escape(words)}(?!\w)", self.message)
        return (self.message[: match.start()], self.message[match.end() :]) if match else ("", "")

    def _held(self, slot: Slot) -> str | None:
        value = self.context.value(slot)
        return value if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d|\d\d:\d\d", value) else None

    def _earlier(self, slot: Slot) -> str | None:
        """The start that an end, such as a return date, is counted from."""
        slots = list(self.assistant.domains[slot.domain].slots.values())
        starts = [
            other
            for other in slots[: slots.index(slot)]
            if other.type == slot.type and re.search(r"\b(return|back|end|out|until|last)\b", _about(slot))
        ]
        starts += [other for other in slots if other.name == slot.after]
        return self._held(starts[-1]) if starts else None


def _about(slot: Slot) -> str:
    return f"{spaced(slot.name)} {slot.unit} {slot.description}".lower()


@cache
def time_unit(slot: Slot) -> Unit | None:
    return counted_unit(_about(slot)) if slot.type in NUMERIC else None


def _range_end(after: str, pattern: re.Pattern[str]) -> tuple[str, str]:
    """The joining word and the second value, if the text goes on with them."""
    text = respell(after).text
    joiner = _JOINER.match(text)
    end = pattern.match(text, joiner.end()) if joiner else None
    return (joiner[1].strip(), end[0]) if joiner and end else ("", "")


def _number(slot: Slot, words: str) -> int | float | None:
    if (unit := time_unit(slot)) and DURATION.search(respell(words).text):
        return length(words, unit)  # "2 months" is not 2 nights
    about = _about(slot)
    money = re.search(r"[£$€]|\b(?:price|budget|cost|pounds|dollars|euros)\b", about)
    return read_money(words) if money and not re.search(r"\b(?:pence|cents)\b", about) else read_number(words)


def _asks_of_the_past(slot: Slot) -> bool:
    return bool(re.search(r"\b(did|was|were|born|birth|dob|happened|bought)\b", f"{_about(slot)} {slot.ask}"))


@cache
def _described_hours(slot: Slot) -> tuple[time, time] | None:
    return opening_hours(slot.description) or opening_hours(slot.ask)


def _text(slot: Slot, words: str) -> str | None:
    text = " ".join(words.split()).strip(",;: ")
    if not re.search(r"\w", text) or len(text) > MOST_TEXT:
        return None
    return read_code(text, slot.pattern) if slot.pattern else text
