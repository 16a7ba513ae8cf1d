"""Write the archive's rows as JSON lines or CSV."""

import csv
import json
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

Json = dict[str, Any]


def write_json_lines(rows: Iterable[Json], out: TextIO) -> None:
    for row in rows:
        print(json.dumps(row), file=out)


def write_csv(rows: Iterable[Json], columns: Sequence[str], out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(map(inert, columns))
    writer.writerows([inert(row.get(column)) for column in columns] for row in rows)


def flattened(row: Json) -> Json:
    """A column for each of a record's arguments, and for each field of a turn record."""
    own = {name: cell for name, cell in row.items() if not isinstance(cell, dict)}
    inner = (item for cell in row.values() if isinstance(cell, dict) for item in cell.items())
    return own | {f"{name}_" if name in own else name: cell for name, cell in inner}


def cell_text(cell: object) -> str:
    return "" if cell is None else cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False)


def inert(cell: object) -> str:
    """A spreadsheet would run text that begins like a formula."""
    formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return "'" * formula + cell_text(cell)
