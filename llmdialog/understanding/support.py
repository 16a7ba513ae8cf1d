"""Whether the conversation bears out the words that the model wrote."""

import re

from rapidfuzz import fuzz

from llmdialog.ontology.model import NUMERIC, Slot
from llmdialog.recognisers.contacts import find_emails, find_phones
from llmdialog.recognisers.numbers import read_number
from llmdialog.recognisers.words import stems
from llmdialog.understanding.evidence import Evidence
from llmdialog.understanding.prompt import MOST_LISTED_VALUES
from llmdialog.understanding.values import Invalid, Reader, time_unit

# A value that no words spell out ("nothing with meat") rests on the model alone.
_SURE_ENOUGH_TO_INFER = 0.45
_MOST_INFERRED_COUNT = 12
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)\b", re.I)
_SCALED = re.compile(r"(?:\dk| (?:k|grand|dozen|hundred|thousand|million))$", re.I)


def supported_words(
    reader: Reader, evidence: list[Evidence], slot: Slot, words: str, probability: float
) -> str:
    """The words as they were typed. Raises `Invalid` if nothing supports them."""
    context = reader.context
    if slot.type == "boolean":
        return words
    # An ordinal may be a floor or a grade, but it is no amount: "for her 40th".
    message = _ORDINAL.sub("", reader.message) if slot.type == "number" else reader.message
    if found := _exactly(words, message):
        return _whole_piece(found, slot, evidence, reader.message)
    for piece in evidence:
        if slot in piece.slots and _same_value(reader, slot, piece.words, words):
            return piece.words
    for source in (context.said, *context.offered, *context.choices):
        if found := _exactly(words, source):
            return found
    held = context.value(slot)
    if (
        slot.type == "text"
        and isinstance(held, str)
        and set(stems(words)) <= {*stems(reader.message), *stems(held)}
    ):
        return words  # the old value, with a part corrected
    if found := _nearly(words, message):
        return _whole_piece(found, slot, evidence, reader.message)
    closed = (
        0 < len(slot.values) <= 3 * MOST_LISTED_VALUES
        and slot.name != reader.assistant.domains[slot.domain].key
    )
    small = slot.type in NUMERIC and words.isdigit() and len(words) < 3 and int(words) <= _MOST_INFERRED_COUNT
    if probability >= _SURE_ENOUGH_TO_INFER and (small or (closed and reader.lexicon.read(slot, words))):
        return words
    raise Invalid("unsupported")


def _exactly(words: str, text: str) -> str | None:
    edge = (r"(?<!\d)", r"(?!\d)") if words.isdigit() else (r"(?<!\w)", r"(?!\w)")
    match = re.search(edge[0] + r"\s+".join(map(re.escape, words.split())) + edge[1], text, re.I)
    return match[0] if match else None


def _nearly(words: str, text: str) -> str | None:
    """Small models slip when they copy, or mend a spelling that was meant."""
    if len(words) < 4:
        return None
    match = fuzz.partial_ratio_alignment(words, text, processor=str.lower, score_cutoff=80)
    if not match:
        return None
    spans = [
        t.span()
        for t in re.finditer(r"\S+", text)
        if min(t.end(), match.dest_end) - max(t.start(), match.dest_start) > len(t[0]) / 2
    ]
    return text[spans[0][0] : spans[-1][1]].strip(".,;:!?") if spans else None


def _whole_piece(words: str, slot: Slot, evidence: list[Evidence], message: str) -> str:
    """Part of a date, time, duration, large amount or contact detail would be read as another value."""
    if slot.type in ("phone", "email"):
        spans = find_phones(message) if slot.type == "phone" else find_emails(message)
        pieces = [message[start:end] for start, end in spans]
    else:
        spanned = slot.type in ("date", "time") or bool(time_unit(slot))
        spanned = spanned or (slot.type in NUMERIC and read_number(words) is None)  # "only", of "only me"
        pieces = [
            piece.words
            for piece in evidence
            if slot in piece.slots and (spanned or (slot.type in NUMERIC and _SCALED.search(piece.words)))
        ]
    return words if words in pieces else next((piece for piece in pieces if _exactly(words, piece)), words)


def _same_value(reader: Reader, slot: Slot, one: str, other: str) -> bool:
    try:
        return reader.read(slot, one) == reader.read(slot, other)
    except Invalid:
        return False
