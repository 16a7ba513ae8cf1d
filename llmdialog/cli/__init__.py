"""The command line. Commands import what they run only when they run it."""

import sys

import typer

from llmdialog.cli import chat, check, test
from llmdialog.cli.options import with_groups
from llmdialog.errors import LlmdialogError, UsageError

app = typer.Typer(
    help="Describe a task assistant in one YAML file, and run it on your own hardware.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command("chat")(with_groups(chat.chat))
app.command("check")(check.check)
app.command("test")(with_groups(test.test))


def main() -> None:
    try:
        app()
    except LlmdialogError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
