"""A domain's `data`, opened and read as the types of the slots that filter it."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from llmdialog.errors import FileError
from llmdialog.ontology.cells import Habits, Reading, as_text, likely_type, reading, tidy, typed_reading
from llmdialog.ontology.database import SQLITE_SUFFIXES, Database
from llmdialog.ontology.formats import read_sheet
from llmdialog.ontology.model import Scalar, Slot
from llmdialog.ontology.sheets import Sheet
from llmdialog.ontology.table import Column, Table

MOST_CELL_PROBLEMS = 10
_SAMPLE = 1000  # rows of a database that show how a column is written


@dataclass
class Data:
    table: Table
    values: dict[str, list[str]]  # the distinct cells of each enum or list column, in file order
    units: dict[str, str]
    warnings: list[str] = field(default_factory=list)


def open_source(
    place: str, folder: Path, table: str | None = None, encoding: str = "utf-8"
) -> Sheet | Database:
    """Raises ValueError, FileError, ImportError or SQLAlchemy's errors."""
    if missing := unset_variables(place):
        raise ValueError(f"the environment variable {missing[0]} is not set")
    place = os.path.expandvars(place)  # so that a password can stay out of the file
    if "://" not in place:
        return open_file(folder / os.path.expanduser(place.replace("\\", "/")), table, encoding)
    try:
        url = sa.make_url(place)
    except (sa.exc.ArgumentError, ValueError):
        raise ValueError("it is not a database URL") from None  # the error's own words quote the password
    if url.get_backend_name() in ("http", "https"):
        raise ValueError("it is a web address. Download the file, or use an HTTP action")
    if url.get_backend_name() == "sqlite":
        return Database(_existing(folder / (url.database or "")), table)
    return Database(url, table)


def open_file(path: Path, table: str | None = None, encoding: str = "utf-8") -> Sheet | Database:
    if _existing(path).suffix.lower() in SQLITE_SUFFIXES:
        return Database(path, table)
    return read_sheet(path, table, encoding)


def unset_variables(text: str) -> list[str]:
    return [name for name in re.findall(r"\$\{?([A-Z_][A-Z0-9_]*)\b", text) if name not in os.environ]


def headings(source: Sheet | Database) -> list[str]:
    return source.headings if isinstance(source, Database) else list(source.columns)


def count_cells(source: Sheet | Database, heading: str) -> Counter[str]:
    return _texts(source.cells(heading)) if isinstance(source, Database) else Counter(source.columns[heading])


def habits_of(source: Sheet | Database, region: str | None) -> Habits:
    month_first = None if region is None else region == "US"
    return Habits(isinstance(source, Sheet) and source.decimal_point, month_first)


def read_data(source: Sheet | Database, slots: Mapping[str, Slot], region: str | None) -> Data:
    """`slots` has, for each filtered column, the slot that gives its type."""
    if isinstance(source, Database):
        return _in_place(source, slots, habits_of(source, region))
    return _in_memory(source, slots, habits_of(source, region))


def _existing(path: Path) -> Path:
    if not os.path.isfile(path):
        raise ValueError(f"there is no file {path}")
    return path


def _texts(cells: Counter[Any]) -> Counter[str]:
    texts: Counter[str] = Counter()
    for cell, count in cells.items():
        texts[as_text(cell)] += count
    return texts


def _distinct(values: Iterable[Scalar | None]) -> list[str]:
    return [str(value) for value in dict.fromkeys(values) if value is not None]


def _in_memory(sheet: Sheet, slots: Mapping[str, Slot], habits: Habits) -> Data:
    columns, sort_keys, values, units, mistakes = {}, {}, {}, {}, []

    def each(heading: str, distinct: Iterable[str], read: Callable[[str], Any]) -> list[Scalar | None]:
        typed = {}
        for cell in distinct:
            try:
                typed[cell] = read(cell)
            except ValueError as cause:
                mistakes.append(sheet.problem(heading, cell, cause))
                if len(mistakes) == MOST_CELL_PROBLEMS:
                    raise FileError(*mistakes) from None
        return list(map(typed.get, sheet.columns[heading]))

    for heading in sheet.columns:
        cells = count_cells(sheet, heading)
        if slot := slots.get(heading):
            how = reading(slot, cells, habits)
            columns[heading], units[heading] = each(heading, cells, how.read), how.unit
            values[heading] = _distinct(columns[heading]) if slot.type in ("enum", "list") else []
        else:
            columns[heading] = each(heading, cells, lambda cell: tidy(cell) or None)
            if sorter := _sorter(cells, habits):
                sort_keys[heading] = each(heading, cells, sorter.or_none)
    if mistakes:
        raise FileError(*mistakes)
    return Data(Table.from_columns(columns, sort_keys), values, units, sheet.left_out)


def _sorter(cells: Counter[str], habits: Habits) -> Reading | None:
    """For a column that no slot filters. It is shown as it was written, and sorted by what it means."""
    kind = likely_type(cells)
    lenient = replace(habits, decimal_point=True)
    return typed_reading(kind, cells, lenient) if kind in ("number", "date", "time") else None


def _in_place(database: Database, slots: Mapping[str, Slot], habits: Habits) -> Data:
    filtered: dict[str, Column] = {}
    sorted_as: dict[str, Column] = {}
    values, units = {}, {}
    for heading, slot in slots.items():
        listed = slot.type in ("enum", "list")
        sample = database.cells(heading) if listed else database.cells(heading, _SAMPLE)
        cells = _texts(sample)
        how = reading(slot, cells, habits)
        typed = []
        for cell in cells:
            try:
                typed.append(how.read(cell))
            except ValueError as cause:
                raise ValueError(f"'{tidy(cell)[:60]}' in the column {heading} {cause}") from None
        filtered[heading] = database.column(heading, slot.type, how, sample)
        values[heading], units[heading] = _distinct(typed) if listed else [], how.unit
    for heading in database.headings if database.is_sqlite else ():
        if heading not in slots:
            sample = database.cells(heading, _SAMPLE)
            if sorter := _sorter(_texts(sample), habits):
                sorted_as[heading] = database.column(heading, "number", sorter, sample)
    return Data(database.table(filtered, sorted_as), values, units)
