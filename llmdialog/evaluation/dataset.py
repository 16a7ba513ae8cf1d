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
    proposal: Mapping[str, str] = field(default_factory=dict)  # a yes sets these
    proposed_intent: str | None = None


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
