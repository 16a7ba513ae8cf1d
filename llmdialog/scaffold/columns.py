"""What each column of a table is good for: naming a row, narrowing a search, or being asked about."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from llmdialog.ontology.binding import plain_name
from llmdialog.ontology.cells import ITEM_SEPARATOR, Habits, items, likely_type, reading
from llmdialog.ontology.model import Scalar, Slot, SlotType

MOST_FILTERS = 12  # each costs prompt tokens, and is one more for the model to mistake
_FEW_CHOICES = 30  # so few need not repeat
_MOST_CHOICES = 200
_ID = re.compile(r"(^|_)(id|sku|code|ref|reference|no|nr|number|isbn|ean|uuid|index)$|^(c_$|column_\d)")
_NAME = re.compile(r"(^|_)(name|title|nom|nombre|nome|naam)$|^(product|item|model|dish)$")
_DETAIL = re.compile(
    r"(^|_)(description|notes?|comments?|address|\w*phone|tel|e_?mail|url|website|\w*code|zip)$"
)


@dataclass(frozen=True)
class Column:
    heading: str
    type: SlotType  # `text` is no slot, and can only be asked about
    values: Counter[Scalar]  # of a list, its items
    note: str = ""  # why it is no slot, where that may surprise

    @property
    def is_id(self) -> bool:
        return bool(_ID.search(plain_name(self.heading)))


def classify(table: Mapping[str, Counter[str]], habits: Habits) -> tuple[Column, list[Column]]:
    """The column that names a row, and the others. `table` counts each column's cells."""
    columns = [_column(heading, cells, habits) for heading, cells in table.items()]
    rows = next(iter(table.values())).total()
    naming = max(columns, key=lambda column: _as_name(column, rows))
    others = [column for column in columns if column is not naming]
    for spare in [column for column in others if column.type != "text"][MOST_FILTERS:]:
        others[others.index(spare)] = replace(
            spare, type="text", note=f"only {MOST_FILTERS} are made filters"
        )
    return Column(naming.heading, "enum", _read("enum", table[naming.heading], habits)), others


def _as_name(column: Column, rows: int) -> tuple[bool, ...]:
    """Compared in order. Between equals the leftmost wins."""
    name, texts = plain_name(column.heading), [str(value) for value in column.values]
    wordy = column.type in ("text", "enum", "list") and any(re.search(r"[^\W\d_]", text) for text in texts)
    varied = len(texts) > rows / 2 and column.type != "list"
    short = sum(map(len, texts)) <= 60 * len(texts) and not _DETAIL.search(name)
    named = bool(_NAME.search(name))
    return bool(texts), wordy and short and (varied or named), not column.is_id and wordy, named, varied


def _read(kind: SlotType, cells: Counter[str], habits: Habits) -> Counter[Scalar]:
    """Raises ValueError."""
    read, values = reading(Slot(domain="", name="", type=kind), cells, habits).read, Counter[Scalar]()
    for cell, count in cells.items():
        try:
            value = read(cell)
        except ValueError as cause:
            raise ValueError(f"'{cell[:40]}' {cause}") from None
        for each in () if value is None else str(value).split(ITEM_SEPARATOR) if kind == "list" else [value]:
            values[each] += count
    return values


def _column(heading: str, cells: Counter[str], habits: Habits) -> Column:
    kind, name = likely_type(cells), plain_name(heading)
    if _ID.search(name) or _DETAIL.search(name):
        return Column(heading, "text", _read("enum", cells, habits))
    if kind == "text":
        return _textual(heading, cells, habits)
    try:
        values = _read(kind, cells, habits)
    except ValueError as cause:
        return Column(heading, "text", _read("enum", cells, habits), str(cause))
    whole = kind == "number" and all(isinstance(value, int) for value in values)
    priced = re.search(r"price|cost|fee|fare|rate|[£$€]", f"{heading} {next(iter(cells))}", re.I)
    return Column(heading, "integer" if whole and not priced else kind, values)


def _textual(heading: str, cells: Counter[str], habits: Habits) -> Column:
    def choices(values: Counter[Scalar], rows: int) -> bool:
        texts = list(map(str, values))
        short = all(len(text) <= 40 and not re.search(r"@|://|\d{5}", text) for text in texts)
        brief = sum(text.count(" ") for text in texts) <= 2 * len(texts)
        repeated = len(texts) <= max(0.75 * rows, _FEW_CHOICES)
        return bool(texts) and short and brief and repeated and len(texts) <= max(_MOST_CHOICES, rows / 20)

    sample = [cell for cell, _ in cells.most_common(1000)]
    if sum(len(items(cell)) > 1 for cell in sample) >= len(sample) / 4:
        listed = _read("list", cells, habits)
        if choices(listed, listed.total()) and max(listed.values()) > 1:
            return Column(heading, "list", listed)
    values = _read("enum", cells, habits)
    return Column(heading, "enum" if choices(values, values.total()) else "text", values)
