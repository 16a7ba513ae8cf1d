"""Every value that a message could hold, with its span and the slots that it fits."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from llmdialog.ontology.model import NUMERIC, Slot
from llmdialog.recognisers.codes import find_codes
from llmdialog.recognisers.contacts import find_emails, find_phones
from llmdialog.recognisers.dates import DATE
from llmdialog.recognisers.durations import DURATION, converted
from llmdialog.recognisers.numbers import NUMBER, read_number
from llmdialog.recognisers.spelling import MONTHS, Span, respell
from llmdialog.recognisers.times import TIME
from llmdialog.recognisers.words import WORD, stems
from llmdialog.understanding.context import Context
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.values import time_unit

MOST_EVIDENCE = 14
_NEARBY = 30  # characters
_MONEY = re.compile(r"[£$€]|\b(?:pound|quid|dollar|buck|euro)", re.I)
_AT = re.compile(r"\b(?:at|after|before|by|until|till) $", re.I)
_PRONOUN = re.compile(r"\b(?:that|this|the|which|another|first|second|third|last|old|new|other|no) $", re.I)
_NO_COUNT = re.compile(r" (?:moment|sec|second|more thing|more question)\b", re.I)
_DAY_AFTER = re.compile(rf"(?: ?- ?| to )\d\d?(?:st|nd|rd|th)? ?(?:of )?(?:{'|'.join(MONTHS)})\b")
_DAY_BEFORE = re.compile(rf"\b(?:{'|'.join(MONTHS)}) \d\d?(?:st|nd|rd|th)?-$")
_HOUR_AFTER = re.compile(r"(?: ?- ?| to )\d\d?(?:[:.]\d\d)? ?[ap]m\b")
_LENGTH_FROM = re.compile(r"\w+ (?P<unit>day|week|wk|fortnight|month)s? (?P<word>from|on) (?!now)", re.I)
_FROM_TO = re.compile(r"(5|10|five|ten) (?:to|till?) ", re.I)
_COUNT_THEN_HOUR = re.compile(r"\w+ (?=1[012] ?[ap])", re.I)


@dataclass(frozen=True)
class Evidence:
    span: Span
    words: str
    slots: tuple[Slot, ...]
    whole: bool = True  # false for a part of a longer value


def gather(message: str, slots: Iterable[Slot], lexicon: Lexicon, context: Context) -> list[Evidence]:
    """In the message's order. Each piece lists its slots likeliest first."""
    known = dict.fromkeys(slots)
    found = [
        Evidence(span, message[span.start : span.end], fits, whole)
        for span, candidates, whole in (
            *lexicon.find(message),
            *_typed(message, list(known), lexicon, context),
        )
        if (fits := tuple(slot for slot in candidates if slot in known))
    ]
    found = [piece for piece in found if not any(_swallows(other, piece) for other in found)]
    domains = (
        {slot.domain for slot in piece.slots} for piece in found if piece.whole and piece.slots[0].values
    )
    named = {domain for some in domains if len(some) == 1 for domain in some}

    def rank(slot: Slot) -> tuple[bool, ...]:
        return slot is not context.asks, slot.domain not in named, slot.domain != context.domain

    merged: dict[Span, Evidence] = {}
    for piece in found:
        twin = merged.get(piece.span, piece)
        fits = tuple(sorted(dict.fromkeys(twin.slots + piece.slots), key=rank))
        merged[piece.span] = Evidence(piece.span, piece.words, fits, twin.whole or piece.whole)
    kept = sorted(merged.values(), key=lambda piece: not piece.whole)[:MOST_EVIDENCE]
    return sorted(kept, key=lambda piece: piece.span)


def _swallows(outer: Evidence, inner: Evidence) -> bool:
    inside = outer.span.start <= inner.span.start and inner.span.end <= outer.span.end
    return inside and (outer.whole > inner.whole or (outer.whole == inner.whole and outer.span != inner.span))


def _typed(
    message: str, slots: list[Slot], lexicon: Lexicon, context: Context
) -> Iterator[tuple[Span, list[Slot], bool]]:
    def of_type(*types: str) -> list[Slot]:
        return [slot for slot in slots if slot.type in types]

    text = respell(message)
    for kind, spans in (
        ("date", _dates(message, slots, context)),
        ("time", _times(message, of_type("time"))),
        ("phone", find_phones(message)),
        ("email", find_emails(message)),
    ):
        for span in spans:
            yield span, of_type(kind), True
    for span in text.find(DURATION):
        words = message[span.start : span.end]
        yield span, [slot for slot in of_type(*NUMERIC) if converted(words, time_unit(slot))], True
    for span in text.find(NUMBER):
        words = message[span.start : span.end]
        before, after = message[: span.start][-_NEARBY:], message[span.end :][:_NEARBY]
        pronoun = words.lower() == "one" and (_PRONOUN.search(before) or _NO_COUNT.match(after))
        if pronoun or re.match(r"0\d{4}", words):
            continue
        if (number := read_number(words)) is None:
            continue
        fits = [slot for slot in of_type(*NUMERIC) if slot.type == "number" or isinstance(number, int)]
        money = bool(_MONEY.search(message[max(0, span.start - 1) : span.end + 8]))
        fits.sort(key=lambda slot: (not _within(slot, number), (slot.type == "number") != money))
        if isinstance(number, int) and 1 <= number <= 12 and " " not in words:
            hour = _AT.search(before) or _HOUR_AFTER.match(after)
            fits = of_type("time") + fits if hour else fits + of_type("time")
        elif re.fullmatch(r"(?:[01]?\d|2[0-3])(?:00|15|30|45)", words) and re.search(r"\b[Aa]t $", before):
            fits = fits + of_type("time") if words.endswith("00") else of_type("time") + fits
        if words.isdigit() and number <= 31:
            if _DAY_AFTER.match(respell(after).text) or _DAY_BEFORE.search(respell(before).text):
                fits = of_type("date") + fits
            elif context.asks and context.asks.type == "date":
                fits.append(context.asks)
        yield span, fits, True
    for slot in of_type("boolean"):
        named = (word for word in WORD.finditer(message) if stems(word[0])[0] in lexicon.cues[slot])
        if word := next(named, None):
            yield Span(*word.span()), [slot], False  # the model says whether it is wanted
    for slot in slots:
        for span in find_codes(message, slot.pattern) if slot.pattern else ():
            yield span, [slot], True


def _dates(message: str, slots: list[Slot], context: Context) -> Iterator[Span]:
    """Where a stay has a length or an end, "for a week from Saturday" starts on Saturday."""
    counted = {unit.base for unit in map(time_unit, slots) if unit}
    stays = "day" in counted or any(slot.type == "date" and slot.after for slot in slots)
    for span in respell(message).find(DATE):
        if length := _LENGTH_FROM.match(message, span.start, span.end):
            unit = length["unit"].lower()
            lasts = stays and (unit == "day" or message[: span.start].lower().endswith("for "))
            lasts = lasts or (unit == "month" and unit in counted)
            if lasts if length["word"].lower() == "from" else unit == "day":
                span = Span(length.end(), span.end)
        yield span


def _times(message: str, slots: list[Slot]) -> Iterator[Span]:
    """In "from 10 to 2" and "for 4 10pm", the first number is not part of the time that follows."""
    has_an_end = len(slots) > len({slot.domain for slot in slots})
    for start, end in respell(message).find(TIME):
        before = message[:start].lower()
        if first := _FROM_TO.match(message, start, end):
            if before.endswith("from ") or (has_an_end and first[1].isdigit() and not _AT.search(before)):
                yield Span(*first.span(1))
                start = first.end()
        elif (count := _COUNT_THEN_HOUR.match(message, start, end)) and not _AT.search(before):
            start = count.end()
        yield Span(start, end)


def _within(slot: Slot, number: float) -> bool:
    low, high = slot.minimum, slot.maximum
    return (low is None or number >= float(low)) and (high is None or number <= float(high))
