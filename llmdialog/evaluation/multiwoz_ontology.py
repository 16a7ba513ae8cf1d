"""MultiWOZ's five scored domains as an assistant, from its own `schema.json` and `db/`."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from llmdialog.engines.models import read_json
from llmdialog.errors import UsageError
from llmdialog.ontology.model import Action, Assistant, Domain, Intent, Slot, SlotType

Json = dict[str, Any]
DOMAINS = ("hotel", "restaurant", "attraction", "train", "taxi")
_READABLE = {
    "pricerange": "price_range",
    "bookday": "day",
    "bookpeople": "people",
    "bookstay": "nights",
    "booktime": "time",
    "leaveat": "leave_at",
    "arriveby": "arrive_by",
    "trainid": "train_id",
    "entrancefee": "entrance_fee",
    "openhours": "open_hours",
}
_BOUNDS: dict[str, Literal["<=", ">="]] = {"leaveat": ">=", "arriveby": "<="}
# Ordinary English for the schema's values, as an owner would list it.
_SYNONYMS = {
    "centre": ("center", "downtown"),
    "cheap": ("inexpensive",),
    "moderate": ("moderately", "mid range"),
    "expensive": ("upscale", "high end"),
    "theatre": ("theater",),
}


def slot_id(label: str) -> str:
    """`hotel-book stay` is `hotel.nights`."""
    domain, _, name = label.lower().replace(" ", "").partition("-")
    return f"{domain}.{_READABLE.get(name, name)}"


def load_ontology(folder: Path) -> tuple[Assistant, frozenset[str]]:
    """The assistant, and the slots that the schema leaves open to values that no table holds."""
    if not (folder / "schema.json").is_file() or not (folder / "db").is_dir():
        raise UsageError(f"{folder} should hold MultiWOZ 2.2's schema.json and its db/ folder")
    schema: Any = read_json(folder / "schema.json")
    services = {service["service_name"]: service for service in schema}
    tables: dict[str, Any] = {name: read_json(folder / "db" / f"{name}_db.json") for name in DOMAINS[:-1]}
    places = [row["name"] for rows in tables.values() for row in rows if "name" in row]
    places += [f"{row['departure']} train station" for row in tables["train"]]
    tables["taxi"] = [{"departure": place, "destination": place} for place in places]
    domains = {name: _domain(services[name], tables[name]) for name in DOMAINS}
    unlisted = (s["name"] for name in DOMAINS for s in services[name]["slots"] if not s["is_categorical"])
    assistant = Assistant(name="multiwoz", domains=domains, timezone="Europe/London")
    return assistant, frozenset(map(slot_id, unlisted))


def with_values(assistant: Assistant, more: Mapping[str, list[str]]) -> Assistant:
    def widened(domain: Domain) -> Domain:
        slots = {n: replace(s, values=(*s.values, *more.get(s.id, ()))) for n, s in domain.slots.items()}
        return replace(domain, slots=slots)

    return replace(assistant, domains={name: widened(domain) for name, domain in assistant.domains.items()})


def _short(label: str) -> str:
    return slot_id(label).partition(".")[2]


def _domain(service: Json, rows: list[Json]) -> Domain:
    name = service["service_name"]
    tracked = dict.fromkeys(slot for intent in service["intents"] for slot in intent["optional_slots"])
    slots = [_slot(name, slot, rows) for slot in service["slots"] if slot["name"] in tracked]
    intents = [
        Intent(
            domain=name,
            name=intent["name"].partition("_")[0],
            description=intent["description"],
            action=Action(kind="record" if intent["is_transactional"] else "search"),
            optional=tuple(_short(s) for s in tracked if intent["is_transactional"] or "-book" not in s),
        )
        for intent in service["intents"]
    ]
    return Domain(
        name=name,
        description=service["description"],
        slots={slot.name: slot for slot in slots},
        intents={intent.name: intent for intent in intents},
        key="name" if f"{name}-name" in tracked else None,
        info=tuple(_short(slot["name"]) for slot in service["slots"] if slot["name"] not in tracked),
    )


def _slot(domain: str, slot: Json, rows: list[Json]) -> Slot:
    column, listed = slot["name"].partition("-")[2], slot.get("possible_values", [])
    kind: SlotType = "enum"
    if "time" in slot["description"].split():
        kind = "time"
    elif "yes" in listed:
        kind = "boolean"
    elif listed and all(value.isdigit() for value in listed):
        kind = "integer"
    cells = (str(row[column]).lower() for row in rows if column in row)
    values = tuple(dict.fromkeys(listed or cells)) if kind == "enum" else ()
    synonyms = {value: _SYNONYMS[value] for value in values if value in _SYNONYMS}
    if domain == "train" and column in ("departure", "destination"):
        synonyms = {value: (f"{value} train station",) for value in values}
    return Slot(
        domain=domain,
        name=_short(slot["name"]),
        type=kind,
        description=slot["description"].replace("internet", "internet or wifi"),
        values=values,
        synonyms=synonyms,
        match=_BOUNDS.get(column, "="),
        dontcare=True,
    )
