"""The ontology's rules for a value that has been read. Each raises `Invalid`."""

from datetime import date

from llmdialog.ontology.model import Assistant, Scalar, Slot
from llmdialog.recognisers.spelling import WEEKDAYS, fold
from llmdialog.understanding.context import Context
from llmdialog.understanding.values import Invalid


def check_rules(assistant: Assistant, slot: Slot, value: Scalar, context: Context) -> None:
    for rule in (_in_range, _right_side_of_now, _open_that_day, _agrees_with_others):
        rule(assistant, slot, value, context)


def _in_range(assistant: Assistant, slot: Slot, value: Scalar, context: Context) -> None:
    low = slot.minimum is not None and value < slot.minimum  # type: ignore[operator]
    high = slot.maximum is not None and value > slot.maximum  # type: ignore[operator]
    if (low and high) if _overnight(slot) else (low or high):
        raise Invalid("out_of_range")


def _overnight(slot: Slot) -> bool:
    return slot.type == "time" and slot.maximum is not None and str(slot.minimum or "") > str(slot.maximum)


def _in_small_hours(slot: Slot, value: object) -> bool:
    """Where opening hours run past midnight, 1am ends the day that they began on."""
    return _overnight(slot) and str(value) <= str(slot.maximum)


def _is_after(slot: Slot, value: object, other: Slot, start: object) -> bool:
    return (_in_small_hours(slot, value), value) > (_in_small_hours(other, start), start)


def _right_side_of_now(assistant: Assistant, slot: Slot, value: Scalar, context: Context) -> None:
    today, clock = context.now.date().isoformat(), context.now.strftime("%H:%M")
    if slot.dates == "past" and str(value) > today:
        raise Invalid("future")
    if slot.dates == "future" and str(value) < today:
        raise Invalid("past")
    slots = assistant.domains[slot.domain].slots.values()
    days, times = ([each for each in slots if each.type == kind] for kind in ("date", "time"))
    if days and times and days[0].dates == "future" and slot in (days[0], times[0]):
        day, time = (value if each is slot else context.value(each) for each in (days[0], times[0]))
        if day == today and isinstance(time, str) and time < clock and not _in_small_hours(times[0], time):
            raise Invalid("past")


def _open_that_day(assistant: Assistant, slot: Slot, value: Scalar, context: Context) -> None:
    if slot.weekdays and WEEKDAYS[date.fromisoformat(str(value)).weekday()] not in slot.weekdays:
        raise Invalid("closed")


def _agrees_with_others(assistant: Assistant, slot: Slot, value: Scalar, context: Context) -> None:
    for other in assistant.domains[slot.domain].slots.values():
        held = context.value(other)
        if other is slot or type(held) is not type(value) or held == "dontcare":
            continue
        if (slot.after == other.name and not _is_after(slot, value, other, held)) or (
            other.after == slot.name and not _is_after(other, held, slot, value)
        ):
            raise Invalid(
                "not_after", (other.name, slot.name) if slot.after == other.name else (slot.name, other.name)
            )
        if (slot.unlike == other.name or other.unlike == slot.name) and fold(str(value)) == fold(str(held)):
            raise Invalid("not_unlike", (other.name, slot.name))
