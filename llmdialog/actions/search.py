"""A domain's slot values as a search of its data."""

from collections.abc import Iterator

from llmdialog.ontology.model import DONTCARE, Domain, Values
from llmdialog.ontology.table import Condition, Matches


def conditions(domain: Domain, values: Values) -> Iterator[Condition]:
    for slot in domain.filters:
        value, column = values.get(slot.name), str(slot.column)
        if isinstance(value, list):
            yield from (Condition(column, "has", item) for item in value)
        elif isinstance(value, dict):
            yield from (Condition(column, "<=" if sign == "<=" else ">=", end) for sign, end in value.items())
        elif value is not None and value != DONTCARE:
            yield Condition(column, slot.match, value)


def search(domain: Domain, values: Values, *, order: str = "", offset: int = 0, limit: int = 3) -> Matches:
    if not domain.table:
        return Matches(0, [])
    return domain.table.search(list(conditions(domain, values)), order=order, offset=offset, limit=limit)
