"""From an assistant's file to its typed objects, with every mistake reported by file, line and cause."""

import gc
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from llmdialog.errors import FileError, UsageError
from llmdialog.ontology import binding
from llmdialog.ontology.cells import Habits, typed_reading
from llmdialog.ontology.checks import problems
from llmdialog.ontology.model import ORDERED, Action, Assistant, Capacity, Domain, Faq, Intent, Slot
from llmdialog.ontology.sources import Data, headings, open_source, read_data, unset_variables
from llmdialog.resources import ASSISTANTS, SCHEMAS
from llmdialog.yamlfile import Location, YamlFile, read_yaml

DEFAULT_ASSISTANT = "city-guide"
Json = dict[str, Any]


@dataclass
class Loaded:
    """An assistant, and what it was read from."""

    assistant: Assistant
    file: YamlFile
    data: dict[str, Data] = field(default_factory=dict)  # by domain


@cache
def json_schema(name: str) -> Json:
    return dict(json.loads((SCHEMAS / f"{name}.schema.json").read_text("utf-8")))


def find_assistant(source: str | Path) -> Path:
    """`source` is a bundled name, a YAML file, or a folder that holds `assistant.yaml`."""
    place = Path(source)
    for path in (
        place,
        place / "assistant.yaml",
        place / "assistant.yml",
        ASSISTANTS / place / "assistant.yaml",
    ):
        if os.path.isfile(path):
            return path
    bundled = ", ".join(sorted(path.parent.name for path in ASSISTANTS.glob("*/assistant.yaml")))
    raise UsageError(
        f"{source} is not a file, a folder with assistant.yaml, or a bundled assistant ({bundled})"
    )


def load_assistant(source: str | Path = DEFAULT_ASSISTANT) -> Assistant:
    return read_assistant(source).assistant


@contextmanager
def _without_gc() -> Iterator[None]:
    """A large table is a great many lists and no garbage, which the collector would go through in vain."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_gc()
def read_assistant(source: str | Path) -> Loaded:
    file = read_yaml(find_assistant(source))
    file.conform(json_schema("assistant"))
    if mistakes := list(file.schema_problems(json_schema("assistant"))):
        raise FileError(*mistakes)
    assistant = _assistant(file.data, file.path)
    domains, data = dict(assistant.domains), {}
    for name in (name for name, domain in file.data["domains"].items() if "data" in domain):
        try:
            domains[name], data[name] = _with_data(domains[name], file, assistant.region)
        except FileError as error:
            mistakes += error.problems
    unread = {name for name, domain in file.data["domains"].items() if "data" in domain} - data.keys()
    domains = {name: _respelled(domain) for name, domain in domains.items()}
    assistant = replace(assistant, domains=domains)
    if mistakes := mistakes + [file.problem(*problem) for problem in problems(assistant, unread)]:
        raise FileError(*dict.fromkeys(mistakes))
    return Loaded(assistant, file, data)


def _assistant(data: Json, path: Path) -> Assistant:
    folder, handoff = path.parent, _action(data["handoff"]) if "handoff" in data else None
    return Assistant(
        name=data["name"],
        description=data.get("description", ""),
        timezone=data.get("timezone", "UTC"),
        domains={name: _domain(name, domain) for name, domain in data["domains"].items()},
        faq=tuple(_faq(data.get("faq", ()))),
        smalltalk=tuple(_faq(data.get("smalltalk", ()))),
        documents=folder / data["documents"] if "documents" in data else None,
        prompts=folder / data["prompts"] if "prompts" in data else None,
        examples=tuple(folder / each for each in _texts(data.get("examples", ()))),
        replies=data.get("replies", {}),
        reword=data.get("reword", False),
        generate=_texts(data.get("generate", ())),
        handoff=None if handoff and unset_variables(handoff.target) else handoff,
        path=path,
    )


def _texts(items: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(item.strip() for item in ([items] if isinstance(items, str) else items))


def _faq(entries: list[Json]) -> Iterator[Faq]:
    return (Faq(questions=_texts(entry["questions"]), answer=entry["answer"].strip()) for entry in entries)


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
        "weekdays": tuple(data.get("weekdays", ())),
    }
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
        "page_size": int(data.get("page_size", Intent.page_size)),
    }
    return Intent(domain=domain, name=name, **fields)


def _domain(name: str, data: Json) -> Domain:
    slots = {key: _slot(name, key, slot) for key, slot in data.get("slots", {}).items()}
    intents = {key: _intent(name, key, intent) for key, intent in data["intents"].items()}
    # "No preference" would get a capacity of its own. A search may still take it, as a row then settles it.
    counted = {key for intent in intents.values() if intent.capacity for key in intent.capacity.per}
    counted -= {key for intent in intents.values() if intent.searches for key in intent.slots}
    for key in counted & slots.keys():
        slots[key] = replace(slots[key], dontcare=bool(slots[key].dontcare))
    return Domain(
        name=name,
        description=data.get("description", ""),
        label=data.get("label", ""),
        slots=slots,
        intents=intents,
        key=data.get("key"),
        show=tuple(data.get("show", ())),
    )


def _with_data(domain: Domain, file: YamlFile, region: str | None) -> tuple[Domain, Data]:
    at: Location = ("domains", domain.name)
    keys = file.data["domains"][domain.name]
    given, hidden = (
        keys["data"] if isinstance(keys["data"], dict) else {"from": keys["data"]},
        keys.get("hide", ()),
    )
    try:
        source = open_source(
            given["from"], file.path.parent, given.get("table"), given.get("encoding", "utf-8")
        )
        if mistakes := list(binding.column_problems(domain, headings(source), hidden)):
            raise FileError(*(file.problem((*at, *location), cause) for location, cause in mistakes))
        domain = binding.with_columns(domain, headings(source))
        data = read_data(source, binding.typing_slots(domain), region)
    except (ValueError, ImportError, sa.exc.SQLAlchemyError) as error:
        cause = " ".join(str(getattr(error, "orig", error)).split())
        cause += ". Install the database's driver" if isinstance(error, ImportError) else ""
        raise FileError(
            file.problem((*at, "data"), f"the data of {domain.name} cannot be read: {cause}")
        ) from None
    return binding.with_data(domain, data, hidden), data


def _respelled(domain: Domain) -> Domain:
    """With the values that its keys name written as the state holds them."""
    slots = {}
    for name, slot in domain.slots.items():
        when = {key: _as_held(domain.slots.get(key), value) for key, value in slot.when.items()}
        default = _as_held(slot, slot.default)
        slots[name] = replace(
            slot,
            minimum=_as_held(slot, slot.minimum),
            maximum=_as_held(slot, slot.maximum),
            default=[default] if slot.type == "list" and isinstance(default, str) else default,
            synonyms={_as_held(slot, value): words for value, words in slot.synonyms.items()},
            when=when,
        )
    return replace(domain, slots=slots)


def _as_held(slot: Slot | None, value: Any) -> Any:
    """`9am` is `09:00`, and `vegan` is `Vegan` if the data has it so. The checks report the rest."""
    if slot is None or value is None:
        return value
    if isinstance(value, list):
        return [_as_held(slot, each) for each in value]
    text = str(value).strip()
    if slot.type in (*ORDERED, "boolean"):
        held = typed_reading(slot.type, [text], Habits(decimal_point=True)).or_none(text)
        return text if held is None else held
    if text in slot.value_set:
        return text
    return next((each for each in slot.values if each.casefold() == text.casefold()), text)
