"""Tables in files, as text cells under a header."""

import csv
import json
from dataclasses import dataclass
from pathlib import Path

from llmdialog.errors import FileError


@dataclass(frozen=True)
class Sheet:
    path: Path
    header: list[str]
    rows: list[tuple[int, list[str]]]  # each with its line


def read_sheet(path: Path) -> Sheet:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise FileError(f"{path}:1: not UTF-8 text. Save it as UTF-8.") from None
    if path.suffix.lower() == ".json":
        records = json.loads(text)
        header = list(dict.fromkeys(key for record in records for key in record))
        return Sheet(path, header, [(1, [str(record.get(key, "")) for key in header]) for record in records])
    reader = csv.reader(text.splitlines(keepends=True))
    rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader if any(row)]
    return Sheet(path, rows[0][1], rows[1:])
