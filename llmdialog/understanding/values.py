"""From the words that the model chose for a slot to the slot's value."""

import re
from dataclasses import dataclass
from datetime import date, time
from functools import cache
from typing import Literal, TypeAlias

from llmdialog.ontology.model import NUMERIC, Assistant, Scalar, Slot, spaced
from llmdialog.recognisers.contacts import read_email, read_phone
from llmdialog.recognisers.dates import Calendar, in_past_tense
from llmdialog.recognisers.durations import Unit, converted, counted_unit
from llmdialog.recognisers.numbers import read_number
from llmdialog.recognisers.times import Clock, half_of_day, opening_hours
from llmdialog.understanding.context import Context
from llmdialog.understanding.lexicon import Lexicon

MOST_TEXT = 500
_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}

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
                value = converted(words, time_unit(slot)) or read_number(words)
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
        sentence = next((s for s in re.split(r"[.!?;,] | but ", self.message) if words in s), "")
        backwards = slot.dates == "past" or (
            slot.dates is None and (in_past_tense(sentence) or _asks_of_the_past(slot))
        )
        start = None
        if earlier := self._earlier(slot):
            start = max(today, date.fromisoformat(earlier))
        elif (old := self._held(slot)) and re.search(r"\d", words):
            start = max(today, date.fromisoformat(old).replace(day=1))  # "make it the 17th" keeps the month
        try:
            found = Calendar(today, backwards, self.assistant.region == "US", start).read(words)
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
        found = Clock(
            now=now,
            hours=hours,
            half=half_of_day(self.message),
            not_before=not_before,
            near=time.fromisoformat(old) if old else None,
            usual_half=half_of_day(f"{_about(slot)} {domain.description}"),
        ).read(words)
        return found.strftime("%H:%M") if found else None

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


def time_unit(slot: Slot) -> Unit | None:
    return counted_unit(_about(slot)) if slot.type in NUMERIC else None


def _asks_of_the_past(slot: Slot) -> bool:
    return bool(re.search(r"\b(did|was|were|born|birth|dob|happened|bought)\b", f"{_about(slot)} {slot.ask}"))


@cache
def _described_hours(slot: Slot) -> tuple[time, time] | None:
    return opening_hours(slot.description) or opening_hours(slot.ask)


def _text(slot: Slot, words: str) -> str | None:
    text = " ".join(words.split()).strip(",;: ")
    if not re.search(r"\w", text) or len(text) > MOST_TEXT:
        return None
    if not slot.pattern:
        return text
    # People type codes in any case, with or without their gaps, and with words around them.
    for piece in (text, *(word.strip(".,#()") for word in text.split())):
        joined = re.sub(r"[ -]", "", piece)
        gaps = (re.sub(r"(?<=[^\W\d])(?=\d)", gap, joined, count=1) for gap in "- ")
        for spelling in (piece, piece.replace(" ", "-"), joined, *gaps):
            for cased in (spelling, spelling.upper(), spelling.lower()):
                if re.fullmatch(slot.pattern, cased):
                    return cased
    return None
