"""YAML as its author meant it, with line numbers: `no`, `19:30` and `007` all stay text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode, YAMLError

from llmdialog.errors import FileError

MOST_BYTES = 20_000_000
MOST_NODES = 1_000_000  # counted with aliases expanded
MOST_DEPTH = 32
Location = Sequence[str | int]


class _Decimal(float):
    """Keeps its spelling, for where `1.50` is a name rather than an amount."""

    text = ""

    def __str__(self) -> str:
        return self.text


@dataclass
class YamlFile:
    path: Path
    data: Any = None
    _lines: dict[tuple[str | int, ...], int] = field(default_factory=dict)

    def problem(self, location: Location, cause: str) -> str:
        known = (tuple(location[:n]) for n in range(len(location), 0, -1))
        line = next((self._lines[each] for each in known if each in self._lines), 1)
        return f"{self.path}:{line}: {cause}"

    def schema_problems(self, schema: Mapping[str, Any]) -> Iterator[str]:
        from jsonschema import Draft202012Validator

        for error in Draft202012Validator(schema).iter_errors(self.data):
            location = list(error.absolute_path)
            where = ".".join(map(str, location)) or "the file"
            rule: Any = error.schema
            if error.validator == "additionalProperties":
                for key in (key for key in error.instance if key not in rule["properties"]):  # type: ignore[attr-defined]
                    hint = suggestion(key, rule["properties"])
                    yield self.problem([*location, key], f"{where} has an unknown key '{key}'.{hint}")
            elif error.validator == "enum":
                choices = [str(choice) for choice in rule["enum"]]
                cause = f"{where} cannot be '{error.instance}'.{suggestion(str(error.instance), choices)}"
                yield self.problem(location, cause)
            elif error.validator in ("oneOf", "anyOf", "pattern", "not") and "description" in rule:
                yield self.problem(location, f"{where} is not valid. {rule['description']}")
            else:
                yield self.problem(location, f"{where}: {error.message[-200:]}")

    def _plain(self, node: Node, location: tuple[str | int, ...]) -> Any:
        self._lines.setdefault(location, node.start_mark.line + 1)
        if len(self._lines) > MOST_NODES or len(location) > MOST_DEPTH:
            raise FileError(f"{self.path}:1: more than {MOST_NODES:,} values, or {MOST_DEPTH} levels deep")
        if isinstance(node, ScalarNode):
            return node.value if node.style else _scalar(node.value)
        if not isinstance(node, MappingNode):
            return [self._plain(item, (*location, i)) for i, item in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, ScalarNode):
                raise FileError(f"{self.path}:{line}: text that starts with {{ or [ needs quotes around it")
            if key.value in mapping:
                raise FileError(f"{self.path}:{line}: '{key.value}' is given twice")
            self._lines[*location, key.value] = line
            mapping[key.value] = self._plain(value, (*location, key.value))
        merged = mapping.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            mapping = {**base, **mapping} if isinstance(base, dict) else mapping
        return mapping


def read_yaml(path: Path) -> YamlFile:
    file = YamlFile(path)
    try:
        if path.stat().st_size > MOST_BYTES:
            raise FileError(f"{path}:1: larger than {MOST_BYTES // 1_000_000} MB")
        root = YAML(typ="base").compose(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise FileError(f"{path}:1: not UTF-8 text. Save it as UTF-8.") from None
    except RecursionError:
        raise FileError(f"{path}:1: more than {MOST_DEPTH} levels deep") from None
    except YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", None) or error
        raise FileError(f"{path}:{mark.line + 1 if mark else 1}: not valid YAML: {cause}") from None
    file.data = file._plain(root, ()) if root else None
    return file


def suggestion(word: str, known: Iterable[str]) -> str:
    known = list(known)
    if close := get_close_matches(word.lower(), known, n=1):
        return f" Did you mean '{close[0]}'?"
    return f" Expected one of: {', '.join(known[:20])}." if known else ""


def _scalar(text: str) -> Any:
    if re.fullmatch(r"0|-?[1-9]\d{0,17}", text):
        return int(text)
    if re.fullmatch(r"-?(0|[1-9]\d*)\.\d+", text):
        number = _Decimal(text)
        number.text = text
        return number
    return {"true": True, "false": False, "null": None, "~": None, "": None}.get(text.lower(), text)
