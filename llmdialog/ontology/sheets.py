"""The table in a grid of text, found among its titles, gaps and totals."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from pathlib import Path

from llmdialog.errors import FileError
from llmdialog.ontology.cells import tidy

MOST_ROWS = 1_000_000
MOST_COLUMNS = 200
Line = tuple[int, list[str]]  # its number in the file, and its cells

_HEAD = 50  # the header is among this many rows
_FIGURES = re.compile(r"\W*\d[\d\W]*")
_PRICE = re.compile(r"[£$€]|\d[.,]\d")
_TOTAL = re.compile(r"((grand|sub)[ -]?)?totals?:?|sum:?", re.I)


@dataclass(frozen=True)
class Sheet:
    path: Path
    columns: dict[str, tuple[str, ...]]  # by heading
    lines: list[int]  # of each row
    name: str | None = None  # in a file that holds several
    decimal_point: bool = False  # its format rules out decimal commas
    left_out: list[str] = field(default_factory=list)  # warnings

    def problem(self, heading: str, cell: str, cause: object) -> str:
        line = self.lines[self.columns[heading].index(cell)]
        return f"{self.path}:{line}: '{tidy(cell)[:60]}' in the column {heading} {cause}"


def filled(lines: Iterable[Line], path: Path) -> list[Line]:
    rows = list(islice((line for line in lines if any(line[1])), MOST_ROWS + _HEAD))
    if len(rows) > MOST_ROWS:
        raise FileError(f"{path}:1: more than {MOST_ROWS:,} rows. Put them in a database.")
    return rows


def width(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def find_table(path: Path, rows: list[Line], *, name: str | None = None, separator: str = "") -> Sheet:
    """`rows` has no blank ones. With a `separator`, a row can be too long."""
    if not rows:
        raise FileError(f"{path}:1: there is no table in it")
    start = _header(path, rows[:_HEAD])
    header, body, left_out = rows[start][1], [], []
    is_wide = width(header) > 2
    for row in rows[start + 1 :]:
        line, cells = row
        if separator and len(cells) > len(header) and any(cells[_extent(header) :]):
            raise FileError(
                f"{path}:{line}: more cells than headings. A cell that holds {separator!r} needs quotes."
            )
        if is_wide and width(cells) == 1:
            left_out.append(
                f"{path}:{line}: warning: this row is left out, as a heading or a note: it has one cell"
            )
        elif row is rows[-1] and _TOTAL.fullmatch(next(filter(None, cells))):
            left_out.append(f"{path}:{line}: warning: this row is left out, as a row of totals")
        elif cells != header:
            body.append(row)
    columns = as_columns(path, rows[start], body)
    return Sheet(path, columns, [line for line, _ in body], name, separator == ",", left_out)


def as_columns(path: Path, header: Line, body: list[Line]) -> dict[str, tuple[str, ...]]:
    line, headings = header[0], header[1][: _extent(header[1])]
    if width(headings) > MOST_COLUMNS:
        raise FileError(f"{path}:{line}: more than {MOST_COLUMNS} columns")
    grid = zip_longest(headings, *(cells for _, cells in body), fillvalue="")
    columns: dict[str, tuple[str, ...]] = {}
    for number, cells in enumerate(islice(grid, len(headings)), 1):
        heading = tidy(cells[0]) or f"column {number}"
        if heading.casefold() in map(str.casefold, columns):
            raise FileError(f"{path}:{line}: two columns are called {heading}")
        if any(cells):
            columns[heading] = cells[1:]
    if not columns:
        raise FileError(f"{path}:{line}: there is no table in it")
    return columns


def _extent(cells: list[str]) -> int:
    return max((i + 1 for i, cell in enumerate(cells) if cell), default=0)


def _header(path: Path, rows: list[Line]) -> int:
    """The first row as wide as the table; or, if that holds figures, a wide row of words near it."""
    widths = [width(cells) for _, cells in rows]
    wide = sorted(each for each in widths if each > 1)
    full = wide[(len(wide) - 1) * 3 // 4] if len(wide) > 1 else 1
    first = next(i for i, each in enumerate(widths) if each >= full)
    for i in (first, *sorted(range(first), key=lambda i: -widths[i]), first + 1, first + 2):
        if i < len(rows) and widths[i] > full / 2 and not any(map(_FIGURES.fullmatch, rows[i][1])):
            return i
    line, cells = rows[first]
    if any(_FIGURES.fullmatch(cell) and _PRICE.search(cell) for cell in cells):
        raise FileError(f"{path}:{line}: the table needs a row of headings above its data")
    return first
