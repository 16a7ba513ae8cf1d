"""`llmdialog check`."""

import sys
from typing import Annotated

import typer

from llmdialog.cli.options import AssistantArgument


def check(
    assistant: AssistantArgument,
    *,
    strict: Annotated[bool, typer.Option(help="Exit with 2 on a warning too.")] = False,
) -> None:
    """Validate an assistant. Each mistake is reported with its file, line and cause."""
    from llmdialog.review import review

    loaded, warnings = review(assistant)
    for warning in warnings:
        print(warning, file=sys.stderr)
    count = f", with {len(warnings)} warning{'s' * (len(warnings) > 1)}" if warnings else ""
    print(f"{loaded.path} is valid{count}.")
    raise typer.Exit(2 if strict and warnings else 0)
