"""`llmdialog store`."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from llmdialog.cli.options import StoreOption
from llmdialog.errors import UsageError

if TYPE_CHECKING:
    from llmdialog.store.archive import Archive

app = typer.Typer(help="List, export and delete records and conversations.", no_args_is_help=True)

Format = Literal["table", "jsonl", "csv"]
FormatOption = Annotated[Format, typer.Option(help="jsonl and csv are for export.")]
AssistantOption = Annotated[str | None, typer.Option(help="Only those of the assistant with this name.")]
KeepDays = Annotated[
    float | None, typer.Option(help="Delete conversations that have been idle for this many days.")
]
KeepRecordsDays = Annotated[float | None, typer.Option(help="Delete records made this many days ago.")]


@app.command()
def records(
    assistant: AssistantOption = None, format: FormatOption = "table", store: StoreOption = None
) -> None:
    """List or export bookings and other records."""
    with _archive(store) as archive:
        _write(lambda: archive.records(assistant), format)


@app.command()
def conversations(
    assistant: AssistantOption = None, format: FormatOption = "table", store: StoreOption = None
) -> None:
    """List served conversations."""
    with _archive(store) as archive:
        _write(
            lambda: archive.conversations(assistant),
            format,
            ["conversation", "assistant", "turns", "updated"],
        )


@app.command()
def turns(
    conversation: Annotated[str | None, typer.Argument(help="Its id; otherwise all.")] = None,
    assistant: AssistantOption = None,
    format: FormatOption = "table",
    store: StoreOption = None,
) -> None:
    """Show or export what was said, with each turn's record."""
    with _archive(store) as archive:
        if conversation and not list(archive.turns(assistant, conversation)):
            raise UsageError(f"There is no conversation '{conversation}'.")
        _write(lambda: archive.turns(assistant, conversation), format, ["conversation", "message", "reply"])


@app.command()
def delete(
    kind: Annotated[Literal["conversation", "record"], typer.Argument()],
    which: Annotated[str, typer.Argument(help="Its id or reference.")],
    store: StoreOption = None,
) -> None:
    """Delete one conversation or one record for good."""
    with _archive(store, write=True) as archive:
        if not (archive.delete_record if kind == "record" else archive.delete_conversation)(which):
            raise UsageError(f"There is no {kind} '{which}'.")
    print(f"Deleted the {kind}.")


@app.command()
def prune(
    keep_days: KeepDays = None, keep_records_days: KeepRecordsDays = None, store: StoreOption = None
) -> None:
    """Delete what is past its retention time. `serve` takes the same flags, and does so every hour."""
    given = [days for days in (keep_days, keep_records_days) if days is not None]
    if not given or not all(days > 0 for days in given):
        raise UsageError("Give --keep-days or --keep-records-days, above zero.")
    with _archive(store, write=True) as archive:
        old_turns, old_records = archive.expire(keep_days, keep_records_days)
    print(f"Deleted {old_turns} turns and {old_records} records.")


@contextmanager
def _archive(place: str | None, *, write: bool = False) -> Iterator["Archive"]:
    from llmdialog.store import Store

    with Store(place, create=False) as store, store.archive(write=write) as archive:
        yield archive


def _write(read: Callable[[], Iterable[dict[str, Any]]], format: Format, shown: Sequence[str] = ()) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from llmdialog.store.export import cell_text, flattened, write_csv, write_json_lines

    if format == "jsonl":
        return write_json_lines(read(), sys.stdout)
    if format == "csv":  # read twice, so that no export has to fit in memory
        columns = list(dict.fromkeys(name for row in read() for name in flattened(row)))
        return write_csv(map(flattened, read()), columns, sys.stdout)
    if not (rows := [flattened(row) if shown else row for row in read()]):
        return print("There are none.")
    columns = list(shown or rows[0])
    ids = ("conversation", "reference")  # kept whole, to be copied
    table = Table(*(Column(name, no_wrap=name in ids, overflow="fold") for name in columns), box=None)
    for row in rows:
        table.add_row(*("".join(filter(str.isprintable, cell_text(row[name]))) for name in columns))
    width = None if sys.stdout.isatty() else 10_000  # a row a line, for grep
    return Console(width=width, markup=False, highlight=False, emoji=False).print(table)
