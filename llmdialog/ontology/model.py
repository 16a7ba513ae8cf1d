"""The assistant file as typed objects."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias
from zoneinfo import ZoneInfo

from babel.core import get_global

if TYPE_CHECKING:
    from llmdialog.ontology.table import Table

SlotType: TypeAlias = Literal[
    "enum", "list", "integer", "number", "boolean", "date", "time", "text", "email", "phone"
]
ActionKind: TypeAlias = Literal["search", "record", "lookup", "change", "cancel", "python", "http"]

# Values are kept as the turn record shows them: ISO dates and times, and {"<=": 20} for a bound.
Scalar: TypeAlias = bool | int | float | str
Value: TypeAlias = Scalar | list[str] | dict[str, Scalar]
Values: TypeAlias = dict[str, Value]
Row: TypeAlias = dict[str, Scalar | None]
DONTCARE = "dontcare"
NUMERIC = ("integer", "number")
ORDERED = (*NUMERIC, "date", "time")


def sql_name(name: str) -> str:
    """A name as the model writes it: `Price per day` is `price_per_day`."""
    word = re.sub(r"\W+", "_", name.casefold()).strip("_")
    return word if word[:1].isalpha() else f"c_{word}"


def spaced(name: str) -> str:
    return re.sub(r"[_-]+|(?<=[a-z])(?=[A-Z])", " ", name).strip().lower()


@dataclass(frozen=True, eq=False, kw_only=True)
class Slot:
    domain: str
    name: str
    type: SlotType
    description: str = ""
    label: str = ""
    values: tuple[str, ...] = ()
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    minimum: Scalar | None = None
    maximum: Scalar | None = None
    pattern: str | None = None
    unit: str = ""
    column: str | None = None  # the column of the domain's table that it filters
    match: Literal["=", "<=", ">="] = "="
    phrase: str = ""
    ask: str = ""
    why: str = ""
    default: Value | None = None
    when: Mapping[str, Value] = field(default_factory=dict)
    shared: bool = False
    dontcare: bool | None = None
    dates: Literal["future", "past"] | None = None
    weekdays: tuple[str, ...] = ()
    after: str | None = None
    unlike: str | None = None

    @property
    def id(self) -> str:
        return f"{self.domain}.{self.name}"

    @cached_property
    def value_set(self) -> frozenset[str]:
        return frozenset(self.values)

    def __repr__(self) -> str:
        return f"Slot({self.id})"


@dataclass(frozen=True, kw_only=True)
class Action:
    kind: ActionKind
    target: str = ""  # `module:function`, a URL, or the intent whose records it works on
    timeout: float = 10.0


@dataclass(frozen=True, kw_only=True)
class Capacity:
    limit: int
    per: tuple[str, ...] = ()
    of: str | None = None  # the slot that says how much a record takes; otherwise each takes one


@dataclass(frozen=True, eq=False, kw_only=True)
class Intent:
    domain: str
    name: str
    action: Action
    description: str = ""
    examples: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    confirm: bool = True
    say: str = ""
    capacity: Capacity | None = None
    order: str = ""
    page_size: int = 3

    @property
    def id(self) -> str:
        return f"{self.domain}.{self.name}"

    @property
    def slots(self) -> tuple[str, ...]:
        return self.requires + self.optional

    @property
    def searches(self) -> bool:
        return self.action.kind == "search"

    def __repr__(self) -> str:
        return f"Intent({self.id})"


@dataclass(frozen=True, eq=False, kw_only=True)
class Domain:
    name: str
    description: str = ""
    label: str = ""
    slots: Mapping[str, Slot] = field(default_factory=dict)
    intents: Mapping[str, Intent] = field(default_factory=dict)
    table: Table | None = None
    key: str | None = None  # the slot that names a row
    info: tuple[str, ...] = ()  # columns that are not slots, but can be asked about
    show: tuple[str, ...] = ()
    units: Mapping[str, str] = field(default_factory=dict)  # the currency sign or unit of a column's cells

    @property
    def filters(self) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.column]


@dataclass(frozen=True, kw_only=True)
class Faq:
    questions: tuple[str, ...]
    answer: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Assistant:
    name: str
    domains: Mapping[str, Domain]
    description: str = ""
    timezone: str = "UTC"
    faq: tuple[Faq, ...] = ()
    smalltalk: tuple[Faq, ...] = ()
    documents: Path | None = None
    replies: Mapping[str, str] = field(default_factory=dict)
    reword: bool = False
    generate: tuple[str, ...] = ()  # `answers`, `smalltalk`
    handoff: Action | None = None
    prompts: Path | None = None
    examples: tuple[Path, ...] = ()  # files of conversation tests, whose labelled turns help the tracker
    path: Path | None = None

    def slots(self) -> Iterator[Slot]:
        for domain in self.domains.values():
            yield from domain.slots.values()

    def slot(self, qualified: str) -> Slot | None:
        domain, _, name = qualified.partition(".")
        return self.domains[domain].slots.get(name) if domain in self.domains else None

    def intent(self, qualified: str) -> Intent | None:
        domain, _, name = qualified.partition(".")
        return self.domains[domain].intents.get(name) if domain in self.domains else None

    @cached_property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @cached_property
    def region(self) -> str | None:
        """The country of the time zone, which settles phone numbers and the order of 3/4."""
        territories = get_global("zone_territories")
        territory = territories.get(get_global("zone_aliases").get(self.timezone, self.timezone))
        return None if territory in ("001", "ZZ") else territory  # UTC and its like are in no country
