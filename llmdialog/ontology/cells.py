"""A column's text as typed values. What one cell leaves open, the rest of its column settles."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal

from llmdialog.ontology.model import NUMERIC, Scalar, Slot, SlotType
from llmdialog.ontology.notation import (
    Ambiguous,
    Amounts,
    Dates,
    Figure,
    is_amount,
    read_boolean,
    read_time,
)

ITEM_SEPARATOR = ", "
_BLANKS = frozenset({"", "-", "--", "–", "—", "n/a"})
_UNKNOWNS = _BLANKS | {"?", "na", "nan", "null", "none", "unknown", "tba", "tbc", "tbd", "poa"}
_CODE = re.compile(r"0\d|\+|\d{10}|\d+ \d{4}|\d+-\d")  # postcodes, phone numbers and bar codes
_SAMPLE = 200


@dataclass(frozen=True)
class Habits:
    """What is known of how a table was written."""

    decimal_point: bool = False
    month_first: bool | None = None


@dataclass(frozen=True)
class Reading:
    read: Callable[[str], Scalar | None]  # raises ValueError, with the cause
    unit: str = ""

    def or_none(self, cell: object) -> Scalar | None:
        try:
            return self.read(as_text(cell))
        except ValueError:
            return None


def as_text(cell: object) -> str:
    """A cell of a workbook, a JSON file or a database."""
    match cell:
        case str():
            return cell.strip()
        case None | bytes():
            return ""
        case bool():
            return "yes" if cell else "no"
        case int() | float() | Decimal():
            return Figure(f"{cell:.15g}" if isinstance(cell, float) else cell)
        case datetime():
            return cell.isoformat(" ", "minutes")[:16].removesuffix(" 00:00")
        case time() | date():
            return cell.isoformat()[: 5 if isinstance(cell, time) else 10]
        case list():
            return ITEM_SEPARATOR.join(map(as_text, cell))
        case dict():
            return ITEM_SEPARATOR.join(f"{key} {as_text(each)}" for key, each in cell.items())
    return str(cell)


def tidy(text: str) -> str:
    """One line, with single spaces and nothing invisible."""
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    kept = (c for c in unicodedata.normalize("NFC", text) if c.isprintable() or c in "\u200c\u200d")
    return " ".join("".join(kept).split())


def items(cell: str) -> list[str]:
    if cell[:1] + cell[-1:] in ("[]", "{}"):  # an array, as JSON, Python or PostgreSQL writes one
        with suppress(ValueError, RecursionError):
            return items(as_text(json.loads(cell)))
        cell = ",".join(re.sub(r"""^(['"])(.*)\1$""", r"\2", item.strip()) for item in cell[1:-1].split(","))
    return [item for item in map(tidy, re.split(r"[,;|\n]", cell)) if item.lower() not in _BLANKS]


def reading(slot: Slot, cells: Mapping[str, int], habits: Habits) -> Reading:
    """How to read the column that a slot filters. `cells` counts its texts."""
    if slot.type == "enum":
        return Reading(_speller(slot, cells))
    if slot.type == "list":
        counts: Counter[str] = Counter()
        for cell, count in cells.items():
            counts.update(dict.fromkeys(items(cell), count))
        spell = _speller(slot, counts)
        return Reading(lambda cell: ITEM_SEPARATOR.join(str(spell(item)) for item in items(cell)) or None)
    return typed_reading(slot.type, cells, habits)


def typed_reading(kind: SlotType, cells: Iterable[str], habits: Habits) -> Reading:
    read: Callable[[str], Scalar]
    unit, blank = "", None
    if kind in NUMERIC:
        amounts = Amounts(_known(cells), whole=kind == "integer", decimal_point=habits.decimal_point)
        read, unit = amounts.read, amounts.unit
    elif kind == "date":
        read = Dates(_known(cells), habits.month_first).read
    elif kind == "time":
        read = read_time
    elif kind == "boolean":
        words = {cell.lower() for cell in _known(cells)}
        read, blank = read_boolean, False if words and words <= set("x✓✔") else None  # ticks and gaps
    else:
        return Reading(lambda cell: tidy(cell) or None)
    return Reading(lambda cell: blank if cell.lower() in _UNKNOWNS else read(cell), unit)


def likely_type(cells: Iterable[str]) -> SlotType:
    """The type that most of a column's distinct cells have, or `text`."""
    sample = [cell for cell, _ in zip(_known(cells), range(_SAMPLE), strict=False)]

    def mostly(fits: Callable[[str], object]) -> bool:
        return sum(_holds(fits, cell) for cell in sample) > 0.7 * len(sample)

    if not sample:
        return "text"
    if all(_holds(read_boolean, cell) for cell in sample) and {*sample} != {"1"}:
        return "boolean"
    if mostly(Dates([], None).read):
        return "date"
    if mostly(read_time) and any(re.search(r":|\dh\d|[ap]\.?m", cell, re.I) for cell in sample):
        return "time"
    codes = any(_CODE.match(cell) for cell in sample)
    return "number" if not codes and sum(map(is_amount, sample)) > 0.7 * len(sample) else "text"


def _holds(read: Callable[[str], object], cell: str) -> bool:
    try:
        read(cell)
    except ValueError as error:
        return isinstance(error, Ambiguous)
    return True


def _known(cells: Iterable[str]) -> Iterable[str]:
    return (cell for cell in cells if cell.lower() not in _UNKNOWNS)


def _gist(text: str) -> str:
    return unicodedata.normalize("NFKC", tidy(text)).casefold().removesuffix(".")


def _speller(slot: Slot, cells: Mapping[str, int]) -> Callable[[str], str | None]:
    """One spelling for cells that barely differ: the slot's own, or else the commonest."""

    def standing(cell: str) -> tuple[int, bool, bool]:
        return cells[cell], not cell.isupper(), not cell.endswith(".")

    gists = {cell: _gist(cell) for cell in cells}
    best: dict[str, str] = {}
    for cell, gist in gists.items():
        if best.setdefault(gist, cell) is not cell and standing(cell) > standing(best[gist]):
            best[gist] = cell
    own: dict[str, str | None] = dict.fromkeys(_BLANKS)
    own |= {_gist(word): value for value in slot.values for word in slot.synonyms.get(value, ())}
    own |= {_gist(value): value for value in slot.values}

    def spell(cell: str) -> str | None:
        gist = gists.get(cell) or _gist(cell)
        return own[gist] if gist in own else tidy(best.get(gist, cell))

    return spell
