"""`llmdialog init`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer


def init(
    folder: Annotated[Path, typer.Argument(help="Where to write it. No file is replaced.", metavar="DIR")],
    *,
    source: Annotated[
        Path | None,
        typer.Option("--from", help="A CSV, TSV, xlsx, JSON or SQLite file, or an SGD schema.json."),
    ] = None,
    table: Annotated[str | None, typer.Option(help="The table or worksheet, if there are several.")] = None,
    encoding: Annotated[str, typer.Option(help="A text file's encoding, such as cp1252.")] = "utf-8",
    timezone: Annotated[
        str | None, typer.Option(help="Such as Europe/London; by default, this machine's.")
    ] = None,
) -> None:
    """Write a working assistant with conversation tests, from a table if one is given."""
    from llmdialog.scaffold import create

    made = create(folder, source, table=table, encoding=encoding, timezone=timezone)
    for warning in made.warnings:
        print(warning, file=sys.stderr)
    print(f"Wrote {', '.join(made.files)} in {folder}.")
    for line in made.summary:
        print(f"  {line}")
    place = shlex.quote(str(folder))
    print(f"Next:\n  llmdialog chat {place}\n  llmdialog test {place}")
