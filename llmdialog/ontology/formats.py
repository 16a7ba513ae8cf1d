"""Tables in CSV, TSV, JSON and xlsx files."""

import csv
import json
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from llmdialog.errors import FileError
from llmdialog.ontology.cells import as_text, tidy
from llmdialog.ontology.notation import CURRENCY_SIGNS, Figure
from llmdialog.ontology.sheets import MOST_COLUMNS, Line, Sheet, as_columns, filled, find_table, width
from llmdialog.yamlfile import read_text, suggestion

MOST_BYTES = 200_000_000  # of a workbook, once unpacked
_SEPARATORS = "\t;|,"  # a comma last, because it is the likeliest to be part of a cell
_OTHER_FORMATS = (".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".doc", ".docx", ".parquet", ".xml", ".yaml")
_SAVE_AS = 'Save it as "CSV UTF-8", or give its encoding, such as cp1252 or utf-16.'


def read_sheet(path: Path, table: str | None = None, encoding: str = "utf-8") -> Sheet:
    """`table` names a worksheet, or a key of a JSON object."""
    suffix = path.suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise FileError(f"{path}:1: a {suffix} file cannot be read as a table. Save it as .xlsx or CSV.")
    if suffix in (".xlsx", ".xlsm"):
        return _workbook(path, table)
    try:
        text = read_text(path, MOST_BYTES, encoding, _SAVE_AS)
    except LookupError:
        raise FileError(f"{path}:1: there is no text encoding called '{encoding}'") from None
    if (nul := text.find("\0")) >= 0:
        raise FileError(f"{path}:{text.count(chr(10), 0, nul) + 1}: it holds a NUL character. {_SAVE_AS}")
    return _json(path, text, table) if suffix in (".json", ".jsonl") else _delimited(path, text)


def only_table(place: str, names: Collection[str], wanted: str | None) -> str:
    if wanted is None and len(names) == 1:
        return next(iter(names))
    if found := [name for name in names if wanted and name.casefold() == wanted.casefold()]:
        return max(found, key=lambda name: name == wanted)
    if not names:
        raise FileError(f"{place}: there is no table in it")
    if wanted is None:
        raise FileError(
            f"{place}: it holds several tables. Give `table` (or --table) as one of: {', '.join(names)}."
        )
    raise FileError(f"{place}: it has no table '{wanted}'.{suggestion(wanted, names)}")


def _delimited(path: Path, text: str) -> Sheet:
    lines = [f"{line}\n" for line in text.split("\n")]
    if declared := re.fullmatch(r'"?sep=([\t;|,])"?\s*', lines[0]):  # Excel's own hint
        lines[0] = "\n"
    head = [line for line in lines[:200] if line.strip()]
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda each: _evenness(head, each))
    return find_table(path, filled(_records(path, lines, separator), path), separator=separator)


def _evenness(lines: list[str], separator: str) -> tuple[int, bool]:
    """The longest run of rows that it cuts into the same number of cells."""
    with suppress(csv.Error):
        sizes = groupby(map(len, csv.reader(lines, delimiter=separator, skipinitialspace=True)))
        if runs := [len(list(run)) for size, run in sizes if size > 1]:
            return max(runs), False
    return 0, separator == ","


def _records(path: Path, lines: list[str], separator: str) -> Iterator[Line]:
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:  # a line break in a cell, or a quote that swallows rows
                whole = [line.rstrip(" \n") + "\n" for line in lines[start : reader.line_num]]
                next(csv.reader(whole, delimiter=separator, skipinitialspace=True, strict=True))
            yield start + 1, list(map(str.strip, cells))
            start = reader.line_num
    except csv.Error as error:
        raise FileError(
            f"{path}:{start + 1}: a quote is not closed, or a cell is too long ({error})"
        ) from None


def _json(path: Path, text: str, table: str | None) -> Sheet:
    """In place of a line, a record has its position."""
    name = None
    try:
        if path.suffix.lower() == ".jsonl":
            text = "[" + re.sub(r"\}[ \t]*\n(?=\s*\{)", "},\n", text) + "]"
        data = json.loads(text)
        if isinstance(data, dict):
            name = only_table(f"{path}:1", [k for k, v in data.items() if v and _is_records(v)], table)
            data = data[name]
        if not _is_records(data):
            raise FileError(f'{path}:1: it should be a list of objects, such as [{{"name": "Wren"}}]')
        records = [dict(_flat(record)) for record in data]
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is nested too deeply, or holds too long a number")
        raise FileError(f"{path}:{getattr(error, 'lineno', 1)}: not valid JSON: {cause}") from None
    header = list(dict.fromkeys(key for record in records for key in record))[: MOST_COLUMNS + 2]
    rows = filled(enumerate(([record.get(key, "") for key in header] for record in records), 1), path)
    return Sheet(path, as_columns(path, (1, header), rows), [number for number, _ in rows], name)


def _is_records(data: Any) -> bool:
    return isinstance(data, list) and all(isinstance(record, dict) for record in data)


def _flat(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key} ")
        else:
            yield tidy(prefix + key), as_text(value)


def _workbook(path: Path, table: str | None) -> Sheet:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise FileError(f"{path}:1: larger than {MOST_BYTES // 1_000_000} MB when unpacked")
        with (
            warnings.catch_warnings(action="ignore"),  # about styles and validation, which are not read
            closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book,
        ):
            sheets = {sheet.title: sheet for sheet in book.worksheets}
            visible = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible"]
            names = [only_table(f"{path}:1", sheets, table)] if table else visible
            grids = {name: filled(_grid(sheets[name]), path) for name in names}
    except FileError:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise FileError(f"{path}:1: not a workbook that can be read ({error})") from None
    tables = [name for name, rows in grids.items() if sum(width(cells) > 1 for _, cells in rows) > 1]
    name = only_table(f"{path}:1", tables or [name for name, rows in grids.items() if rows], None)
    return find_table(path, grids[name], name=name)


def _grid(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # some programs write the wrong ones
    merges, spanning = _merges(sheet), dict[int, tuple[int, str]]()
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [_shown(cell) for cell in row[: 2 * MOST_COLUMNS]]
        spanning = {column: span for column, span in spanning.items() if span[0] >= number}
        spanning |= {column: (end, cells[column]) for column, end in merges[number] if column < len(cells)}
        for column, (_, text) in spanning.items() if any(cells) else ():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = text
        yield number, cells


def _merges(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """A cell merged downwards belongs to each of its rows. By first row: its column and last row."""
    from openpyxl.utils import range_boundaries

    merges = defaultdict(list)
    with sheet._get_source() as xml:  # openpyxl reads merges only when it holds every cell in memory
        for span in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', xml.read()):
            column, first, _, last = range_boundaries(span.decode())
            merges[first].append((column - 1, last))
    return merges


def _shown(cell: Any) -> str:
    """With what the cell's format adds to its meaning: a currency, a percentage or leading zeros."""
    text = as_text(cell.value)
    if not isinstance(text, Figure) or (style := cell.number_format or "General") == "General":
        return text
    if sign := re.search(f"[{CURRENCY_SIGNS}]", style.replace("[$", "[")):
        return Figure(sign[0] + (f"{cell.value:.2f}" if round(cell.value, 2) == cell.value else text))
    if style.endswith("%"):
        return Figure(f"{cell.value * 100:.12g}%")
    return text.zfill(len(style)) if re.fullmatch(r"00+", style) else text
