"""Sandboxed Jinja, for prompts and replies alike. Users' text is only ever a variable."""

from functools import cache
from pathlib import Path

from jinja2 import FileSystemLoader
from jinja2.sandbox import ImmutableSandboxedEnvironment

from llmdialog.resources import PROMPTS


@cache
def environment(overrides: Path | None = None) -> ImmutableSandboxedEnvironment:
    """A file in `overrides` takes the place of the bundled one with its name."""
    folders = [overrides, PROMPTS] if overrides else [PROMPTS]
    return ImmutableSandboxedEnvironment(
        loader=FileSystemLoader(folders),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )


def prompt_text(text: object) -> str:
    """One line with no control tokens, so that it cannot pose as another part of a prompt."""
    return " ".join(str(text).split()).replace("<|", "< |").replace("|>", "| >")
