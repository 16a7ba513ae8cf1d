"""Invent values that an assistant's file allows."""

import math
import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from random import Random

import phonenumbers
from rstr.xeger import Xeger

from llmdialog.evaluation.simulation.phrases import phrases
from llmdialog.ontology.model import Assistant, Scalar, Slot, Value, Values, spaced
from llmdialog.understanding.context import Context
from llmdialog.understanding.rules import check_rules
from llmdialog.understanding.values import Invalid

_TRIES = 60
_LONGEST_CODE = 24
_DAY, _WORKING_MINUTES = 24 * 60, 7 * 60
# What a free text is about, by the first of these that its name, or else its description, has.
_KINDS_OF_TEXT = {
    "code": r"\b(id|code|number|no|ref|reference|postcode|serial|plate|registration)\b",
    "towns": r"\b(city|town)\b",
    "address": r"\b(address|street|where|pick ?up|drop ?off|destination|origin|location)\b",
    "things": r"\b(pet|dog|cat|company|business|team|brand|make|model|title)\b",
    "person": r"\b(name|who|surname)\b",
    "notes": r"\b(notes?|message|reason|problem|issue|fault|description|details?|instructions?|what|why)\b",
}


class Inventor:
    def __init__(self, assistant: Assistant, now: datetime, rng: Random) -> None:
        self._assistant, self._now, self._rng = assistant, now, rng

    def options(self, slot: Slot, others: Values) -> Iterator[Value]:
        """Random values that keep the rules, given the domain's values. None is the one that it holds."""
        drawn = (self._draw(slot) for _ in range(_TRIES))
        return (each for each in drawn if each != others.get(slot.name) and self.allows(slot, each, others))

    def value(self, slot: Slot, others: Values) -> Value | None:
        return next(self.options(slot, others), None)

    def allows(self, slot: Slot, value: Value, others: Values) -> bool:
        if isinstance(value, list | dict):
            return True
        if slot.pattern and not re.fullmatch(slot.pattern, str(value)):
            return False
        try:
            check_rules(self._assistant, slot, value, Context(now=self._now, state={slot.domain: others}))
        except Invalid:
            return False
        return True

    def _draw(self, slot: Slot) -> Value:
        rng = self._rng
        match slot.type:
            case "list":
                items = slot.values or phrases()["things"]
                return rng.sample(items, rng.randint(1, min(2, len(items))))
            case "enum" if slot.values:
                return rng.choice(slot.values)
            case "boolean":
                return rng.random() < 0.5
            case "integer" | "number":
                return self._number(slot)
            case "date":
                return self._date(slot).isoformat()
            case "time":
                return self._time(slot)
            case "phone":
                return self._phone()
            case "email":
                return re.sub(r"[^a-z.]", "", self._person().lower().replace(" ", ".")) + "@example.com"
        return self._text(slot)

    def _number(self, slot: Slot) -> Scalar:
        least, most = (None if each is None else float(each) for each in (slot.minimum, slot.maximum))
        low = least if least is not None else 1 if most is None or most >= 1 else most - 8
        high = most if most is not None else low + (7 if slot.type == "integer" else 60)
        if math.ceil(low) > high:
            return round(self._rng.uniform(low, high), 2)
        return self._rng.randint(math.ceil(low), math.floor(high))

    def _date(self, slot: Slot) -> date:
        today = self._now.date()
        if re.search(r"\b(birth\w*|born|dob)\b", f"{spaced(slot.name)} {slot.description}".lower()):
            low, high = today - timedelta(60 * 365), today - timedelta(20 * 365)
        elif slot.dates == "past":
            low, high = today - timedelta(21), today - timedelta(1)
        else:
            low, high = today + timedelta(1), today + timedelta(self._rng.choice((6, 28)))
        if slot.minimum is not None and (first := date.fromisoformat(str(slot.minimum))) > high:
            low, high = first, first + timedelta(28)
        if slot.maximum is not None and (last := date.fromisoformat(str(slot.maximum))) < low:
            low, high = last - timedelta(28), last
        return low + timedelta(self._rng.randint(0, (high - low).days))

    def _time(self, slot: Slot) -> str:
        first, last = (_minutes(each) for each in (slot.minimum, slot.maximum))
        first = first if first is not None else 10 * 60 if last is None else max(0, last - _WORKING_MINUTES)
        last = last if last is not None else min(_DAY - 1, first + _WORKING_MINUTES)
        step = self._rng.choice((15, 30, 60))
        minutes = (
            self._rng.randrange(first, first + (last - first) % _DAY + 1, step) % _DAY
        )  # past midnight too
        return f"{minutes // 60:02}:{minutes % 60:02}"

    def _phone(self) -> str:
        region, mobile = self._assistant.region, phonenumbers.PhoneNumberType.MOBILE
        text = "07700 900100" if region == "GB" else "+44 7700 900100"  # these are kept for fiction
        if region and region != "GB" and (local := phonenumbers.example_number_for_type(region, mobile)):
            text = phonenumbers.format_number(local, phonenumbers.PhoneNumberFormat.NATIONAL)
        return f"{text[:-2]}{self._rng.randrange(100):02}"

    def _person(self) -> str:
        return " ".join(self._rng.choice(phrases()[part]) for part in ("first_names", "last_names"))

    def _text(self, slot: Slot) -> str:
        rng = self._rng
        abouts = (spaced(slot.name), slot.description.lower())
        kinds = (kind for about in abouts for kind, sign in _KINDS_OF_TEXT.items() if re.search(sign, about))
        match next(kinds, "things"):
            case "code":
                text = f"{rng.choice('KMPRTW')}{rng.randint(10_000, 99_999)}"
            case "address":
                text = f"{rng.randint(2, 90)} {rng.choice(phrases()['streets'])}"
            case "person":
                text = self._person()
            case kind:
                text = rng.choice(phrases()[kind])
        if not slot.pattern or re.fullmatch(slot.pattern, text):
            return text
        codes = [" ".join(Xeger(rng).xeger(slot.pattern).split()) for _ in range(10)]
        return min(
            codes, key=lambda code: (not re.fullmatch(r"[\w -]+", code), max(len(code), _LONGEST_CODE))
        )


def _minutes(clock: Scalar | None) -> int | None:
    return None if clock is None else int(str(clock)[:2]) * 60 + int(str(clock)[3:5])
