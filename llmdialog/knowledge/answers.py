"""Answer a message from what the owner wrote, or decline."""

from __future__ import annotations

import re
import threading
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from llmdialog.knowledge.entries import Entry, faq_entries, read_passages, small_talk_entries
from llmdialog.ontology.model import Assistant

if TYPE_CHECKING:
    from llmdialog.knowledge.index import Index

# Chosen with eval/knowledge.py.
STRONG = 0.45  # the least score that answers any message
SURE = 0.33  # under this score, the reply says that it may not be the answer
FAINT = 0.3  # the least sum of score and lead that answers a known question
MARGIN = 0.03  # the least lead over the next entry, for a match that is less than strong
_PRONOUN = re.compile(r"\b(?:it|this|these|they|them)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Answer:
    text: str
    source: str | None  # a passage's title and heading; None for an FAQ entry
    score: float

    @property
    def sure(self) -> bool:
        return self.score >= SURE


class Knowledge:
    """Free to construct and safe to share between threads. The first use builds the indexes."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._lock = threading.Lock()
        self._built: tuple[Index | None, Index | None] | None = None

    def warm(self) -> None:
        self._indexes()

    def answer(self, message: str, *, expected: bool, subject: str = "") -> Answer | None:
        """`expected`: it is known to be a question about the business. `subject`: what "it" would mean."""
        facts, _ = self._indexes()
        found = _best(facts, message, expected)
        if found or not (expected and subject and _PRONOUN.search(message)):
            return found
        # The subject alone makes an entry about it look alike, so this is never sure.
        found = _best(facts, _PRONOUN.sub(lambda _: f"the {subject}", message, count=1), expected)
        return found and replace(found, score=min(found.score, FAINT))

    def small_talk(self, message: str) -> str | None:
        _, chat = self._indexes()
        found = _best(chat, message, expected=False)
        return found.text if found else None

    def _indexes(self) -> tuple[Index | None, Index | None]:
        with self._lock:
            if self._built is None:
                assistant = self._assistant
                passages = read_passages(assistant.documents) if assistant.documents else []
                self._built = (
                    _index(faq_entries(assistant.faq) + passages),
                    _index(small_talk_entries(assistant.smalltalk)),
                )
            return self._built


def _index(entries: list[Entry]) -> Index | None:
    if not entries:
        return None
    from llmdialog.knowledge.index import Index

    return Index(entries)


def _best(index: Index | None, message: str, expected: bool) -> Answer | None:
    match = index.search(message) if index else None
    if match is None:
        return None
    stands_out = match.lead >= MARGIN and match.score + match.lead >= FAINT
    answers = match.score >= STRONG or (expected and stands_out)
    return Answer(match.entry.text, match.entry.source, match.score) if answers else None
