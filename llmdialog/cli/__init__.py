"""The command line. Commands import what they run only when they run it."""

import gc
import sys
from collections.abc import Callable

import typer

from llmdialog.cli import bench, chat, check, evaluate, init, serve, simulate, store, test, tune
from llmdialog.cli.options import with_groups
from llmdialog.errors import LlmdialogError, UsageError

app = typer.Typer(
    help="Describe a task assistant in one YAML file, and run it on your own hardware.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "chat": chat.chat,
    "serve": serve.serve,
    "bench": bench.bench,
    "init": init.init,
    "check": check.check,
    "test": test.test,
    "simulate": simulate.simulate,
    "eval": evaluate.evaluate,
    "tune": tune.tune,
}
for _name, _command in _COMMANDS.items():
    app.command(_name)(with_groups(_command))
app.add_typer(store.app, name="store")


def main() -> None:
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    try:
        app()
    except LlmdialogError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
