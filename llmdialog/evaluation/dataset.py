"""A labelled data set, in the terms that the tracker uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from llmdialog.ontology.model import Assistant

# Each labelled slot, as `domain.slot`, with the spellings that count as right.
Labels = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class SystemTurn:
    """What the assistant said and, where the data set records them, the acts behind it."""

    text: str = ""
    asks: str | None = None
    confirming: bool = False
    offer: Mapping[str, str] = field(default_factory=dict)  # the row on offer; picking it sets these
    offers: tuple[Mapping[str, str], ...] = ()  # every row on offer, where there may be several
    proposal: Mapping[str, str] = field(default_factory=dict)  # a yes sets these
    proposed_intent: str | None = None

    @property
    def rows(self) -> tuple[Mapping[str, str], ...]:
        return self.offers or ((self.offer,) if self.offer else ())


@dataclass(frozen=True, kw_only=True)
class LabelledTurn:
    system: SystemTurn
    message: str
    state: Labels
    intent: str | None = None
    acts: tuple[tuple[str, str], ...] = ()  # the data set's own acts, each with its slot


@dataclass(frozen=True, kw_only=True)
class Dialogue:
    id: str
    assistant: Assistant
    now: datetime
    turns: tuple[LabelledTurn, ...]


@dataclass(frozen=True, kw_only=True)
class Conventions:
    """How a data set's labels differ from an assistant's state."""

    verbatim: bool = False  # dates, times and text are labelled in the speaker's words
    open_slots: frozenset[str] = frozenset()  # listed slots whose labels may name what no table holds


@dataclass(frozen=True, kw_only=True)
class Dataset:
    name: str
    dialogues: tuple[Dialogue, ...]
    conventions: Conventions = Conventions()
    pool: tuple[Dialogue, ...] = ()  # labelled dialogues that a tracker may learn from
