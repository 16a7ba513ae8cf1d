"""Write a new assistant: a starter, or one made from a table or from an SGD schema."""

import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import available_timezones

from babel.dates import LOCALTZ

from llmdialog.errors import FileError, UsageError
from llmdialog.ontology.checks import zone_hint
from llmdialog.ontology.doubts import warnings
from llmdialog.ontology.loader import read_assistant
from llmdialog.ontology.model import Assistant
from llmdialog.scaffold.from_table import from_table
from llmdialog.scaffold.writing import TEMPLATES, Draft, render
from llmdialog.yamlfile import MOST_BYTES


@dataclass(frozen=True)
class Made:
    files: list[str]
    summary: list[str]
    warnings: list[str]


def create(
    folder: Path,
    source: Path | None = None,
    *,
    table: str | None = None,
    encoding: str = "utf-8",
    timezone: str | None = None,
) -> Made:
    """It replaces no file, and writes nothing unless the assistant loads."""
    name = re.sub(r"[\W_]+", "-", folder.resolve().name.lower()).strip("-") or "assistant"
    about = Assistant(name=name, domains={}, timezone=_zone(timezone))
    try:
        with tempfile.TemporaryDirectory() as scratch:
            draft = _draft(about, source, table, encoding)
            draft.write(Path(scratch))
            try:
                doubts = list(warnings(read_assistant(scratch)))
            except FileError as error:
                raise FileError(*(each.replace(scratch, str(folder)) for each in error.problems)) from None
            # A table that is already in the folder stays as it is.
            there = (
                {source.name} if source and source.resolve() == (folder / source.name).resolve() else set()
            )
            files = [each for each in draft.files if each not in there]
            if taken := [each for each in files if os.path.lexists(folder / each)]:
                raise UsageError(f"{folder / taken[0]} already exists. Name a new folder.")
            folder.mkdir(parents=True, exist_ok=True)
            for each in files:
                shutil.copyfile(Path(scratch, each), folder / each)
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}") from None
    return Made(files, draft.summary, [each.replace(scratch, str(folder)) for each in doubts])


def _zone(given: str | None) -> str:
    zones = available_timezones()
    if given and given not in zones:
        raise UsageError(f"'{given}' is not a time zone.{zone_hint(given)}")
    return given or (str(LOCALTZ) if str(LOCALTZ) in zones else "UTC")


def _draft(about: Assistant, source: Path | None, table: str | None, encoding: str) -> Draft:
    if source is None:
        return Draft(
            {
                "assistant.yaml": render("starter.yaml.jinja", about=about),
                "rooms.csv": TEMPLATES / "starter-rooms.csv",
                "tests.yaml": TEMPLATES / "starter-tests.yaml",
            }
        )
    if not source.is_file():
        raise UsageError(f"there is no file {source}")
    if not _is_sgd_schema(source):
        return from_table(about, source, table, encoding)
    from llmdialog.scaffold.from_sgd import from_sgd  # it brings the evaluation's imports with it

    return from_sgd(about, source)


def _is_sgd_schema(path: Path) -> bool:
    if path.suffix.lower() != ".json" or path.stat().st_size > MOST_BYTES:
        return False
    content = path.read_bytes()
    return b'"service_name"' in content and b'"intents"' in content
