"""YAML as its author meant it, with line numbers: `no`, `19:30` and `007` all stay text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any

from yaml import MappingNode, MarkedYAMLError, Node, ScalarNode
from yaml.composer import Composer
from yaml.cyaml import CParser
from yaml.reader import Reader
from yaml.resolver import BaseResolver

from llmdialog.errors import FileError

if TYPE_CHECKING:
    from jsonschema import ValidationError

MOST_BYTES = 10_000_000
MOST_NODES = 500_000  # counted with aliases expanded
MOST_DEPTH = 32
Location = Sequence[str | int]
Schema = Mapping[str, Any]

_NUMBER = re.compile(r"0|-?[1-9]\d{0,17}|-?(?:0|[1-9]\d{0,17})(\.\d+)", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_SWITCHES = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_TYPE_NAMES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list, such as [a, b]",
    "object": "a set of `key: value` lines",
    "null": "empty",
}
_QUOTE_IT = "Text that holds ': ', or starts with a sign such as { [ * or !, needs quotes around it."


class _Loader(Composer, CParser, BaseResolver):
    """libyaml's parser, for speed. Its own composer would overflow the C stack on deep nesting."""

    def __init__(self, text: str) -> None:
        CParser.__init__(self, text)
        Composer.__init__(self)
        BaseResolver.__init__(self)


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

    def conform(self, schema: Schema) -> None:
        """Read each value as the type that the schema wants there, where it can only mean one thing."""
        self.data = _conformed(self.data, schema, schema.get("$defs", {}))

    def schema_problems(self, schema: Schema) -> Iterator[str]:
        from jsonschema import Draft202012Validator

        errors = Draft202012Validator(schema).iter_errors(self.data)
        yield from dict.fromkeys(self.problem(*each) for error in errors for each in _explained(error))

    def _plain(self, node: Node, location: tuple[str | int, ...]) -> Any:
        self._lines.setdefault(location, node.start_mark.line + 1)
        if len(self._lines) > MOST_NODES or len(location) > MOST_DEPTH:
            raise FileError(f"{self.path}:1: more than {MOST_NODES:,} values, or {MOST_DEPTH} levels deep")
        if node.tag.startswith("!"):
            raise FileError(self.problem(location, _QUOTE_IT))
        if isinstance(node, ScalarNode):
            return node.value if node.style else _scalar(node.value)
        if not isinstance(node, MappingNode):
            return [self._plain(item, (*location, i)) for i, item in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, ScalarNode):
                raise FileError(f"{self.path}:{line}: {_QUOTE_IT}")
            if key.value in mapping:
                raise FileError(f"{self.path}:{line}: '{key.value}' is given twice")
            self._lines[*location, key.value] = line
            mapping[key.value] = self._plain(value, (*location, key.value))
        merged = mapping.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise FileError(self.problem((*location, "<<"), "`<<` takes an alias, such as *name"))
            mapping = {**base, **mapping}
        return mapping


def read_text(path: Path, most_bytes: int, encoding: str = "utf-8", fix: str = "Save it as UTF-8.") -> str:
    """Without a byte-order mark, and with accents composed."""
    try:
        if path.stat().st_size > most_bytes:
            raise FileError(f"{path}:1: larger than {most_bytes // 1_000_000} MB")
        text = path.read_text(encoding)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except UnicodeError as error:
        line = getattr(error, "object", b"")[: getattr(error, "start", 0)].count(b"\n") + 1
        raise FileError(f"{path}:{line}: not {encoding.upper()} text. {fix}") from None
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def read_yaml(path: Path) -> YamlFile:
    file = YamlFile(path)
    text = read_text(path, MOST_BYTES).replace("\xa0", " ")  # as pasted from a web page
    if control := Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise FileError(f"{path}:{line}: not valid YAML: it holds the control character {control[0]!r}")
    try:
        root = _Loader(text).get_single_node()
    except RecursionError:
        raise FileError(f"{path}:1: more than {MOST_DEPTH} levels deep") from None
    except MarkedYAMLError as error:
        raise FileError(f"{path}:{_syntax_problem(error, text.split(chr(10)))}") from None
    file.data = file._plain(root, ()) if root else None
    return file


def suggestion(word: str, known: Iterable[str]) -> str:
    spellings = {name.lower(): name for name in known}
    if close := get_close_matches(word.lower()[:100], spellings, n=1):
        return f" Did you mean '{spellings[close[0]]}'?"
    return f" Expected one of: {', '.join(list(spellings.values())[:25])}." if spellings else ""


def _syntax_problem(error: MarkedYAMLError, lines: list[str]) -> str:
    at, began = (mark.line if mark else 0 for mark in (error.problem_mark, error.context_mark))
    context = error.context or ""
    if "depth" in (error.problem or ""):
        hint = f"At most {MOST_DEPTH} levels are allowed."
    elif "flow" in context or "quoted" in context:
        at, hint = began, "A bracket or quote that opens here is not closed, or the text needs quotes."
    elif "single document" in context:
        hint = "The file can hold only one document, so take out this `---`."
    elif any(re.match(r" *\t", line) for line in lines[at : at + 1]):
        hint = "Indent with spaces, not tabs."
    elif "simple key" in context:
        at, hint = began, "A key needs a colon and a space after it."
    else:
        hint = f"Check the indentation. {_QUOTE_IT}"
    return f"{min(at + 1, len(lines))}: not valid YAML: {error.problem}. {hint}"


def _scalar(text: str) -> Any:
    if not (match := _NUMBER.fullmatch(text)):
        return _WORDS.get(text.lower(), text)
    if not match[1]:
        return int(text)
    number = _Decimal(text)
    number.text = text
    return number


def _types(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


def _conformed(value: Any, schema: Any, definitions: Schema) -> Any:
    if not isinstance(schema, Mapping):
        return value
    schema = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    types = _types(schema)
    if isinstance(value, dict):
        known, others = schema.get("properties", {}), schema.get("additionalProperties")
        return {
            key: _conformed(each, known.get(key, others), definitions)
            for key, each in value.items()
            if each is not None or key not in known or "null" in _types(known[key])  # `optional:` is no key
        }
    if isinstance(value, list):
        return [_conformed(each, schema.get("items"), definitions) for each in value]
    text = str(value)
    if text.lower() in schema.get("then", schema).get("enum", ()):
        return text.lower()
    if value is None or not types:
        return value
    if "string" in types:
        return value if {"number", "boolean"}.intersection(types) else text
    if "array" in types and "," not in text:  # `a, b` may be one item or two
        return [_conformed(value, schema.get("items"), definitions)]
    if "boolean" in types:
        return _SWITCHES.get(text.lower(), value)
    return _scalar(text) if isinstance(value, str) and _NUMBER.fullmatch(text) else value


def _explained(error: "ValidationError") -> Iterator[tuple[Location, str]]:
    location, rule, value = list[str | int](error.absolute_path), error.schema, error.instance
    where = ".".join(map(str, location)) or "the file"
    match error.validator, rule, value:
        case "additionalProperties", {"properties": known}, dict():
            for key in (key for key in value if key not in known):
                cut = value[key] is None and " " in key
                hint = " Inside { }, text with a comma needs quotes." if cut else suggestion(key, known)
                yield [*location, key], f"{where} has an unknown key '{key[:100]}'.{hint}"
        case "required", {"required": keys}, dict():
            yield from ((location, f"{where} needs `{key}`") for key in keys if key not in value)
        case "enum", {"enum": choices}, _:
            shown = str(value)[:100]
            yield location, f"{where} cannot be '{shown}'.{suggestion(shown, map(str, choices))}"
        case "type", dict(), _:
            wanted = " or ".join(_TYPE_NAMES[name] for name in _types(rule))
            cut = "string" in _types(rule) and isinstance(value, dict | list)
            yield location, f"{where} should be {wanted}.{f' {_QUOTE_IT}' if cut else ''}"
        case "minItems" | "minProperties" | "minLength", _, _ if not value:
            yield location, f"{where} cannot be empty"
        case "maxItems" | "maxProperties", _, _:
            yield location, f"{where} can have at most {error.validator_value} entries"
        case "oneOf" | "anyOf" | "pattern" | "not", {"description": description}, _:
            yield location, f"{where} is not valid. {description}"
        case _:
            yield location, f"{where}: {error.message[-200:]}"
