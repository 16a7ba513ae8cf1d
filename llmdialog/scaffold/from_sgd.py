"""An assistant with a domain for each service of a Schema-Guided Dialogue `schema.json`."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

from llmdialog.errors import FileError
from llmdialog.evaluation.sgd import read_domain
from llmdialog.ontology.cells import tidy
from llmdialog.ontology.model import Assistant, Domain, Intent, Slot, sql_name
from llmdialog.replies.wording import task
from llmdialog.scaffold.writing import Draft, Json, render
from llmdialog.yamlfile import MOST_BYTES, read_text


def from_sgd(about: Assistant, path: Path) -> Draft:
    try:
        services = json.loads(read_text(path, MOST_BYTES))
        services = [services] if isinstance(services, dict) else services
        domains = [_domain(service) for service in services]
        # Hotels_1 and Hotels_4 keep their numbers.
        counts = Counter(domain.name for domain in domains)
        domains = [
            replace(domain, name=sql_name(service["service_name"])) if counts[domain.name] > 1 else domain
            for domain, service in zip(domains, services, strict=True)
        ]
        entries = [_entry(domain, service) for domain, service in zip(domains, services, strict=True)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise FileError(f"{path}:{getattr(error, 'lineno', 1)}: not an SGD schema: {cause}") from None
    lookups = [(domain, each) for domain in domains for each in domain.intents.values() if each.searches]
    contents: dict[str, str | Path] = {
        "assistant.yaml": render("sgd.yaml.jinja", about=about, domains=entries),
        "tests.yaml": render("tests.yaml.jinja", cases=_cases(domains)),
    }
    summary = [f"{domain.name}: {', '.join(domain.intents)}" for domain in domains]
    if lookups:
        functions = {_function(domain, intent): intent.slots for domain, intent in lookups}
        contents["actions.py"] = render("actions.py.jinja", functions=functions)
        summary.append("A schema has no data, so each look-up fails until you fill it in, in actions.py.")
    return Draft(contents, summary)


def _domain(service: Json) -> Domain:
    """As the evaluation reads it."""
    service = service | {"slots": [{"possible_values": [], **slot} for slot in service["slots"]]}
    return read_domain(service, service)


def _function(domain: Domain, intent: Intent) -> str:
    return f"{domain.name}_{intent.name}"


def _entry(domain: Domain, service: Json) -> Json:
    # A default belongs to a slot here, so it is kept only where all of the slot's intents agree.
    defaults: dict[str, set[str | None]] = {name: set() for name in domain.slots}
    for intent, given in zip(domain.intents.values(), service["intents"], strict=True):
        for name, default in zip(intent.optional, given["optional_slots"].values(), strict=True):
            defaults[name].add(default)
        for name in intent.requires:
            defaults[name].add(None)
    return {
        "name": domain.name,
        "description": tidy(domain.description),
        "slots": {name: _slot(slot, defaults[name]) for name, slot in domain.slots.items()},
        "intents": {name: _intent(domain, intent) for name, intent in domain.intents.items()},
    }


def _slot(slot: Slot, defaults: set[str | None]) -> Json:
    entry: Json = {"type": slot.type, "description": tidy(slot.description)}
    if slot.values:
        entry["values"] = [value for value in slot.values if value != "dontcare"]
    default = next(iter(defaults)) if len(defaults) == 1 else None
    # The data set's default dates are its own "today".
    if default and default != "dontcare" and (default in slot.values or slot.type in ("integer", "boolean")):
        entry["default"] = default if slot.values else json.loads(default.lower())
    return entry


def _intent(domain: Domain, intent: Intent) -> Json:
    entry: Json = {
        "description": tidy(intent.description),
        "requires": intent.requires,
        "optional": intent.optional,
    }
    python = {"action": {"python": f"actions:{_function(domain, intent)}"}, "confirm": False}
    return {key: value for key, value in entry.items() if value} | (
        python if intent.searches else {"action": "record"}
    )


def _cases(domains: list[Domain]) -> list[Json]:
    """Each starts a task, in the words of its description."""
    starts = [
        {
            "name": f"start to {task(intent)}",
            "turns": [{"user": f"I want to {task(intent)}", "asks": f"{domain.name}.{intent.requires[0]}"}],
        }
        for domain in sorted(domains, key=lambda domain: domain.name[-1].isdigit())
        for intent in [each for each in domain.intents.values() if each.requires and not each.searches][:1]
    ]
    return [
        *starts[:3],
        {"name": "say what it can do", "turns": [{"user": "What can you do?", "says": "help"}]},
    ]
