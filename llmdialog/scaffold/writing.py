"""The files of a new assistant, from templates."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from llmdialog.ontology.cells import tidy
from llmdialog.ontology.database import SQLITE_SUFFIXES, read_only_uri
from llmdialog.resources import SCHEMAS

TEMPLATES = Path(__file__).with_name("templates")
_PLAIN = re.compile(r"(?!(?:y|n|yes|no|on|off|true|false|null)$)[^\W\d_](?:[\w .'/-]*\w)?", re.I)
Json = dict[str, Any]


@dataclass(frozen=True)
class Draft:
    contents: dict[str, str | Path]  # by file name: its text, or the file to copy
    summary: list[str] = field(default_factory=list)

    @property
    def files(self) -> list[str]:
        return [*self.contents, "assistant.schema.json"]

    def write(self, folder: Path) -> None:
        shutil.copyfile(SCHEMAS / "assistant.schema.json", folder / "assistant.schema.json")
        for name, content in self.contents.items():
            if isinstance(content, str):
                (folder / name).write_text(content, "utf-8")
            elif content.suffix.lower() in SQLITE_SUFFIXES:  # its latest rows may be in a log beside it
                with (
                    closing(sqlite3.connect(read_only_uri(content), uri=True)) as old,
                    closing(sqlite3.connect(folder / name)) as new,
                ):
                    old.backup(new)
            else:
                shutil.copyfile(content, folder / name)


def flow(value: Any) -> str:
    """As one line of YAML, with quotes only where some reader would need them."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.fullmatch(value):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)


def render(template: str, **values: Any) -> str:
    """The templates use << >>, since what they write holds {{ }}."""
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    environment.filters |= {"flow": flow, "tidy": tidy}
    return environment.get_template(template).render(values)
