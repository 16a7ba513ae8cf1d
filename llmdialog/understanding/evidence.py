"""Every value that a message could hold, with its span and the slots that it fits."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from llmdialog.ontology.model import NUMERIC, Slot
from llmdialog.recognisers.contacts import EMAIL, PHONE
from llmdialog.recognisers.dates import DATE
from llmdialog.recognisers.numbers import NUMBER, read_number
from llmdialog.recognisers.spelling import Span, respell
from llmdialog.recognisers.times import TIME
from llmdialog.understanding.context import Context
from llmdialog.understanding.lexicon import Lexicon

MOST_EVIDENCE = 14
_TOKEN = re.compile(r"[^\s,;:!?()\"]*\w")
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
        for span, candidates, whole in (*lexicon.find(message), *_typed(message, list(known), context))
        if (fits := tuple(slot for slot in candidates if slot in known))
    ]
    merged: dict[Span, Evidence] = {}
    for piece in found:
        if any(_swallows(other, piece) for other in found):
            continue
        twin = merged.get(piece.span, piece)
        fits = tuple(
            sorted(
                dict.fromkeys(twin.slots + piece.slots),
                key=lambda slot: (slot is not context.asks, slot.domain != context.domain),
            )
        )
        merged[piece.span] = Evidence(piece.span, piece.words, fits, twin.whole or piece.whole)
    kept = sorted(merged.values(), key=lambda piece: not piece.whole)[:MOST_EVIDENCE]
    return sorted(kept, key=lambda piece: piece.span)


def _swallows(outer: Evidence, inner: Evidence) -> bool:
    inside = outer.span.start <= inner.span.start and inner.span.end <= outer.span.end
    return inside and (outer.whole > inner.whole or (outer.whole == inner.whole and outer.span != inner.span))


def _typed(message: str, slots: list[Slot], context: Context) -> Iterator[tuple[Span, list[Slot], bool]]:
    def of_type(*types: str) -> list[Slot]:
        return [slot for slot in slots if slot.type in types]

    text = respell(message)
    for kind, pattern in (("date", DATE), ("time", TIME), ("phone", PHONE), ("email", EMAIL)):
        for span in text.find(pattern):
            yield span, of_type(kind), True
    for span in text.find(NUMBER):
        words = message[span.start : span.end]
        if words.lower() == "one" and _PRONOUN.search(message[: span.start]):
            continue
        number = read_number(words) or 0
        fits = [slot for slot in of_type(*NUMERIC) if slot.type == "number" or isinstance(number, int)]
        if isinstance(number, int) and 1 <= number <= 12 and " " not in words:
            fits += of_type("time")
        if context.asks and context.asks.type == "date" and words.isdigit() and number <= 31:
            fits.append(context.asks)
        yield span, fits, True
    for slot in slots:
        for token in _TOKEN.finditer(message) if slot.pattern else ():
            if not token[0].isalpha() and re.fullmatch(slot.pattern or "", token[0], re.I):
                yield Span(*token.span()), [slot], True
