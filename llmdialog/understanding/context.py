"""What the tracker knows of a conversation when a message arrives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from llmdialog.ontology.model import Intent, Slot, Value, Values


@dataclass(frozen=True, kw_only=True)
class Context:
    now: datetime
    state: Mapping[str, Values] = field(default_factory=dict)  # by domain, the latest last
    finished: Mapping[str, Values] = field(default_factory=dict)  # tasks that can still be referred to
    domain: str | None = None
    intent: Intent | None = None
    said: str = ""  # the assistant's last words
    asks: Slot | None = None
    confirming: bool = False
    offered: tuple[str, ...] = ()  # the names of the rows on offer
    choices: tuple[str, ...] = ()  # the values that the last question asked to choose between
    tables: tuple[str, ...] = ()  # the tables in the last prompt

    def value(self, slot: Slot) -> Value | None:
        return self.state.get(slot.domain, {}).get(slot.name)
