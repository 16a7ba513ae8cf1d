"""Answer a message from what the owner wrote, or decline."""

from __future__ import annotations

import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING

from llmdialog.knowledge.entries import Entry, faq_entries, read_passages, small_talk_entries
from llmdialog.ontology.model import Assistant

if TYPE_CHECKING:
    from llmdialog.knowledge.index import Index

# The least score that answers. The first two were chosen with eval/knowledge.py.
MODERATE = 0.29
STRONG = 0.45
SMALL_TALK = 0.45
MARGIN = 0.03  # by which a match that is less than strong must lead the next


@dataclass(frozen=True)
class Answer:
    text: str
    source: str | None  # a passage's title and heading; None for an FAQ entry
    score: float


class Knowledge:
    """Free to construct and safe to share between threads. The first use builds the indexes."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._lock = threading.Lock()
        self._built: tuple[Index | None, Index | None] | None = None

    def warm(self) -> None:
        self._indexes()

    def answer(self, message: str, *, expected: bool) -> Answer | None:
        """`expected` says that the message is known to be a question about the business."""
        facts, _ = self._indexes()
        return _best(facts, message, MODERATE if expected else STRONG)

    def small_talk(self, message: str) -> str | None:
        _, chat = self._indexes()
        found = _best(chat, message, SMALL_TALK)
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


def _best(index: Index | None, message: str, least: float) -> Answer | None:
    match = index.search(message) if index else None
    if match is None or match.score < least or (match.score < STRONG and match.lead < MARGIN):
        return None
    return Answer(match.entry.text, match.entry.source, match.score)
