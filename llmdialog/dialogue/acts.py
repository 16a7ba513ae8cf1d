"""What the assistant says and does, before it is put into words."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from llmdialog.ontology.model import Domain, Intent, Row, Slot, Value, Values

Event: TypeAlias = Literal[
    "faq", "chitchat", "out_of_scope", "not_understood", "invalid_value", "clarify", "cancel", "handoff"
]


@dataclass(frozen=True)
class SystemAct:
    name: str  # of its template
    fields: dict[str, Any]


@dataclass(frozen=True)
class Fact:
    slot: Slot
    value: Value


@dataclass(frozen=True)
class Rows:
    domain: Domain
    rows: list[Row]
    columns: tuple[str, ...]


@dataclass(frozen=True)
class Template:
    """An owner's own wording, and the values that it may use."""

    source: str
    values: dict[str, Any]


@dataclass(frozen=True)
class Effect:
    """The one thing that a turn may do to the outside world."""

    intent: Intent | None  # None hands the conversation to a person
    arguments: Values
    token: str
