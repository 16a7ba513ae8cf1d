"""Mistakes that the JSON Schema cannot see: names that point nowhere, and keys that do not fit together."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from zoneinfo import available_timezones

from jinja2 import TemplateSyntaxError, meta

from llmdialog.ontology.cells import Habits, typed_reading
from llmdialog.ontology.model import NUMERIC, ORDERED, Assistant, Domain, Intent, Slot, sql_name
from llmdialog.resources import PROMPTS
from llmdialog.templating import environment
from llmdialog.yamlfile import Location, read_yaml, suggestion

Problems = Iterator[tuple[Location, str]]
_TYPES_FOR_KEY = {
    "values": ("enum", "list"),
    "synonyms": ("enum", "list"),
    "pattern": ("text",),
    "dates": ("date",),
    "weekdays": ("date",),
    **dict.fromkeys(("minimum", "maximum", "after"), ORDERED),
}


@cache
def bundled_replies() -> dict[str, str]:
    return dict(read_yaml(PROMPTS / "replies.yaml").data)


@lru_cache(1024)
def names_in(template: str) -> frozenset[str]:
    """Raises TemplateSyntaxError."""
    return frozenset(meta.find_undeclared_variables(environment().parse(template)) if "{" in template else ())


def problems(assistant: Assistant, unread: Collection[str] = ()) -> Problems:
    """`unread` are the domains whose data could not be read, so that little can be said of them."""
    try:
        _ = assistant.zone
    except (KeyError, ValueError, OSError):
        yield ("timezone",), f"'{assistant.timezone}' is not a time zone.{zone_hint(assistant.timezone)}"
    for key, folder in (("documents", assistant.documents), ("prompts", assistant.prompts)):
        if folder and not os.path.isdir(folder):
            yield (key,), f"there is no folder {folder}"
    for i, path in enumerate(assistant.examples):
        if not os.path.isfile(path):
            yield ("examples", i), f"there is no file {path}"
    for name, template in assistant.replies.items():
        yield from unknown(("replies", name), [name], bundled_replies(), "reply")
        yield from _template(("replies", name), template, "details" if name == "confirm" else None)
    yield from _names(("domains",), assistant.domains)
    for domain in assistant.domains.values():
        if domain.name not in unread:
            yield from _domain(("domains", domain.name), domain)


def unknown(at: Location, names: Iterable[str], known: Collection[str], kind: str) -> Problems:
    for name in names:
        if name not in known:
            yield at, f"there is no {kind} '{name}'.{suggestion(name, known)}"


def zone_hint(name: str) -> str:
    zones = sorted(available_timezones())
    cities = [zone for zone in zones if zone.lower().endswith(f"/{name.lower().replace(' ', '_')}")]
    hint = f" Did you mean '{cities[0]}'?" if cities else suggestion(name, zones)
    return hint if hint.endswith("?") else " Give a name such as Europe/London."


def _names(at: Location, names: Collection[str]) -> Problems:
    counts = Counter(map(sql_name, names))
    for name in names:
        if "." in name or not re.search(r"[^\W_]", name):
            yield (*at, name), f"'{name}' cannot be a name: it needs a letter or digit, and no full stop"
        elif counts[sql_name(name)] > 1:
            yield (*at, name), f"'{name}' differs from another name only in case or punctuation"


def _template(at: Location, source: str, read_back: str | None = None) -> Problems:
    try:
        names = names_in(source)
    except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError) as error:
        yield at, f"the template is not valid: {getattr(error, 'message', error)}"
    else:
        if read_back and read_back not in names:
            yield at, f"this must show {{{{ {read_back} }}}}, because it is read back before an action"


def _domain(at: Location, domain: Domain) -> Problems:
    yield from _names((*at, "slots"), domain.slots)
    yield from _names((*at, "intents"), domain.intents)
    yield from unknown((*at, "key"), [domain.key] if domain.key else [], domain.slots, "slot")
    if domain.key and domain.key in domain.slots and not domain.slots[domain.key].column:
        yield (*at, "key"), f"the key {domain.key} must be a column of the domain's data"
    if domain.show and not domain.table:
        yield (*at, "show"), "`show` needs `data` in the domain"
    for slot in domain.slots.values():
        yield from _slot((*at, "slots", slot.name), slot, domain)
        yield from _slot_values((*at, "slots", slot.name), slot, domain)
    for intent in domain.intents.values():
        yield from _intent((*at, "intents", intent.name), intent, domain)


def _slot(at: Location, slot: Slot, domain: Domain) -> Problems:
    if sql_name(slot.name) == "intent":
        yield at, "a slot cannot be called 'intent'"
    if slot.type == "enum" and not slot.values:
        columns = domain.table.columns if domain.table else ()
        hint = ", which is empty." if slot.column else f".{suggestion(slot.name, columns)}"
        yield at, f"the enum {slot.name} needs `values`, or a column of that name in the domain's data{hint}"
    for key, types in _TYPES_FOR_KEY.items():
        if getattr(slot, key) not in (None, (), {}) and slot.type not in types:
            yield (*at, key), f"`{key}` is only for slots of type {' or '.join(types)}"
    if slot.column and not domain.table:
        yield (*at, "column"), "`column` needs `data` in the domain"
    if slot.match != "=" and not (slot.column and slot.type in ORDERED):
        yield (*at, "match"), "`match` is only for a number, date or time that filters a column"
    others = [name for name in domain.slots if name != slot.name]
    for key, names in (("after", [slot.after]), ("unlike", [slot.unlike]), ("when", slot.when)):
        yield from unknown((*at, key), filter(None, names), others, "other slot")
    if (earlier := domain.slots.get(slot.after or "")) and earlier.type != slot.type:
        yield (*at, "after"), f"a slot of type {slot.type} cannot come after one of type {earlier.type}"
    try:
        re.compile(slot.pattern or "")
    except (re.error, RecursionError, OverflowError) as error:
        yield (*at, "pattern"), f"the pattern is not valid: {error}"
    yield from _template((*at, "ask"), slot.ask)
    yield from _template((*at, "phrase"), slot.phrase, "value" if slot.phrase else None)


def _slot_values(at: Location, slot: Slot, domain: Domain) -> Problems:
    for value in slot.synonyms if slot.values else ():
        yield from _value((*at, "synonyms", value), slot, value)
    for name, wanted in slot.when.items():
        for each in (wanted if isinstance(wanted, list) else [wanted]) if name in domain.slots else ():
            yield from _value((*at, "when", name), domain.slots[name], each)
    limits = {key: value for key in ("minimum", "maximum") if (value := getattr(slot, key)) is not None}
    given = [*limits.items()] if slot.type in ORDERED else []
    if slot.default is not None:
        defaults = slot.default if isinstance(slot.default, list) and slot.type == "list" else [slot.default]
        given += [("default", each) for each in defaults]
    mistakes = [problem for key, value in given for problem in _value((*at, key), slot, value)]
    yield from mistakes
    if not mistakes and slot.type in (*NUMERIC, "date"):  # opening hours may run past midnight
        ends = [limits.get("minimum"), slot.default, limits.get("maximum")]
        present = [end for end in ends if end is not None]
        if present != sorted(present):  # type: ignore[type-var]
            yield at, f"the minimum, default and maximum of {slot.name} are not in that order"


def _value(at: Location, slot: Slot, value: object) -> Problems:
    wrong = f"'{value}' is not a value of the {slot.type} slot {slot.name}"
    if isinstance(value, list):
        yield at, f"{wrong}: only a list slot takes several"
    elif slot.values and value not in slot.value_set:
        yield at, f"{wrong}.{suggestion(str(value), slot.values)}"
    elif slot.type == "integer" and isinstance(value, float):
        yield at, f"{wrong}: it is not a whole number"
    elif slot.type in (*ORDERED, "boolean"):
        try:
            if typed_reading(slot.type, [str(value)], Habits(decimal_point=True)).read(str(value)) is None:
                yield at, wrong
        except ValueError as cause:
            yield at, f"{wrong}: it {cause}"


def _intent(at: Location, intent: Intent, domain: Domain) -> Problems:
    action = intent.action
    for key in ("requires", "optional"):
        yield from unknown((*at, key), getattr(intent, key), domain.slots, "slot")
    for name in (name for name in intent.optional if name in intent.requires):
        yield (*at, "optional"), f"{name} cannot be both required and optional"
    if intent.searches and not domain.table:
        yield (*at, "action"), f"a search needs `data` in the domain {domain.name}"
    if intent.order and not intent.searches:
        yield (*at, "order"), "`order` is only for a search"
    if not intent.confirm and action.kind in ("record", "change", "cancel"):
        yield (*at, "confirm"), "`confirm: false` is only for a Python or HTTP action that changes nothing"
    if action.kind in ("lookup", "change", "cancel"):
        recording = [name for name, each in domain.intents.items() if each.action.kind == "record"]
        yield from unknown((*at, "action"), [action.target], recording, "record intent")
        first = domain.slots.get(intent.requires[0]) if intent.requires else None
        if not first or first.type != "text":
            yield at, f"{intent.name} must require the text slot that holds the reference, first"
    if capacity := intent.capacity:
        at = (*at, "capacity")
        if action.kind != "record":
            yield at, "`capacity` is only for a record action"
        yield from unknown(at, filter(None, (*capacity.per, capacity.of)), intent.requires, "required slot")
        if (size := domain.slots.get(capacity.of or "")) and size.type != "integer":
            yield (*at, "of"), f"{size.name} must be an integer, to count towards the limit"
    yield from _template(("domains", domain.name, "intents", intent.name, "say"), intent.say)
