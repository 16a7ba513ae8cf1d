"""Every value that a message could hold, with its span and the slots that it fits."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from llmdialog.ontology.model import NUMERIC, Slot
from llmdialog.recognisers.contacts import EMAIL, PHONE
from llmdialog.recognisers.dates import DATE
from llmdialog.recognisers.durations import DURATION, converted
from llmdialog.recognisers.numbers import NUMBER, read_number
from llmdialog.recognisers.spelling import Span, respell
from llmdialog.recognisers.times import TIME
from llmdialog.recognisers.words import WORD, stems
from llmdialog.understanding.context import Context
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.values import time_unit

MOST_EVIDENCE = 14
_MONEY = re.compile(r"[£$€]|\b(?:pound|quid|dollar|buck|euro)", re.I)
_TOKEN = re.compile(r"[^\s,;:!?()\"]*\w")
_AT = re.compile(r"\b(?:at|after|before|by|until|till) $", re.I)
_PRONOUN = re.compile(r"\b(?:that|this|the|which|another|first|second|third|last|old|new|other) $", re.I)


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
    for kind, pattern in (("date", DATE), ("time", TIME), ("phone", PHONE), ("email", EMAIL)):
        for span in text.find(pattern):
            yield span, of_type(kind), True
    for span in text.find(DURATION):
        words = message[span.start : span.end]
        yield span, [slot for slot in of_type(*NUMERIC) if converted(words, time_unit(slot))], True
    for span in text.find(NUMBER):
        words = message[span.start : span.end]
        pronoun = words.lower() == "one" and _PRONOUN.search(message[: span.start])
        if pronoun or re.match(r"0\d{4}", words):
            continue
        number = read_number(words) or 0
        fits = [slot for slot in of_type(*NUMERIC) if slot.type == "number" or isinstance(number, int)]
        money = bool(_MONEY.search(message[max(0, span.start - 1) : span.end + 8]))
        fits.sort(key=lambda slot: (not _within(slot, number), (slot.type == "number") != money))
        if isinstance(number, int) and 1 <= number <= 12 and " " not in words:
            fits = of_type("time") + fits if _AT.search(message[: span.start]) else fits + of_type("time")
        if context.asks and context.asks.type == "date" and words.isdigit() and number <= 31:
            fits.append(context.asks)
        yield span, fits, True
    for slot in of_type("boolean"):
        named = (word for word in WORD.finditer(message) if stems(word[0])[0] in lexicon.cues[slot])
        if word := next(named, None):
            yield Span(*word.span()), [slot], False  # the model says whether it is wanted
    for slot in slots:
        for token in _TOKEN.finditer(message) if slot.pattern else ():
            if not token[0].isalpha() and re.fullmatch(slot.pattern or "", token[0], re.I):
                yield Span(*token.span()), [slot], True


def _within(slot: Slot, number: float) -> bool:
    low, high = slot.minimum, slot.maximum
    return (low is None or number >= float(low)) and (high is None or number <= float(high))
