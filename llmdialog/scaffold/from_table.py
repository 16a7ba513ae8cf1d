"""An assistant that searches a table and reserves a row of it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import sqlalchemy as sa

from llmdialog.errors import FileError
from llmdialog.ontology.binding import column_named, plain_name
from llmdialog.ontology.database import Database
from llmdialog.ontology.model import Assistant, spaced
from llmdialog.ontology.sources import count_cells, habits_of, headings, open_file
from llmdialog.recognisers.words import FUNCTION_WORDS
from llmdialog.replies.wording import plural, singular
from llmdialog.scaffold.columns import Column, classify
from llmdialog.scaffold.writing import Draft, Json, render

_SAYS_NOTHING = re.compile(
    r"c|v?\d+|sheet\d*|table\d*|book\d*|data|export|final|copy|of|my|our|new|list|db|untitled|price"
    r"|name|title|model|id|code|sku|no|number|column|menu|stock|inventory|catalog(ue)?"
)
_MOST_NAME = 40
_TAKEN = ("intent", "customer_name", "reference", "result")


def from_table(about: Assistant, path: Path, table: str | None, encoding: str) -> Draft:
    try:
        source = open_file(path, table, encoding)
        cells = {heading: count_cells(source, heading) for heading in headings(source)}
    except sa.exc.DBAPIError as error:
        raise FileError(f"{path}: {error.orig}") from None
    if isinstance(source, Database):
        source.close()
    naming, others = classify(cells, habits_of(source, about.region))
    if not naming.values:
        raise FileError(f"{path}:1: the table has no rows below its headings")
    thing = _thing([naming.heading, source.name or "", path.stem])
    domain = thing.replace(" ", "_")
    filters = [column for column in others if column.type != "text"]
    named = _slot_names([naming, *filters])
    key, *optional = named
    slots = {name: _slot(name, column, list(cells)) for name, column in named.items()}
    slots[key] |= {"description": f"which {thing}", "ask": f"Which {thing} would you like?"}
    data: Json = {"from": re.sub(r"[$\\]|^~", "_", path.name), "table": source.name, "encoding": encoding}
    data = {name: value for name, value in data.items() if value and (name, value) != ("encoding", "utf-8")}
    details = [column for column in others if column.type == "text"]
    text = render(
        "table.yaml.jinja",
        about=about,
        domain=domain,
        thing=thing,
        a_thing=f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}",
        things=plural(thing),
        data=data if len(data) > 1 else data["from"],
        key=key,
        slots=slots,
        optional=optional,
        details=details,
    )
    tests = render("tests.yaml.jinja", cases=list(_cases(domain, thing, named)))
    summary = [f"{column.heading}: the {column.type} slot {name}" for name, column in named.items()]
    summary += [
        f"{c.heading}: can be asked about{f' (no slot: {c.note})' if c.note else ''}" for c in details
    ]
    return Draft({"assistant.yaml": text, data["from"]: path, "tests.yaml": tests}, summary)


def _thing(names: Iterable[str]) -> str:
    """What one row is called, from the first of these names that says."""
    for name in names:
        words = [word for word in plain_name(name).split("_") if word and not _SAYS_NOTHING.fullmatch(word)]
        if 0 < len(words) <= 2 and len(name) <= _MOST_NAME:
            return " ".join([*words[:-1], singular(words[-1])])
    return "item"


def _slot_names(columns: list[Column]) -> dict[str, Column]:
    named: dict[str, Column] = {}
    for column in columns:
        name = plain_name(column.heading)[:_MOST_NAME].rstrip("_")
        while name in named or name in _TAKEN:
            name += "_2"
        named[name] = column
    return named


def _slot(name: str, column: Column, every_heading: list[str]) -> Json:
    slot: Json = {"type": column.type, "description": column.heading.lower().replace("_", " ")}
    return slot if column_named(name, every_heading) == column.heading else slot | {"column": column.heading}


def _plainest(column: Column, every: Iterable[Column]) -> str:
    """The value that a message can name with the least room for doubt."""
    elsewhere = {
        word
        for other in every
        if other is not column and other.type in ("enum", "list")
        for value, _ in other.values.most_common(2000)
        for word in str(value).lower().split()
    }

    def doubts(value: str) -> tuple[bool, ...]:
        words = set(value.lower().split())
        odd = not re.fullmatch(r"[A-Za-z ]{3,30}", value)
        return bool(words & FUNCTION_WORDS), bool(words & elsewhere), odd

    return min((str(value) for value, _ in column.values.most_common(200)), key=doubts)


def _cases(domain: str, thing: str, named: dict[str, Column]) -> Iterator[Json]:
    (key, naming), *filters = named.items()
    search = {"user": f"What {plural(thing)} do you have?", "actions": [{"name": f"{domain}.find"}]}
    yield {"name": f"list the {plural(thing)}", "turns": [search]}
    for name, column in [(name, column) for name, column in filters if column.type == "enum"][:1]:
        value = _plainest(column, named.values())
        asked = {"user": f"Show me {value} {plural(thing)}", "state": {f"{domain}.{name}": value}}
        yield {"name": f"search by {spaced(name)}", "turns": [search | asked]}
    row, intent = _plainest(naming, named.values()), f"{domain}.reserve"
    turns = [
        {
            "user": f"I'd like to reserve {row}",
            "state": {f"{domain}.{key}": row},
            "asks": f"{domain}.customer_name",
        },
        {"user": "My name is Alex Morgan", "confirming": intent},
    ]
    booked = {"user": "yes", "actions": [{"name": intent, "arguments": {key: row}}], "says": "reference"}
    yield {"name": "make a reservation", "turns": [*turns, booked]}
    yield {"name": "a no reserves nothing", "turns": [*turns, {"user": "no", "confirming": None}]}
