"""From an assistant's file to its typed objects, with every mistake reported by file, line and cause."""

import json
import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from llmdialog.errors import FileError, UsageError
from llmdialog.ontology.cells import typed_table
from llmdialog.ontology.checks import problems
from llmdialog.ontology.model import Action, Assistant, Capacity, Domain, Faq, Intent, Slot, sql_name
from llmdialog.ontology.sheets import read_sheet
from llmdialog.ontology.table import ITEM_SEPARATOR, Table
from llmdialog.recognisers.times import Clock
from llmdialog.resources import ASSISTANTS, SCHEMAS
from llmdialog.yamlfile import YamlFile, read_yaml

DEFAULT_ASSISTANT = "city-guide"
_FLAGS = ("confirm", "reword", "shared", "dontcare")
_DATABASES = (".db", ".sqlite", ".sqlite3")
Json = dict[str, Any]


@cache
def json_schema(name: str) -> Json:
    return dict(json.loads((SCHEMAS / f"{name}.schema.json").read_text("utf-8")))


def find_assistant(source: str | Path) -> Path:
    """`source` is a bundled name, a YAML file, or a folder that holds `assistant.yaml`."""
    for path in (Path(source), Path(source) / "assistant.yaml", ASSISTANTS / source / "assistant.yaml"):
        if path.is_file():
            return path
    bundled = ", ".join(sorted(path.parent.name for path in ASSISTANTS.glob("*/assistant.yaml")))
    raise UsageError(
        f"{source} is not a file, a folder with assistant.yaml, or a bundled assistant ({bundled})"
    )


def load_assistant(source: str | Path = DEFAULT_ASSISTANT) -> Assistant:
    file = read_yaml(find_assistant(source))
    _read_flags(file.data)
    if mistakes := list(file.schema_problems(json_schema("assistant"))):
        raise FileError(*mistakes)
    data, folder = file.data, file.path.parent
    assistant = Assistant(
        name=str(data["name"]),
        description=data.get("description", ""),
        timezone=data.get("timezone", "UTC"),
        domains={name: _domain(name, domain, file) for name, domain in data["domains"].items()},
        faq=tuple(_faq(data.get("faq", ()))),
        smalltalk=tuple(_faq(data.get("smalltalk", ()))),
        documents=folder / data["documents"] if "documents" in data else None,
        prompts=folder / data["prompts"] if "prompts" in data else None,
        replies=data.get("replies", {}),
        reword=data.get("reword", False),
        handoff=_action(data["handoff"]) if "handoff" in data else None,
        path=file.path,
    )
    if mistakes := [file.problem(location, cause) for location, cause in problems(assistant)]:
        raise FileError(*mistakes)
    return assistant


def _read_flags(node: Any) -> None:
    """`confirm: no` is a switch, although `no` is text everywhere else."""
    for key, value in node.items() if isinstance(node, dict) else ():
        if key in _FLAGS and isinstance(value, str):
            node[key] = {"yes": True, "on": True, "no": False, "off": False}.get(value.lower(), value)
        _read_flags(value)


def _texts(items: Any) -> tuple[str, ...]:
    return tuple(str(item).strip() for item in (items if isinstance(items, list | tuple) else [items]))


def _faq(entries: list[Json]) -> Iterator[Faq]:
    return (
        Faq(questions=_texts(entry["questions"]), answer=str(entry["answer"]).strip()) for entry in entries
    )


def _action(action: str | Json) -> Action:
    if isinstance(action, str):
        return Action(kind=action)  # type: ignore[arg-type]
    kind = next(key for key in action if key != "timeout")
    return Action(kind=kind, target=action[kind], timeout=action.get("timeout", Action.timeout))  # type: ignore[arg-type]


def _slot(domain: str, name: str, data: Json) -> Slot:
    fields = {
        **data,
        "values": tuple(dict.fromkeys(_texts(data.get("values", ())))),
        "synonyms": {value: _texts(words) for value, words in data.get("synonyms", {}).items()},
        "weekdays": tuple(day.lower() for day in data.get("weekdays", ())),
    }
    for key in ("minimum", "maximum", "default") if data["type"] == "time" else ():
        if key in data and (
            clock := Clock(
                half="am" if ":" in str(data[key]) and not str(data[key]).startswith("12") else None
            ).read(str(data[key]))
        ):
            fields[key] = f"{clock:%H:%M}"
    if isinstance(default := fields.get("default"), str) and data["type"] == "boolean":
        fields["default"] = {"yes": True, "no": False}.get(default.lower(), default)
    return Slot(domain=domain, name=name, **fields)


def _intent(domain: str, name: str, data: Json) -> Intent:
    action = _action(data["action"])
    capacity = data.get("capacity")
    fields = {
        **data,
        **{key: _texts(data.get(key, ())) for key in ("examples", "requires", "optional")},
        "action": action,
        "confirm": data.get("confirm", action.kind not in ("search", "lookup")),
        "capacity": capacity and Capacity(**{**capacity, "per": tuple(capacity.get("per", ()))}),
    }
    return Intent(domain=domain, name=name, **fields)


def _domain(name: str, data: Json, file: YamlFile) -> Domain:
    slots = {key: _slot(name, key, slot) for key, slot in data.get("slots", {}).items()}
    domain = Domain(
        name=name,
        description=data.get("description", ""),
        label=data.get("label", ""),
        slots=slots,
        intents={key: _intent(name, key, intent) for key, intent in data["intents"].items()},
        key=data.get("key"),
        show=tuple(data.get("show", ())),
    )
    if "data" not in data:
        return domain
    try:
        return _with_table(domain, _table(data["data"], domain, file.path.parent), data.get("hide", ()))
    except (ValueError, OSError, ImportError, sa.exc.SQLAlchemyError) as error:
        cause = f"the data of {name} cannot be read: {getattr(error, 'orig', error)}"
        raise FileError(file.problem(("domains", name, "data"), cause)) from None


def _column_of(slot: Slot, columns: list[str] | tuple[str, ...]) -> str | None:
    return next(
        (column for column in columns if sql_name(column) == sql_name(slot.column or slot.name)), None
    )


def _table(source: str | Json, domain: Domain, folder: Path) -> Table:
    place, name = (source, None) if isinstance(source, str) else (source["from"], source.get("table"))
    place = os.path.expandvars(place)  # so that a password can stay out of the file
    if "://" in place:
        return Table.from_database(sa.make_url(place), name)
    if not (path := folder / place).is_file():
        raise ValueError(f"there is no file {path}")
    if path.suffix.lower() in _DATABASES:
        return Table.from_database(sa.URL.create("sqlite", database=str(path)), name)
    sheet = read_sheet(path)
    filters = ((_column_of(slot, sheet.header), slot.type) for slot in domain.slots.values())
    return typed_table(sheet, {column: kind for column, kind in filters if column})


def _with_table(domain: Domain, table: Table, hidden: list[str]) -> Domain:
    def column_named(name: str) -> str:
        if found := next((column for column in table.columns if sql_name(column) == sql_name(name)), None):
            return found
        raise ValueError(f"it has no column '{name}', only {', '.join(table.columns)}")

    slots, key, size = dict(domain.slots), domain.key, table.search([], limit=0).total
    for name, slot in domain.slots.items():
        column = column_named(slot.column) if slot.column else _column_of(slot, table.columns)
        values = slot.values
        if column and slot.type in ("enum", "list"):
            cells = [str(cell) for cell in table.distinct(column)]
            if (
                slot.type == "enum"
                and not key
                and len(cells) == size
                and column == _naming_column(table, domain)
            ):
                key = name
            items = [item for cell in cells for item in cell.split(ITEM_SEPARATOR)]
            values = values or tuple(dict.fromkeys(items if slot.type == "list" else cells))
        slots[name] = replace(slot, column=column, values=values)
    unseen = {*map(column_named, hidden), *(slot.column for slot in slots.values() if slot.match == "=")}
    intents = {
        name: replace(
            intent, order="-" * intent.order.startswith("-") + column_named(intent.order.lstrip("-"))
        )
        for name, intent in domain.intents.items()
        if intent.order
    }
    return replace(
        domain,
        table=table,
        slots=slots,
        intents={**domain.intents, **intents},
        key=key or _first_name(slots, table, domain),
        info=tuple(column for column in table.columns if column not in unseen),
        show=tuple(map(column_named, domain.show)),
    )


def _naming_column(table: Table, domain: Domain) -> str | None:
    """The first column that an enum slot takes its values from."""
    named = {_column_of(slot, table.columns) for slot in domain.slots.values() if slot.type == "enum"}
    return next((column for column in table.columns if column in named), None)


def _first_name(slots: dict[str, Slot], table: Table, domain: Domain) -> str | None:
    """Where rows share names, a slot still names them if actions need it and searches do not."""
    searched = {name for intent in domain.intents.values() if intent.searches for name in intent.requires}
    needed = {name for intent in domain.intents.values() if not intent.searches for name in intent.requires}
    names = (
        n
        for n, slot in slots.items()
        if slot.column and slot.type in ("enum", "text") and n in needed - searched
    )
    return next(names, None)
