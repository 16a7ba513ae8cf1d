"""A domain joined to its data: which column each slot filters, and which slot names a row."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from llmdialog.ontology.cells import ITEM_SEPARATOR
from llmdialog.ontology.model import NUMERIC, Domain, Slot, spaced, sql_name
from llmdialog.ontology.notation import currency
from llmdialog.ontology.sources import Data
from llmdialog.recognisers.spelling import fold
from llmdialog.yamlfile import Location, suggestion

_BRACKETED = re.compile(r"\s*[(\[（]([^()\[\]]*)[)\]）]\W*$")


def plain_name(heading: str) -> str:
    """`Catégorie`, `pricePerDay` and `Price (EUR)` are `categorie`, `price_per_day` and `price`."""
    return sql_name(fold(spaced(_BRACKETED.sub("", heading) or heading)))


def column_named(name: str, headings: Sequence[str]) -> str | None:
    for spelling in (str, sql_name, plain_name):
        if found := next((each for each in headings if spelling(each) == spelling(name)), None):
            return found
    return None


def with_columns(domain: Domain, headings: Sequence[str]) -> Domain:
    slots = {
        name: replace(slot, column=column_named(slot.column or name, headings))
        for name, slot in domain.slots.items()
        if not _is_customers_own(slot, domain, headings)
    }
    return replace(domain, slots={**domain.slots, **slots})


def only_for_actions(slot: Slot, domain: Domain) -> bool:
    users = [intent for intent in domain.intents.values() if slot.name in intent.slots]
    return bool(users) and slot.name != domain.key and not any(intent.searches for intent in users)


def _is_customers_own(slot: Slot, domain: Domain, headings: Sequence[str]) -> bool:
    """A restaurant's name and phone number are not those of whoever books it."""
    if slot.column or not only_for_actions(slot, domain):
        return False
    claimed = (column_named(other.column, headings) for other in domain.slots.values() if other.column)
    return slot.type in ("phone", "email") or (
        slot.type == "text" and column_named(slot.name, headings) in claimed
    )


def column_problems(
    domain: Domain, headings: Sequence[str], hidden: Sequence[str]
) -> Iterator[tuple[Location, str]]:
    named: list[tuple[Location, str]] = [
        *((("slots", name, "column"), slot.column) for name, slot in domain.slots.items() if slot.column),
        *((("intents", name, "order"), _unsigned(i.order)) for name, i in domain.intents.items() if i.order),
        *((("show", i), name) for i, name in enumerate(domain.show)),
        *((("hide", i), name) for i, name in enumerate(hidden)),
    ]
    bound = with_columns(domain, headings)
    for location, name in named:
        if not _column(name, bound, headings):
            yield location, f"the data has no column '{name}'.{suggestion(name, headings)}"
    seen = {*(slot.column for slot in bound.filters), *(_column(n, bound, headings) for n in domain.show)}
    unseen = [_column(name, bound, headings) for name in hidden]
    for i, column in enumerate(unseen):
        if column and column in seen:
            yield ("hide", i), f"{column} cannot be hidden, because a slot filters it or `show` lists it"
    if set(unseen) >= set(headings):
        yield ("hide",), "every column is hidden"
    typed = typing_slots(bound)
    for slot in bound.filters:
        other = typed[str(slot.column)]
        if slot.type != other.type and {slot.type, other.type} not in ({*NUMERIC}, {"enum", "text"}):
            yield ("slots", slot.name), f"{slot.name} and {other.name} filter one column, but differ in type"


def typing_slots(domain: Domain) -> dict[str, Slot]:
    """For each filtered column, the slot whose type it is read as."""
    slots = sorted(domain.filters, key=lambda slot: slot.type not in ("enum", "number"))
    return {str(slot.column): slot for slot in reversed(slots)}


def with_data(domain: Domain, data: Data, hidden: Sequence[str]) -> Domain:
    """`domain` comes from `with_columns`, and has no `column_problems`."""
    headings = data.table.columns

    def column(name: str) -> str:
        return str(_column(name, domain, headings))

    units = {name: unit for name in headings if (unit := data.units.get(name) or _heading_unit(name))}
    slots = {name: _with_values(slot, data, units) for name, slot in domain.slots.items()}
    intents = {
        name: replace(each, order="-" * each.order.startswith("-") + column(_unsigned(each.order)))
        for name, each in domain.intents.items()
        if each.order
    }
    unseen = {*map(column, hidden), *(slot.column for slot in slots.values() if slot.match == "=")}
    return replace(
        domain,
        table=data.table,
        slots=slots,
        intents={**domain.intents, **intents},
        key=domain.key or _unique_name(domain, data) or _needed_name(domain),
        info=tuple(name for name in headings if name not in unseen),
        show=tuple(map(column, domain.show)),
        units=units,
    )


def cell_values(slot: Slot, data: Data) -> tuple[str, ...]:
    cells = data.values.get(slot.column or "", ()) if slot.type in ("enum", "list") else ()
    if slot.type == "list":
        return tuple(dict.fromkeys(item for cell in cells for item in cell.split(ITEM_SEPARATOR)))
    return tuple(cells)


def _unsigned(order: str) -> str:
    return order.removeprefix("-")


def _column(name: str, domain: Domain, headings: Sequence[str]) -> str | None:
    """A column can also go by the name of its slot."""
    return column_named(name, headings) or (domain.slots[name].column if name in domain.slots else None)


def _heading_unit(heading: str) -> str:
    return next(filter(None, map(currency, re.findall(r"\b(?:GBP|USD|EUR)\b|\W", heading))), "")


def _with_values(slot: Slot, data: Data, units: Mapping[str, str]) -> Slot:
    changes: dict[str, Any] = {"values": slot.values or cell_values(slot, data)}
    if slot.type in NUMERIC and not slot.unit:
        changes["unit"] = units.get(slot.column or "", "")
    return replace(slot, **changes)


def _unique_name(domain: Domain, data: Data) -> str | None:
    """The slot of the first enum column, if that is different in every row."""
    enums = {slot.column: slot for slot in reversed(domain.filters) if slot.type == "enum"}
    column = next((name for name in data.table.columns if name in enums), None)
    if column and len(data.values[column]) == data.table.search([], limit=0).total:
        return enums[column].name
    return None


def _needed_name(domain: Domain) -> str | None:
    """Where rows share names, a slot still names them if actions need it and searches do not."""
    intents = domain.intents.values()
    searched = {name for intent in intents if intent.searches for name in intent.requires}
    needed = {name for intent in intents if not intent.searches for name in intent.requires} - searched
    return next((s.name for s in domain.filters if s.type in ("enum", "text") and s.name in needed), None)
