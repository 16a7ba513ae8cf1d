"""Mistakes that the JSON Schema cannot see: names that point nowhere, and keys that do not fit together."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from zoneinfo import available_timezones

from jinja2 import TemplateSyntaxError, meta

from llmdialog.ontology.model import NUMERIC, ORDERED, Assistant, Domain, Intent, Slot, sql_name
from llmdialog.replies.templates import default_templates
from llmdialog.templating import environment
from llmdialog.yamlfile import Location, suggestion

Problems = Iterator[tuple[Location, str]]


def problems(assistant: Assistant) -> Problems:
    try:
        _ = assistant.zone
    except (KeyError, ValueError, OSError):
        hint = suggestion(assistant.timezone, sorted(available_timezones()))
        yield ("timezone",), f"'{assistant.timezone}' is not a time zone.{hint}"
    for key, folder in (("documents", assistant.documents), ("prompts", assistant.prompts)):
        if folder and not folder.is_dir():
            yield (key,), f"there is no folder {folder}"
    for name, template in assistant.replies.items():
        yield from _unknown(("replies", name), [name], default_templates(), "reply")
        yield from _template(("replies", name), template)
    yield from _clashes(("domains",), assistant.domains)
    for domain in assistant.domains.values():
        at = ("domains", domain.name)
        yield from _clashes((*at, "slots"), domain.slots)
        yield from _clashes((*at, "intents"), domain.intents)
        yield from _unknown((*at, "key"), [domain.key] if domain.key else [], domain.slots, "slot")
        if domain.key in domain.slots and not domain.slots[domain.key].column:
            yield (*at, "key"), f"the key {domain.key} must be a column of the domain's data"
        for slot in domain.slots.values():
            yield from _slot((*at, "slots", slot.name), slot, domain)
        for intent in domain.intents.values():
            yield from _intent((*at, "intents", intent.name), intent, domain)


def _unknown(at: Location, names: Iterable[str], known: Iterable[str], kind: str) -> Problems:
    for name in names:
        if name not in known:
            yield at, f"there is no {kind} '{name}'.{suggestion(name, known)}"


def _clashes(at: Location, names: Iterable[str]) -> Problems:
    counts = Counter(map(sql_name, names))
    for name in names:
        if counts[sql_name(name)] > 1:
            yield (*at, name), f"'{name}' differs from another name only in case or punctuation"


def _template(at: Location, source: str, known: Iterable[str] | None = None) -> Problems:
    try:
        names = meta.find_undeclared_variables(environment().parse(source))
    except TemplateSyntaxError as error:
        yield at, f"the template is not valid: {error.message}"
    else:
        yield from _unknown(at, sorted(names), known, "value") if known is not None else ()


def _slot(at: Location, slot: Slot, domain: Domain) -> Problems:
    if sql_name(slot.name) == "intent":
        yield at, "a slot cannot be called 'intent'"
    if slot.type == "enum" and not slot.values:
        yield at, f"the enum {slot.name} needs `values`, or a column of that name in the domain's data"
    fitting = {
        "values": ("enum", "list"),
        "pattern": ("text",),
        "dates": ("date",),
        "weekdays": ("date",),
        **dict.fromkeys(("minimum", "maximum", "after"), ORDERED),
    }
    for key, types in fitting.items():
        if getattr(slot, key) not in (None, ()) and slot.type not in types:
            yield (*at, key), f"`{key}` is only for slots of type {' or '.join(types)}"
    yield from _unknown((*at, "synonyms"), slot.synonyms, slot.values, f"{slot.name} called")
    for key, names in (("after", [slot.after]), ("unlike", [slot.unlike]), ("when", slot.when)):
        yield from _unknown((*at, key), filter(None, names), domain.slots, "slot")
    mistyped = [key for key in ("minimum", "maximum", "default") if not _fits(slot, getattr(slot, key))]
    for key in mistyped:
        yield (*at, key), f"'{getattr(slot, key)}' is not a value of the {slot.type} slot {slot.name}"
    low, high = slot.minimum, slot.maximum
    if (
        not mistyped
        and slot.type in NUMERIC
        and low is not None
        and high is not None
        and float(low) > float(high)
    ):
        yield (*at, "minimum"), "the minimum is above the maximum"
    try:
        re.compile(slot.pattern or "")
    except re.error as error:
        yield (*at, "pattern"), f"the pattern is not valid: {error}"
    yield from _template((*at, "ask"), slot.ask, list(domain.slots))
    yield from _template((*at, "phrase"), slot.phrase, ["value"])
    if slot.phrase and not re.search(r"\{\{\s*value\s*\}\}", slot.phrase):
        yield (*at, "phrase"), "a phrase must show {{ value }}, because it is read back before an action"


def _fits(slot: Slot, value: object) -> bool:
    if value is None:
        return True
    if slot.type in ("date", "time"):
        return bool(re.fullmatch(r"\d{4}-\d\d-\d\d" if slot.type == "date" else r"\d\d:\d\d", str(value)))
    if slot.values:
        items = value if isinstance(value, list) else [value]
        return isinstance(value, list) == (slot.type == "list") and set(items) <= set(slot.values)
    return isinstance(
        value, int | float if slot.type in NUMERIC else bool if slot.type == "boolean" else str | list
    )


def _intent(at: Location, intent: Intent, domain: Domain) -> Problems:
    action = intent.action
    for key in ("requires", "optional"):
        yield from _unknown((*at, key), getattr(intent, key), domain.slots, "slot")
    if intent.searches and not domain.table:
        yield (*at, "action"), f"a search needs `data` in the domain {domain.name}"
    if not intent.confirm and action.kind in ("record", "change", "cancel"):
        yield (*at, "confirm"), "`confirm: false` is only for a Python or HTTP action that changes nothing"
    if action.kind in ("lookup", "change", "cancel"):
        recording = [name for name, each in domain.intents.items() if each.action.kind == "record"]
        yield from _unknown((*at, "action"), [action.target], recording, "record intent")
        if not intent.requires:
            yield at, f"{intent.name} must require the slot that holds the reference, first"
    if capacity := intent.capacity:
        if action.kind != "record":
            yield (*at, "capacity"), "`capacity` is only for a record action"
        yield from _unknown(
            (*at, "capacity"), filter(None, (*capacity.per, capacity.of)), intent.requires, "required slot"
        )
    columns = map(sql_name, domain.table.columns if domain.table else ())
    known = [*domain.slots, *columns, "reference", "result", *(("count", "rows") if intent.searches else ())]
    # A back end of the owner's may return any names.
    yield from _template((*at, "say"), intent.say, None if action.kind in ("python", "http") else known)
